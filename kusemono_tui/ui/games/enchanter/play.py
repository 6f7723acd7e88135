"""The screen on which the game is played."""

import time
from collections import deque
from collections.abc import Sequence
from typing import final

from typing_extensions import override

from ....rules.contract import BadState
from ....rules.enchanter import Command, Resign, Type, View, numbers
from ....rules.enchanter.events import Deed
from ....rules.text import counted, plain
from ....storage.errors import StorageError
from ....storage.files import file_stem, write_whole
from ...game_ui import GameUI
from ...input.keymap import Stroke
from ...page import Page
from ...screens.play import PlayScreen
from ...session import RunSession
from ...text.inks import COOL, KEY, WARNING
from ...text.lines import Line, wrapped
from ...widgets.key_line import Hint
from .board import Board
from .command_line import CommandLine
from .completion import completions
from .transcript import as_text, passage

FOLDER = "transcripts"

_MOST_PASTED = 30_000  # bytes. A terminal's reader cuts off one that is much longer
_PASTE_PACE = 0.01  # seconds between them
_GOING_BACK = ("undo", "rewind", "restore")


@final
class Play(PlayScreen[View, Command, Board]):
    SUSPEND = "type QUIT"
    EDITS_A_LINE = True

    def __init__(
        self, game: GameUI[View, Command], session: RunSession[View, Command], board: Board
    ) -> None:
        super().__init__(game, session, board)
        typed = (e.text[2:] for events in session.log for e in events if e.kind == Deed.TYPED)
        self._field = CommandLine(
            numbers.LINE_LENGTH,
            filter(None, typed),
            lambda before: completions(before, session.view, session.log),
        )
        self._pasted = deque[str]()  # lines that have yet to run

    @override
    def resignation(self) -> Command:
        return Resign()

    @override
    def end_screen(self) -> Page:
        from .end import End

        return End(self.game, self.session, self.board)

    @override
    def hints(self) -> Sequence[Hint]:
        return (
            Hint("tab", "complete"),
            Hint("PgUp", "scroll"),
            Hint("goals", "to do"),
            Hint("hint", "if stuck"),
            Hint("quit", "saves"),
            Hint("undo", "a move"),
            Hint("map", "so far"),
            Hint("↑ ↓", "history"),
            Hint("?", "help"),
        )

    @override
    def paste(self, text: str) -> None:
        if len(text.encode(errors="replace")) > _MOST_PASTED:
            self.show_notice(f"Nothing was run: a paste holds up to {_MOST_PASTED:,} bytes.")
            return
        lines, was_idle = self._field.paste(text), not self._pasted
        self._pasted += lines
        if lines and was_idle:
            self.navigator.after(_PASTE_PACE, self._tick)

    @override
    def footer(self, width: int) -> list[Line]:
        notice = wrapped([(self.session.notice, WARNING)], width)
        more: Line = [("More below: Enter or PgDn", COOL)] if self.board.scrolled else []
        if self._pasted:
            more = [(f"{counted(len(self._pasted), 'pasted line')} to go. Esc stops.", COOL)]
        return [
            *notice,
            self._field.choices(width) or more,
            [("> ", KEY), *self._field.line(width - 3)],
        ]

    @override
    async def press(self, stroke: Stroke) -> None:
        key, page = stroke.key, self.board.text_size.height - 1
        if self._pasted and key == "escape":
            self._stop_pasting()
            return
        # What is typed after a paste comes after it, but you can scroll while it runs.
        while self._pasted and key not in ("pageup", "pagedown"):
            await self._run_a_pasted_line()
        if self.navigator.page is not self:
            return
        if key == "pageup":
            self.board.scrolled += page
        elif key == "pagedown" or (
            key in ("enter", "space") and self.board.scrolled and not self._field.text
        ):
            self.board.scrolled = max(0, self.board.scrolled - page)
        elif key == "f1" or (key == "?" and not self._field.text):
            await self.open("help", self.openers())
        elif key != "enter":
            self._field.press(key)
        elif text := self._field.take().strip():
            await self._send(text)

    async def _tick(self) -> None:
        if self._pasted:
            await self._run_a_pasted_line()
        if self._pasted:
            self.navigator.after(_PASTE_PACE, self._tick)

    async def _run_a_pasted_line(self) -> None:
        """A paste stops at a death or a dead end, unless its next line goes back."""
        if self.navigator.page is not self:
            self._stop_pasting()
            return
        self._field.insert(text := self._pasted.popleft())
        self._field.take()
        kinds = await self._send(text)
        is_undone = bool(self._pasted) and self._pasted[0].lower().startswith(_GOING_BACK)
        if Deed.LEAVE in kinds or self.session.run.game.outcome:
            self._pasted.clear()
        elif kinds & {Deed.DIED, Deed.DEAD_END} and not is_undone:
            self._stop_pasting()

    def _stop_pasting(self) -> None:
        if self._pasted:
            self.show_notice(
                f"The paste stops here, with {counted(len(self._pasted), 'line')} left."
            )
        self._pasted.clear()

    async def _send(self, text: str) -> set[str]:
        """A long answer is shown from its start. Typing on never has to wait for it."""
        self.show_notice("")
        if not await self.act(Type(text)):
            return set()
        events, (width, rows) = self.session.run.log[-1], self.board.text_size
        self.board.scrolled = max(0, len(passage(tuple(events), width)) - 1 - rows)
        kinds: set[str] = {event.kind for event in events}
        if Deed.SCRIPT in kinds:
            self.show_notice(self._write_transcript())
        if Deed.LEAVE in kinds:
            await self.navigator.leave()
        elif Deed.RESIGNING in kinds or Deed.HELP in kinds:
            await self.open("resign" if Deed.RESIGNING in kinds else "help", self.openers())
        return kinds

    def _write_transcript(self) -> str:
        run, store = self.session.run, self.game.store
        path = store.directory.absolute() / FOLDER / f"{file_stem(run.character, time.time())}.txt"
        try:
            lines = as_text(step.events for step in run.steps())
            write_whole(path, "\n".join([*lines, ""]).encode())
        except (StorageError, BadState) as error:
            return f"No transcript was written: {plain(str(error))}"
        return f"The whole story so far is in {plain(str(path))}"
