"""A module beside what you wear, and the keys that would put it on."""

from .....rules.torpg import Wear
from .....rules.torpg.aids.fitting import fittings
from .....rules.torpg.modules import Module
from .....rules.torpg.view import View
from ....input.keymap import Keymap
from ....text.inks import DIM, KEY
from ....text.lines import Line
from ..module_words import active_lines, change_lines, place_of

WEARING = ("wear", "wear_other")  # an action for each place that a module could take


def wear_command(view: View, module: Module, action: str) -> Wear:
    """With only one place for it, both actions take that."""
    ways = fittings(view.you, module)
    off = ways[min(WEARING.index(action), len(ways) - 1)].off
    return Wear(module.id, off.id if off else None)


def comparison(view: View, module: Module, keys: Keymap, width: int, rows: int) -> list[Line]:
    """What its active does comes first, if that leaves room for the likeliest place."""
    places = []
    for way, action in zip(fittings(view.you, module), WEARING, strict=False):
        key: Line = [(keys.fill(f"{{{action}}} "), KEY)] if way.on else []
        places.append(change_lines([*key, (f"{place_of(way)}: ", DIM)], way, width))
    lines, active = [line for place in places for line in place], active_lines(module, width)
    is_new = any(not swing.before for swing in fittings(view.you, module)[0].swings)
    if len(active + lines) <= rows:
        return active + lines
    if is_new and len(active + places[0]) <= rows:
        return active + places[0]
    return lines if len(lines) <= rows else places[0][:rows]
