"""Earlier states of a run, for a game whose design has loading or undo.

The game holds them, so they work for an agent and in a replay too. The shell stores them.
"""

from collections.abc import Callable
from typing import NamedTuple, Protocol, TypeVar, runtime_checkable

from .contract import BadState, Refused
from .text import plain, quoted

T = TypeVar("T")

MOST_SAVES = 30
MOST_UNDOS = 100
NAME_LENGTH = 40

# A player's name for a save is one line, so it can't be taken for one of these.
_OURS = "\n"
_UNDO = f"{_OURS}undo "
REWIND = f"{_OURS}rewind"


class Checkpoint(NamedTuple):
    summary: str
    state: bytes

    def opened(self, decode: Callable[[bytes], T]) -> T:
        try:
            return decode(self.state)
        except BadState as error:
            raise Refused(f"That save can't be opened, and is kept: {error}.") from error


class Checkpoints(dict[str, Checkpoint]):
    @property
    def saves(self) -> tuple[tuple[str, str], ...]:
        """The name and summary of each that the player made."""
        names = sorted(name for name in self if not name.startswith(_OURS))
        return tuple((name, self[name].summary) for name in names)

    def save(self, typed: str, checkpoint: Checkpoint) -> str:
        """Return the name that it is kept under. It replaces any other of that name."""
        name = self._name(typed)
        if not 1 <= len(name) <= NAME_LENGTH:
            raise Refused(f"A save's name has 1 to {NAME_LENGTH} characters.")
        if name not in self and len(self.saves) >= MOST_SAVES:
            raise Refused(f"A run keeps up to {MOST_SAVES} saves. Use one of their names again.")
        self[name] = checkpoint
        return name

    def named(self, typed: str) -> Checkpoint:
        if (name := self._name(typed)) not in self:
            raise Refused(f"This run has no save named {quoted(name)}.")
        return self[name]

    def mark(self, checkpoint: Checkpoint) -> None:
        """Something for `undo` to go back to."""
        marks = self._marks()
        self[f"{_UNDO}{marks[-1] + 1 if marks else 0}"] = checkpoint
        if len(marks) >= MOST_UNDOS:
            del self[f"{_UNDO}{marks[0]}"]

    def undo(self, decode: Callable[[bytes], T]) -> T:
        if not (marks := self._marks()):
            raise Refused("There is nothing left to undo.")
        earlier = self[name := f"{_UNDO}{marks[-1]}"].opened(decode)
        del self[name]
        return earlier

    def _name(self, typed: str) -> str:
        name = " ".join(plain(typed).split())
        return next((old for old, _ in self.saves if old.casefold() == name.casefold()), name)

    def _marks(self) -> list[int]:
        numbers = (name.removeprefix(_UNDO) for name in self if name.startswith(_UNDO))
        return sorted(int(number) for number in numbers if number.isdecimal())


@runtime_checkable
class Restorable(Protocol):
    """A game declares checkpoints by having them."""

    checkpoints: Checkpoints
