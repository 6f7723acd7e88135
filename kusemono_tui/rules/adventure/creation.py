"""A new world, and the character who starts in its town."""

from collections.abc import Mapping

from ..contract import Difficulty, Refused
from ..rng import Rng
from ..text import with_article
from . import numbers
from .commands import Create
from .events import Deed
from .levels import build_next_level
from .party import YOU, Adventurer, cost_of_raising, novice
from .state import Npc, Room, Trade, Turn, World
from .tables.bestiary import BLAZEFANG
from .tables.bonuses import Stat
from .tables.items import HEALING, Item, Kind
from .tables.origins import TRAINING, Profession, Race
from .travel import arrive

GOAL = f"{BLAZEFANG}, the Great Wyrm, lies {numbers.LEVELS} levels below the town."


def bare_world(rng: Rng) -> World:
    you = novice(YOU, "", Race.HUMAN, Profession.FIGHTER)
    you.fill_up()
    return World([you], Room("T", "Town Square", npcs=tuple(map(Npc, Trade))), [], [], rng)


def build_world(seed: int, difficulty: Difficulty) -> World:
    rng = Rng(seed)
    streams = [rng.split() for _ in range(numbers.LEVELS)]
    world = bare_world(rng.split())
    world.to_build, world.difficulty, world.goal = streams, difficulty, GOAL
    build_next_level(world)
    return world


def character(race: Race, profession: Profession, raises: Mapping[Stat, int]) -> Adventurer:
    you = novice(YOU, "", Race(race), Profession(profession))
    for stat, times in raises.items():
        for _ in range(min(times, numbers.FIRST_POINTS + 1)):
            if cost_of_raising(you.bought(Stat(stat))) > you.points:
                raise Refused(f"That takes more than your {numbers.FIRST_POINTS} stat points.")
            you.raise_stat(Stat(stat))
    return you


def outfit(world: World, you: Adventurer) -> None:
    training, start = TRAINING[you.profession], numbers.START
    weapon, *spare = [Item(0, Kind.WEAPON, base) for base in (training.weapon, "sword") if base]
    armour = [Item(0, kind) for kind in (Kind.CHEST, Kind.LEGGINGS, Kind.BOOTS)]
    supplies = [
        Item(0, Kind.POTION, HEALING, count=start["healing"]),
        Item(0, Kind.KEY, count=start["keys"]),
    ]
    you.worn = tuple(map(world.adopt, (weapon, *armour)))
    you.fill_up()
    world.party, world.pack = [you], tuple(map(world.adopt, (*supplies, *spare)))
    world.gold, world.spells, world.created = start["gold"], training.spells, True
    world.quick = (*((name, 1) for name in training.spells), *world.quick[len(training.spells) :])


def create(turn: Turn, command: Create) -> None:
    world = turn.world
    if world.created:
        raise Refused("You have a character already.")
    turn.you = character(command.race, command.profession, command.raises)
    outfit(world, turn.you)
    world.hardcore = command.hardcore
    turn.tell(Deed.CREATED, f"You set out: {with_article(command.race)} {command.profession}.")
    arrive(turn)
