"""A module beside what you wear, and the keys that would put it on."""

from textual.geometry import Size

from .....rules.torpg import Wear
from .....rules.torpg.aids.fitting import fittings
from .....rules.torpg.modules import Module
from .....rules.torpg.view import View
from ....input.keymap import Keymap
from ....text.inks import DIM, KEY, TEXT
from ....text.lines import Line, wrapped
from ..module_words import active_in_words, change_lines, place_of

WEARING = ("wear", "wear_other")  # an action for each place that a module could take


def wear_command(view: View, module: Module, action: str) -> Wear:
    """With only one place for it, both actions take that."""
    ways = fittings(view.you, module)
    off = ways[min(WEARING.index(action), len(ways) - 1)].off
    return Wear(module.id, off.id if off else None)


def comparison(view: View, module: Module, keys: Keymap, room: Size) -> list[Line]:
    """For a list, whose chosen row names it."""
    tellings = _tellings(view, module, keys, room.width)
    return next((one for one in tellings if len(one) <= room.height), tellings[-1][: room.height])


def underfoot(view: View, lying: list[Module], keys: Keymap, room: Size) -> list[Line]:
    """It leaves a row for the message that names the module, unless a new active needs that."""
    if len(lying) > 1:
        prompt = f"`{{wear}}` compares the {len(lying)} modules that lie here."
        return wrapped(keys.prose(prompt), room.width)
    rows = room.height if _is_novel(view, lying[0]) else room.height - 1
    return comparison(view, lying[0], keys, Size(room.width, rows))


def _is_novel(view: View, module: Module) -> bool:
    return any(swing.before is None for swing in fittings(view.you, module)[0].swings)


def _tellings(view: View, module: Module, keys: Keymap, width: int) -> list[list[Line]]:
    """The fullest first. What a new active does matters more than the second place."""
    places = []
    for way, action in zip(fittings(view.you, module), WEARING, strict=False):
        key: Line = [(keys.fill(f"{{{action}}} "), KEY)] if way.on else []
        places.append(change_lines([*key, (f"{place_of(way)}: ", DIM)], way, width))
    both = [line for place in places for line in place]
    if module.active is None:
        return [both, places[0]]
    full = wrapped([(active_in_words(module.active), TEXT)], width)
    brief = wrapped([(module.active.does, TEXT)], width)
    novel = [full + places[0], brief + places[0]] if _is_novel(view, module) else []
    return [full + both, *novel, both, places[0]]
