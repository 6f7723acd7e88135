"""A game in progress, stored after every action."""

import secrets
import sqlite3
import time
from collections import deque
from collections.abc import Iterator
from contextlib import ExitStack, closing, suppress
from typing import Generic

import msgspec

from ..rules.checkpoints import Checkpoints, Restorable
from ..rules.contract import BadState, C, Difficulty, Event, Game, Refused, Ruleset, V
from ..rules.text import plain
from . import saves
from .action_log import Progress, Standing
from .claim import Claim, log_path
from .daily import daily_seed, today
from .database import explained
from .errors import CannotResume, StorageError, Unwritable
from .replay import latest_events
from .saver import Saver
from .steps import MAX_COMMAND_BYTES, Step, StepWriter, steps_in
from .store import Character, Store

LOG_LENGTH = 500
NAME_LENGTH = 40
DEFAULT_NAME = "Kusemono"


def tidy_name(name: str) -> str:
    return " ".join(plain(name).split())


class Run(Generic[V, C]):
    """With no store it is practice, and nothing is kept."""

    def __init__(
        self,
        store: Store | None,
        rules: Ruleset[V, C],
        character: Character,
        game: Game[C, V],
        save: saves.Save,
        claim: Claim | None = None,
    ) -> None:
        self.character, self.rules, self.game = character, rules, game
        self.view = game.view()
        self.log: deque[list[Event]] = deque(maxlen=LOG_LENGTH)
        self.notes = save.progress.notes  # what the screen keeps in mind; stored with each action
        self.under_way: object = None  # the command that is being carried out
        self._store = store
        self._checkpoints = game.checkpoints if isinstance(game, Restorable) else Checkpoints()
        self._saver = Saver(store, character, rules.revision, save, self._standing(), claim)
        self._steps = StepWriter(save.progress.step + (save.unshown is None))
        self._is_blank = claim is None and not rules.has_begun(self.view)
        if save.unshown and save.unshown.events:
            self.log.append(save.unshown.events)

    @classmethod
    def begin(
        cls,
        store: Store | None,
        rules: Ruleset[V, C],
        game: Game[C, V],
        name: str,
        seed: int | None,
        daily: str | None = None,
    ) -> "Run[V, C]":
        rules = rules.editions[game.score().edition]  # a scenario may name its own
        id = secrets.token_hex(16)
        character = Character(id, rules.id, tidy_name(name), seed, daily, rules.edition)
        checkpoints = dict(game.checkpoints) if isinstance(game, Restorable) else {}
        opening = Step(b"null", [event for event in game.opening() if event.text])
        save = saves.Save(Progress(0, game.encode(), b"", checkpoints), None, opening)
        run = cls(store, rules, character, game, save)
        run.save()
        return run

    @classmethod
    def resume(cls, store: Store, rules: Ruleset[V, C], character: Character) -> "Run[V, C]":
        """Its first `save` waits for the disk, so that is best called once it is on screen."""
        rules = rules.editions[character.edition]
        try:
            with ExitStack() as on_failure, store.open() as database:
                # Claim first: a state read before the claim could be stale when it is played.
                path = log_path(store.directory, character.id)
                claim = on_failure.enter_context(closing(Claim(path)))
                saves.recover(database, claim.read())
                save = saves.load(database, character.id)
                game = rules.decode(save.progress.state)
                if isinstance(game, Restorable):
                    game.checkpoints.update(save.progress.checkpoints)
                with suppress(StorageError), explained(store.path):  # It can wait for room.
                    saves.convert_steps(database, character.id)
                log = _log_of(database, character.id)
                on_failure.pop_all()
        except (StorageError, BadState) as error:
            cause = str(error).rstrip(".")
            raise CannotResume(f"Can't continue {character.name}'s run: {cause}.") from error
        run = cls(store, rules, character, game, save, claim)
        run.log = deque([*log, *run.log], LOG_LENGTH)
        return run

    @classmethod
    def daily(cls, store: Store, rules: Ruleset[V, C], name: str) -> "Run[V, C]":
        """Today's run: the one that is suspended, or else a new one."""
        day = today()
        try:
            begun = [run.character for run in store.suspended(rules.shelf)]
        except Unwritable:
            begun = []
        if character := next((character for character in begun if character.daily == day), None):
            return cls.resume(store, rules, character)
        seed = daily_seed(rules.shelf, day)
        return cls.begin(store, rules, rules.new(seed, Difficulty.NORMAL), name, seed, day)

    @property
    def name(self) -> str:
        return self.character.name

    @property
    def is_practice(self) -> bool:
        return self._store is None

    @property
    def is_kept(self) -> bool:
        """Not in practice, and not while its character has yet to be made."""
        return not (self.is_practice or self._is_blank)

    @property
    def trouble(self) -> str | None:
        """Why the latest actions are not on disk."""
        return self._saver.trouble

    def act(self, command: C) -> list[Event]:
        """Apply a command and store the result before anyone can see it. Raises `Refused`."""
        self.after_drawing()
        if len(encoded := msgspec.json.encode(command)) > MAX_COMMAND_BYTES:
            raise Refused("The command is larger than the limit of 4 KB.")
        self.under_way = command
        try:
            told = [event for event in self.game.apply(command) if event.text]
        except Refused:
            self.under_way = None
            raise
        self.view, log = self.game.view(), self._saver.log
        after = Progress(log.latest.step + 1, self.game.encode(), self.notes, {**self._checkpoints})
        log.add_action(Step(encoded, told), self._standing(), after)
        self.under_way, self._is_blank = None, False
        if told:
            self.log.append(told)
        if self.game.outcome is not None:
            self._add_the_frame()  # An ended run is never resumed, so nothing could add it later.
        self.save()
        return told

    def after_drawing(self) -> None:
        """The storing that no frame need wait for. If this isn't called, the next action does it.

        If the process dies first, resuming does it, since a frame follows from the state.
        """
        if self._saver.log.unshown is None:
            return
        self._add_the_frame()
        if self.trouble is None and self.save() and self._saver.is_overdue:
            with suppress(StorageError):
                self._saver.settle()

    def save(self) -> bool:
        """Write whatever is not yet on disk, and say whether all of it now is."""
        return self._is_blank or self._saver.write()

    def settle(self) -> str | None:
        """For a pause: bring games.db up to date, and wait for the disk. Say why if that fails."""
        self.after_drawing()
        try:
            if self.is_kept:
                self._saver.settle()
        except StorageError as error:
            return plain(str(error))
        return None

    def close(self) -> None:
        if not self._is_blank:
            self.after_drawing()
            self._saver.close()

    def steps(self) -> Iterator[Step]:
        """All so far, on disk or not. Raises `StorageError` and `BadState`."""
        log, chunks = self._saver.log, []
        if self._store is not None and self._store.exists:
            with self._store.open() as database:
                chunks = saves.chunks_of(database, self.character.id)
        for chunk in saves.with_steps(chunks, log.steps):
            yield from (step for step, _ in steps_in(chunk))
        if log.unshown is not None:
            yield log.unshown

    def _standing(self) -> Standing:
        game = self.game
        return Standing(game.summary(), game.outcome, game.score(), time.time())

    def _add_the_frame(self) -> None:
        log = self._saver.log
        assert log.unshown is not None
        log.add_shown(self._steps.write(log.unshown, self.rules.to_frame(self.view)))


def _log_of(database: sqlite3.Connection, run_id: str) -> list[list[Event]]:
    try:
        return latest_events(saves.chunks_of(database, run_id), LOG_LENGTH)
    except BadState:
        return [[Event("damaged", "(This part of the log is damaged.)")]]
