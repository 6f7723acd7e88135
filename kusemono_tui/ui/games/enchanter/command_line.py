"""The line that you type, and what Tab and a paste do to it."""

import re
from collections.abc import Callable, Iterable

from typing_extensions import override

from ...text.inks import BRIGHT, CHOSEN, DIM, over
from ...text.lines import Line, width_of
from ...widgets.text_field import TextField

Completer = Callable[[str], tuple[str, list[str]]]  # as `completions`

_TURNS = {"tab": 1, "shift+tab": -1}


class CommandLine(TextField):
    def __init__(self, limit: int, history: Iterable[str], complete: Completer) -> None:
        super().__init__(limit, history)
        self._complete = complete
        self._choices: list[str] = []  # while Tab is going round them
        self._chosen = 0
        self._start = ""  # of the line, up to the word that is being chosen

    @override
    def press(self, key: str) -> None:
        if key not in _TURNS:
            self._choices = []
            super().press(key)
            return
        if self._choices:
            self._chosen = (self._chosen + _TURNS[key]) % len(self._choices)
        else:
            stem, self._choices = self._complete(self._before)
            self._start, self._chosen = self._before.removesuffix(stem), 0
        if self._choices:
            self._before = self._start
            super().insert(self._choices[self._chosen])

    @override
    def clear(self) -> None:
        self._choices = []
        super().clear()

    def paste(self, text: str) -> list[str]:
        """One line joins what you are typing. Several are returned, to be run in its place."""
        self._choices = []
        first, *rest = re.split(r"\r\n|\r|\n", text)
        if not rest:
            self.insert(first)
            return []
        lines = [self._before + first, *rest[:-1], rest[-1] + self._after]
        self.clear()
        # A walkthrough may have the prompt on each line, and remarks.
        commands = (line.strip().removeprefix(">").strip() for line in lines)
        return [command for command in commands if command and not command.startswith("#")]

    def choices(self, width: int) -> Line:
        """As many as fit, with the chosen one among them."""
        if len(self._choices) < 2:
            return []
        line: Line = []
        for number, word in enumerate(self._choices):
            entry = [(word, over(BRIGHT, CHOSEN) if number == self._chosen else DIM), ("  ", DIM)]
            if width_of(line + entry) > width:
                if number > self._chosen:
                    return [*line, ("…", DIM)]
                line = []
            line += entry
        return line
