"""Taking, dropping, opening and the other ordinary things to do with things."""

from ..text import listed
from .events import Deed
from .everyday import stock
from .looking import a_name, open_book, read_book
from .puzzles import ANSWERS
from .scope import in_view, is_open, set_open
from .state import Act, Failure, Turn
from .story.things import THINGS, WORN, YOU
from .wording import worded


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
        raise Failure(worded("You have {them} already.", act.thing))
    if world.places.get(act.thing) == WORN:
        raise Failure(worded("You are wearing {them}. You could TAKE {them} OFF.", act.thing))
    if not thing.has("portable"):
        raise Failure(stock.answer(world, act._replace(verb="take")))
    world.put(act.thing, YOU)
    turn.say(f"You take {thing.the}.")


def take_off(turn: Turn, thing: str) -> None:
    turn.say(f"(first taking off {THINGS[thing].the})", Deed.NOTE)
    turn.world.put(thing, YOU)


def hold(turn: Turn, id: str) -> None:
    """Take it first, if need be."""
    world, thing = turn.world, THINGS[id]
    if not thing.has("portable"):
        own = world.text(thing.reply("drop") or thing.reply("take") or "")
        raise Failure(own or stock.answer(world, Act("take", id, said="pick up")))
    if world.places[id] == WORN:
        take_off(turn, id)
    elif not world.holds(id):
        turn.say(f"(first taking {thing.the})", Deed.NOTE)
        if not is_overruled(turn, Act("take", id), id):
            world.put(id, YOU)


def drop(turn: Turn, act: Act) -> None:
    world = turn.world
    if world.places.get(act.thing) == WORN:
        take_off(turn, act.thing)
    if THINGS[act.thing].has("self"):
        raise Failure(worded("You are too attached to {it}.", act.thing))
    if not (world.holds(act.thing) and THINGS[act.thing].has("portable")):
        raise Failure(f"You aren't holding {THINGS[act.thing].the}.")
    world.put(act.thing, world.here)
    qualm = " You feel undressed." if act.thing == "book" else ""
    turn.say(f"You put down {THINGS[act.thing].the}.{qualm}")


def open_thing(turn: Turn, act: Act) -> None:
    world, thing = turn.world, THINGS[act.thing]
    if act.thing == "book":
        read_book(turn)
        return
    if not thing.has("container"):
        raise Failure(stock.answer(world, act))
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
        raise Failure("It isn't open." if act.thing == "book" else stock.answer(world, act))
    turn.say(f"You close {THINGS[act.thing].the}.")


def have_book_open(turn: Turn) -> None:
    world = turn.world
    if "book" not in in_view(world):
        raise Failure("You need your spell book for that, and it isn't here.")
    hold(turn, "book")
    if not world.has("book open"):
        turn.say("(first opening your spell book)", Deed.NOTE)
        open_book(turn)
