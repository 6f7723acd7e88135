"""Key to frame on a pty: steps in a real hive, against an app that changes one cell."""

import statistics
import sys
import tempfile
import time

from tests.keystrokes import first_victory
from tests.scenes import MOVES
from tests.terminal.player import Player

TARGET = 4
STEPS = 300
QUIET_SECONDS = 0.04  # over two of Textual's frames, so that no key waits for its frame limit


def milliseconds(player: Player, keys: str) -> float:
    """From writing the keys to the last byte before the program falls quiet."""
    start = time.perf_counter()
    player.type(keys)
    if not player.read(10):
        raise TimeoutError(f"{keys!r} drew nothing")
    end = time.perf_counter()
    while player.read(QUIET_SECONDS):
        end = time.perf_counter()
    return (end - start) * 1000


def settle(player: Player) -> None:
    while player.read(0.15):
        pass


def main() -> int:
    seed, _, _, commands = first_victory()
    times: dict[str, list[float]] = {"one cell": [], "a step": []}
    with (
        tempfile.TemporaryDirectory() as saves,
        Player("--seed", seed, "--save-dir", saves) as game,
        Player(program=[sys.executable, "-m", "benchmarks.one_cell"]) as floor,
    ):
        game.wait_for("Shield")
        floor.wait_for("ready")
        settle(game)
        settle(floor)
        for keys in commands:
            if len(times["a step"]) == STEPS:
                break
            if keys in MOVES:
                # In turn, so that whatever else the machine is doing slows both alike.
                times["one cell"].append(milliseconds(floor, keys))
                times["a step"].append(milliseconds(game, keys))
            elif len(keys) == 1:
                milliseconds(game, keys)
            else:
                game.type(keys)
                settle(game)
    for name, samples in times.items():
        slow = statistics.quantiles(samples, n=100)[98]
        print(
            f"{name:9} median {statistics.median(samples):5.2f} ms, 99th percentile {slow:5.2f} ms"
        )
    ratio = statistics.median(times["a step"]) / statistics.median(times["one cell"])
    print(
        f"ratio of medians {ratio:.2f} over {len(times['a step'])} steps (target: at most {TARGET})"
    )
    return 0 if ratio <= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
