"""The four buttons at the foot of the side bar."""

from ....input.keymap import Keymap, Stroke
from ....text.inks import KEY, TEXT, over
from ....text.lines import Line, clickable, fitted
from .. import inks

_LABELS = {"inventory": "Inv", "pick_up": "Get", "go_down": "Down", "go_up": "Up"}


def buttons(keys: Keymap, width: int, in_one_row: bool) -> list[Line]:
    """In one row they have only their keys."""
    across = len(_LABELS) if in_one_row else 2
    each, cells = (width + 1) // across - 1, []
    for action, label in _LABELS.items():
        key = keys.fill(f"{{{action}}}")
        line = fitted([(f" {key}", KEY), ("" if in_one_row else f" {label}", TEXT)], each)
        face = [(text, over(ink, inks.BUTTON)) for text, ink in line]
        cells.append([*clickable(face, Stroke(key, action)), (" ", TEXT)])
    return [
        [span for cell in cells[start : start + across] for span in cell]
        for start in range(0, len(cells), across)
    ]
