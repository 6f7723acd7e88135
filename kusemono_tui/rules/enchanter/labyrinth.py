"""The maze's passages: generating them, and finding room for a new one."""

from itertools import combinations, product

from ..map.grid import COMPASS, Pos, distance
from ..rng import Rng
from .state import Maze, Passage
from .story.depths import COLOURS
from .story.rooms import WAYS

COLUMNS, ROWS = 4, 3

_LOOPS = 2
_WAYS = list(WAYS)


def build_maze(rng: Rng) -> Maze:
    """Nine rooms are joined, with a few loops. The black one is not."""
    while True:
        entrance = (0, rng.below(ROWS))
        spots = rng.shuffled(at for at in product(range(COLUMNS), range(ROWS)) if at != entrance)
        maze = Maze(dict(zip(COLOURS, [entrance, *spots], strict=False)), [])
        part, spare = {room: {room} for room in COLOURS[:-1]}, []
        for one, other in rng.shuffled(combinations(part, 2)):
            if distance(maze.places[one], maze.places[other]) > 1:
                continue
            if other in part[one]:
                spare.append((one, other))
            elif not _crosses(maze, one, other):
                maze.passages.append(passage(maze, one, other))
                part |= dict.fromkeys(joined := part[one] | part[other], joined)
        for one, other in spare[:_LOOPS]:
            maze.passages += [] if _crosses(maze, one, other) else [passage(maze, one, other)]
        if len(part["red"]) == len(part):
            return maze


def _crosses(maze: Maze, one: str, other: str) -> bool:
    def middle(a: str, b: str) -> Pos:
        return maze.places[a][0] + maze.places[b][0], maze.places[a][1] + maze.places[b][1]

    return any(middle(old.start, old.end) == middle(one, other) for old in maze.passages)


def between(maze: Maze, one: str, other: str) -> Passage | None:
    return next((old for old in maze.passages if {old.start, old.end} == {one, other}), None)


def passage(maze: Maze, one: str, other: str, known: bool = False) -> Passage:
    return Passage(one, _free_way(maze, one, other), other, _free_way(maze, other, one), known)


def _free_way(maze: Maze, start: str, end: str) -> str:
    """The way that it lies on the map, or the nearest that is free. Ten ways are always enough."""
    taken = {
        old.way if old.start == start else old.back
        for old in maze.passages
        if start in (old.start, old.end)
    }
    taken |= {"w"} if start == "red" else set()
    (x, y), (to_x, to_y) = maze.places[start], maze.places[end]
    true = COMPASS.index(((to_x > x) - (to_x < x), (to_y > y) - (to_y < y)))
    nearest = [_WAYS[(true + turn) % len(COMPASS)] for turn in (0, 1, -1)]
    return next(way for way in (*nearest, "u", "d", *_WAYS) if way not in taken)
