"""The verbs that are about the game rather than in it."""

from ..text import counted, listed
from . import numbers
from .events import Deed
from .fate import dead_end, is_bookless
from .state import Act, Failure, Turn, World
from .story.spells import SPELLS
from .story.things import THINGS

_RANKS = ("Probationer", "Dabbler", "Hedge Wizard", "Journeyman", "Nuisance to Evil", "Enchanter")
BEST = sum(numbers.POINTS.values())
_SIGNS = {
    "fly me": "Your feet aren't touching the floor.",
    "haste me": "Your pulse is a hum.",
    "protection me": "You are proof against evil.",
    "resurrect me": "Your next death is paid for.",
}
OPTIONS = {
    "verbose": ({"brief": 0, "superbrief": 0}, "Rooms will be described in full, every time."),
    "brief": ({"brief": 1, "superbrief": 0}, "Rooms will be described only once, unless you LOOK."),
    "superbrief": ({"superbrief": 1}, "Rooms won't be described unless you LOOK."),
    "notify": ({"quiet": 0}, "You will be told when your score goes up."),
    "unnotify": ({"quiet": 1}, "Your score will go up in silence."),
}


def rank(score: int) -> str:
    return _RANKS[score * (len(_RANKS) - 1) // BEST]


def condition(world: World) -> str:
    tiredness = ("fresh", "weary", "exhausted")[
        (world.awake >= numbers.WEARY) + (world.awake >= numbers.SPENT)
    ]
    if world.death:
        return "dead"
    return f"{tiredness}, wounded" if world.has("wounds") else tiredness


def score(turn: Turn, act: Act) -> None:
    world = turn.world
    turn.say(
        f"You have {world.score} of {BEST} points, in {counted(world.turns, 'turn')}. That ranks "
        f"you as: {rank(world.score)}."
    )


def diagnose(turn: Turn, act: Act) -> None:
    world = turn.world
    words = [f"You are {condition(world)}."]
    if world.has("impaled") and not world.death:
        besides = [] if condition(world) == "fresh" else [f"You are also {condition(world)}."]
        words = ["You have a knife in your chest, and are taking it very well.", *besides]
    if not world.death:
        if wounds := world.flags.get("wounds", 0):
            words.append(f"You have {counted(wounds, 'sword cut')}, which sleep would mend.")
        words += [sign for fact, sign in _SIGNS.items() if world.has(fact)]
    turn.say(" ".join(words))


def tell_the_time(turn: Turn, act: Act) -> None:
    world = turn.world
    turn.say(
        f"It is always night down here. You have had {counted(world.turns, 'turn')}, and been "
        f"awake for {world.awake}."
    )


def check_winnable(turn: Turn, act: Act) -> None:
    if dead_end(turn.world) or is_bookless(turn.world):
        warn_of_dead_end(turn)
    else:
        turn.say("The game can still be won. You will be told at once if that changes.")


def list_pronouns(turn: Turn, act: Act) -> None:
    talk = turn.world.talk
    meanings = {"IT": (talk.it,), "HIM": (talk.him,), "THEM": talk.them}
    clauses = (
        f"{word} means {listed(THINGS[one].the for one in things if one)}"
        for word, things in meanings.items()
    )
    turn.say(f"At the moment {'; '.join(clauses)}.")


def set_option(turn: Turn, act: Act) -> None:
    flags, words = OPTIONS[act.verb]
    turn.world.flags |= {f"option {name}": value for name, value in flags.items()}
    turn.say(words)


def forget(turn: Turn, act: Act) -> None:
    """The oldest copy. It gives back none of the effort of memorising."""
    world, word = turn.world, SPELLS[act.spell].word.upper()
    if act.spell not in world.memory:
        raise Failure(f"You don't have {word} in your head.")
    if not world.holds("book"):
        turn.think_twice(f"forget {act.spell}", "You haven't your book to learn it from again.")
    world.memory.remove(act.spell)
    turn.say(f"You think about something else until {word} has gone. It is a gift that you have.")


def warn_of_dead_end(turn: Turn) -> None:
    if why := dead_end(turn.world):
        turn.say(
            f"The game can no longer be won: {why}. Type REWIND to go back to just before that, "
            "or UNDO.",
            Deed.DEAD_END,
        )
    elif is_bookless(turn.world):
        turn.alarm(
            "You will not see your spell book again. What is in your head might just be enough, "
            "if you waste nothing and never sleep. REWIND goes back to before you lost it."
        )
