"""What the benchmarks share: programs on ptys, timing a key, and a row of results."""

import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from kusemono_tui.catalog import GAMES
from kusemono_tui.storage.records import note_preference
from kusemono_tui.storage.run import Run
from kusemono_tui.storage.store import Store
from tests.terminal.player import Player

QUIET_SECONDS = 0.04  # over two of Textual's frames, so that no key waits for its frame limit
ONE_CELL = [sys.executable, "-m", "benchmarks.one_cell"]
# The guard would take a benchmark's keys for a held one, and an effect would count as its step.
FOR_TIMING = "held_key_guard = false\neffects = false\n"


class Row(NamedTuple):
    what: str
    detail: str
    figure: float
    limit: float | None = None
    unit: str = "x"

    @property
    def is_met(self) -> bool:
        return self.limit is None or self.figure <= self.limit


def milliseconds(player: Player, keys: str, quiet: float = QUIET_SECONDS) -> float:
    """From writing the keys to the last byte before the program falls quiet."""
    start = time.perf_counter()
    player.type(keys)
    if not player.read(10):
        raise TimeoutError(f"{keys!r} drew nothing")
    end = time.perf_counter()
    while player.read(quiet):
        end = time.perf_counter()
    return (end - start) * 1000


def settle(player: Player) -> None:
    while player.read(0.15):
        pass


@contextmanager
def save_directory(options: str = FOR_TIMING) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as name:
        (Path(name) / "config.toml").write_text(f"[options]\n{options}")
        yield Path(name)


@contextmanager
def game(
    *flags: object,
    level: str = "",
    resumed: tuple[str, bytes] | None = None,
    size: tuple[int, int] = (80, 24),
    options: str = FOR_TIMING,
) -> Iterator[Player]:
    """`resumed` is a game's id, and a state to go on from."""
    with save_directory(options) as saves:
        if resumed:
            with closing(Store(saves)) as store:
                rules = GAMES[resumed[0]].rules()
                Run.begin(store, rules, rules.decode(resumed[1]), "Bench", None).close()
                note_preference(store, "adventure", "order", False)  # a dialog is not a step
            flags = (*flags, "--game", rules.id, "--resume")
        if level:
            (saves / "level.toml").write_text(level)
            flags = (*flags, "--scenario", saves / "level.toml")
        with Player("--save-dir", saves, *flags, size=size) as player:
            player.wait_for(" help")
            settle(player)
            yield player


@contextmanager
def one_cell(size: tuple[int, int] = (80, 24)) -> Iterator[Player]:
    with Player(program=ONE_CELL, size=size) as player:
        player.wait_for("ready")
        settle(player)
        yield player
