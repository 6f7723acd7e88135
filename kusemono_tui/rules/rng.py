"""SplitMix64: the same numbers on every Python, from a state that fits in a save."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from msgspec import Struct

T = TypeVar("T")
_MASK = 2**64 - 1


class Rng(Struct):
    state: int

    def next(self) -> int:
        self.state = mixed = (self.state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        return mixed ^ (mixed >> 31)

    def split(self) -> "Rng":
        """A stream of its own: drawing from it leaves this one alone."""
        return Rng(self.next())

    def below(self, limit: int) -> int:
        return self.next() * limit >> 64

    def between(self, low: int, high: int) -> int:
        """Both ends included."""
        return low + self.below(high - low + 1)

    def one_in(self, odds: int) -> bool:
        return self.below(odds) == 0

    def percent(self, chance: int) -> bool:
        return self.below(100) < chance

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        deck = list(items)
        for last in range(len(deck) - 1, 0, -1):
            other = self.below(last + 1)
            deck[last], deck[other] = deck[other], deck[last]
        return deck
