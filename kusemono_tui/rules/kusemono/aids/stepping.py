"""A journey's next command. No step is taken unless the turn can still end unseen.

Standing on a grid shows all that watches it, so only a turn's last step can be blind.
"""

from ...map.grid import direction_to
from ...map.paths import Path
from .. import numbers
from ..commands import Command, Move, Wait
from ..state import Mode
from ..view import View
from .danger import sure_watch_on_you
from .footing import Footing
from .foresight import steps_in_hand
from .routine import in_mode
from .ways import husks


def advance(view: View, footing: Footing, path: Path, mode: Mode) -> Command | None:
    """None if the next step would be careless. `mode` is the one that the player chose."""
    you, steps = view.you, steps_in_hand(view)
    step, can_wait = Move(direction_to(you.at, path[0])), footing.is_safe(you.at)
    if mode is Mode.SEARCHING and you.steps_run and can_wait:
        return None  # A searcher runs no further than it must.
    if path[0] in husks(view):
        can_walk = footing.is_safe(path[0]) and not you.steps_run
        return in_mode(view, Mode.SEARCHING, step) if can_walk else None
    walks = mode is Mode.SEARCHING and not you.steps_run
    if footing.is_safe(path[0]):
        return in_mode(view, Mode.SEARCHING if walks else Mode.RUNNING, step)
    gap = next((n for n, at in enumerate(path) if not footing.is_exposed(at)), len(path))
    is_quiet = husks(view).isdisjoint(path[: gap + 1])
    if 0 < gap < min(steps, len(path)) and is_quiet and footing.is_safe(path[gap]):
        return in_mode(view, Mode.RUNNING, step)
    is_watched = path[0] in sure_watch_on_you(view, view.occupied)
    can_feel_further = can_wait and not you.steps_run and you.search_range < numbers.SEARCH_RANGE
    if can_feel_further and (is_watched or (walks and not gap)):
        return stay(view)
    # Look in, if there is a way back out.
    if not is_watched and steps > 1 and footing.has_refuge(path[0], steps - 1):
        return in_mode(view, Mode.RUNNING, step)
    return None


def stay(view: View) -> Command:
    """End the turn here. Searching is the better way to wait, whatever your mode."""
    return Wait() if view.you.steps_run else in_mode(view, Mode.SEARCHING, Wait())


def give_ground(view: View, footing: Footing, mode: Mode) -> Command | None:
    """A step towards cover, if there is any in reach."""
    if not (path := footing.way_to_cover(steps_in_hand(view))):
        return None
    is_one_step = len(path) == 1 and not view.you.steps_run and footing.is_safe(path[0])
    step = Move(direction_to(view.you.at, path[0]))
    if path[0] in husks(view):
        return in_mode(view, Mode.SEARCHING, step)
    return in_mode(view, mode if is_one_step else Mode.RUNNING, step)
