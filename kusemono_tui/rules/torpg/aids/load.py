"""What a change of modules would do to your speed."""

from contextlib import suppress

from ...contract import Refused
from ..body import figures_of
from ..commands import Command
from ..gear import Change, you_after
from ..modules import Figures
from ..view import View

_SLOW = 50  # a speed that is worth a question


def figures_after(view: View, change: Change) -> Figures | None:
    """None if the rules would refuse it."""
    with suppress(Refused):
        you = you_after(view, change)
        return figures_of(you.level, you.worn, you.pack, view.you.energy > 0)
    return None


def crippling_load(view: View, command: Command) -> Figures | None:
    """Your figures after the command, if its load would newly leave you slow, or stop you."""
    after = figures_after(view, command) if isinstance(command, Change) else None
    if after is None or after.weight <= after.capacity:
        return None
    speed = view.figures.speed
    return after if after.speed <= _SLOW < speed or after.speed == 0 < speed else None
