"""How you stand with the ants, as far as you know."""

from ..state import Attitude
from ..view import View


def is_noticed(view: View) -> bool:
    """Whether an ant that you know of is active, and has you where you are.

    `view.you.noticed` says only that you stand on the last known position. You may have walked
    on to it while every ant is lost.
    """
    if not view.you.noticed:
        return False
    on_your_stair = stair.ants if (stair := view.stair_at(view.you.at)) else ()
    return any(ant.attitude is Attitude.ACTIVE for ant in (*view.ants, *on_your_stair))
