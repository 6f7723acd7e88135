"""A run as it is being played, shared by the screens that show it."""

from typing import Generic, TypeVar

from ..rules.contract import Refused
from ..storage.run import Run
from .camera import Camera

V = TypeVar("V")


class Play(Generic[V]):
    def __init__(self, run: Run) -> None:
        self.run = run
        self.view: V = run.game.view()
        self.camera = Camera()
        self.notice = ""  # why the last key did nothing
        self.fresh = True  # whether the log's last entry is still news

    def act(self, command: object) -> bool:
        """Say whether the command was carried out."""
        try:
            self.fresh = bool(self.run.act(command))
        except Refused as refusal:
            self.notice = str(refusal)
            return False
        self.view = self.run.game.view()
        return True
