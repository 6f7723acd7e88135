"""Where you last saw each thing that can be carried."""

from ..ambience import can_see
from ..scope import in_view, is_open
from ..state import GONE, World
from ..story.things import MOVERS, WORN, YOU

MISSING = ""  # from where you left it
_PORTABLE = frozenset(id for id, thing in MOVERS.items() if thing.has("portable"))


def take_note(world: World) -> None:
    seen = _PORTABLE.intersection(in_view(world))
    for thing in MOVERS:
        last = world.sightings.get(thing)
        if thing in seen:
            is_yours = world.holder(thing) in (YOU, WORN)
            world.sightings[thing] = YOU if is_yours else world.room
        elif last == YOU or (last == world.room != "stair" and can_see(world)):
            _miss(world, thing)


def _miss(world: World, thing: str) -> None:
    """It isn't in view where it was. You know it if you have only shut it in something."""
    holder = world.holder(thing)
    known = {YOU: YOU, GONE: GONE, world.room: world.room}
    world.sightings[thing] = known.get(holder, MISSING)


def recall_from_an_old_save(world: World) -> None:
    """It kept no such notes, so you are taken to know what is lying in the rooms you have seen."""
    for thing in MOVERS:
        place, holder = world.places[thing], world.holder(thing)
        is_hidden = place in MOVERS and not is_open(world, place)
        if thing in _PORTABLE and not is_hidden and holder in (YOU, *world.visited):
            world.sightings[thing] = holder
