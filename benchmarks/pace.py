"""Starting, keeping up with fast keys, leaving, and standing idle."""

import os
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from statistics import median

from kusemono_tui.catalog import GAMES
from tests.terminal.player import GAME, Player

from .rig import ONE_CELL, Row, game, milliseconds, save_directory, settle

LAUNCHES = 15
IDLE_SECONDS = 10
FRAME_MILLISECONDS = 1000 / 60


def launch_milliseconds(program: Sequence[str], *flags: object, until: bytes) -> float:
    start, seen = time.perf_counter(), b""
    with Player(*flags, program=program) as player:
        while until not in seen:
            if not (data := player.read(30)):
                raise TimeoutError(f"{flags} drew no {until!r}")
            seen += data
        return (time.perf_counter() - start) * 1000


def launching() -> Iterator[Row]:
    """Each against the baseline's launch just before it, since a shared machine's speed drifts."""
    pairs: dict[str, list[tuple[float, float]]] = defaultdict(list)
    with save_directory() as saves:
        for seed in range(LAUNCHES):
            starts = {"a new hive": ["--seed", seed], "a saved run": ["--resume"]}
            starts |= {GAMES[id].title: ["--game", id, "--seed", seed] for id in list(GAMES)[1:]}
            for what, flags in starts.items():
                baseline = launch_milliseconds(ONE_CELL, until=b"ready")
                ours = launch_milliseconds(GAME, "--save-dir", saves, *flags, until=b" help ")
                pairs[what].append((ours, baseline))
    for what, samples in pairs.items():
        detail = "{:.0f} ms against {:.0f}".format(*map(median, zip(*samples, strict=True)))
        yield Row(f"launch into {what}", detail, median(a / b for a, b in samples), 1.5)


def fast_keys() -> Iterator[Row]:
    """A backlog shows as drawing that goes on after the last key."""
    with game("--seed", 3, "--difficulty", "easy") as player:
        start = time.perf_counter()
        for count in range(1, 120):
            player.type(".")
            while (left := start + count / 60 - time.perf_counter()) > 0:
                player.read(left)
        lag = milliseconds(player, ".", quiet=0.3)
    frames = lag / FRAME_MILLISECONDS
    yield Row("after a key held at 60 a second", f"{lag:.0f} ms", frames, 2, " frames")
    with game(level='[[floor]]\nmap = "@' + "." * 100 + '"') as player:
        lag = milliseconds(player, ("l" * 50 + "h" * 50) * 5, quiet=1)
    yield Row(
        "a burst of 500 steps, each key's share", f"{lag:.0f} ms in all", lag / 500, None, " ms"
    )


def leaving() -> Iterator[Row]:
    ways: dict[str, Callable[[Player], object]] = {
        "ctrl+c": lambda player: player.type("\x03"),
        "ctrl+q": lambda player: player.type("\x11"),
        "SIGTERM": lambda player: player.process.terminate(),
        "a closed terminal": Player.hang_up,
    }
    seconds = {}
    for name, leave in ways.items():
        with game("--daily") as player:  # the slowest case, with the bot still playing for par
            start = time.perf_counter()
            leave(player)
            player.process.wait(30)
            seconds[name] = time.perf_counter() - start
    yield Row(
        "leaving, the slowest way",
        max(seconds, key=seconds.__getitem__),
        max(seconds.values()),
        2,
        " s",
    )


def idling() -> Iterator[Row]:
    def seconds_used(player: Player) -> float:
        fields = Path(f"/proc/{player.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    if not Path("/proc/self/stat").exists():
        return
    with game("--seed", 1) as player:
        player.type(".")
        settle(player)
        before = seconds_used(player)
        time.sleep(IDLE_SECONDS)
        share = 100 * (seconds_used(player) - before) / IDLE_SECONDS
    yield Row("idle", f"over {IDLE_SECONDS} s", share, 1, "% of a core")
