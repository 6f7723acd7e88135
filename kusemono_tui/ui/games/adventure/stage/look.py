"""How this player wants things shown, and the small things that every part shows alike."""

from dataclasses import dataclass
from typing import NamedTuple

from .....rules.adventure import Monster, View
from .....rules.adventure.amounts import exact, rounded_up
from ....input.keymap import Keymap, Stroke
from ....text.inks import DIM, FAINT, KEY
from ....text.lines import Line, clickable, cut, width_of
from ....text.palette import Palette


@dataclass(frozen=True)
class Foe:
    """A click on a monster."""

    id: int


class Look(NamedTuple):
    keys: Keymap
    palette: Palette
    has_decimals: bool
    shows_map: bool = False  # in a fight, where there is no room for everything
    is_live: bool = True  # and not a replay or an ended run, where no key would fight

    def amount(self, tenths: int) -> str:
        return exact(tenths) if self.has_decimals else rounded_up(exact(tenths))

    def button(self, action: str, label: str, possible: bool = True) -> Line:
        key, ink = (KEY, DIM) if possible else (FAINT, FAINT)
        line = [(self.keys.fill(f"{{{action}}}"), key), (f" {label}", ink)]
        return clickable(line, Stroke("", action))


def target_of(view: View) -> Monster:
    """Only in a fight."""
    return next((one for one in view.monsters if one.id == view.target), view.monsters[0])


def shortened(label: str, width: int) -> str:
    """A boss keeps its name, and any other monster its number, its last word and an initial."""
    if len(label) <= width:
        return label
    if label[0].isupper():
        return cut(label.partition(" the ")[0] if " the " in label else label.split()[0], width)
    first, *rest = label.split()
    if rest and not rest[0].isdecimal():
        first = f"{first[0]}."
    number = f" {rest.pop()}" if rest and rest[-1].isdecimal() else ""
    return cut(" ".join([first, *rest]), width - len(number)) + number


def flowed(pieces: list[Line], width: int, gap: str = "  ") -> list[Line]:
    """Side by side while they fit. No piece is split."""
    lines: list[Line] = []
    for piece in filter(None, pieces):
        if lines and width_of(lines[-1]) + len(gap) + width_of(piece) <= width:
            lines[-1] = [*lines[-1], (gap, DIM), *piece]
        else:
            lines.append(piece)
    return lines
