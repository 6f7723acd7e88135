"""Count the warnings of a deadly round in the runs that the expert bots win. Each was in vain."""

import sys
from contextlib import suppress
from statistics import mean, median

from kusemono_tui.catalog import GAMES, Entry
from kusemono_tui.rules import Difficulty, Outcome, Refused
from kusemono_tui.rules.lookout import Lookout

SEEDS = {"kusemono": 40, "torpg": 20, "adventure": 10}


def warnings_in_a_win(entry: Entry, seed: int) -> tuple[int, int] | None:
    """The warnings and the commands, or None if the run isn't won."""
    rules, bot = entry.rules(), entry.bots()["expert"](seed)
    game, lookout = rules.new(seed, Difficulty.NORMAL), Lookout(rules)
    view, warnings, commands = game.view(), 0, 0
    while game.outcome is None and commands < rules.command_cap:
        command, commands = bot.choose(view), commands + 1
        warnings += bool(lookout.before(view, command))
        with suppress(Refused):
            game.apply(command)
        before, view = view, game.view()
        warnings += game.outcome is None and bool(lookout.after(before, view))
    return (warnings, commands) if game.outcome is Outcome.WON else None


def main() -> None:
    print("| game | wins | with no warning | median | most | commands in a run |")
    print("|---|---|---|---|---|---|")
    for id in sys.argv[1:] or SEEDS:
        runs = (warnings_in_a_win(GAMES[id], seed) for seed in range(1, SEEDS[id] + 1))
        warnings, commands = zip(*filter(None, runs), strict=True)
        print(
            f"| {GAMES[id].title} | {len(warnings)} of {SEEDS[id]} | {warnings.count(0)} "
            f"| {median(warnings):g} | {max(warnings)} | {mean(commands):,.0f} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
