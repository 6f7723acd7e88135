"""What the ground does to a slime that is moved against its will."""

from ..map.grid import Pos
from . import numbers
from .deaths import kill
from .events import Deed
from .ground import CURRENTS, GRATE, PLAIN, SLUDGE, ahead
from .state import Slime, Turn


def shove(turn: Turn, slime: Slime, to: Pos) -> bool:
    """Say whether it can be shoved further, as it can over plain floor."""
    floor = turn.sewer.here
    slime.at, slime.stuck = to, 0
    if floor.ground_at(to) == PLAIN:
        return True
    _sweep(turn, slime)
    ground = floor.ground_at(slime.at)
    if ground == GRATE:
        kill(turn, slime, Deed.DRAINED, "drains through the grate")
    elif ground == SLUDGE:
        slime.next, slime.stuck = "", numbers.MIRED_TURNS
        turn.tell(Deed.MIRED, f"The {slime.name} sticks in the sludge.")
    return False


def _sweep(turn: Turn, slime: Slime) -> None:
    passed = {slime.at}  # A scenario's current may run in a ring.
    while way := CURRENTS.get(turn.sewer.here.ground_at(slime.at)):
        to = ahead(slime.at, way)
        if to is None or to in passed or not turn.has_room(to):
            break
        passed.add(to)
        slime.at = to
    if len(passed) > 1:
        slime.next = ""
        turn.tell(Deed.SWEPT, f"The current sweeps the {slime.name} away.")
