"""What the replay screen of every game does."""

from collections.abc import Sequence
from typing import ClassVar

from textual.timer import Timer

from .board import Board, P
from .ink import COOL, DIM, HEADING, TEXT
from .keymap import Stroke
from .lines import Line, bar, width_of
from .page import Hint
from .playback import Playback

_FASTEST_FRAME = 1 / 32  # seconds; beyond this speed, steps are skipped


class Replaying(Board[P]):
    MARK: ClassVar[str]  # what `[` and `]` jump between
    MARKED_BY: ClassVar[str]  # the part of a frame that changes at each
    STAGE: ClassVar[str] = "floor"  # the same for `<` and `>`

    def __init__(self, scene: P, playback: Playback) -> None:
        super().__init__(scene)
        self.playback = playback
        self._timer: Timer | None = None
        self._marks, self._climbs = map(playback.changes_of, (self.MARKED_BY, self.STAGE))

    def more_hints(self) -> Sequence[Hint]:
        return ()

    def on_screen_resume(self) -> None:
        self._schedule()

    def hints(self) -> Sequence[Hint]:
        return (
            Hint("space", "pause" if self.playback.playing else "play"),
            Hint("{west} {east}", "step"),
            Hint("- +", "speed"),
            Hint("[ ]", self.MARK, bool(self._marks)),
            *self.more_hints(),
            Hint("< >", self.STAGE),
            Hint("Home End", "first, last"),
            Hint("{cancel}", "close"),
        )

    async def press(self, stroke: Stroke) -> None:
        playback, key, action = self.playback, stroke.key, stroke.action
        self.play.notice = ""
        if key in ("+", "=", "-") or stroke.vertical:
            playback.change_speed(-stroke.vertical or (-1 if key == "-" else 1))
        elif key == "space":
            if playback.index == playback.last:
                playback.seek(0)
            playback.playing = not playback.playing and playback.last > 0
        elif action in ("cancel", "resign", "save"):
            await self.shell.close_page()
            return
        elif self._seek(stroke) or (await self.open(stroke) and self.shell.page is not self):
            playback.playing = False
        self._show()

    def footer(self, width: int) -> list[Line]:
        playback = self.playback
        state = f"{playback.speed} a second" if playback.playing else "paused"
        left: Line = [("Replay ", HEADING), (f"{playback.index}/{playback.last} ", TEXT)]
        right: Line = [(f" {state:>11}", DIM)]
        progress = bar(playback.index, playback.last, width - width_of(left + right), COOL)
        return [*super().footer(width), left + progress + right]

    def _seek(self, stroke: Stroke) -> bool:
        playback = self.playback
        jumps = {
            "[": (self._marks, -1, f"earlier {self.MARK}"),
            "]": (self._marks, 1, f"later {self.MARK}"),
            "<": ([0, *self._climbs], -1, f"earlier {self.STAGE}"),
            ">": (self._climbs, 1, f"later {self.STAGE}"),
        }
        places = {"home": 0, "end": playback.last}
        if jump := jumps.get(stroke.key):
            if not playback.jump(*jump[:2]):
                self.play.notice = f"There is no {jump[2]}."
        elif stroke.key in places or stroke.sideways:
            playback.seek(places.get(stroke.key, playback.index + stroke.sideways))
        else:
            return False
        return True

    def _show(self) -> None:
        play, playback = self.play, self.playback
        if play.view is not playback.view:
            play.fresh = bool(playback.replay.steps[playback.index].events)
            play.show(playback.view)
        self._schedule()

    def _schedule(self) -> None:
        if self._timer is not None:
            self._timer.stop()
        if self.playback.playing:
            seconds = max(_FASTEST_FRAME, 1 / self.playback.speed)
            self._timer = self.shell.after(seconds, self._advance)

    async def _advance(self) -> None:
        playback = self.playback
        if playback.playing and self.shell.page is self:
            playback.seek(playback.index + max(1, int(playback.speed * _FASTEST_FRAME)))
            self._show()
