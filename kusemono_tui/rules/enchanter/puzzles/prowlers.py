"""The Warlock's growing hold, and the monsters that it lets out."""

from .. import numbers
from ..fate import die
from ..state import Turn, World
from ..story.rooms import DEN, HOLD, PROWLED
from .hooks import Hooks
from .temple import capture

_SIGNS = (
    "Claws click on stone, just outside your light. Something is prowling here, and you have no "
    "Protection.",
    "Eyes open all round you, and under the eyes, teeth. You have time to go back the way that "
    "you came, and no more.",
)


def is_prowled(world: World, room: str) -> bool:
    return room in DEN or any(room in rooms for hold, rooms in PROWLED.items() if world.has(hold))


def _each_turn(turn: Turn) -> None:
    world = turn.world
    due = max(world.turns // numbers.HOLD_TURNS, world.score // numbers.HOLD_POINTS)
    for step, words in enumerate(HOLD[:due], 1):
        if (
            not world.has(f"hold {step}")
            and world.room not in ("cell", "tower")
            and world.has("light")
        ):
            world.flags[f"hold {step}"] = 1
            turn.say(words)
            break
    _prowl(turn)


def _prowl(turn: Turn) -> None:
    world, room = turn.world, turn.world.room
    has_moved = world.flags.get("moved on") == world.turns
    is_retreating = has_moved and room in DEN and world.came_from in DEN[DEN.index(room) + 1 :]
    if not is_prowled(world, room) or (has_moved and room not in DEN):
        world.clear("stalked")
    if not is_prowled(world, room):
        return
    if world.has("protection me"):
        if room in DEN and not world.has("stalked"):
            turn.say(
                "Prowlers come at you from all sides, and slide off your Protection like eggs "
                "off a plate."
            )
        world.flags["stalked"] = -1
    elif is_retreating or (world.has("haste me") and has_moved):
        world.flags["stalked"] = max(1, world.flags.get("stalked", 0))
        turn.alarm("Teeth snap shut just behind you.")
    else:
        count = world.flags["stalked"] = max(0, world.flags.get("stalked", 0)) + 1
        if count < numbers.STALK_TURNS:
            turn.alarm(_SIGNS[count - 1])
        elif not world.has("knife"):
            capture(
                turn,
                "The prowlers pull you down, and fetch you like a slipper to their masters, the "
                "cultists.",
            )
        else:
            die(
                turn,
                "Eaten by prowlers",
                "The prowlers share you out. There is some bickering over the hat.",
            )


HOOKS = Hooks(each_turn=_each_turn)
