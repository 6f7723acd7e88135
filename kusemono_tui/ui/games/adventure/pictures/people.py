"""The townsfolk, and an adventurer of each class."""

from functools import cache

from .....rules.adventure.state import Trade
from .....rules.adventure.tables.origins import Profession
from .artwork import artwork
from .picture import Picture, picture_of


@cache
def npc_picture(trade: Trade) -> Picture:
    return picture_of(artwork("npcs", trade))


@cache
def hero_picture(profession: Profession) -> Picture:
    return picture_of(artwork("heroes", profession))
