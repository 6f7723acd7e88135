"""What a board shows: a run as it is being played, or a replay of one."""

from collections.abc import Sequence
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from ..rules.contract import Event, Refused
from ..rules.map.grid import Pos
from ..storage.run import Run
from .camera import Camera


class MapView(Protocol):
    @property
    def floor(self) -> int: ...
    @property
    def map(self) -> tuple[str, ...]: ...
    @property
    def sight(self) -> frozenset[Pos]: ...


V = TypeVar("V")
M = TypeVar("M", bound=MapView)


class Source(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def view(self) -> Any: ...
    @property
    def log(self) -> Sequence[list[Event]]: ...
    @property
    def trouble(self) -> str | None: ...


class Scene(Generic[V]):
    """Shared by the screens that show one source."""

    NO_TARGET: ClassVar[str]

    def __init__(self, source: Source) -> None:
        self.source = source
        self.view: V = source.view
        self.camera = Camera()
        self.cursor: Pos | None = None
        self.notice = ""  # why the last key did nothing
        self.fresh = True  # whether the log's last entry is still news
        self.look_at_you()

    def look_at_you(self, afresh: bool = False) -> None:
        """Bring all that you see on screen, in a game that has a map to scroll."""

    @property
    def you(self) -> Pos:
        raise NotImplementedError

    def targets(self) -> list[Pos]:
        """What the cursor jumps between, in order."""
        raise NotImplementedError

    def next_target(self) -> None:
        if targets := self.targets():
            after = targets.index(self.cursor) + 1 if self.cursor in targets else 0
            self.cursor = targets[after % len(targets)]
        else:
            self.notice = self.NO_TARGET

    def show(self, view: V) -> None:
        self.view = view


class MapScene(Scene[M]):
    def look_at_you(self, afresh: bool = False) -> None:
        self.camera.follow(self.you, self.view.sight, afresh)

    def show(self, view: M) -> None:
        before, self.view = self.view, view
        self.look_at_you(afresh=view.floor != before.floor)


class Play(Scene[V]):
    def __init__(self, run: Run) -> None:
        super().__init__(run)
        self.run = run

    def act(self, command: object) -> bool:
        """Say whether the command was carried out."""
        try:
            self.fresh = bool(self.run.act(command))
        except Refused as refusal:
            self.notice = str(refusal)
            return False
        self.show(self.run.view)
        return True
