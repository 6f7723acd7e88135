"""Run every benchmark, or those that are named. It fails if one misses its target."""

import compileall
import sys

from . import (
    campaigns,
    growth,
    hives,
    late_games,
    latency,
    memory,
    pace,
    saving,
    slow_link,
    stops,
    throughput,
)

BENCHMARKS = {
    "step": latency.in_a_real_hive,
    "living": hives.living_against_classic,
    "hunters": latency.among_hunters,
    "sewers": late_games.in_the_sewers,
    "torpg": late_games.in_torpg,
    "adventure": late_games.in_adventure_time,
    "enchanter": late_games.in_enchanter,
    "crawl": latency.in_crawl,
    "launch": pace.launching,
    "keys": pace.fast_keys,
    "link": slow_link.lag,
    "memory": memory.after_many_keys,
    "leave": pace.leaving,
    "idle": pace.idling,
    "length": growth.long_runs,
    "campaign": campaigns.ending_and_watching,
    "replay": campaigns.step_sizes,
    "saving": saving.before_the_frame,
    "failing": saving.while_it_fails,
    "size": growth.large_floors,
    "rules": throughput.commands,
    "stops": stops.stops,
}


def main(names: list[str]) -> int:
    if not BENCHMARKS.keys() >= set(names):
        print(f"choose from: {' '.join(BENCHMARKS)}", file=sys.stderr)
        return 2
    compileall.compile_dir("kusemono_tui", quiet=1)  # as pip has done for Textual
    missed = False
    for name in names or BENCHMARKS:
        for row in BENCHMARKS[name]():
            target = "" if row.limit is None else f" (at most {row.limit}{row.unit})"
            verdict = "" if row.is_met else "  MISSED"
            print(
                f"{row.what}: {row.figure:.2f}{row.unit}{target}; {row.detail}{verdict}", flush=True
            )
            missed = missed or not row.is_met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
