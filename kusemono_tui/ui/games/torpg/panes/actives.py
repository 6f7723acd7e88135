"""Your actives, each with its key and whether it is ready."""

from textual.geometry import Size

from .....rules.torpg.actives.aiming import why_not
from .....rules.torpg.actives.table import Ability
from .....rules.torpg.modules import Module
from .....rules.torpg.view import View
from ....input.keymap import Keymap, Stroke
from ....text.inks import DIM, FAINT, INVERSE, KEY, WARNING, over
from ....text.lines import Line, Span, clickable, fitted, indented, rule, spread, wrapped
from .. import inks
from ..keys import key_of

_MOST_ROWS = 3  # in the side bar


def chips(view: View, keys: Keymap, width: int) -> list[Line]:
    """As few to a row as the side bar has room for. Where names are cut, only a count follows."""
    modules = view.you.actives
    across = -(-len(modules) // _MOST_ROWS) if len(modules) > 2 else 1
    across = max(across, 2) if len(modules) > 2 else across
    room = (width + 1) // across - 1
    cells = [_chip(view, one, one.active, keys, room, across > 1) for one in modules if one.active]
    return [
        [span for cell in cells[start : start + across] for span in (*cell, (" ", DIM))]
        for start in range(0, len(cells), across)
    ]


def in_full(view: View, keys: Keymap, room: Size) -> list[Line]:
    """With what each does, if there is room for that."""
    brief, full = list[Line](), list[Line]()
    for module in view.you.actives:
        if module.active:
            brief.append(_chip(view, module, module.active, keys, room.width, False))
            full += [brief[-1], *indented(wrapped([(module.active.does, DIM)], room.width - 2), 2)]
    lines = full if len(full) + 2 <= room.height else brief
    return [rule(room.width, "Actives", DIM), *lines, []] if lines else []


def _chip(
    view: View, module: Module, ability: Ability, keys: Keymap, width: int, is_brief: bool
) -> Line:
    key, is_ready = keys.fill(key_of(ability.name)), why_not(view, module) is None
    state = _state(view, ability, is_ready, is_brief)
    left: Line = [
        (f"{key} ", KEY if is_ready else FAINT),
        (ability.name, inks.POWER if is_ready else FAINT),
    ]
    line = spread(fitted(left, width - len(state[0]) - bool(state[0])), [state], width)
    return clickable(line, Stroke(key, f"use_{ability.name}"))


def _state(view: View, ability: Ability, is_ready: bool, is_brief: bool) -> Span:
    you = view.you
    if turns := you.boosts.get(ability.name):
        return f"{turns}" if is_brief else f"on {turns}", over(inks.POWER, INVERSE)
    if turns := you.cooling.get(ability.name):
        return f"{turns}" if is_brief else f"in {turns}", WARNING
    if is_ready or you.energy < ability.cost:
        return "" if is_brief else f"{ability.cost} NRG", DIM if is_ready else WARNING
    return "" if is_brief else "barred", WARNING
