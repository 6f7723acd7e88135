"""Getting about: doors, stairs, teleports and portals; and chests, rests and deaths on the way."""

from collections import Counter

from ..contract import Outcome, Refused
from ..text import listed, with_article
from . import loot, numbers
from .events import Deed
from .fights.harm import add_wear
from .fights.monsters import is_helpless, strike
from .fights.rounds import begin_fight, pass_time
from .levels import a_boss, a_pack, build_next_level
from .npcs.stock import restock
from .state import DOWN, UP, Area, Chest, Place, Room, Trade, Turn, Way, World
from .tables.effects import ENTANGLED, aged, has
from .tables.items import PUZZLES, Kind, less, with_item


def move(turn: Turn, way: Way) -> None:
    world, room = turn.world, turn.world.room
    if world.area is not Area.DUNGEON:
        _need_peace(world, "leave")
        raise Refused("The only way out of here is to teleport.")
    if way not in room.doors:
        raise Refused(f"There is no door to the {way.word}.")
    if way not in room.locked:
        index = next(n for n, one in enumerate(world.rooms) if one.at == way.beyond(room.at))
        _walk(turn, Place(world.place.depth, index))
        return
    _need_peace(world, "unlock it")
    _turn_key(turn, "door")
    unlock(turn, way)
    pass_time(turn)


def unlock(turn: Turn, way: Way) -> None:
    here = turn.world.room.at
    for room in turn.world.rooms:
        side = {here: way, way.beyond(here): way.back}.get(room.at)
        room.locked = tuple(one for one in room.locked if one is not side)
        # Leaving a boss costs a free attack, so nobody should walk in on one unawares.
        if side is way.back and any(monster.title for monster in room.monsters):
            turn.tell(Deed.LOOKED, f"Something large stirs beyond the {way.word} door.")


def climb(turn: Turn, stair: str) -> None:
    world = turn.world
    if world.room.stair != stair:
        raise Refused(f"There are no stairs {'down' if stair == DOWN else 'up'} here.")
    depth = world.place.depth + (1 if stair == DOWN else -1)
    if stair == DOWN and any(monster.title for monster in world.room.monsters):
        raise Refused(f"{world.room.monsters[0].name} bars the stairs.")
    if not depth:
        teleport(turn, False)
        return
    _check_flight(turn)
    if depth > len(world.levels):
        build_next_level(world)
    rooms = world.levels[depth - 1]
    _walk(
        turn, Place(depth, next(n for n, one in enumerate(rooms) if one.stair not in ("", stair)))
    )


def teleport(turn: Turn, by_portal: bool) -> None:
    world = turn.world
    _need_peace(world, "teleport")
    if by_portal and (world.area is not Area.DUNGEON or world.room.portal is None):
        raise Refused("There is no portal here.")
    if by_portal or world.area is not Area.DUNGEON:
        area = Area.LAIR if by_portal else Area.DUNGEON
    elif wait := world.wait_for("town"):
        raise Refused(f"You can teleport to town again in {wait} minutes.")
    else:
        area = Area.TOWN
        world.ready_at["town"] = world.minutes + numbers.COOLDOWN
        world.tally.trips += 1
    turn.tell(Deed.TELEPORTED, "The world folds.")
    pass_time(turn)
    world.area = area
    arrive(turn)


def activate(turn: Turn, puzzle: str) -> None:
    world, room = turn.world, turn.world.room
    pieces = next(
        (one for one in world.pack if one.kind is Kind.PIECE and one.base == puzzle), None
    )
    if pieces is None or pieces.count < numbers.PIECES or puzzle not in PUZZLES:
        raise Refused(f"A puzzle needs all {numbers.PIECES} of its pieces.")
    if world.area is not Area.DUNGEON:
        raise Refused("A portal opens only in a room of the dungeon.")
    _need_peace(world, "open a portal")
    if room.portal is not None:
        raise Refused("This room has a portal already.")
    world.pack, room.portal = less(world.pack, pieces, numbers.PIECES), len(world.lairs)
    # The last levels' portals hold what is too strong for any room.
    boss = a_boss(world, turn.rng, world.depth + 1 + max(0, world.depth + 3 - numbers.LEVELS))
    world.lairs.append(
        Room("Z", f"Heart of the {puzzle}", monsters=[boss], chest=Chest.SHUT, riches=6)
    )
    turn.tell(Deed.PORTAL, f"The {puzzle} opens like a mouth.")
    teleport(turn, True)


def arrive(turn: Turn) -> None:
    world, room = turn.world, turn.world.room
    room.seen, world.order, world.target = True, (), None
    if world.area is not Area.TOWN:
        world.tally.deepest = max(world.tally.deepest, world.place.depth)
    restock(world)
    turn.tell(Deed.ENTERED, " ".join([f"{room.name}.", *sights(room)]))
    if room.monsters:
        begin_fight(turn)


def look(turn: Turn) -> None:
    room = turn.world.room
    ways = [way for way in Way if way in room.doors]
    doors = [f"{way.word} (locked)" if way in room.locked else way.word for way in ways]
    exits = [f"Doors: {listed(doors)}."] if doors else []
    turn.tell(Deed.LOOKED, " ".join([f"{room.name}, {turn.world.where}.", *sights(room), *exits]))


def sights(room: Room) -> list[str]:
    kinds = Counter((monster.name, bool(monster.title)) for monster in room.monsters)
    foes = [
        f"{count} {_plural(name)}" if count > 1 else name if is_boss else with_article(name)
        for (name, is_boss), count in kinds.items()
    ]
    chests = {Chest.LOCKED: "A locked chest.", Chest.SHUT: "A chest.", Chest.OPEN: "An open chest."}
    facts = [
        foes and f"You face {listed(foes)}!",
        room.npcs and f"You meet {listed(with_article(npc.trade) for npc in room.npcs)}.",
        room.chest and chests[room.chest],
        room.items and f"On the ground: {listed(item.spoken for item in room.items[-6:])}.",
        room.stair and f"Stairs lead {'up' if room.stair == UP else 'down'}.",
        room.portal is not None and "A portal shimmers.",
    ]
    return [fact for fact in facts if fact and isinstance(fact, str)]


def _plural(name: str) -> str:
    for one, many in (("wolf", "wolves"), ("fungus", "fungi"), ("y", "ies"), ("ch", "ches")):
        if name.endswith(one):
            return name.removesuffix(one) + many
    return f"{name}s"


def open_chest(turn: Turn) -> None:
    world, room, luck = turn.world, turn.world.room, turn.you.sheet.luck
    if room.chest in (None, Chest.OPEN):
        raise Refused("There is no closed chest here.")
    _need_peace(world, "open it")
    if room.chest is Chest.LOCKED:
        _turn_key(turn, "chest")
    room.chest = Chest.OPEN
    items = [loot.gold(turn.rng, world.depth, 3 + room.riches)]
    items += loot.hoard(turn.rng, world.depth, luck, 2 + room.riches)
    for item in items:
        room.items = with_item(room.items, world.adopt(item))
    turn.tell(Deed.OPENED, f"The chest holds {listed(item.spoken for item in items)}.")


def rest(turn: Turn) -> None:
    world, room = turn.world, turn.world.room
    _need_peace(world, "rest")
    if wait := world.wait_for("rest"):
        raise Refused(f"You can rest again in {wait} minutes.")
    is_safe = world.area is Area.TOWN or room.npc(Trade.INNKEEPER)
    is_ambushed = not is_safe and turn.rng.percent(numbers.AMBUSH_PERCENT)
    minutes = turn.rng.between(60, numbers.REST - 60) if is_ambushed else numbers.REST
    world.minutes += minutes
    world.ready_at["rest"] = world.minutes + numbers.COOLDOWN
    for member in world.living:
        member.effects = aged(member.effects, minutes)
        member.health += member.sheet.max_health * minutes // numbers.REST
        member.mana += member.sheet.max_mana * minutes // numbers.REST
        member.spill()
    restock(world)
    if is_ambushed:
        room.monsters = a_pack(world, turn.rng, world.depth)
        turn.tell(
            Deed.AMBUSHED, f"After {minutes} minutes you wake with a start. {sights(room)[0]}"
        )
        begin_fight(turn)
    else:
        turn.tell(Deed.RESTED, "You sleep for eight hours, and wake whole.")


def die(turn: Turn) -> None:
    world, you = turn.world, turn.you
    world.tally.deaths += 1
    turn.tell(Deed.DIED, f"You are killed by {turn.killer}.")
    if world.hardcore:
        world.end(Outcome.DIED, f"Killed by {turn.killer}")
        return
    for monster in world.room.monsters:
        monster.health, monster.effects = monster.max_health, ()
    if world.area is Area.DUNGEON:
        world.place = Place(world.place.depth, 0)
    lost = world.gold * numbers.DEATH_GOLD_PERCENT // 100
    world.gold, world.minutes, world.area = (
        world.gold - lost,
        world.minutes + numbers.REST,
        Area.TOWN,
    )
    you.xp, turn.killer = 0, ""
    add_wear(you, numbers.DEATH_WEAR)
    for member in (you, *world.living):
        member.effects = ()
        member.fill_up()
    cost = f"{lost:,} gold, some wear on your armour, and your progress to the next level"
    turn.tell(Deed.REVIVED, f"You wake in town eight hours later. It has cost you {cost}.")
    arrive(turn)


def _need_peace(world: World, verb: str) -> None:
    if world.room.monsters:
        sealed = " The lair is sealed until one of you is dead." if world.area is Area.LAIR else ""
        raise Refused(f"You can't {verb} in the middle of a fight.{sealed}")


def _turn_key(turn: Turn, lock: str) -> None:
    world = turn.world
    key = next((item for item in world.pack if item.kind is Kind.KEY), None)
    if key is None:
        raise Refused(f"The {lock} is locked, and you have no key. Any shopkeeper sells them.")
    turn.tell(Deed.UNLOCKED, f"You unlock the {lock}.")
    if not turn.rng.percent(turn.you.sheet.key_percent):
        world.pack = less(world.pack, key)
        turn.tell(Deed.KEY_BROKE, "The key breaks.")


def _check_flight(turn: Turn) -> None:
    if turn.world.room.monsters and has(turn.you.effects, ENTANGLED):
        raise Refused("You are entangled, and can't flee.")


def _walk(turn: Turn, place: Place) -> None:
    _check_flight(turn)
    world, chasers = turn.world, list(turn.world.room.monsters)
    if chasers:
        turn.tell(Deed.FLED, "You bravely run away!")
    for monster in chasers:
        if not is_helpless(monster) and not turn.is_over:
            strike(turn, monster, turn.you)
    if turn.is_over:
        return
    for monster in chasers:
        monster.effects = ()  # or one could be left asleep for ever
    world.place = place
    room, waiting = world.room, world.room.monsters
    room.monsters = []  # The minute passes in the corridor.
    pass_time(turn)
    is_refilled = (
        chasers and not (waiting or room.npcs) and turn.rng.percent(numbers.REFILL_PERCENT)
    )
    room.monsters = a_pack(world, turn.rng, world.depth) if is_refilled else waiting
    arrive(turn)
