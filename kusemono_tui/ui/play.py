"""What a board shows: a run as it is being played, or a replay of one."""

from collections.abc import Sequence
from typing import Any, Generic, Protocol, TypeVar

from ..rules.contract import Event, Refused
from ..storage.run import Run
from .camera import Camera

V = TypeVar("V")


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

    def __init__(self, source: Source) -> None:
        self.source = source
        self.view: V = source.view
        self.camera = Camera()
        self.notice = ""  # why the last key did nothing
        self.fresh = True  # whether the log's last entry is still news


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
        self.view = self.run.view
        return True
