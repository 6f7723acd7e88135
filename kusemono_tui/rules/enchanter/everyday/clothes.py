"""Putting things on, and taking them off."""

from ..events import Deed
from ..handling import hold, take_off
from ..state import Act, Failure, Turn
from ..story.things import THINGS, WORN, YOU
from ..wording import worded
from . import stock


def wear(turn: Turn, act: Act) -> None:
    world, thing = turn.world, THINGS[act.thing]
    if world.places.get(act.thing) == WORN:
        raise Failure(worded("You are wearing {them} already.", act.thing))
    if not (thing.has("clothes") and thing.has("portable")):
        raise Failure(stock.answer(world, act))
    hold(turn, act.thing)
    for worn in world.within(WORN):
        if thing.has("headwear") and THINGS[worn].has("headwear"):
            take_off(turn, worn)
    world.put(act.thing, WORN)
    turn.say(f"You put on {thing.the}.")


def doff(turn: Turn, act: Act) -> None:
    if turn.world.places.get(act.thing) != WORN:
        raise Failure(worded("You aren't wearing {it}.", act.thing))
    turn.world.put(act.thing, YOU)
    is_hat = THINGS[act.thing].has("headwear")
    feeling = "Your head feels smaller." if is_hat else "The floor is as cold as it looks."
    turn.say(f"You take off {THINGS[act.thing].the}. {feeling}")


def undress(turn: Turn, act: Act) -> None:
    if not (worn := turn.world.within(WORN)):
        raise Failure("You are down to the robe, and that stays on.")
    for thing in worn:
        doff(turn, Act("doff", thing))
    turn.say("(The robe stays on.)", Deed.NOTE)
