"""Marking what nobody wants."""

from collections.abc import Sequence

from msgspec.structs import replace

from ...contract import Refused
from ...text import counted, listed
from ..belongings import alter, among
from ..events import Deed
from ..party import Adventurer
from ..state import Turn
from ..tables.items import Item, Items, Kind, Mark
from .appraisal import upgrade

_GEM_QUALITIES_BEHIND = 4


def unwanted(party: Sequence[Adventurer], pack: Items, spells: Sequence[str]) -> list[Item]:
    """What is unmarked and of no use. A named or unidentified item is never taken for junk."""
    gems = [item.rarity for item in pack if item.kind is Kind.GEM]
    gems += [quality for who in party for item in who.worn for _, quality in item.gems]

    def is_unwanted(item: Item) -> bool:
        if item.kind is Kind.GEM:
            return item.rarity + _GEM_QUALITIES_BEHIND <= max(gems)
        if item.kind is Kind.BOOK:
            return item.base in spells
        return item.is_gear and item.known and not item.legend and not upgrade(party, item)

    return [item for item in pack if item.mark is None and is_unwanted(item)]


def mark_junk(turn: Turn) -> None:
    world = turn.world
    if not (items := unwanted(world.party, world.pack, world.spells)):
        raise Refused("You carry no more junk.")
    for item in items:
        alter(world, replace(item, mark=Mark.JUNK))
    what = listed(one.spoken for one in items) if len(items) <= 2 else counted(len(items), "thing")
    turn.tell(Deed.ARRANGED, f"You mark {what} as junk.")


def set_mark(turn: Turn, id: int, mark: Mark | None) -> None:
    world = turn.world
    worn = tuple(item for who in world.party for item in who.worn)
    item = among((*world.pack, *worn), id, "You have no such thing.")
    if mark is Mark.JUNK and (item in worn or item.kind is Kind.PIECE):
        raise Refused("That is in use." if item in worn else "Nobody will touch a puzzle piece.")
    alter(world, replace(item, mark=mark))
    words = {Mark.JUNK: "mark {} as junk", Mark.KEEP: "will keep {}", None: "unmark {}"}
    turn.tell(Deed.ARRANGED, f"You {words[mark].format(item.called)}.")
