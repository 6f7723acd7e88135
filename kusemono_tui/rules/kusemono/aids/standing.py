"""How you stand with the ants, as far as you know."""

from ..state import CALM, Attitude
from ..turns import ants_are_due, turn_length
from ..view import AntView, View
from .danger import watch_on_you


def is_hunted(view: View) -> bool:
    return view.hunted or any(ant.attitude not in CALM for ant in view.known_ants)


def is_noticed(view: View) -> bool:
    """Whether an ant that you know of is active, and has you where you are.

    `view.you.noticed` says only that you stand on the last known position. You may have walked
    on to it while every ant is lost.
    """
    if not view.you.noticed:
        return False
    on_your_stair = stair.ants if (stair := view.stair_at(view.you.at)) else ()
    return any(ant.attitude is Attitude.ACTIVE for ant in (*view.known_ants, *on_your_stair))


def sight_on_you(view: View, ant: AntView) -> int:
    """The number with which a seen or sensed ant has you where you stand."""
    return 0 if view.you.veil else watch_on_you(view, [ant.at]).get(view.you.at, 0)


def can_shake_off_a_bite(view: View) -> bool:
    """A bite slows only your next turn, so one that ends before the ants act is a free cure."""
    wait = turn_length(True, view.you.steps_run, view.you.haste_turns)
    return view.you.hurt and not ants_are_due(view.ticks, wait)
