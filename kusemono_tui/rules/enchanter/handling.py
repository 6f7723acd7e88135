"""Taking, dropping, opening and the other ordinary things to do with things."""

from ..text import listed, sentence_case
from .events import Deed
from .looking import a_name, examine, open_book, read_book
from .puzzles import ANSWERS
from .scope import in_view, is_open, set_open
from .state import Act, Failure, Turn
from .story.replies import ON_A_THING
from .story.things import THINGS, YOU

_SMALL = ("egg", "box")  # they hold only a scroll


def is_overruled(turn: Turn, act: Act, thing: str) -> bool:
    """Whether the story has its own answer, which it has now given."""
    answer = ANSWERS.get((act.verb, thing))
    if answer is not None and not answer(turn, act):
        return True
    reply = turn.world.text(THINGS[thing].reply(act.verb.removeprefix("cast-")) or "")
    if reply and act.verb.startswith("cast-"):
        turn.say(reply)
    elif reply:
        raise Failure(reply)
    return bool(reply)


def take(turn: Turn, act: Act) -> None:
    world, thing = turn.world, THINGS[act.thing]
    if world.places.get(act.thing) == YOU:
        raise Failure("You have that already.")
    if thing.has("person") or thing.has("animal"):
        raise Failure(f"{sentence_case(thing.the)} would rather not.")
    if not thing.has("portable"):
        raise Failure(f"You had better leave {thing.the} to the dungeon.")
    world.put(act.thing, YOU)
    turn.say(f"You take {thing.the}.")


def hold(turn: Turn, thing: str) -> None:
    """Take it first, if need be."""
    if turn.world.holds(thing) and THINGS[thing].has("portable"):
        return
    if not THINGS[thing].has("portable"):
        raise Failure(f"You can't pick up {THINGS[thing].the}.")
    turn.say(f"(first taking {THINGS[thing].the})", Deed.NOTE)
    if not is_overruled(turn, Act("take", thing), thing):
        turn.world.put(thing, YOU)


def drop(turn: Turn, act: Act) -> None:
    world = turn.world
    if not (world.holds(act.thing) and THINGS[act.thing].has("portable")):
        raise Failure(f"You aren't holding {THINGS[act.thing].the}.")
    world.put(act.thing, world.here)
    qualm = " You feel undressed." if act.thing == "book" else ""
    turn.say(f"You put down {THINGS[act.thing].the}.{qualm}")


def put(turn: Turn, act: Act) -> None:
    world, thing, other = turn.world, THINGS[act.thing], THINGS[act.other]
    if not other.has("container"):
        if other.has("portable") or other.has("person") or other.has("animal") or act.other == "me":
            advice = " To copy a scroll, SKRIV it." if act.other == "book" else ""
            raise Failure(f"There is no room for it there.{advice}")
        drop(turn, act)
        return
    if act.other in _SMALL and not act.thing.endswith("scroll"):
        raise Failure(f"It won't fit in {other.the}.")
    if not is_open(world, act.other):
        turn.say(f"(first opening {other.the})", Deed.NOTE)
        if not is_overruled(turn, Act("open", act.other), act.other):
            set_open(world, act.other, True)
    if is_open(world, act.other):
        world.put(act.thing, act.other)
        turn.say(f"You put {thing.the} in {other.the}.")


def throw(turn: Turn, act: Act) -> None:
    turn.world.put(act.thing, turn.world.here)
    turn.say(
        f"You throw like an enchanter. {sentence_case(THINGS[act.thing].the)} lands at your feet."
    )


def open_thing(turn: Turn, act: Act) -> None:
    world, thing = turn.world, THINGS[act.thing]
    if act.thing == "book":
        read_book(turn)
        return
    if not thing.has("container"):
        raise Failure(
            "It is open enough to go through." if thing.way else "That isn't something that opens."
        )
    if is_open(world, act.thing):
        raise Failure("It is open already.")
    set_open(world, act.thing, True)
    turn.say(
        f"You open {thing.the}, and find "
        f"{listed(a_name(world, one) for one in world.within(act.thing))}."
    )


def close(turn: Turn, act: Act) -> None:
    world = turn.world
    if act.thing == "book" and world.has("book open"):
        world.clear("book open")
    elif THINGS[act.thing].has("container") and is_open(world, act.thing):
        set_open(world, act.thing, False)
    else:
        raise Failure("It isn't open.")
    turn.say(f"You close {THINGS[act.thing].the}.")


def search(turn: Turn, act: Act) -> None:
    if THINGS[act.thing].has("container") and not is_open(turn.world, act.thing):
        turn.say(f"(first opening {THINGS[act.thing].the})", Deed.NOTE)
        if not is_overruled(turn, act._replace(verb="open"), act.thing):
            open_thing(turn, act)
    elif not THINGS[act.thing].has("container") and act.thing not in (
        "book",
        "glass",
        "room",
        "map",
        "chasm",
    ):
        raise Failure(ON_A_THING["search"])
    elif not is_overruled(turn, act._replace(verb="examine"), act.thing):
        turn.is_free = True
        examine(turn, act)


def have_book_open(turn: Turn) -> None:
    world = turn.world
    if "book" not in in_view(world):
        raise Failure("You need your spell book for that, and it isn't here.")
    hold(turn, "book")
    if not world.has("book open"):
        turn.say("(first opening your spell book)", Deed.NOTE)
        open_book(turn)
