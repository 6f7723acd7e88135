"""Danger as you know it, from views alone."""

from ..map.grid import step
from ..text import with_article
from . import numbers
from .commands import Ascend, Command, Descend, Fire, Move
from .state import Trap
from .turns import ticks_at
from .view import View

_CRAWL = 34  # a speed below this gives a monster three turns to your one


def new_danger(before: View, after: View) -> str | None:
    you = after.you
    if you.integrity < before.you.integrity and 2 * you.integrity < you.max_integrity:
        return "you are badly hurt"
    if len(after.traps) > len(before.traps):
        return "there is a trap"
    known = {monster.id for monster in before.monsters}
    seen = (monster.form for monster in after.monsters if monster.id not in known)
    return next((f"you see {with_article(form)}" for form in seen), None)


def trap_in_the_way(view: View, command: Command) -> Trap | None:
    """A known one that the command would step on."""
    if not (isinstance(command, Move) and view.figures.speed):
        return None
    to = step(view.you.at, command.dir)
    return next((trap for trap in view.traps if trap.at == to and not view.monster_at(to)), None)


def turns_at_a_crawl(view: View, command: Command) -> int | None:
    """About how long the command would take, if your load makes it dangerously slow."""
    speed = view.figures.speed
    if 0 < speed < _CRAWL and isinstance(command, Move | Fire | Descend | Ascend):
        return round(ticks_at(speed) / numbers.TURN)
    return None
