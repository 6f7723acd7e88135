"""The shared journeys, in a game that is only a picture.

`^` is worth going round, `X` is barred, `$` is a lure, `!` is news, `m` is a threat, `>` is a
place, and `~` carries you one grid east.
"""

from textwrap import dedent
from typing import NamedTuple

import pytest

from kusemono_tui.rules.journeys.guide import Guide
from kusemono_tui.rules.journeys.guided import Exploration, Run, Travel
from kusemono_tui.rules.journeys.routine import Halt
from kusemono_tui.rules.map.grid import Direction, copy_seen, distance, inside, square, step, tile
from kusemono_tui.rules.rng import Rng

FOUR_WAYS = (Direction.N, Direction.E, Direction.S, Direction.W)


class View(NamedTuple):
    at: tuple
    map: tuple
    floor: int = 1


class Walker(Guide):
    def __init__(self, picture, sight=99, ways=Guide.WAYS):
        self.rows = dedent(picture).strip().splitlines()
        self.sight, self.WAYS, self.walked = sight, ways, []
        self.known = [" " * len(row) for row in self.rows]
        super().__init__(self.view_from(self.where("@")))

    def where(self, symbol):
        return next((row.index(symbol), y) for y, row in enumerate(self.rows) if symbol in row)

    def all_of(self, symbol):
        rows = self.view.map
        return [(x, y) for y, row in enumerate(rows) for x, one in enumerate(row) if one == symbol]

    def view_from(self, at):
        seen = [near for near in square(at, self.sight) if inside(self.rows, near)]
        copy_seen(self.known, self.rows, seen)
        return View(at, tuple(self.known))

    @property
    def you(self):
        return self.view.at

    def step(self, way):
        return way

    def threat(self, path):
        near = [at for at in self.all_of("m") if distance(at, self.you) <= 3]
        return Halt("A threat.", near) if near else None

    def news(self, before):
        return Halt("News.") if tile(self.rows, self.you) == "!" else None

    def toll(self, at):
        return {"^": 20, "X": None, "m": None}.get(tile(self.rows, at), 0)

    def landing(self, at, way):
        to = step(at, way)
        return step(to, Direction.E) if tile(self.rows, to) == "~" else to

    def lures(self):
        return self.all_of("$")

    def places(self):
        return dict.fromkeys(self.all_of(">"), "the stair")

    def follow(self, routine):
        for _ in range(2000):
            try:
                way = routine.next_command()
            except Halt as halt:
                return str(halt)
            assert way in self.WAYS
            assert tile(self.rows, step(self.you, way)) not in "#Xm"
            self.update(self.view_from(self.landing(self.you, way)))
            self.walked.append(self.you)
        pytest.fail("the journey never ends")

    def explore(self):
        return self.follow(Exploration(self))

    def travel(self, symbol=">"):
        return self.follow(Travel(self, self.where(symbol)))

    def run(self, way):
        return self.follow(Run(self, Direction(way)))


@pytest.mark.parametrize("ways", [Guide.WAYS, FOUR_WAYS])
@pytest.mark.parametrize("seed", range(5))
def test_exploring_shows_every_grid_that_can_be_reached(seed, ways):
    rng = Rng(seed)
    rows = ["".join("#" if rng.below(4) == 0 else "." for _ in range(18)) for _ in range(10)]
    picture = "\n".join(["@" + rows[0][1:], *rows[1:]])
    walker, knower = Walker(picture, 1, ways), Walker(picture, ways=ways)
    assert walker.explore() == "This floor is explored."
    reach, edge = set(), [(0, 0)]
    while edge:
        reach.add(at := edge.pop())
        edge += [near for near in knower.beside(at) if knower.is_open(near) and near not in reach]
    assert all(map(walker.is_open, reach))


def test_an_explorer_takes_each_lure_once_and_stops_for_news():
    walker = Walker("$..@..!......", sight=3)
    assert walker.explore() == "News."
    assert (walker.walked.count((0, 0)), walker.you) == (1, (6, 0))
    assert walker.explore() == "This floor is explored."


def test_an_explorer_takes_no_step_under_a_threat():
    walker = Walker("......@..m", sight=3)
    assert (walker.explore(), walker.walked) == ("A threat.", [])


def test_travel_under_a_threat_takes_one_step_for_each_key():
    walker = Walker(">.....@m")
    assert (walker.travel(), walker.you, walker.destination) == ("A threat.", (5, 0), (0, 0))
    assert (walker.travel(), walker.you) == ("A threat.", (4, 0))
    assert (walker.travel(), walker.you, walker.destination) == ("", (0, 0), None)


def test_travel_goes_round_a_toll_if_it_can_and_never_through_a_bar():
    walker = Walker("@.^.>\n#.#.#\n#...#")
    assert (walker.travel(), (2, 0) in walker.walked) == ("", False)
    assert Walker("@.^.>").travel() == ""
    assert Walker("@.X.>").travel() == "You know of no way there."


def test_travel_allows_for_ground_that_carries_you():
    walker = Walker(">.~.@\n#.#.#\n#...#", ways=FOUR_WAYS)
    assert (walker.travel(), len(walker.walked)) == ("", 8)


def test_travel_looks_for_a_way_to_what_it_has_only_seen():
    walker = Walker("@#>\n.#.\n.#.\n.#.\n.#.\n...", sight=2)
    assert (walker.travel(), walker.you) == ("", (2, 0))


def test_an_interrupted_journey_takes_no_more_steps():
    walker = Walker("@....>")
    travel = Travel(walker, (5, 0))
    travel.interrupt()
    assert (walker.follow(travel), walker.walked) == ("You stop.", [])


@pytest.mark.parametrize("ways", [Guide.WAYS, FOUR_WAYS])
@pytest.mark.parametrize(
    "picture",
    [
        "@...#\n###.#\n###.*",  # round the bends, to the end
        "@..*..\n###.##",  # to a fork
        "####...\n@..*...\n####...",  # to the mouth of a room
        "#....\n@...*\n#....",  # from that mouth, across the room
        "###.##\n@..*..\n......",  # to an opening at your side
        "@..*^..",
        "...####\n@.....*\n...####",  # into the corridor straight ahead
    ],
)
def test_a_run_ends_on_the_star(picture, ways):
    walker = Walker(picture, ways=ways)
    assert (walker.run("e"), walker.you) == ("", walker.where("*"))


def test_a_run_stops_on_a_place_and_for_a_threat():
    walker = Walker("@..>......m")
    assert (walker.run("e"), walker.you) == ("", (3, 0))
    assert (walker.run("e"), walker.you) == ("A threat.", (7, 0))
    assert (walker.run("w"), walker.you) == ("A threat.", (7, 0))
    assert Walker("@..").run("n") == "You can't run that way."


def test_a_run_round_a_loop_ends_where_it_began():
    walker = Walker(".@.\n.#.\n...")
    assert (walker.run("e"), walker.you, len(walker.walked)) == ("", (1, 0), 8)
