"""How the cost of an action grows with the run, the ants and the area."""

import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from statistics import median

from kusemono_tui.rules.kusemono import Kusemono, Wait
from kusemono_tui.rules.kusemono.game import RULES
from kusemono_tui.rules.kusemono.terrain import terrain_of
from kusemono_tui.rules.kusemono.watching import forget
from kusemono_tui.rules.rng import Rng
from kusemono_tui.storage.run import Run
from kusemono_tui.storage.store import Store
from tests.scenes import hive, toml
from tests.terminal.player import GAME

from .pace import launch_milliseconds
from .rig import Row

SHORT_RUN = 1500  # actions, about a whole game
SAMPLES = 400
TURNS = 200


def long_runs() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as short, tempfile.TemporaryDirectory() as long:
        with closing(Store(Path(short))) as one, closing(Store(Path(long))) as other:
            runs = [_idled(one, SHORT_RUN), _idled(other, 10 * SHORT_RUN)]
            acts = [[_timed_wait(run) for run in runs] for _ in range(SAMPLES)]
            for run in runs:
                run.close()
        resumes = [
            [
                launch_milliseconds(GAME, "--save-dir", saves, "--resume", until=b"Shield")
                for saves in (short, long)
            ]
            for _ in range(5)
        ]
    for what, pairs, limit in (("an action", acts, 1.1), ("resuming", resumes, 1.5)):
        before, after = map(median, zip(*pairs, strict=True))
        detail = f"{after:.2f} ms against {before:.2f}"
        yield Row(f"{what}, in a run ten times as long", detail, after / before, limit)


def _idled(store: Store, actions: int) -> Run:
    """Walled in beside the map's edge, so that the hive goes about its business for ever."""
    game = Kusemono.new(1)
    floor = hive(game).here
    floor.rows = (*floor.rows, "." + floor.rows[-1][1:])
    floor.known.append(floor.known[-1])
    hive(game).you.at = (0, len(floor.rows) - 1)
    run = Run.begin(store, RULES, game, "Bench", 1)
    for _ in range(actions):
        run.act(Wait())
    return run


def _timed_wait(run: Run) -> float:
    """Two waits make a turn, and the ants act on one of them."""
    start = time.perf_counter()
    run.act(Wait())
    run.act(Wait())
    return (time.perf_counter() - start) * 500


def large_floors() -> Iterator[Row]:
    usual = _turn_milliseconds(60, 20, ants=20)
    for what, slow in (
        ("the ants", _turn_milliseconds(60, 20, ants=200)),
        ("the area", _turn_milliseconds(190, 63, ants=20)),
    ):
        yield Row(
            f"a turn with ten times {what}", f"{slow:.2f} ms against {usual:.2f}", slow / usual, 10
        )


def _turn_milliseconds(width: int, height: int, ants: int) -> float:
    """The mean, from cold, in a hall of pillars where wanderers find you and hunt."""
    grids = [["#" if x % 4 == y % 4 == 1 else "." for x in range(width)] for y in range(height)]
    spots = Rng(1).shuffled((x, y) for y in range(0, height, 2) for x in range(width))
    for (x, y), symbol in zip(spots, "@" + ("wwsr" * ants)[:ants], strict=False):
        grids[y][x] = symbol
    level, times = toml("\n".join(map("".join, grids)), hp=99_999), []
    for _ in range(3):
        terrain_of.cache_clear()
        forget()
        game = Kusemono.from_scenario(level)
        start = time.process_time()
        for _ in range(2 * TURNS):
            game.apply(Wait())
            game.view()
        times.append((time.process_time() - start) * 1000 / TURNS)
    return median(times)
