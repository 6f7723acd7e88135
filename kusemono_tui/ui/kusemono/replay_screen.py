"""Watching a finished run."""

from collections.abc import Sequence

from ..page import Hint
from ..playback import Playback
from ..replaying import Replaying
from .readable import Readable
from .scene import HiveScene


class ReplayScreen(Replaying[HiveScene], Readable[HiveScene]):
    ADVISED = False
    MARK, MARKED_BY = "detection", "detections"

    def __init__(self, playback: Playback) -> None:
        super().__init__(HiveScene(playback), playback)

    def more_hints(self) -> Sequence[Hint]:
        return (Hint("{why}", "why", bool(self.play.view.detections)),)
