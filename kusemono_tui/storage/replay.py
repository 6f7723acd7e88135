"""A finished run: its commands, and beside each what the player then saw."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice

from msgspec import Struct

from ..rules.contract import BadState, Event, Frame, Outcome, Ruleset, Score
from .steps import Chunk, Step, steps_in


class Heading(Struct, kw_only=True, eq=False):
    """All of a replay but its steps."""

    format: int
    game: str
    name: str
    seed: int | None
    daily: str | None
    ended_at: float
    rules: str
    outcome: Outcome
    score: Score
    first: str  # the state before any command
    digest: str  # of the last state


class Replay(Heading, kw_only=True):
    """The steps stay packed until they are asked for, so every method may raise `BadState`."""

    chunks: list[Chunk]

    @property
    def last(self) -> int:
        """The number of the last step, and so the count of commands."""
        return self.chunks[-1].end - 1

    def steps(self, *keys: str) -> Iterator[tuple[Step, Frame]]:
        """Each with only those keys of its frame, which is quick."""
        for chunk in self.chunks:
            yield from steps_in(chunk, keys)

    def steps_from(self, number: int) -> Iterator[tuple[Step, Frame]]:
        """Each with its whole frame."""
        for chunk in self.chunks[self._index_of(number) :]:
            yield from islice(steps_in(chunk, None), max(0, number - chunk.first), None)

    def frame(self, number: int) -> Frame:
        return next(self.steps_from(number))[1]

    def events(self, number: int) -> list[Event]:
        chunk = self.chunks[self._index_of(number)]
        return _events_in(chunk)[number - chunk.first]

    def rules_in(self, rules: Ruleset) -> Ruleset:
        """Those of its own edition."""
        edition = rules.editions.get(self.score.edition)
        if edition is None or self.score.hero not in (None, *edition.heroes):
            raise BadState("it is damaged (its game has no such hive or assassin)")
        return edition

    def _index_of(self, number: int) -> int:
        return bisect_right(self.chunks, number, key=lambda chunk: chunk.first) - 1


def latest_events(chunks: Sequence[Chunk], count: int) -> list[list[Event]]:
    """Of the last steps that had something to say, oldest first. Raises `BadState`."""
    found: list[list[Event]] = []
    for chunk in reversed(chunks):
        found[:0] = filter(None, _events_in(chunk))
        if len(found) >= count:
            break
    return found[-count:]


@lru_cache(maxsize=2)
def _events_in(chunk: Chunk) -> list[list[Event]]:
    return [step.events for step, _ in steps_in(chunk)]
