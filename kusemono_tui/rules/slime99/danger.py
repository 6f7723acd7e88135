"""Danger as you know it, from views alone."""

from contextlib import suppress

from ..contract import Refused
from .commands import Command, Move, UseAbility, Wait
from .ground import ahead
from .items import BLOWS
from .prophecy import Prophecy, foresee
from .view import View

_MOST_BLOWS = 8  # in one turn, allowing for a swap that puts you among other slimes


def new_danger(before: View, after: View) -> str | None:
    if len(after.health) < len(before.health):
        return "you are struck"
    known = {slime.id for slime in before.slimes}
    strangers = (slime for slime in after.slimes if slime.id not in known)
    return next((f"you see {slime.one}" for slime in strangers), None)


def fatal_future(view: View, command: Command) -> Prophecy | None:
    """The command's prophecy, if it will or may end in your death."""
    can_die = view.slimes and len(view.health) <= _MOST_BLOWS
    if can_die and isinstance(command, Move | Wait | UseAbility):
        with suppress(Refused):
            if (future := foresee(view, command)).may_kill:
                return future
    return None


def steps_into_a_blow(view: View, move: Move) -> bool:
    """An attack is no step, whatever answers it."""
    to = ahead(view.at, move.dir)
    if to and not view.slime_at(to):
        with suppress(Refused):
            return any(event.kind in BLOWS for event in foresee(view, move).events)
    return False
