"""How often explore and travel stop on the way through a hive."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median

from kusemono_tui.rules.kusemono import Mode
from tests.journeys import tour

from .rig import Row

SEEDS = 50


def stops() -> Iterator[Row]:
    for mode in Mode:
        with ProcessPoolExecutor() as pool:
            tours = pool.map(partial(tour, mode=mode), range(SEEDS))
            floors = [floor for floors in tours for floor in floors.values()]
        counts = sorted(len(floor.stops) for floor in floors)
        share = sum(floor.journey_ticks for floor in floors) / sum(floor.ticks for floor in floors)
        detail = (
            f"{len(floors)} floors, 9 in 10 with at most {counts[len(counts) * 9 // 10]}, "
            f"{share:.0%} of the time spent on journeys"
        )
        yield Row(f"stops on a floor, {mode}, median", detail, median(counts), 12, "")
