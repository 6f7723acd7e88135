"""Key to frame on a pty, against an app that changes one cell."""

import shutil
import tempfile
from collections.abc import Iterator
from statistics import mean, median, quantiles
from typing import NamedTuple

from kusemono_tui.rules.kusemono import Kusemono, Move
from kusemono_tui.rules.kusemono.hive import build_hive
from kusemono_tui.rules.map.grid import direction_to, with_tile
from kusemono_tui.rules.rng import Rng
from tests.keystrokes import KEY_OF, first_victory
from tests.scenes import MOVES, ant, hive, toml
from tests.terminal.player import Player

from .rig import Row, game, milliseconds, one_cell, settle

STEPS = 300
HUNTERS = 40  # the fullest floor of a hard hive has about 35 ants


Keys = tuple[str, str]  # those that lead up to a step, and the step itself, if there is one


class Times(NamedTuple):
    steps: list[float]
    cells: list[float]  # the baseline's
    sent: list[int]  # bytes, for each step

    def usual(self, where: str, limit: float | None = 1.5) -> Row:
        step, cell = median(self.steps), median(self.cells)
        detail = f"{step:.1f} ms against {cell:.1f}, over {len(self.steps)} steps"
        return Row(f"a step {where}, median", detail, step / cell, limit)

    def slow(self, where: str) -> Row:
        """The baseline's own slow frames show how much of it is the host's doing."""
        step, slow_cell = (quantiles(times, n=100)[98] for times in (self.steps, self.cells))
        cell = median(self.cells)
        detail = f"{step:.1f} ms against {cell:.1f}; the baseline's own is {slow_cell / cell:.1f}x"
        return Row(f"a step {where}, 99th percentile", detail, step / cell, 7)


def steps_among(commands: list[str]) -> list[Keys]:
    return [("", keys) if keys in MOVES else (keys, "") for keys in commands]


def side_by_side(player: Player, baseline: Player, commands: list[Keys]) -> Times:
    steps: list[float] = []
    cells, sent = [], []
    for before, step in commands:
        if before:
            player.type(before)
            settle(player) if len(before) > 1 else player.read(0.05)
            while player.read(0.04):
                pass
        if step:
            # In turn, so that whatever else the machine is doing slows both alike.
            cells.append(milliseconds(baseline, "l"))
            received = player.received
            steps.append(milliseconds(player, step))
            sent.append(player.received - received)
        if len(steps) == STEPS:
            break
    return Times(steps, cells, sent)


def in_a_real_hive() -> Iterator[Row]:
    run = first_victory()
    with game("--seed", run.seed) as player, one_cell() as baseline:
        times = side_by_side(player, baseline, steps_among(run.keys))
    yield times.usual("in a real hive", limit=1.2)
    detail = f"in 256 colours; the mean is {mean(times.sent):.0f}"
    yield Row("sent for a step, median", detail, median(times.sent), 900, " bytes")


def a_hunt() -> tuple[str, list[str]]:
    """A generated floor where every ant is after you, and the keys that cross it and come back."""
    floor = build_hive(1).floors[0]
    rows = [row.replace(">", ".") for row in floor.rows]
    west, *between, east = sorted(floor.terrain.open)
    spots = Rng(1).shuffled(between)[:HUNTERS]
    for (x, y), symbol in zip([west, *spots], "@" + "ABCD" * HUNTERS, strict=False):
        rows[y] = with_tile(rows[y], x, symbol)
    castes = zip("ABCD", ("worker", "spitter", "trailer", "crier"), strict=True)
    hunters = {letter: ant(caste, "lost") for letter, caste in castes}
    level = toml("\n".join(rows), hp=99_999, **hunters)
    played, keys, ends = Kusemono.from_scenario(level), [], [east, west]
    while len(keys) < STEPS:
        here, at = hive(played).here, hive(played).you.at
        if at == ends[0]:
            ends.reverse()
        way = min(here.terrain.steps_to(ends[0]).ways(at), key=lambda at: bool(here.ant_at(at)))
        played.apply(Move(direction_to(at, way)))
        keys.append(KEY_OF[direction_to(at, way)])
    return level, keys


def among_hunters() -> Iterator[Row]:
    level, keys = a_hunt()
    for size in ((80, 24), (200, 60)):
        with game(level=level, size=size) as player, one_cell(size) as baseline:
            times = side_by_side(player, baseline, steps_among(keys))
        yield times.slow(f"among hunters at {size[0]}x{size[1]}")


def in_crawl() -> Iterator[Row]:
    if not (crawl := shutil.which("crawl") or shutil.which("crawl", path="/usr/games")):
        return
    character = "-name bench -species Hu -background Be -seed 1 -extra-opt-first weapon=mace"
    with (
        tempfile.TemporaryDirectory() as home,
        Player("-dir", home, *character.split(), program=[crawl], HOME=home) as player,
        one_cell() as baseline,
    ):
        player.wait_for("Health:", seconds=300)  # its first start builds its databases
        settle(player)
        times = side_by_side(player, baseline, steps_among(list("lh" * 30)))
    yield times.usual("in Dungeon Crawl Stone Soup", limit=None)
