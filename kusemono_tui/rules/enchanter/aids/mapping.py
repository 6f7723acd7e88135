"""MAP."""

from ...text import listed
from ..events import Deed
from ..knowledge.plans import drawn, label_of, plan_of, sheet_of, undrawn
from ..puzzles.maze import read_map
from ..scope import exits, in_view
from ..state import Act, Failure, Turn, World
from ..story.atlas import MAZE, SHEET_WORDS
from ..story.rooms import ROOMS

_KEY = {"?": "? untried", "#": "# rubble", "▲▼": "▲:▼ up/down", "←→": "←→ more"}
_EVERY_SHEET = {"all", "everything", "whole", "dungeon"}


def untried_ways(world: World, room: str) -> list[str]:
    return [way for way, end in exits(world, room).items() if end not in world.visited]


def draw_map(turn: Turn, act: Act) -> None:
    world, words = turn.world, set(act.text.split())
    if not world.has("light"):
        raise Failure("You map what you have seen so far. It comes out black.")
    has_chart = "map" in in_view(world)
    seen = [
        title
        for title in SHEET_WORDS
        if title in map(sheet_of, world.visited) or (title == MAZE and has_chart)
    ]
    if not words:
        wanted = [sheet_of(world.room)]
    elif words & _EVERY_SHEET:
        wanted = seen
    elif not (wanted := [title for title in seen if words & set(SHEET_WORDS[title].split())]):
        raise Failure(f"You have seen only enough for {_commands(seen, 'or')}.")
    for title in wanted:
        if title != wanted[0]:
            turn.say(" ", Deed.MAP)
        read_map(turn, act) if title == MAZE and has_chart else _draw_sheet(turn, title)
    if others := [title for title in seen if title not in wanted and not words]:
        turn.say(f"(See also {_commands(others, 'and')}.)", Deed.NOTE)


def _commands(titles: list[str], last: str) -> str:
    return listed((f"MAP {SHEET_WORDS[title].split()[0].upper()}" for title in titles), last)


def _draw_sheet(turn: Turn, title: str) -> None:
    plan = plan_of(turn.world, title)
    rows = drawn(plan, ROOMS[turn.world.room].name)
    key = [words for marks, words in _KEY.items() if not set(marks).isdisjoint("".join(rows))]
    turn.say(f"{title}: {', '.join(key)}" if key else title, Deed.NOTE)
    for row in rows:
        turn.say(row, Deed.MAP)
    if far := [f"{label_of(plan, one)} to {label_of(plan, other)}" for one, other in undrawn(plan)]:
        turn.say(f"Passages also run from {listed(far)}.")
