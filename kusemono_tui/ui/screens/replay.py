"""Watching a finished run."""

from collections.abc import Sequence
from typing import Any

from typing_extensions import override

from ..board import GameBoard
from ..game_ui import GameUI
from ..input.keymap import Stroke
from ..session import ReplaySession, V
from ..text.inks import COOL, DIM, HEADING, TEXT
from ..text.lines import Line, bar, width_of
from ..timers import Timer
from ..widgets.key_line import Hint
from .board_screen import BoardScreen, shared_openers

_FASTEST_FRAME = 1 / 32  # seconds; beyond this speed, steps are skipped


class ReplayScreen(BoardScreen[GameBoard[V]]):
    SHOWS_ADVICE = False

    def __init__(self, game: GameUI[V, Any], session: ReplaySession[V]) -> None:
        super().__init__(game.board(session))
        self._game, self._session, self._marks = game, session, game.MARKS
        self._moments = session.changes[game.MARKS.moment_key]
        self._stages = session.changes[game.MARKS.stage]
        self._next_step: Timer | None = None
        session.speed = game.MARKS.speed

    def on_screen_resume(self) -> None:
        self._schedule()

    @override
    def hints(self) -> Sequence[Hint]:
        return (
            Hint("space", "pause" if self._session.playing else "play"),
            Hint("{west} {east}", "step"),
            Hint("- +", "speed"),
            Hint("[ ]", self._marks.moment, bool(self._moments)),
            *self.board.hints(),
            Hint("< >", self._marks.stage),
            Hint("Home End", "first, last"),
            Hint("{cancel}", "close"),
        )

    @override
    async def press(self, stroke: Stroke) -> None:
        session, key, action = self._session, stroke.key, stroke.action
        session.notice, before = "", session.view
        if key in ("+", "=", "-") or stroke.vertical:
            session.change_speed(-stroke.vertical or (-1 if key == "-" else 1))
        elif key == "space":
            if session.index == session.last:
                session.seek(0)
            session.playing = not session.playing and session.last > 0
        elif action in ("cancel", "resign", "save"):
            await self.navigator.close_page()
            return
        elif self._seek(stroke):
            session.playing = False
        else:
            await self.open(action, shared_openers(self._game, self.board))
            session.playing = session.playing and self.navigator.page is self
        self._moved_from(before)

    @override
    def footer(self, width: int) -> list[Line]:
        session = self._session
        state = f"{session.speed} a second" if session.playing else "paused"
        left: Line = [("Replay ", HEADING), (f"{session.index}/{session.last} ", TEXT)]
        right: Line = [(f" {state:>11}", DIM)]
        progress = bar(session.index, session.last, width - width_of(left + right), COOL)
        return [*super().footer(width), left + progress + right]

    def _seek(self, stroke: Stroke) -> bool:
        session, marks = self._session, self._marks
        jumps = {
            "[": (self._moments, -1, f"earlier {marks.moment}"),
            "]": (self._moments, 1, f"later {marks.moment}"),
            "<": ([0, *self._stages], -1, f"earlier {marks.stage}"),
            ">": (self._stages, 1, f"later {marks.stage}"),
        }
        places = {"home": 0, "end": session.last}
        if stroke.key in jumps:
            steps, way, wanted = jumps[stroke.key]
            if not session.jump(steps, way):
                session.notice = f"There is no {wanted}."
        elif stroke.key in places or stroke.sideways:
            session.seek(places.get(stroke.key, session.index + stroke.sideways))
        else:
            return False
        return True

    def _moved_from(self, before: V) -> None:
        if self._session.view is not before:
            self.board.update(before)
        self._schedule()

    def _schedule(self) -> None:
        if self._next_step is not None:
            self._next_step.cancel()
        if self._session.playing:
            seconds = max(_FASTEST_FRAME, 1 / self._session.speed)
            self._next_step = self.navigator.after(seconds, self._advance)

    async def _advance(self) -> None:
        session, before = self._session, self._session.view
        if session.playing and self.navigator.page is self:
            session.seek(session.index + max(1, int(session.speed * _FASTEST_FRAME)))
            self._moved_from(before)
