"""A typed line: its commands one by one, and those that go back in time or reach the shell."""

import re
from collections.abc import Callable, Container
from contextlib import nullcontext, suppress

import msgspec

from ..checkpoints import REWIND, Checkpoint, Checkpoints
from ..contract import Event, Refused
from ..text import plain, quoted
from . import numbers
from .aids import FOR_THE_DEAD
from .asides import warn_of_dead_end
from .events import Deed
from .fate import dead_end, is_bookless, is_in_trouble
from .guessing import would_cost
from .looking import describe, room_name
from .parser.mistakes import Asked
from .parser.reading import Meaning, understand
from .parser.words import Words, commands_in, words_in
from .scope import in_view
from .state import Act, Failure, Talk, Turn, World
from .story.things import SPELL_ON
from .turns import carry_out

# A save's name is taken as it was typed, to the end of the line.
_NAMED = re.compile(r"(save|restore|load) +(?:as +)?(\S.*)", re.IGNORECASE)
_LOADING = re.compile(r"load .* (in|into|on|onto|with) ", re.IGNORECASE)  # a cart, not a save
_USUAL_NAME = "quick"
_FOR_THE_SHELL = {
    "script": (Deed.SCRIPT, "You ask for a transcript."),
    "help": (
        Deed.HELP,
        "Type what you want to do, as in OPEN BOOK, NORTH or ASK SOMEONE ABOUT SOMETHING. Also "
        "useful: LOOK, EXAMINE, TAKE, INVENTORY, MEMORIZE, CAST, SPELLS, SLEEP, GO TO, HINT, "
        "UNDO and SAVE.",
    ),
    "quit": (Deed.LEAVE, "The story will keep."),
    "resign": (Deed.RESIGNING, "You think about giving up."),
}


def summary(world: World) -> str:
    return f"{room_name(world)}, score {world.score}, time {world.turns}"


def _scrolls(world: World) -> list[tuple[str, str]]:
    return [(one, world.places[one]) for one in in_view(world) if one in SPELL_ON]


def _commands(row: str, saves: Container[str]) -> list[Words | Act]:
    named = _NAMED.fullmatch(row)
    if named and not (_LOADING.match(row) and named[2].casefold() not in saves):
        verb = "save" if named[1].lower() == "save" else "restore"
        return [Act(verb, text=named[2].strip("\"'."))]
    return list(commands_in(words_in("help" if row == "?" else row)))


class Line:
    def __init__(
        self, world: World, checkpoints: Checkpoints, decode: Callable[[bytes], World]
    ) -> None:
        self._turn, self._checkpoints, self._decode = Turn(world), checkpoints, decode
        self._is_marked = False  # for UNDO, which takes back a whole line
        self._text = ""

    @property
    def world(self) -> World:
        """Going back in time replaces it."""
        return self._turn.world

    def type(self, typed: str) -> list[Event]:
        rows = [row for row in (" ".join(plain(row).split()) for row in typed.splitlines()) if row]
        turn, text = self._turn, ". ".join(rows)
        self._text = text[: numbers.LINE_LENGTH]
        turn.say(f"> {self._text}".rstrip(), Deed.TYPED)
        try:
            self._type(text, rows)
        except (Failure, Refused) as failure:
            turn.say(str(failure), Deed.ASKED if isinstance(failure, Asked) else Deed.FAILED)
        self.world.reply = tuple(event.text for event in turn.events[1:])
        return turn.events

    def _type(self, text: str, rows: list[str]) -> None:
        if len(text) > numbers.LINE_LENGTH:
            raise Failure(f"A line holds up to {numbers.LINE_LENGTH} characters.")
        saves = {name.casefold() for name, _ in self._checkpoints.saves}
        commands = [command for row in rows for command in _commands(row, saves)]
        if not commands:
            raise Failure("Say something. HELP has suggestions.")
        if len(commands) > numbers.MOST_COMMANDS:
            raise Failure(f"A line holds up to {numbers.MOST_COMMANDS} commands.")
        for number, command in enumerate(commands, 1):
            self._step_outside(command) if isinstance(command, Act) else self._obey(command)
            if self._turn.is_alarmed or self.world.outcome:
                if commands[number:] and not (self.world.death or self.world.outcome):
                    self._turn.say("(The rest of your line is put aside.)", Deed.NOTE)
                return

    def _obey(self, words: Words) -> None:
        turn, world = self._turn, self.world
        before, standing = self._checkpoint(), (world.turns, dict(world.places))
        was_in_trouble, was_stuck = is_in_trouble(world), dead_end(world)
        was_bookless = is_bookless(world)
        turn.warned, world.talk.warned = world.talk.warned, ""
        last, said = world.talk.last, len(turn.events)
        meaning = self._understand(words)
        if meaning.is_a_guess and would_cost(turn, meaning, before.opened(self._decode)):
            del turn.events[said:]
            world.talk.guess, world.talk.last = world.talk.last, last
            meant = " ".join(world.talk.guess).replace(" ,", ",")
            raise Asked(f"Did you mean {quoted(meant)}? (YES or NO.)")
        if not meaning.actor and self._step_outside(meaning.acts[0]):
            return
        seen = _scrolls(world)
        try:
            carry_out(turn, meaning)
        finally:
            # IT may be a scroll that the story has just put before you, or in your hand.
            world.talk.it = next(
                (one[0] for one in _scrolls(world) if one not in seen), world.talk.it
            )
            if (world.turns, world.places) != standing and not self._is_marked:
                self._checkpoints.mark(before)
                self._is_marked, world.last_move = True, self._text
            if not was_in_trouble and is_in_trouble(world):
                self._checkpoints[REWIND] = before
            has_lost_book = is_bookless(world) and not was_bookless
            if not (was_stuck or world.death) and (has_lost_book or dead_end(world)):
                warn_of_dead_end(turn)
                turn.is_alarmed = True

    def _understand(self, words: Words) -> Meaning:
        is_dead = bool(self.world.death)
        allowed = (*FOR_THE_DEAD, *_FOR_THE_SHELL, "undo", "rewind", "restore", "saves")
        with suppress(Failure) if is_dead else nullcontext():
            meaning = understand(self._turn, words)
            if not is_dead or (meaning.acts[0].verb in allowed and not meaning.actor):
                return meaning
        raise Failure("You are dead, which limits you to UNDO, REWIND, RESTORE and RESIGN.")

    def _step_outside(self, act: Act) -> bool:
        """Say whether it was a verb of that kind."""
        if act.verb in _FOR_THE_SHELL:
            self._turn.say(*_FOR_THE_SHELL[act.verb][::-1])
        elif act.verb == "save":
            self._save(act.text or _USUAL_NAME)
        elif act.verb == "undo":
            self._undo()
        elif act.verb == "rewind":
            self._rewind()
        elif act.verb == "restore":
            self._restore(act.text)
        elif act.verb == "saves":
            self._list_saves()
        else:
            return False
        return True

    def _undo(self) -> None:
        """It names the line, which is not the last one typed if that took no time."""
        move, words = self.world.last_move, "Undone."
        if move:
            words += f" That takes back {quoted(move)}."
        self._go_back(self._checkpoints.undo(self._decode), words)

    def _save(self, typed: str) -> None:
        if self.world.death:
            raise Failure("It is a little late for that.")
        name = self._checkpoints.save(typed, self._checkpoint())
        self._turn.say(f"Saved as {quoted(name)}.", Deed.SAVED)
        warn_of_dead_end(self._turn)

    def _list_saves(self) -> None:
        if not self._checkpoints.saves:
            raise Failure("You have no saves. SAVE makes one.")
        for name, where in self._checkpoints.saves:
            self._turn.say(f"{name}: {where}", Deed.LISTED)

    def _restore(self, typed: str) -> None:
        saves = self._checkpoints.saves
        if not typed and len(saves) != 1:
            self._list_saves()
            raise Failure("Type RESTORE and one of those names.")
        earlier = self._checkpoints.named(typed or saves[0][0]).opened(self._decode)
        self._checkpoints.mark(self._checkpoint())
        earlier.last_move = self._text
        self._go_back(earlier, "Restored.")

    def _rewind(self) -> None:
        if not is_in_trouble(self.world):
            raise Failure("Nothing has gone wrong that needs it. UNDO takes back a move.")
        self._go_back(self._before_the_trouble(), "Time runs backwards, with a sucking noise.")

    def _before_the_trouble(self) -> World:
        """The latest that UNDO can reach. For trouble older than that, one state is set aside."""
        checkpoints, trial = self._checkpoints, Checkpoints(self._checkpoints)
        with suppress(Refused):
            while is_in_trouble(earlier := trial.undo(self._decode)):
                pass
            checkpoints.clear()
            checkpoints.update(trial)
            return earlier
        if REWIND not in checkpoints:
            raise Failure("The trouble began before the story that you have here. Try a save.")
        earlier = checkpoints[REWIND].opened(self._decode)
        earlier.last_move = ""  # UNDO no longer reaches the line before that state
        return earlier

    def _go_back(self, earlier: World, words: str) -> None:
        turn = self._turn
        earlier.restores, earlier.talk = self.world.restores + 1, Talk()
        earlier.flags |= {
            name: n for name, n in self.world.flags.items() if name.startswith(("hint ", "option "))
        }
        turn.world, self._is_marked = earlier, False
        turn.say(words, Deed.RESTORED)
        if earlier.death:
            turn.say("You are dead again.", Deed.DIED)
            return
        describe(turn)
        warn_of_dead_end(turn)

    def _checkpoint(self) -> Checkpoint:
        return Checkpoint(summary(self.world), msgspec.json.encode(self.world))
