"""Getting about: doors, stairs, teleports and portals; and rests and deaths on the way."""

from ..contract import Outcome, Refused
from . import numbers
from .events import Deed
from .fights.flight import leave_the_fight, recover, run_the_gauntlet
from .fights.harm import add_wear, refresh_skills
from .fights.rounds import begin_fight, pass_time
from .levels import build_next_level
from .locks import turn_key, unlock
from .npcs.stock import restock
from .packs import a_boss, a_pack
from .sights import sights
from .state import DOWN, Area, Chest, Place, Room, Trade, Turn, Way, need_peace
from .tables.bosses import LESSER_STYLES
from .tables.effects import ENTANGLED, aged, has
from .tables.items import PUZZLES, Kind, less
from .tables.themes import theme_at


def move(turn: Turn, way: Way) -> None:
    world, room = turn.world, turn.world.room
    if world.area is not Area.DUNGEON:
        need_peace(world, "leave")
        raise Refused("The only way out of here is to teleport.")
    if way not in room.doors:
        raise Refused(f"There is no door to the {way.word}.")
    if way not in room.locked:
        index = next(n for n, one in enumerate(world.rooms) if one.at == way.beyond(room.at))
        _walk(turn, Place(world.place.depth, index))
        return
    need_peace(world, "unlock it")
    turn_key(turn, "door")
    unlock(turn, way)
    pass_time(turn)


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
    need_peace(world, "teleport")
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
    need_peace(world, "open a portal")
    if room.portal is not None:
        raise Refused("This room has a portal already.")
    world.pack, room.portal = less(world.pack, pieces, numbers.PIECES), len(world.lairs)
    # The last levels' portals hold what is too strong for any room.
    beyond = world.depth + 4 - numbers.LEVELS
    depth = world.depth + (beyond if beyond > 1 else 0)
    boss = a_boss(world, turn.rng, depth, LESSER_STYLES[PUZZLES.index(puzzle)])
    world.lairs.append(
        Room("Z", f"Heart of the {puzzle}", monsters=[boss], chest=Chest.SHUT, riches=6)
    )
    turn.tell(Deed.PORTAL, f"The {puzzle} opens like a mouth.")
    teleport(turn, True)


def arrive(turn: Turn) -> None:
    world, room = turn.world, turn.world.room
    world.idle = world.idle if room.seen else 0
    room.seen, world.order, world.target, world.round = True, (), None, ()
    turn.report.beats.clear()
    if world.area is not Area.TOWN and world.place.depth > world.tally.deepest:
        theme = theme_at(world.place.depth)
        if world.goal and (not world.tally.deepest or theme is not theme_at(world.tally.deepest)):
            turn.tell(Deed.THEME, f"{theme.name}. {theme.welcome}")
        world.tally.deepest = world.place.depth
    restock(world)
    turn.tell(Deed.ENTERED, " ".join([f"{room.name}.", *sights(room)]))
    if room.monsters and world.area is Area.DUNGEON:
        recover(room, world.minutes - room.left_at)
    if room.monsters:
        begin_fight(turn)


def rest(turn: Turn) -> None:
    world, room = turn.world, turn.world.room
    need_peace(world, "rest")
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
    for lair in world.lairs:
        recover(lair, minutes)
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
    leave_the_fight(world)
    for boss in (one for one in world.monsters if one.title and world.area is Area.LAIR):
        turn.tell(Deed.PORTAL, f"{boss.title} will keep those wounds until you next sleep.")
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
        refresh_skills(member)
        member.fill_up()
    cost = f"{lost:,} gold, some wear on your armour, and your progress to the next level"
    turn.tell(Deed.REVIVED, f"You wake in town eight hours later. It has cost you {cost}.")
    arrive(turn)


def _check_flight(turn: Turn) -> None:
    if turn.world.room.monsters and has(turn.you.effects, ENTANGLED):
        raise Refused("You are entangled, and can't flee.")


def _walk(turn: Turn, place: Place) -> None:
    _check_flight(turn)
    world, chasers = turn.world, bool(turn.world.monsters)
    if chasers:
        run_the_gauntlet(turn)
    if turn.is_over:
        return
    world.place = place
    room, waiting = world.room, world.room.monsters
    room.monsters = []  # The minute passes in the corridor.
    pass_time(turn)
    is_refilled = (
        chasers and not (waiting or room.npcs) and turn.rng.percent(numbers.REFILL_PERCENT)
    )
    room.monsters = a_pack(world, turn.rng, world.depth) if is_refilled else waiting
    arrive(turn)
