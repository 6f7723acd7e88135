"""Watching a finished run."""

from collections.abc import Sequence

from textual.timer import Timer

from ...rules.kusemono.events import Kind
from ..ink import COOL, DIM, HEADING, TEXT
from ..keymap import Stroke
from ..lines import Line, bar, width_of
from ..page import Hint
from ..playback import Playback
from .readable import Readable
from .scene import HiveScene

_FASTEST_FRAME = 1 / 32  # seconds; beyond this speed, steps are skipped


class ReplayScreen(Readable[HiveScene]):
    ADVISED = False

    def __init__(self, playback: Playback) -> None:
        super().__init__(HiveScene(playback))
        self.playback = playback
        self._timer: Timer | None = None
        steps = list(enumerate(playback.replay.steps))
        self._detections = [n for n, _ in steps if n and _adds_a_detection(playback, n)]
        self._climbs = [n for n, step in steps if any(e.kind == Kind.CLIMBED for e in step.events)]

    def on_screen_resume(self) -> None:
        self._schedule()

    def hints(self) -> Sequence[Hint]:
        return (
            Hint("space", "pause" if self.playback.playing else "play"),
            Hint("{west} {east}", "step"),
            Hint("- +", "speed"),
            Hint("[ ]", "detection", bool(self._detections)),
            Hint("{why}", "why", bool(self.play.view.detections)),
            Hint("{climb_up} {climb_down}", "floor"),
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
        elif self._seek(stroke) or (await self.open(stroke) and action != "overlay"):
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
            "[": (self._detections, -1, "earlier detection"),
            "]": (self._detections, 1, "later detection"),
            "climb_up": ([0, *self._climbs], -1, "earlier floor"),
            "climb_down": (self._climbs, 1, "later floor"),
        }
        places = {"home": 0, "end": playback.last}
        if jump := jumps.get(stroke.key) or jumps.get(stroke.action):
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
            afresh = playback.view.floor != play.view.floor
            play.view, play.fresh = (
                playback.view,
                bool(playback.replay.steps[playback.index].events),
            )
            play.look_at_you(afresh)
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


def _adds_a_detection(playback: Playback, step: int) -> bool:
    before, after = (playback.frames[n].get("detections") for n in (step - 1, step))
    return before != after
