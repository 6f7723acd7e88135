"""A line that is being typed. Textual's Input loses keys that come before it has the focus."""

from collections.abc import Iterable

from rich.cells import cell_len

from ...rules.text import plain
from ..text.inks import BRIGHT, FAINT, INVERSE, TYPING, over
from ..text.lines import Line, cut, fitted, width_of

_CURSOR = over(over(BRIGHT, INVERSE), TYPING)
_WORD_BACK = ("alt+left", "ctrl+left", "alt+b")
_WORD_ON = ("alt+right", "ctrl+right", "alt+f")
_ERASE_WORD_BACK = ("ctrl+w", "alt+backspace", "ctrl+backspace")
_ERASE_WORD_ON = ("alt+d", "alt+delete", "ctrl+delete")


class TextField:
    def __init__(self, limit: int, history: Iterable[str] = ()) -> None:
        self._limit = limit
        self._before = self._after = ""  # the cursor
        self._history, self._back, self._draft = list(history), 0, ""

    @property
    def text(self) -> str:
        return self._before + self._after

    def take(self) -> str:
        """Empty it, and keep what it held for the up arrow."""
        text = self.text
        self.clear()
        if text.strip() and self._history[-1:] != [text]:
            self._history.append(text)
        return text

    def clear(self) -> None:
        self._before, self._after, self._back = "", "", 0

    def insert(self, text: str) -> None:
        self._before += plain(text)[: self._limit - len(self.text)]

    def press(self, key: str) -> None:
        before, after = self._before, self._after
        start = before.rstrip().rfind(" ") + 1  # of the word before the cursor
        end = len(after) - len(after.lstrip()) + len(after.lstrip().partition(" ")[0])
        edits = {
            "backspace": (before[:-1], after),
            "delete": (before, after[1:]),
            "left": (before[:-1], before[-1:] + after),
            "right": (before + after[:1], after[1:]),
            **dict.fromkeys(("home", "ctrl+a"), ("", self.text)),
            **dict.fromkeys(("end", "ctrl+e"), (self.text, "")),
            **dict.fromkeys(_WORD_BACK, (before[:start], before[start:] + after)),
            **dict.fromkeys(_WORD_ON, (before + after[:end], after[end:])),
            **dict.fromkeys(_ERASE_WORD_BACK, (before[:start], after)),
            **dict.fromkeys(_ERASE_WORD_ON, (before, after[end:])),
            "ctrl+u": ("", after),
            "ctrl+k": (before, ""),
            "escape": ("", ""),
        }
        if key in edits:
            self._before, self._after = edits[key]
        elif key in ("up", "down"):
            self._recall(1 if key == "up" else -1)
        elif key == "space" or len(key) == 1:
            self.insert(" " if key == "space" else key)

    def line(self, width: int, placeholder: str = "", has_focus: bool = True) -> Line:
        """As much as fits, with the cursor in view."""
        shown = self._before
        while cell_len(shown) >= width:
            shown = shown[1:]
        cursor = (self._after[:1] or " ", _CURSOR) if has_focus else (self._after[:1], BRIGHT)
        line = [(shown, BRIGHT), cursor, (self._after[1:], BRIGHT)]
        if not self.text:
            line.append((cut(placeholder, width - 1), FAINT))
        return fitted(line, width) if width_of(line) > width else line

    def _recall(self, way: int) -> None:
        if not self._history:
            return
        self._draft = self._draft if self._back else self.text
        self._back = max(0, min(self._back + way, len(self._history)))
        self._before, self._after = self._history[-self._back] if self._back else self._draft, ""
