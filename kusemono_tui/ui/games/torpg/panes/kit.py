"""The pane on the right of a wide terminal: all that you wear and carry."""

from textual.geometry import Size

from .....rules.torpg.modules import ROOM, Module
from .....rules.torpg.view import View
from ....input.keymap import Keymap
from ....text.inks import DIM, FAINT, TEXT
from ....text.lines import Line, cut, indented, rule, wrapped
from ..module_words import figure, icon_of
from .actives import in_full
from .sights import at_most

_SLOT = 6  # columns for its name


def kit(view: View, keys: Keymap, size: Size) -> list[Line]:
    """As room allows, it adds what each active does, and then each module's figures."""
    width = size.width - 2
    wordings = [_worn(view, width, rows) + _carried(view, width) for rows in (2, 1, 0)]
    lines = in_full(view, keys, Size(width, size.height - len(wordings[-1])))
    lines += next((one for one in wordings if len(lines + one) <= size.height), wordings[-1])
    return indented(at_most(lines, size.height), 1)


def _name_line(module: Module, width: int) -> Line:
    return [icon_of(module), (cut(module.name, width - 2), TEXT)]


def _figures(module: Module, width: int, rows: int) -> list[Line]:
    words = ", ".join(figure(*one) for one in module.effects.items() if one[0] != "weight")
    return wrapped([(cut(words, width) if rows == 1 else words, DIM)], width)[:rows]


def _worn(view: View, width: int, figure_rows: int) -> list[Line]:
    lines = [rule(width, "Worn", DIM)]
    for slot, room in ROOM.items():
        rows: list[Line] = []
        for module in view.you.within(slot):
            rows.append(_name_line(module, width - _SLOT))
            rows += indented(_figures(module, width - _SLOT - 2, figure_rows), 2)
        rows += [[("-", FAINT)]] * (room - len(view.you.within(slot)))
        labels = [slot.capitalize(), *[""] * len(rows)]
        lines += [
            [(f"{label:{_SLOT}}", DIM), *row] for label, row in zip(labels, rows, strict=False)
        ]
    return lines


def _carried(view: View, width: int) -> list[Line]:
    names = [_name_line(module, width) for module in view.you.pack]
    return [[], rule(width, "Carried", DIM), *names] if names else []
