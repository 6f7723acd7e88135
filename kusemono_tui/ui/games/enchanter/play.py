"""The screen on which the game is played."""

import time
from collections.abc import Sequence
from typing import final

from typing_extensions import override

from ....rules.contract import BadState
from ....rules.enchanter import Command, Resign, Type, View, numbers
from ....rules.enchanter.events import Deed
from ....rules.text import plain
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
from ...widgets.text_field import TextField
from .board import Board
from .transcript import as_text, passage

FOLDER = "transcripts"


@final
class Play(PlayScreen[View, Command, Board]):
    SUSPEND = "type QUIT"

    def __init__(
        self, game: GameUI[View, Command], session: RunSession[View, Command], board: Board
    ) -> None:
        super().__init__(game, session, board)
        typed = (e.text[2:] for events in session.log for e in events if e.kind == Deed.TYPED)
        self._field = TextField(numbers.LINE_LENGTH, history=filter(None, typed))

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
            Hint("↑ ↓", "history"),
            Hint("PgUp PgDn", "scroll"),
            Hint("hint", "if stuck"),
            Hint("undo", "a move"),
            Hint("quit", "saves"),
            Hint("?", "help"),
        )

    @override
    def paste(self, text: str) -> None:
        self._field.insert(text)

    @override
    def footer(self, width: int) -> list[Line]:
        notice = wrapped([(self.session.notice, WARNING)], width)
        more: Line = [("More below: Enter or PgDn", COOL)] if self.board.scrolled else []
        return [*notice, more, [("> ", KEY), *self._field.line(width - 3)]]

    @override
    async def press(self, stroke: Stroke) -> None:
        key, page = stroke.key, self.board.text_size.height - 1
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

    async def _send(self, text: str) -> None:
        """A long answer is shown from its start. Typing on never has to wait for it."""
        self.show_notice("")
        if not await self.act(Type(text)):
            return
        events, (width, rows) = self.session.run.log[-1], self.board.text_size
        self.board.scrolled = max(0, len(passage(tuple(events), width)) - 1 - rows)
        kinds = {event.kind for event in events}
        if Deed.SCRIPT in kinds:
            self.show_notice(self._write_transcript())
        if Deed.LEAVE in kinds:
            await self.navigator.leave()
        elif Deed.RESIGNING in kinds or Deed.HELP in kinds:
            await self.open("resign" if Deed.RESIGNING in kinds else "help", self.openers())

    def _write_transcript(self) -> str:
        run, store = self.session.run, self.game.store
        path = store.directory.absolute() / FOLDER / f"{file_stem(run.character, time.time())}.txt"
        try:
            lines = as_text(step.events for step in run.steps())
            write_whole(path, "\n".join([*lines, ""]).encode())
        except (StorageError, BadState) as error:
            return f"No transcript was written: {plain(str(error))}"
        return f"The whole story so far is in {plain(str(path))}"
