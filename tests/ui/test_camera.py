"""The camera by itself, on the walks of bots."""

from contextlib import suppress
from functools import cache
from itertools import pairwise

import pytest
from textual.geometry import Region, Size

from kusemono_tui.catalog import GAMES
from kusemono_tui.rules import Difficulty, Refused
from kusemono_tui.ui.widgets.camera import PLAIN, SQUARES, Camera, known_part

WALKS = [
    ("kusemono", Size(56, 20)),
    ("kusemono", Size(43, 25)),
    ("slime99", Size(26, 11)),
    ("torpg", Size(29, 19)),
    ("torpg", Size(39, 23)),
]


@cache
def walk(id):
    """For each step: where you are, what you see, whether the floor is new, and what you know."""
    game, bot = GAMES[id].rules().new(3, Difficulty.NORMAL), GAMES[id].bots()["expert"](3)
    steps, floor = [], None
    while len(steps) < 400 and game.outcome is None:
        view = game.view()
        at = view.at if id == "slime99" else view.you.at
        steps.append((at, view.sight, view.floor != floor, view.map))
        floor = view.floor
        with suppress(Refused):
            game.apply(bot.choose(view))
    return steps


def world(rows):
    return Size(len(rows[0]), len(rows))


def windows(steps, room, every=1):
    camera, shown = Camera(), []
    for number, step in enumerate(steps, 1):
        camera.follow(*step)
        if number % every == 0:
            shown.append(camera.window(world(step[3]), room))
    return shown


@pytest.mark.parametrize(("id", "room"), WALKS)
def test_it_shows_all_that_you_see_wastes_little_and_seldom_moves(id, room):
    steps = walk(id)
    shown = windows(steps, room)
    for (_, sight, _, rows), window in zip(steps, shown, strict=True):
        assert all(window.contains(*grid) for grid in sight)
        known = known_part(rows)
        for (start, end), (first, last) in (
            (window.column_span, known.column_span),
            (window.line_span, known.line_span),
        ):
            if first < start or last > end:
                assert min(end, last) - max(start, first) > (end - start) * 0.6
    moves = sum(one != other for one, other in pairwise(shown))
    assert moves < len(steps) / (20 if id == "kusemono" else 5)


@pytest.mark.parametrize(("id", "room"), WALKS)
def test_a_burst_leaves_it_where_slow_keys_would(id, room):
    assert windows(walk(id), room, every=7) == windows(walk(id), room)[6::7]


def test_all_the_known_ground_shows_if_it_fits():
    rows, camera = [" " * 20 + "." * 50 + " " * 60], Camera()
    camera.follow((68, 0), [(68, 0)], known=rows)
    assert camera.window(world(rows), Size(56, 1)) == Region(20, 0, 56, 1)


def test_it_comes_back_to_the_known_ground_after_a_cursor():
    rows, camera = ["." * 60 + " " * 60], Camera()
    camera.follow((58, 0), [(58, 0)], known=rows)
    before = camera.window(world(rows), Size(40, 1))
    camera.follow((75, 0), [(75, 0)])
    assert camera.window(world(rows), Size(40, 1)).x == 55
    camera.follow((58, 0), [(58, 0)], known=rows)
    assert camera.window(world(rows), Size(40, 1)) == before


def test_it_zooms_with_the_window_but_not_past_a_floor_that_must_show_whole():
    camera, floor = Camera(), ["." * 78] * 20
    sizes = Size(56, 20), Size(86, 25), Size(166, 45)
    assert [camera.zoom(size)[:2] for size in sizes] == [(1, 1), (2, 1), (3, 2)]
    assert [camera.zoom(size, floor) for size in sizes] == [PLAIN, PLAIN, SQUARES]
