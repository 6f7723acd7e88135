"""What the player knows. Released replays must still open: give a new field a default."""

from msgspec import Struct

from ..formats.stored import Count, Words
from ..map.grid import Pos
from .asides import condition
from .fate import dead_end
from .knowledge.plans import Plan, plan_of, sheet_of
from .looking import room_name
from .puzzles.flight import is_aloft
from .puzzles.maze import known_ways
from .scope import exits, in_view
from .state import World
from .story.depths import COLOURS
from .story.problems import AMUSING
from .story.spells import SPELLS
from .story.things import MOVERS, THINGS, WORN


class Chart(Struct, frozen=True):
    """The map of the maze."""

    places: dict[Words, Pos]
    passages: dict[Words, dict[Words, Words]]  # from each room, by direction
    you: Words  # a colour, or empty
    terror: Words


class View(Struct, frozen=True):
    room: Words
    exits: tuple[Words, ...]
    things: tuple[Words, ...]
    carrying: tuple[Words, ...]
    reply: tuple[Words, ...]
    memory: tuple[Words, ...]
    book: dict[Words, Words]
    vigour: Count
    active: dict[Words, Count]
    condition: Words
    chart: Chart | None
    score: Count
    turn: Count
    rooms_seen: Count
    dead_end: Words
    restored: bool
    saves: tuple[tuple[Words, Words], ...]
    title: Words
    goal: Words
    fate: Words
    plan: Plan | None = None
    amusing: tuple[Words, ...] = ()


def view_of(world: World, saves: tuple[tuple[str, str], ...]) -> View:
    seen = [one for one in in_view(world) if one in MOVERS and world.places[one] != WORN]
    timers = (name.partition(" ") for name in world.until)
    return View(
        room=room_name(world),
        exits=tuple(exits(world, world.room)) if world.has("light") else (),
        things=tuple(
            THINGS[one].name for one in seen if not (world.holds(one) or is_aloft(world, one))
        ),
        carrying=tuple(
            THINGS[one].name for one in seen if world.holds(one) and MOVERS[one].has("portable")
        ),
        reply=world.reply,
        memory=tuple(SPELLS[id].word for id in world.memory),
        book={SPELLS[id].word: SPELLS[id].name for id in world.book},
        vigour=world.vigour,
        active={
            _casting(id, on): max(0, world.until[f"{id} {on}"] - world.turns)
            for id, _, on in timers
            if id in SPELLS and on
        },
        condition=condition(world),
        chart=_chart(world) if "map" in seen else None,
        score=world.score,
        turn=world.turns,
        rooms_seen=len(world.visited),
        dead_end=dead_end(world) or "",
        restored=world.restores > 0,
        saves=saves,
        title=world.title,
        goal=world.goal,
        fate=world.fate,
        plan=plan_of(world, sheet_of(world.room)) if world.has("light") else None,
        amusing=AMUSING if world.has("warlock") else (),
    )


def _chart(world: World) -> Chart:
    return Chart(
        dict(world.maze.places),
        {room: known_ways(world, room) for room in COLOURS},
        world.room if world.room in COLOURS else "",
        world.places["terror"] if world.has("terror woken") else "",
    )


def _casting(spell: str, on: str) -> str:
    word = SPELLS[spell].word
    return word if on == "me" else f"{word} {on}"
