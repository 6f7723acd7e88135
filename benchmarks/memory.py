"""What each game holds after a long spell of random keys and resizes."""

import random
from collections.abc import Iterator
from pathlib import Path

from tests.games import SAMPLES
from tests.terminal.monkey import pound, resident_megabytes

from .rig import Row, game, settle

KEYS = 20_000


def after_many_keys() -> Iterator[Row]:
    for sample in SAMPLES if Path("/proc/self/statm").exists() else ():
        with game("--game", sample.id, level=sample.sturdy, options="") as player:
            at_first = resident_megabytes(player)
            pound(player, random.Random(1), KEYS)
            settle(player)
            what = f"memory in {sample.id} after {KEYS:,} keys"
            yield Row(what, f"{at_first:.0f} MB at first", resident_megabytes(player), 80, " MB")
