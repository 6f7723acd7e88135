"""What one game tells a journey: what can be walked on, and what is worth stopping for."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import ClassVar, Generic, Protocol, TypeVar

from ..contract import C
from ..map.grid import UNKNOWN, WALL, Direction, Pos, step, tile
from ..map.paths import Path
from .routine import Halt


class MapView(Protocol):
    @property
    def floor(self) -> int: ...
    @property
    def map(self) -> tuple[str, ...]: ...
    @property
    def sight(self) -> frozenset[Pos]: ...


M = TypeVar("M", bound=MapView)


class Guide(ABC, Generic[M, C]):
    """It is shown every view of a run, whoever chose the command. Nothing in it is saved."""

    WAYS: ClassVar[Sequence[Direction]] = tuple(Direction)
    EXPLORED: ClassVar[str] = "This floor is explored."

    def __init__(self, view: M) -> None:
        self.view = view
        self.destination: Pos | None = None  # of travel that was cut short
        self._trodden = defaultdict[int, set[Pos]](set)
        self.trodden.add(self.you)

    @property
    @abstractmethod
    def you(self) -> Pos: ...

    @abstractmethod
    def step(self, way: Direction) -> C: ...

    @abstractmethod
    def threat(self, path: Path) -> Halt | None:
        """An enemy that makes the way ahead a matter for the player. `path` may be empty."""

    @abstractmethod
    def news(self, before: M) -> Halt | None:
        """What the latest command brought that is worth a thought."""

    def toll(self, at: Pos) -> int | None:
        """How many steps it is worth to go round a known, open grid. None if it is barred."""
        return 0

    def landing(self, at: Pos, way: Direction) -> Pos:
        """Where a step would leave you, if the ground carries you further."""
        return step(at, way)

    def lures(self) -> Collection[Pos]:
        """What an explorer walks onto before any unknown ground, once each."""
        return ()

    def chore(self) -> C | None:
        """What an explorer does before the next step, such as resting. It must come to an end."""
        return None

    def places(self) -> Mapping[Pos, str]:
        """Where one might travel, such as "the stair down", likeliest first. A run stops there."""
        return {}

    def update(self, view: M) -> None:
        has_changed_floor, self.view = view.floor != self.view.floor, view
        self.trodden.add(self.you)
        if has_changed_floor or self.you == self.destination:
            self.destination = None

    @property
    def trodden(self) -> set[Pos]:
        return self._trodden[self.view.floor]

    def is_open(self, at: Pos) -> bool:
        return tile(self.view.map, at) not in (WALL, UNKNOWN)

    def beside(self, at: Pos) -> list[Pos]:
        return [step(at, way) for way in self.WAYS]
