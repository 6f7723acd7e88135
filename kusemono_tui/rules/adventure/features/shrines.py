"""Praying at a shrine."""

from msgspec.structs import replace

from ...contract import Refused
from ...text import listed
from .. import loot
from ..belongings import alter, identify_all, unknown_items
from ..events import Deed
from ..fights.harm import afflict
from ..fights.potions import cure
from ..fights.rounds import begin_fight, pass_time
from ..fights.spoils import scatter
from ..packs import a_boss
from ..state import Turn, need_peace
from ..tables.effects import Timed
from ..tables.items import ANTIDOTE, ARMOUR, HEALING, MOST_GRADE, Item, Kind, with_item
from ..tables.shrines import SHRINES, Boon
from ..tables.spells import SPELLS


def pray(turn: Turn, boon: Boon) -> None:
    world, shrine = turn.world, turn.world.room.shrine
    if not shrine:
        raise Refused("There is no shrine here.")
    need_peace(world, "pray")
    if boon not in SHRINES[shrine]:
        raise Refused(f"The {shrine} offers {listed(SHRINES[shrine], 'or')}.")
    turn.tell(Deed.PRAYED, f"You kneel at the {shrine}.")
    turn.tell(Deed.BLESSED, _grant(turn, boon))
    world.room.shrine = ""
    pass_time(turn)
    if boon is Boon.CHALLENGE:
        world.room.monsters = [a_boss(world, turn.rng, world.depth)]
        begin_fight(turn, you_lead=True)


def _grant(turn: Turn, boon: Boon) -> str:
    world, you = turn.world, turn.you
    match boon:
        case Boon.VALOUR:
            for who in world.living:
                afflict(who, Timed("heroic", 61))
            return "The party is heroic."
        case Boon.CHALLENGE:
            return "Your challenge is heard."
        case Boon.MERCY:
            for who in world.party:
                cure(who)
                who.fill_up()
            return "The whole party stands up refreshed."
        case Boon.BOTTLES:
            for base, count in ((HEALING, 4), (ANTIDOTE, 2)):
                potions = world.adopt(Item(0, Kind.POTION, base, count=count))
                world.pack = with_item(world.pack, potions)
            return "You fill six bottles."
        case Boon.EDGE:
            return _temper(turn, (Kind.WEAPON,), 4, "weapon")
        case Boon.PLATE:
            return _temper(turn, tuple(ARMOUR), 2, "armour")
        case Boon.RICHES:
            scatter(turn, [loot.gold(turn.rng, world.depth, 25)], Deed.GOT, "It spits out")
            afflict(you, Timed("cursed", 121))
            return "Its grin follows you. You are cursed."
        case Boon.TITHE:
            world.gold, you.points = world.gold // 2, you.points + 3
            return "Your purse is lighter, and you have three more stat points."
        case Boon.SIGHT:
            for room in world.rooms:
                room.seen = True
            if unknown_items(world):
                identify_all(turn)
            return "The level unfolds in your mind."
        case Boon.LORE:
            return _teach(turn)


def _temper(turn: Turn, kinds: tuple[Kind, ...], grades: int, what: str) -> str:
    if not (items := [item for item in turn.you.worn if item.kind in kinds]):
        raise Refused(f"You have no {what} on.")
    for item in items:
        alter(turn.world, replace(item, grade=min(MOST_GRADE, item.grade + grades), wear=0))
    return f"An unseen hammer rings on your {what}."


def _teach(turn: Turn) -> str:
    world = turn.world
    known = {SPELLS[name].element for name in world.spells}
    new = [
        s for s in SPELLS.values() if s.name not in world.spells and s.most_power(turn.you.level)
    ]
    if not new:
        raise Refused("It has nothing to teach you yet.")
    lacking = [spell for spell in new if spell.element and spell.element not in known]
    spell = turn.rng.choice(lacking or new)
    world.spells += (spell.name,)
    return f"The pages turn by themselves. You learn {spell.name}."
