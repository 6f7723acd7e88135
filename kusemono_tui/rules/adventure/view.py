"""What the player knows. Released replays must still open: give a new field a default."""

from copy import copy

from msgspec import Struct
from msgspec.structs import replace

from ..contract import Difficulty
from ..formats.stored import Count, Positive, Words
from ..map.grid import Pos
from . import numbers
from .amounts import ONE
from .fights.blows import target_in
from .fights.threats import worst_flight, worst_harm
from .party import Adventurer, Sheet
from .report import Beat
from .state import COOLDOWNS, Area, Chest, Monster, Npc, Room, Tally, Trade, Way, World
from .tables.items import Items, as_seen, worth
from .tables.themes import theme_at


class RoomView(Struct, frozen=True, omit_defaults=True):
    letter: Words
    name: Words
    at: Pos
    doors: dict[Way, Words]  # the letter of the room beyond each
    locked: tuple[Way, ...]
    things: Words  # of C c X M N < > and O for a portal
    trap: Words = ""
    shrine: Words = ""

    @property
    def has_portal(self) -> bool:
        return "O" in self.things


class View(Struct, frozen=True):
    created: bool
    difficulty: Difficulty
    hardcore: bool
    area: Area
    floor: Count  # 0 in town
    last_floor: Count
    minutes: Count
    party: tuple[Adventurer, ...]
    sheets: tuple[Sheet, ...]
    gold: Count
    shards: Count
    pack: Items
    stash: Items
    spells: tuple[str, ...]
    quick: tuple[tuple[str, Positive] | None, ...]
    cooldowns: dict[Words, Count]
    rooms: tuple[RoomView, ...]
    here: Count  # among the rooms
    monsters: tuple[Monster, ...]
    order: tuple[int, ...]
    target: int | None
    ground: Items
    chest: Chest | None
    npcs: tuple[Npc, ...]
    bestiary: dict[str, Count]
    tally: Tally
    score: int
    saves: tuple[tuple[Words, Words], ...]
    title: Words
    goal: Words
    fate: Words
    round: tuple[Beat, ...] = ()  # the latest in this room

    @property
    def theme(self) -> str:
        """The id of this stretch of the dungeon, or else the area."""
        return theme_at(self.floor).id if self.area is Area.DUNGEON else self.area.value

    @property
    def you(self) -> Adventurer:
        return self.party[0]

    @property
    def room(self) -> RoomView:
        return self.rooms[self.here]

    @property
    def depth(self) -> int:
        """That loot is made for."""
        return self.floor or max(1, self.tally.deepest)

    @property
    def worst_round(self) -> int:
        """The most that you could lose before you act again, whether you stay or flee."""
        return max(worst_harm(self, self.you), worst_flight(self, self.you))

    def npc(self, trade: Trade) -> Npc | None:
        return next((npc for npc in self.npcs if npc.trade is trade), None)


def score_parts(world: World) -> dict[str, int]:
    """Neither hoarding potions nor casting in town can run it up."""
    tally = replace(
        world.tally, spells=min(world.tally.spells, numbers.SPELLS_A_KILL * world.tally.kills)
    )
    treasure = sum(worth(items, 1) for items in (world.pack, world.stash, world.you.worn))
    counts = {name: getattr(tally, name) * each for name, each in numbers.POINTS.items()}
    return {"experience": tally.xp // ONE, "wealth": (world.gold + treasure) // 10, **counts}


def view_of(world: World, saves: tuple[tuple[str, str], ...]) -> View:
    room, target = world.room, target_in(world)
    letters = {one.at: one.letter for one in world.rooms}
    rooms = [one for one in world.rooms if one.seen or one is room]
    return View(
        created=world.created,
        difficulty=world.difficulty,
        hardcore=world.hardcore,
        area=world.area,
        floor=0 if world.area is Area.TOWN else world.place.depth,
        last_floor=len(world.levels) + len(world.to_build),
        minutes=world.minutes,
        party=tuple(map(copy, world.party)),
        sheets=tuple(member.sheet for member in world.party),
        gold=world.gold,
        shards=world.shards,
        pack=as_seen(world.pack),
        stash=as_seen(world.stash) if room.npc(Trade.INNKEEPER) else (),
        spells=world.spells,
        quick=world.quick,
        cooldowns={name: world.wait_for(name) for name in COOLDOWNS},
        rooms=tuple(_room_view(one, letters) for one in rooms),
        here=next(index for index, one in enumerate(rooms) if one is room),
        monsters=tuple(map(copy, room.monsters)),
        order=world.order,
        target=target.id if target else None,
        ground=as_seen(room.items),
        chest=room.chest,
        npcs=tuple(replace(npc, stock=as_seen(npc.stock)) for npc in room.npcs),
        bestiary=dict(world.bestiary),
        tally=copy(world.tally),
        score=sum(score_parts(world).values()),
        saves=saves,
        title=world.title,
        goal=world.goal,
        fate=world.fate,
        round=world.round,
    )


def _room_view(room: Room, letters: dict[Pos, str]) -> RoomView:
    chest = "" if room.chest is None else "c" if room.chest is Chest.OPEN else "C"
    marks = (
        chest,
        "X" if room.items else "",
        "M" if room.monsters else "",
        "N" if room.npcs else "",
        room.stair,
        "O" if room.portal is not None else "",
    )
    doors = {way: letters[way.beyond(room.at)] for way in room.doors}
    return RoomView(
        room.letter, room.name, room.at, doors, room.locked, "".join(marks), room.trap, room.shrine
    )
