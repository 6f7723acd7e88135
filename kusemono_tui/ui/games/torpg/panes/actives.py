"""Your actives, each with its key and whether it is ready."""

from collections.abc import Sequence

from textual.geometry import Size

from .....rules.torpg.actives.aiming import why_not
from .....rules.torpg.actives.table import Ability
from .....rules.torpg.combat import has_aura
from .....rules.torpg.forms import Trick
from .....rules.torpg.modules import Module
from .....rules.torpg.view import View
from ....input.keymap import Keymap, Stroke
from ....text.inks import BRIGHT, DANGER, DIM, FAINT, INVERSE, KEY, WARNING, over
from ....text.lines import Line, clickable, cut, fitted, indented, rule, spread, wrapped
from .. import inks
from ..keys import key_of

_MOST_ROWS = 3  # in the side bar


def chips(view: View, keys: Keymap, room: Size) -> list[Line]:
    """One to a row, with its cost, if that fits. Otherwise as few to a row as take three rows."""
    modules = view.you.actives
    if modules and (jam := _jam(view, room.width)):
        return jam
    across = 1 if len(modules) <= max(1, room.height) else max(2, -(-len(modules) // _MOST_ROWS))
    rows = (modules[start : start + across] for start in range(0, len(modules), across))
    return [_row(view, row, keys, room.width, across) for row in rows]


def _row(view: View, modules: Sequence[Module], keys: Keymap, width: int, across: int) -> Line:
    """In even columns, unless only uneven ones leave every name whole."""
    actives = [(one, one.active) for one in modules if one.active]
    even, widths = (width + 1) // across - 1, [len(f"K {active.name}") for _, active in actives]
    if max(widths) <= even or sum(widths) + len(widths) - 1 > width:
        widths = [even] * len(actives)
    return [
        span
        for (module, active), columns in zip(actives, widths, strict=True)
        for span in (*_chip(view, module, active, keys, columns, across > 1), (" ", DIM))
    ]


def in_full(view: View, keys: Keymap, room: Size) -> list[Line]:
    """With what each does, if there is room for that."""
    brief, full = list[Line](), list[Line]()
    for module in view.you.actives:
        if module.active:
            brief.append(_chip(view, module, module.active, keys, room.width, False))
            full += [brief[-1], *indented(wrapped([(module.active.does, DIM)], room.width - 2), 2)]
    lines = full if len(full) + 2 <= room.height else brief
    return [rule(room.width, "Actives", DIM), *_jam(view, room.width), *lines, []] if lines else []


def _jam(view: View, width: int) -> list[Line]:
    jammers = [one.form for one in view.monsters if has_aura(Trick.JAMS, view.you.at, [one])]
    return [[(cut(f"Jammed: {form}", width), DANGER)] for form in jammers[:1]]


def _chip(
    view: View, module: Module, ability: Ability, keys: Keymap, width: int, is_brief: bool
) -> Line:
    """While it lasts or cools, the turns left stand in place of its key."""
    you, name, key = view.you, ability.name, keys.fill(key_of(ability.name))
    is_ready = why_not(view, module) is None
    first, ink = (key, KEY if is_ready else FAINT), inks.POWER if is_ready else FAINT
    if turns := you.boosts.get(name):
        first, ink = (str(turns), BRIGHT), over(inks.POWER, INVERSE)
    elif turns := you.cooling.get(name):
        first = str(turns), WARNING
    cost = "" if is_brief else f"{ability.cost} NRG", DIM if you.energy >= ability.cost else WARNING
    line = spread(fitted([first, (" ", DIM), (name, ink)], width - len(cost[0])), [cost], width)
    return clickable(line, Stroke(key, f"use_{name}"))
