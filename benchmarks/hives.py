"""A step in the living hive against one in the classic hive, on every floor of a bot's victory."""

from collections.abc import Iterator
from itertools import groupby
from statistics import median
from typing import NamedTuple

from kusemono_tui.bots.kusemono import expert
from kusemono_tui.rules import Outcome
from kusemono_tui.rules.kusemono import Kusemono
from kusemono_tui.rules.kusemono.numbers import FLOORS
from kusemono_tui.rules.kusemono.state import HiveKind
from tests.scenes import WORDS

from .latency import Times, side_by_side, steps_among
from .rig import Row, game, one_cell

KEYS_ON_A_FLOOR = 90
_KEY_OF = {command: key for key, command in WORDS.items()}


class Moment(NamedTuple):
    floor: int
    state: bytes
    key: str | None  # None if the command needs a cursor or opens a dialog


def a_victory(hive: HiveKind) -> list[Moment]:
    for seed in range(20):
        played, bot, moments = Kusemono.new(seed, hive=hive), expert(), list[Moment]()
        while played.outcome is None and len(moments) < 4000:
            view, state = played.view(), played.encode()
            played.apply(command := bot.choose(view))
            is_plain = played.outcome is None and not (view.offer or played.view().offer)
            moments.append(Moment(view.floor, state, _KEY_OF.get(command) if is_plain else None))
        if played.outcome is Outcome.WON:
            return moments
    raise AssertionError("the expert won none of the first hives")


def timed_on(floor: int, moments: list[Moment]) -> Times:
    """The end of that floor's longest stretch of plain keys, when most of its map is known."""
    stretches = groupby(moments, lambda moment: moment.floor == floor and moment.key is not None)
    longest = max((list(stretch) for is_plain, stretch in stretches if is_plain), key=len)
    chosen = longest[-KEYS_ON_A_FLOOR:]
    keys = steps_among([moment.key for moment in chosen if moment.key])
    with game(resumed=("kusemono", chosen[0].state)) as player, one_cell() as baseline:
        return side_by_side(player, baseline, keys)


def living_against_classic() -> Iterator[Row]:
    runs = {hive: a_victory(hive) for hive in HiveKind}
    times = {hive: Times([], [], []) for hive in HiveKind}
    for floor in range(1, FLOORS + 1):
        for hive, moments in runs.items():
            steps, cells, _ = timed_on(floor, moments)
            times[hive].steps.extend(steps)
            times[hive].cells.extend(cells)
    classic, living = (median(one.steps) / median(one.cells) for one in times.values())
    detail = f"{living:.2f}x the baseline against {classic:.2f}x"
    yield Row("a step in the living hive, to one in the classic", detail, living / classic, 1.2)
