"""Fractions are whole numbers of tenths, and are written out with their decimal."""

import re
from typing import NamedTuple

from typing_extensions import override

from ..rng import Rng

ONE = 10
WHOLE = 100 * ONE  # a hundred percent

_DECIMAL = re.compile(r"(\d+)\.(\d)\b")


def exact(tenths: int) -> str:
    sign = "-" if tenths < 0 else ""
    return f"{sign}{abs(tenths) // ONE}.{abs(tenths) % ONE}"


def rounded_up(text: str) -> str:
    """Every decimal in it, as the screen shows them unless "Show decimals" is on."""
    return _DECIMAL.sub(lambda found: str(int(found[1]) + (found[2] != "0")), text)


def raised(amount: int, percent: int) -> int:
    """By a percentage that is itself in tenths, and may be negative."""
    return amount * max(0, WHOLE + percent) // WHOLE


def on_curve(curve: tuple[int, int, int, int], rating: int, percent: int = 100) -> int:
    return sum(factor * rating**power for power, factor in enumerate(curve)) * percent // 10_000


class Dice(NamedTuple):
    number: int
    sides: int

    @override
    def __str__(self) -> str:
        return f"{self.number}d{self.sides}"

    @property
    def mean(self) -> int:
        return self.number * (self.sides + 1) * ONE // 2

    def roll(self, rng: Rng) -> int:
        """The mean of two rolls over the whole range, so that fifty dice cost no more than one."""
        low, high = self.number * ONE, self.number * self.sides * ONE
        return (rng.between(low, high) + rng.between(low, high)) // 2
