"""The Endless Stair."""

from collections.abc import Callable

from ...text import listed
from ..looking import a_name, arrive
from ..state import Act, Turn
from .hooks import Hooks


def _climb(step: int) -> Callable[[Turn], None]:
    def climb(turn: Turn) -> None:
        turn.world.landing += step
        arrive(turn, "stair")

    return climb


def _dispel(turn: Turn, act: Act) -> None:
    world = turn.world
    dropped = [thing for thing, place in world.places.items() if place.startswith("stair ")]
    for thing in dropped:
        world.put(thing, "round")
    world.landing = 0
    also = ""
    if dropped:
        names = listed(a_name(world, one) for one in dropped)
        also = f" All that you dropped on the way is lying within a few feet: {names}."
    turn.say(
        "The stair shivers and lies down flat. You have been walking round and round an ordinary "
        f"room, lifting your knees.{also}"
    )
    turn.achieve("stair")
    arrive(turn, "round")


HOOKS = Hooks(
    answers={("cast-dispel", "stairs"): _dispel},
    gates={("stair", "u"): _climb(1), ("stair", "d"): _climb(-1)},
)
