"""It clears each level, wears the best that it finds, and goes to town when it has reason to."""

from collections.abc import Callable

from ...rules import adventure as do
from ...rules.adventure import Boon, Command, Kind, Profession, Race, Stat, View, numbers
from ...rules.adventure.aids.routes import first_step, rooms_with, unseen
from ...rules.adventure.belongings import has_room
from ...rules.adventure.state import DOWN, Area, Chest
from ...rules.adventure.tables.items import HEALING, MANA, count_of
from ...rules.adventure.tables.origins import TRAINING
from ...rules.adventure.tables.shrines import SHRINES
from .shopping import errands
from .tactics import fight

_BOONS = (Boon.BOTTLES, Boon.PLATE, Boon.TITHE, Boon.VALOUR, Boon.SIGHT)
_FEW_POTIONS = 4


class Hero:
    def __init__(
        self, race: Race, profession: Profession, tactics: Callable[[View], Command] = fight
    ) -> None:
        raises = {TRAINING[profession].stat: 5, Stat.CONSTITUTION: 4, Stat.CHARISMA: 2}
        self._create, self._tactics = do.Create(race, profession, raises, hardcore=True), tactics
        self._shopped_on = 0  # the deepest level at the last trip
        self._has_fought = False  # since then
        self._weighed: set[int] = set()  # the gear and gems that the party has passed over
        self._has_dressed = False  # with the last command

    def choose(self, view: View) -> Command:
        if not view.created:
            return self._create
        if self._has_dressed:
            self._weighed, self._has_dressed = {item.id for item in view.pack}, False
        if view.monsters:
            self._has_fought = True
            return self._tactics(view)
        if command := self._loot(view) or self._tidy(view):
            return command
        if view.area is Area.TOWN:
            return self._shop(view)
        if view.area is Area.LAIR:
            return do.Teleport()
        return self._recover(view) or self._explore(view)

    def _loot(self, view: View) -> Command | None:
        keys = count_of(view.pack, Kind.KEY)
        if view.chest is Chest.SHUT or (view.chest is Chest.LOCKED and keys > 1):
            return do.Disarm() if view.room.trap else do.Open()
        if any(has_room(view.pack, item) for item in view.ground):
            return do.Get()
        if view.room.shrine:
            return do.Pray(next(boon for boon in _BOONS if boon in SHRINES[view.room.shrine]))
        return None

    def _tidy(self, view: View) -> Command | None:
        if any(item.kind is Kind.BOOK and item.base not in view.spells for item in view.pack):
            return do.Inscribe()
        can_identify = not view.cooldowns["identify"]
        new = [
            item
            for item in view.pack
            if (item.is_gear or item.kind is Kind.GEM)
            and (item.id not in self._weighed if item.known else can_identify)
        ]
        enough = 1 if view.depth < 3 else 3 if view.area is Area.TOWN else 6
        if len(new) >= enough or any(item.legend for item in new):
            self._has_dressed = True
            return do.EquipBest()
        return None

    def _shop(self, view: View) -> Command:
        self._shopped_on, self._has_fought = view.tally.deepest, False
        if _share(view) < 90:
            return do.Linger("rest") if view.cooldowns["rest"] else do.Rest()
        return next(errands(view), do.Teleport())

    def _recover(self, view: View) -> Command | None:
        you, sheet, wait = view.you, view.sheets[0], view.cooldowns["town"]
        potions = count_of(view.pack, Kind.POTION, HEALING)
        is_worn_out = _share(view) < 60 or not all(who.health for who in view.party)
        if self._has_fought and not wait and (is_worn_out or potions < _FEW_POTIONS):
            return do.Teleport()
        if 100 * you.health < 70 * sheet.max_health and potions:
            return do.Heal()
        if you.is_caster and 3 * you.mana < sheet.max_mana:
            for potion in (one for one in view.pack if one.base == MANA):
                return do.Quaff(potion.id)
        is_spent = potions < 2 or _share(view) < 35
        return _to_town(view) if self._has_fought and is_spent else None

    def _explore(self, view: View) -> Command:
        """It goes to town before anything that may be a boss."""
        goals, has_key = unseen(view) | rooms_with(view, "M"), count_of(view.pack, Kind.KEY) > 0
        way = first_step(view, goals) or first_step(view, goals, has_key)
        puzzle = next(
            (i for i in view.pack if i.kind is Kind.PIECE and i.count >= numbers.PIECES), None
        )
        opens_portal = puzzle is not None and way is None and not view.room.has_portal
        is_at_a_lock = way in view.room.locked
        is_stale = self._shopped_on < view.floor - 1 or view.floor == view.last_floor
        is_time = opens_portal or is_at_a_lock or (way is None and not view.cooldowns["town"])
        if is_time and self._has_fought and (is_stale or _share(view) < 85):
            return _to_town(view)
        if way is not None:
            return do.Move(way)
        if puzzle and opens_portal:
            return do.Activate(puzzle.base)
        if DOWN in view.room.things:
            return do.Descend()
        way = first_step(view, rooms_with(view, DOWN))
        return do.Move(way) if way else _to_town(view)


def _to_town(view: View) -> Command:
    return do.Linger("town") if view.cooldowns["town"] else do.Teleport()


def _share(view: View) -> int:
    """Of the party's health, or of a caster's mana if that is lower."""
    health = sum(one.health for one in view.party) * 100
    health //= sum(
        s.max_health for s, one in zip(view.sheets, view.party, strict=True) if one.health
    )
    mana = 100 * view.you.mana // view.sheets[0].max_mana if view.you.is_caster else 100
    return min(health, mana)
