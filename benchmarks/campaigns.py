"""Runs of 100,000 commands: ending one, and watching it. It takes about half an hour."""

import gzip
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from kusemono_tui.catalog import GAMES
from kusemono_tui.rules import Difficulty, Refused
from kusemono_tui.rules.contract import Ruleset
from kusemono_tui.storage.archive import replay_of
from kusemono_tui.storage.replay_file import packed
from kusemono_tui.storage.run import Run
from kusemono_tui.storage.store import Store
from tests.games import SAMPLES
from tests.long_runs import EDITIONS, commands_for, suspended_after
from tests.terminal.player import GAME, Player

from .rig import Row, milliseconds, save_directory, settle

COMMANDS = 100_000
SKILLED = 1500  # of them by the expert, so that the rest are played with much to show
STEP_BYTES = 500
MEGABYTES = 200

_END, _HOME, _BACK = "\x1b[F", "\x1b[H", "\x1b[D"


def ending_and_watching() -> Iterator[Row]:
    for rules in EDITIONS.values():
        with save_directory() as saves:
            with closing(Store(saves)) as store:
                suspended_after(store, rules, commands_for(rules, COMMANDS - 1, SKILLED))
            yield from rows_for(rules, saves)


def rows_for(rules: Ruleset, saves: Path) -> Iterator[Row]:
    """`saves` has the run, one command short."""
    where = f"in {rules.shelf}, after {COMMANDS:,} commands"
    seconds, megabytes = _ending(rules, saves)
    yield Row(f"the end screen {where}", "from the last key", seconds, 1, " s")
    yield Row(f"memory for the ending {where}", "at its peak", megabytes, MEGABYTES, " MB")
    (path,) = saves.glob("morgue/*.replay")
    size = len(gzip.decompress(path.read_bytes())) / COMMANDS
    detail = f"the file has {path.stat().st_size / 2**20:.1f} MB"
    yield Row(f"a step, unpacked, {where}", detail, size, STEP_BYTES, " bytes")
    opening, seek, megabytes = _watching(path, saves)
    yield Row(f"the slowest seek {where}", f"it opens in {opening:.1f} s", seek, 0.2, " s")
    yield Row(f"memory for watching {where}", "at its peak", megabytes, MEGABYTES, " MB")
    check = subprocess.run([*GAME, "replay", path, "--verify"], capture_output=True, text=True)
    said = (check.stdout + check.stderr).strip()
    yield Row(f"the status of --verify {where}", said, check.returncode, 0, "")


def _ending(rules: Ruleset, saves: Path) -> tuple[float, float]:
    (sample,) = (sample for sample in SAMPLES if sample.id == rules.id)
    with Player("--save-dir", saves, "--game", rules.id, "--resume") as player:
        player.wait_for("help")
        settle(player)
        player.type(sample.keys("Q"))
        player.wait_for("Resign?")
        start = time.perf_counter()
        player.type("o")
        player.wait_for("Morgue and replay")
        seconds = time.perf_counter() - start
        settle(player)
        return seconds, _peak_megabytes(player)


def _watching(path: Path, saves: Path) -> tuple[float, float, float]:
    """The step before the last is the furthest from a whole frame."""
    start = time.perf_counter()
    with Player("--save-dir", saves, "replay", path) as player:
        player.wait_for("Replay ")
        opening = time.perf_counter() - start
        player.type(" ")
        player.wait_for("paused")
        keys = (_END, _BACK, _BACK, "[", _HOME, "]", _END, "<")
        slowest = max(milliseconds(player, key) for key in keys)
        return opening, slowest / 1000, _peak_megabytes(player)


def _peak_megabytes(player: Player) -> float:
    if sys.platform != "linux":
        return float("nan")
    status = Path(f"/proc/{player.process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def step_sizes() -> Iterator[Row]:
    """The expert's play is denser than a long run's can be."""
    for shelf, rules in EDITIONS.items():
        sizes = [_step_size(rules, seed) for seed in (1, 2, 3)]
        detail = "seeds 1 to 3 give " + ", ".join(f"{size:.0f}" for size in sizes)
        what = f"a step, unpacked, in the expert's runs of {shelf}"
        yield Row(what, detail, max(sizes), STEP_BYTES, " bytes")


def _step_size(rules: Ruleset, seed: int) -> float:
    bot = GAMES[rules.id].bots()["expert"](seed)
    with save_directory() as saves, closing(Store(saves)) as store:
        run = Run.begin(store, rules, rules.new(seed, Difficulty.NORMAL), "Bench", seed)
        while run.game.outcome is None:
            with suppress(Refused):
                run.act(bot.choose(run.view))
        run.close()
        replay = replay_of(store, run.character)
    steps = gzip.decompress(packed(replay)).partition(b'"steps":')[2]
    return len(steps) / (replay.last + 1)
