"""The line that is being typed, and those typed before it."""

from rich.cells import cell_len

from ...rules.enchanter import numbers
from ...rules.text import plain
from ..ink import BRIGHT, HERE, INVERSE, KEY, over
from ..lines import Line


class Field:
    def __init__(self, history: list[str]) -> None:
        self._before = self._after = ""  # the cursor
        self._history, self._back, self._draft = history, 0, ""

    @property
    def text(self) -> str:
        return self._before + self._after

    def take(self) -> str:
        text, self._before, self._after, self._back = self.text, "", "", 0
        if text.strip() and self._history[-1:] != [text]:
            self._history.append(text)
        return text

    def insert(self, text: str) -> None:
        self._before += plain(text)[: numbers.LINE_LENGTH - len(self.text)]

    def press(self, key: str) -> None:
        before, after = self._before, self._after
        edits = {
            "backspace": (before[:-1], after),
            "delete": (before, after[1:]),
            "left": (before[:-1], before[-1:] + after),
            "right": (before + after[:1], after[1:]),
            **dict.fromkeys(("home", "ctrl+a"), ("", self.text)),
            **dict.fromkeys(("end", "ctrl+e"), (self.text, "")),
            "ctrl+w": (before.rstrip()[: before.rstrip().rfind(" ") + 1], after),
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

    def line(self, width: int) -> Line:
        shown = self._before
        while cell_len(shown) > width - 4:
            shown = shown[1:]
        cursor = (self._after[:1] or " ", over(over(BRIGHT, INVERSE), HERE))
        return [("> ", KEY), (shown, BRIGHT), cursor, (self._after[1:], BRIGHT)]

    def _recall(self, way: int) -> None:
        self._draft = self._draft if self._back else self.text
        self._back = max(0, min(self._back + way, len(self._history)))
        self._before, self._after = self._history[-self._back] if self._back else self._draft, ""
