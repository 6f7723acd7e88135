"""A hand-made starting point, read from text. docs/enchanter.md describes the format."""

from ..formats.toml import Table
from ..rng import Rng
from . import numbers
from .labyrinth import build_maze
from .state import GONE, World
from .story.rooms import ROOMS
from .story.spells import SPELLS, scroll_of
from .story.things import MOVERS, YOU

_ROOMS = {
    room.name.lower(): id for id, room in ROOMS.items() if id not in ("cell", "tower", "round")
}
_THINGS = {thing.name: id for id, thing in MOVERS.items() if thing.has("portable")}
_SPELLS = {name: id for id, spell in SPELLS.items() for name in (spell.name.lower(), id)}


def new_world(seed: int) -> World:
    rng = Rng(seed)
    return World(rng.split(), build_maze(rng.split()))


def read_scenario(file: Table) -> tuple[World, list[str]]:
    """The world, and the lines to type into it before play begins."""
    file.allow("title", "goal", "seed", "room", "carrying", "book", "memory", "typed")
    if file.is_empty:
        file.fail("the file is empty")
    world = new_world(file.number("seed", 0, 2**63 - 1) or 0)
    world.title, world.goal = file.line("title"), file.line("goal")
    if room := file.choice("room", _ROOMS):
        world.room, world.visited, world.flags["light"] = _ROOMS[room], [_ROOMS[room]], 1
    for thing in file.choices("carrying", "thing", _THINGS):
        world.put(thing, YOU)
    world.memory = file.choices("memory", "spell", _SPELLS)
    if len(world.memory) > numbers.SLOTS:
        file.fail(f"your head holds only {numbers.SLOTS} spells", "memory")
    for spell in dict.fromkeys(file.choices("book", "spell", _SPELLS) + world.memory):
        if spell not in world.book:
            world.book.append(spell)
            world.known.append(spell)
            world.places |= {scroll_of(spell): GONE} if scroll_of(spell) in MOVERS else {}
            world.flags |= {"dream": 1} if spell == "charm" else {}
    typed = file.texts("typed") or []
    if len(typed) > numbers.MOST_TYPED:
        file.fail(f"the limit is {numbers.MOST_TYPED} lines", "typed")
    return world, typed
