"""What storing adds to an action, when it works and when it doesn't."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from statistics import median
from typing import Any

from kusemono_tui.rules import Difficulty
from kusemono_tui.rules.contract import AnyGame, Ruleset
from kusemono_tui.storage.run import Run
from kusemono_tui.storage.store import Store
from tests.long_runs import EDITIONS, SEED, commands_for
from tests.runs import files_limited_to

from .rig import Row, save_directory

STEPS = 600
FEW, MANY, SAMPLES = 15, 1500, 100


def before_the_frame() -> Iterator[Row]:
    for shelf, rules in EDITIONS.items():
        before, after = [], []
        with save_directory() as saves, closing(Store(saves)) as store:
            run = _begun(store, rules)
            game = run.game = _TimedGame(run.game)
            for command in commands_for(rules, STEPS, skilled=STEPS):
                game.spent = 0
                before.append(_timed(run.act, command) - game.spent)
                after.append(_timed(run.after_drawing))
            (log,) = saves.glob("run-*.log")
            size = log.stat().st_size / STEPS
            start = time.perf_counter()
            run.settle()
            pause = (time.perf_counter() - start) * 1000
            run.close()
        what = f"storing an action in {shelf}, before its frame"
        detail = f"{median(after):.2f} ms after it, and {size:,.0f} bytes of log"
        yield Row(what, detail, median(before), None, " ms")
        yield Row(f"a pause in {shelf}", f"taking in {STEPS} actions", pause, None, " ms")


class _TimedGame:
    """It adds up the time that the rules and the view take, which is no part of storing."""

    def __init__(self, game: AnyGame) -> None:
        self._game, self.spent = game, 0.0

    def __getattr__(self, name: str) -> Any:
        found = getattr(self._game, name)
        return partial(self._timing, found) if name in ("apply", "view") else found

    def _timing(self, method: Callable[..., Any], *arguments: object) -> Any:
        start = time.process_time()
        result = method(*arguments)
        self.spent += (time.process_time() - start) * 1000
        return result


def while_it_fails() -> Iterator[Row]:
    """Both runs play the same commands, and one's disk has been full for longer."""
    for shelf, rules in EDITIONS.items():
        first, *commands = commands_for(rules, 1 + MANY + SAMPLES)
        with save_directory() as saves, closing(Store(saves)) as store:
            short, long = _begun(store, rules), _begun(store, rules)
            long.act(first)  # Adventure Time stores nothing until then.
            for command in (first, *commands[: MANY - FEW]):
                short.act(command)
            with files_limited_to(0):
                for run, unsaved in ((short, FEW), (long, MANY)):
                    for command in commands[MANY - unsaved : MANY]:
                        run.act(command)
                pairs = []
                for number, command in enumerate(commands[MANY:]):
                    order = (short, long) if number % 2 else (long, short)  # The second is quicker.
                    times = {run: _timed(run.act, command) for run in order}
                    pairs.append((times[short], times[long]))
                assert short.trouble and long.trouble
            short.close()
            long.close()
        few, many = map(median, zip(*pairs, strict=True))
        what = f"an action in {shelf} after {MANY:,} unsaved steps, against {FEW}"
        yield Row(what, f"{many:.2f} ms against {few:.2f}", many / few, 1.2)


def _begun(store: Store, rules: Ruleset) -> Run:
    return Run.begin(store, rules, rules.new(SEED, Difficulty.NORMAL), "Bench", SEED)


def _timed(function: Callable[..., Any], *arguments: object) -> float:
    start = time.process_time()
    function(*arguments)
    return (time.process_time() - start) * 1000
