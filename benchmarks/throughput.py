"""Commands a second on one core, with the view after each: a bot's won run, played again."""

import sys
import time

from kusemono_tui.rules.kusemono import Kusemono
from kusemono_tui.rules.kusemono.view import watched_from
from kusemono_tui.rules.terrain import terrain_of
from tests.keystrokes import first_victory

TARGET = 2000
ROUNDS = 5


def commands_a_second(seed: int, commands: list[object]) -> float:
    # Each round starts cold, as a real run does.
    terrain_of.cache_clear()
    watched_from.cache_clear()
    game = Kusemono.new(seed)
    start = time.process_time()
    for command in commands:
        game.apply(command)
        game.view()
    return len(commands) / (time.process_time() - start)


def main() -> int:
    run = first_victory()
    rate = sorted(commands_a_second(run.seed, run.commands) for _ in range(ROUNDS))[ROUNDS // 2]
    print(f"{rate:,.0f} commands a second over {len(run.commands)} (target: at least {TARGET:,})")
    return 0 if rate >= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
