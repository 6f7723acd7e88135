"""The screen on which the game is played."""

import time
from collections.abc import Sequence

from ...rules.contract import BadState
from ...rules.enchanter import Resign, Type
from ...rules.enchanter.events import Deed
from ...rules.text import plain
from ...storage.archive import stored_steps
from ...storage.errors import StorageError
from ...storage.files import file_stem, write_whole
from ..ink import COOL, WARNING
from ..keymap import Stroke
from ..lines import Line, wrapped
from ..page import Hint, Page
from ..playing import Playing
from .field import Field
from .scene import Story, StoryBoard
from .transcript import as_text, passage

FOLDER = "transcripts"


class StoryScreen(Playing[Story], StoryBoard[Story]):
    RESIGN = Resign()
    SUSPEND = "type QUIT"

    def __init__(self, play: Story) -> None:
        super().__init__(play)
        typed = (
            event.text[2:]
            for events in play.run.log
            for event in events
            if event.kind == Deed.TYPED
        )
        self._field = Field(list(filter(None, typed)))

    def ending(self) -> Page:
        from .after import StoryEnd

        return StoryEnd(self.play)

    def hints(self) -> Sequence[Hint]:
        return (
            Hint("↑ ↓", "history"),
            Hint("PgUp PgDn", "scroll"),
            Hint("hint", "if stuck"),
            Hint("undo", "a move"),
            Hint("quit", "saves"),
            Hint("?", "help"),
        )

    def paste(self, text: str) -> None:
        self._field.insert(text)

    def footer(self, width: int) -> list[Line]:
        notice = wrapped([(self.play.notice, WARNING)], width)
        more: Line = [("More below: Enter or PgDn" * (self.scrolled > 0), COOL)]
        return [*notice, more, self._field.line(width)]

    async def press(self, stroke: Stroke) -> None:
        key, page = stroke.key, self.text_size.height - 1
        if key == "pageup":
            self.scrolled += page
        elif key == "pagedown" or (
            key in ("enter", "space") and self.scrolled and not self._field.text
        ):
            self.scrolled = max(0, self.scrolled - page)
        elif key == "f1" or (key == "?" and not self._field.text):
            await self.open(Stroke(key, "help"))
        elif key != "enter":
            self._field.press(key)
        elif text := self._field.take().strip():
            await self._send(text)

    async def _send(self, text: str) -> None:
        """A long answer is shown from its start. Typing on never has to wait for it."""
        self.play.notice = ""
        if not await self.act(Type(text)):
            return
        events, (width, rows) = self.play.run.log[-1], self.text_size
        self.scrolled = max(0, len(passage(tuple(events), width)) - 1 - rows)
        kinds = {event.kind for event in events}
        if Deed.SCRIPT in kinds:
            self.play.notice = self._write_transcript()
        if Deed.LEAVE in kinds:
            await self.shell.leave()
        elif Deed.RESIGNING in kinds or Deed.HELP in kinds:
            await self.open(Stroke("", "resign" if Deed.RESIGNING in kinds else "help"))

    def _write_transcript(self) -> str:
        run, store = self.play.run, self.shell.store
        path = store.directory.absolute() / FOLDER / f"{file_stem(run.character, time.time())}.txt"
        try:
            steps = [*stored_steps(store, run.character.id), *run.unsaved]
            write_whole(path, "\n".join([*as_text(step.events for step in steps), ""]).encode())
        except (StorageError, BadState) as error:
            return f"No transcript was written: {plain(str(error))}"
        return f"The whole story so far is in {plain(str(path))}"
