"""It clears each level, wears the best that it finds, and shops between levels."""

from ...rules import adventure as do
from ...rules.adventure import Command, Kind, Profession, Race, Stat, View, Way, numbers
from ...rules.adventure.belongings import has_room
from ...rules.adventure.state import DOWN, Area, Chest
from ...rules.adventure.tables.items import HEALING, MANA, Item, count_of, value
from ...rules.adventure.tables.origins import TRAINING
from .outfit import Outfitter
from .shopping import errands
from .tactics import fight


class Hero:
    def __init__(self, race: Race, profession: Profession) -> None:
        raises = {TRAINING[profession].stat: 5, Stat.CONSTITUTION: 4, Stat.CHARISMA: 2}
        self._create = do.Create(race, profession, raises, hardcore=True)
        self._outfitter = Outfitter()
        self._shopped_on = 0  # the deepest level at the last trip

    def choose(self, view: View) -> Command:
        if not view.created:
            return self._create
        if view.monsters:
            return fight(view)
        if command := self._tidy(view):
            return command
        if view.area is Area.TOWN:
            return self._shop(view)
        if view.area is Area.LAIR:
            return do.Teleport()
        return self._recover(view) or self._explore(view)

    def _tidy(self, view: View) -> Command | None:
        keys = count_of(view.pack, Kind.KEY)
        if view.chest is Chest.SHUT or (view.chest is Chest.LOCKED and keys > 1):
            return do.Open()
        if any(has_room(view.pack, item) for item in view.ground):
            return do.Get()
        unknown = sum(not item.known for item in view.pack)
        can_wait = 0 if view.area is Area.TOWN else 4
        if unknown > can_wait and not view.cooldowns["identify"]:
            return do.Identify()
        if any(item.kind is Kind.BOOK and item.base not in view.spells for item in view.pack):
            return do.Inscribe()
        return self._outfitter.next_change(view)

    def _shop(self, view: View) -> Command:
        self._shopped_on = view.tally.deepest
        needs_sleep = _share(view) < 90 or not all(item.known for item in view.pack)
        if needs_sleep and not view.cooldowns["rest"]:
            return do.Rest()
        return next(errands(view, self._outfitter.junk), do.Teleport())

    def _recover(self, view: View) -> Command | None:
        you, sheet, waits = view.you, view.sheets[0], view.cooldowns
        potions, share = count_of(view.pack, Kind.POTION, HEALING), _share(view)
        is_short = potions < 3 and view.gold > 2 * value(Item(0, Kind.POTION, HEALING), you.level)
        if is_short or (share < 45 and not (waits["town"] or waits["rest"])):
            return do.Wait() if waits["town"] else do.Teleport()
        if 100 * you.health < 55 * sheet.max_health:
            if potions > 3:
                return do.Heal()
            return do.Wait() if waits["town"] else do.Teleport()
        if you.profession is Profession.WIZARD and 5 * you.mana < sheet.max_mana:
            return next((do.Quaff(one.id) for one in view.pack if one.base == MANA), None)
        return None

    def _explore(self, view: View) -> Command:
        is_due = self._shopped_on < view.floor
        way = _way_to_the_unknown(view)
        is_at_the_end = way is None or (way in view.room.locked and view.floor == view.last_floor)
        if is_due and is_at_the_end:
            return do.Wait() if view.cooldowns["town"] else do.Teleport()
        if way is not None:
            return do.Move(way)
        puzzle = next(
            (i for i in view.pack if i.kind is Kind.PIECE and i.count >= numbers.PIECES), None
        )
        if puzzle and not view.room.has_portal and count_of(view.pack, Kind.POTION, HEALING) > 10:
            return do.Activate(puzzle.base)
        if DOWN in view.room.things:
            return do.Descend()
        way = _first_step(view, {room.letter for room in view.rooms if DOWN in room.things})
        return do.Move(way) if way else do.Wait() if view.cooldowns["town"] else do.Teleport()


def _share(view: View) -> int:
    """Of the party's health, or of a wizard's mana if that is lower."""
    health = sum(one.health for one in view.party) * 100
    health //= sum(
        s.max_health for s, one in zip(view.sheets, view.party, strict=True) if one.health
    )
    is_caster = view.you.profession is Profession.WIZARD
    return min(health, 100 * view.you.mana // view.sheets[0].max_mana) if is_caster else health


def _way_to_the_unknown(view: View) -> Way | None:
    known = {room.letter for room in view.rooms}
    return _first_step(
        view, {letter for room in view.rooms for letter in room.doors.values()} - known
    )


def _first_step(view: View, goals: set[str]) -> Way | None:
    rooms, has_key = {room.letter: room for room in view.rooms}, count_of(view.pack, Kind.KEY)
    first: dict[str, Way | None] = {view.room.letter: None}
    queue = [view.room.letter]
    for letter in queue:
        if letter in goals:
            return first[letter]
        for way, beyond in rooms[letter].doors.items() if letter in rooms else ():
            if beyond not in first and (has_key or way not in rooms[letter].locked):
                first[beyond] = first[letter] or way
                queue.append(beyond)
    return None
