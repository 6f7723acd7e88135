"""Commands a second on one core, with the view after each: a bot's won run, played again."""

import time
from collections.abc import Iterator
from statistics import median

from kusemono_tui.rules.kusemono import Kusemono
from kusemono_tui.rules.kusemono.terrain import terrain_of
from kusemono_tui.rules.kusemono.watching import forget
from tests.keystrokes import first_victory

from .rig import Row

ROUNDS = 5


def commands_a_second(seed: int, commands: list[object]) -> float:
    # Each round starts cold, as a real run does.
    terrain_of.cache_clear()
    forget()
    game = Kusemono.new(seed)
    start = time.process_time()
    for command in commands:
        game.apply(command)
        game.view()
    return len(commands) / (time.process_time() - start)


def commands() -> Iterator[Row]:
    run = first_victory()
    rate = median(commands_a_second(run.seed, run.commands) for _ in range(ROUNDS))
    yield Row("the rules and view, a command", f"{rate:,.0f} a second", 1000 / rate, 0.5, " ms")
