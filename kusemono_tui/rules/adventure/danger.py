"""Danger as you know it, from views alone."""

from .state import Area
from .view import View

_BADLY_HURT_PERCENT = 40


def is_badly_hurt(health: int, most: int) -> bool:
    return 100 * health < _BADLY_HURT_PERCENT * most


def new_danger(before: View, after: View) -> str | None:
    you = after.you
    if after.monsters and after.order != before.order[: len(after.order)]:
        return "you are in a fight"
    if after.monsters and after.minutes > before.minutes and you.health <= after.worst_round:
        return "the next round could kill you"
    if after.here == before.here and len(after.room.locked) < len(before.room.locked):
        return "you have opened a lock"
    is_worse = you.health < before.you.health or after.tally.deaths > before.tally.deaths
    is_low = is_badly_hurt(you.health, after.sheets[0].max_health) or after.area is Area.TOWN
    return "you are badly hurt" if is_worse and is_low else None
