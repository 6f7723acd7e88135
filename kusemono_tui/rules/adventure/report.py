"""A round of a fight as a table. The events tell the same things as sentences."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec import Struct
from msgspec.structs import replace

from ..formats.stored import Signed, Words

SEVERAL = "all"


class Beat(Struct, frozen=True, array_like=True, omit_defaults=True):
    """One row: who did what, to whom, and with what result."""

    is_foe: bool  # whether it counts against the party
    who: Words
    deed: Words
    whom: Words = ""
    amount: Signed = 0  # damage, or if it is negative, healing
    notes: tuple[Words, ...] = ()


class Report:
    """Whatever happens is added to the row that was begun last."""

    def __init__(self) -> None:
        self.beats: list[Beat] = []
        self._is_aside = False

    @contextmanager
    def aside(self, note: str) -> Iterator[None]:
        """For what a deed costs its doer: it gets a note, and no figures of the row."""
        self.note(note)
        self._is_aside = True
        yield
        self._is_aside = False

    def begin(self, who: str, deed: str, is_foe: bool = False) -> None:
        self.beats.append(Beat(is_foe, who, deed))

    def add(self, whom: str, amount: int = 0, note: str = "") -> None:
        if self.beats and not self._is_aside:
            beat = self.beats[-1]
            whom = whom if beat.whom in ("", whom) else SEVERAL
            self.beats[-1] = replace(beat, whom=whom, amount=beat.amount + amount)
            self.note(note)

    def note(self, note: str) -> None:
        if self.beats and note:
            self.beats[-1] = replace(self.beats[-1], notes=(*self.beats[-1].notes, note))
