"""Whether acting on a guess at a typo could cost the player anything."""

from contextlib import suppress

from .fate import dead_end
from .parser.reading import Meaning
from .sleeping import is_in_danger
from .state import Failure, Turn, World
from .story.things import MOVERS, WORN, YOU
from .turns import carry_out

_DRASTIC = ("undo", "rewind", "restore", "save", "quit", "resign", "script", "hint", "memorize")


def would_cost(turn: Turn, meaning: Meaning, copy: World) -> bool:
    """It is tried out on the `copy`. A turn is a cost only while something is counting them."""
    world, trial = turn.world, Turn(copy)
    if meaning.acts[0].verb in _DRASTIC or meaning.actor:
        return True
    trial.warned = turn.warned
    with suppress(Failure):
        carry_out(trial, meaning)
    is_pressed = bool(world.until) or is_in_danger(world) or world.room in ("cell", "tower")
    return (
        trial.is_alarmed
        or bool(copy.death)
        or (copy.turns > world.turns and (is_pressed or is_in_danger(copy)))
        or _powers(copy) != _powers(world)
        or any(_is_given_up(world, copy, one) for one in MOVERS)
        or dead_end(copy) != dead_end(world)
    )


def _is_given_up(world: World, copy: World, id: str) -> bool:
    """Anything that can be carried may come into your hands, and go nowhere else."""
    has_moved = MOVERS[id].has("portable") and copy.holder(id) != world.holder(id)
    return has_moved and copy.holder(id) not in (YOU, WORN)


def _powers(world: World) -> tuple[object, ...]:
    faded = [name for name in world.flags if name.startswith(("faded ", "spent "))]
    return world.memory, world.book, world.vigour, faded, _passages(world)


def _passages(world: World) -> list[tuple[str, str]]:
    return [(one.start, one.end) for one in world.maze.passages]
