"""What each NPC has to offer, which is new every day."""

from msgspec.structs import replace

from ...rng import Rng
from .. import loot, numbers
from ..party import Adventurer, novice
from ..state import Npc, Trade, World
from ..tables.items import ANTIDOTE, ARMOUR, DRAUGHTS, HEALING, MANA, Item, Items, Kind, with_item
from ..tables.origins import TRAINING, Profession, Race
from ..tables.spells import SPELLS

PLENTY = 999  # of what is never sold out

_NAMES = (
    "Bran Odile Tamsin Corvo Hild Jory Maeve Osric Pell Runa Sable Tull Wren Yorick Ada Fenn"
).split()
_CANTRIPS = [spell.name for spell in SPELLS.values() if not spell.level]


def restock(world: World) -> None:
    room, day = world.room, world.minutes // numbers.DAY
    if any(npc.day != day for npc in room.npcs):
        room.npcs = tuple(_stocked(world, npc.trade, day) for npc in room.npcs)


def _stocked(world: World, trade: Trade, day: int) -> Npc:
    if trade is Trade.INNKEEPER:
        taken = {member.name for member in world.party}
        names = world.rng.shuffled(name for name in _NAMES if name not in taken)[:4]
        professions = zip(names, world.rng.shuffled(Profession), strict=False)
        recruits = (mercenary(world, name, profession) for name, profession in professions)
        return Npc(trade, recruits=tuple(recruits), day=day)
    stock: Items = ()
    for item in _wares(world.rng, trade, world.depth + 1):
        stock = with_item(stock, replace(item, id=world.new_id(), known=True))
    return Npc(trade, stock, day=day)


def _wares(rng: Rng, trade: Trade, depth: int) -> list[Item]:
    def gear(*kinds: Kind) -> list[Item]:
        return [loot.gear(rng, depth, kind=kind) for kind in kinds]

    def plenty(kind: Kind, base: str = "") -> Item:
        return Item(0, kind, base, count=PLENTY)

    if trade is Trade.ALCHEMIST:
        draughts = (Item(0, Kind.POTION, base, count=rng.between(1, 3)) for base in DRAUGHTS)
        return [plenty(Kind.POTION, ANTIDOTE), *draughts]
    if trade is Trade.BLACKSMITH:
        return gear(*[Kind.WEAPON] * 4, *ARMOUR)
    if trade is Trade.JEWELER:
        return gear(*[Kind.AMULET, Kind.RING] * 2) + [loot.gem(rng, depth) for _ in range(5)]
    if trade is Trade.PRIEST:
        return [plenty(Kind.POTION, HEALING)]
    if trade is Trade.WIZARD:
        # Two are of level 0, so that any class can come by the element that it needs.
        cantrips = (Item(0, Kind.BOOK, name) for name in rng.shuffled(_CANTRIPS)[:2])
        others = (loot.writing(rng, depth, kind) for kind in [Kind.BOOK] * 6 + [Kind.SCROLL] * 3)
        return [plenty(Kind.POTION, MANA), *cantrips, *others]
    return [plenty(Kind.KEY), *(loot.anything(rng, depth) for _ in range(9))]


def mercenary(world: World, name: str, profession: Profession) -> Adventurer:
    """Of your level, in common gear, with the points spent on what the class leans on."""
    who = novice(world.new_id(), name, world.rng.choice(list(Race)), profession)
    who.level, training = world.you.level, TRAINING[profession]
    who.points += numbers.LEVEL_POINTS * (who.level - 1)
    who.train()
    kit = [
        (Kind.WEAPON, training.weapon or ("staff" if who.is_caster else "sword")),
        *((kind, "") for kind in ARMOUR),
    ]
    who.worn = tuple(world.adopt(Item(0, kind, base, grade=who.level)) for kind, base in kit)
    who.fill_up()
    return who
