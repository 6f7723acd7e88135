"""Where the monsters that have just left your sight were last seen."""

from typing import NamedTuple

from ..state import Monster
from ..view import View

_TURNS = 4  # for which a glimpse is worth keeping


class Glimpse(NamedTuple):
    monster: Monster
    turn: int


def glimpses_after(kept: list[Glimpse], before: View, view: View) -> list[Glimpse]:
    """One ends when you see its monster or its cell again."""
    if view.floor != before.floor:
        return []
    seen = {monster.id for monster in view.monsters}
    # It is not known which of those that vanished were killed.
    fresh = before.monsters if view.kills == before.kills else ()
    return [
        one
        for one in (*kept, *(Glimpse(monster, view.turn) for monster in fresh))
        if one.monster.id not in seen
        and one.monster.at not in view.sight
        and view.turn - one.turn < _TURNS
    ]
