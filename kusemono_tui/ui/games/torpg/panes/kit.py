"""The pane on the right of a wide terminal: all that you wear and carry."""

from textual.geometry import Size

from .....rules.torpg.modules import ROOM, Module
from .....rules.torpg.view import View
from ....input.keymap import Keymap
from ....text.inks import DIM, FAINT, TEXT
from ....text.lines import Line, cut, indented, rule
from ..module_words import figure, icon_of
from .actives import in_full
from .sights import at_most

_SLOT = 6  # columns for its name


def kit(view: View, keys: Keymap, size: Size) -> list[Line]:
    """As room allows, it adds what each active does, and then each module's figures."""
    width = size.width - 2
    brief = _worn(view, width, False) + _carried(view, width)
    lines = in_full(view, keys, Size(width, size.height - len(brief)))
    full = _worn(view, width, True) + _carried(view, width)
    lines += full if len(lines + full) <= size.height else brief
    return indented(at_most(lines, size.height), 1)


def _name_line(module: Module, width: int) -> Line:
    return [icon_of(module), (cut(module.name, width - 2), TEXT)]


def _worn(view: View, width: int, with_figures: bool) -> list[Line]:
    lines = [rule(width, "Worn", DIM)]
    for slot, room in ROOM.items():
        rows: list[Line] = []
        for module in view.you.within(slot):
            rows.append(_name_line(module, width - _SLOT))
            figures = ", ".join(
                figure(*one) for one in module.effects.items() if one[0] != "weight"
            )
            if with_figures and figures:
                rows.append([(cut(f"  {figures}", width - _SLOT), DIM)])
        rows += [[("-", FAINT)]] * (room - len(view.you.within(slot)))
        labels = [slot.capitalize(), *[""] * len(rows)]
        lines += [
            [(f"{label:{_SLOT}}", DIM), *row] for label, row in zip(labels, rows, strict=False)
        ]
    return lines


def _carried(view: View, width: int) -> list[Line]:
    names = [_name_line(module, width) for module in view.you.pack]
    return [[], rule(width, "Carried", DIM), *names] if names else []
