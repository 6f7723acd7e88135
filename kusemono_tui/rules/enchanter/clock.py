"""A turn passing: spells wear off, and the dungeon has its move."""

from . import sleeping
from .events import Deed
from .knowledge.sightings import take_note
from .puzzles import EACH_TURN
from .state import Turn
from .story.spells import ENDINGS


def pass_a_turn(turn: Turn) -> None:
    world = turn.world
    world.turns += 1
    for name in [name for name, end in world.until.items() if end <= world.turns]:
        del world.until[name]
        if name in ENDINGS and not world.death:
            turn.say(ENDINGS[name], Deed.WARNED)
    for happen in (*EACH_TURN, sleeping.tire):
        if not (world.death or world.outcome):
            happen(turn)
    take_note(world)
