"""A module beside what you wear, and the keys that would put it on."""

from textual.geometry import Size

from .....rules.torpg import Wear
from .....rules.torpg.aids.fitting import fittings
from .....rules.torpg.modules import Module
from .....rules.torpg.view import View
from ....input.keymap import Keymap
from ....text.inks import DIM, KEY, TEXT
from ....text.lines import Line, wrapped
from .. import inks
from ..module_words import active_in_words, change_lines, place_of

WEARING = ("wear", "wear_other")  # an action for each place that a module could take


def wear_command(view: View, module: Module, action: str) -> Wear:
    """With only one place for it, both actions take that."""
    ways = fittings(view.you, module)
    off = ways[min(WEARING.index(action), len(ways) - 1)].off
    return Wear(module.id, off.id if off else None)


def comparison(view: View, module: Module, keys: Keymap, room: Size) -> list[Line]:
    """For a list, whose chosen row names it."""
    return _best_that_fits(view, module, keys, [], room)


def underfoot(view: View, lying: list[Module], keys: Keymap, room: Size) -> list[Line]:
    """In place of the latest messages. The first of them names it, if there is room for that."""
    if len(lying) > 1:
        prompt = f"`{{wear}}` compares the {len(lying)} modules that lie here."
        return wrapped(keys.prose(prompt), room.width)
    roomy = _best_that_fits(view, lying[0], keys, [], Size(room.width, 99))
    if len(roomy) < room.height:
        return roomy
    return _best_that_fits(view, lying[0], keys, [(f"{lying[0].name}. ", inks.MODULE)], room)


def _best_that_fits(view: View, module: Module, keys: Keymap, name: Line, room: Size) -> list[Line]:
    """What a new active does matters more than the second place."""
    ways, places = fittings(view.you, module), []
    for way, action in zip(ways, WEARING, strict=False):
        key: Line = [(keys.fill(f"{{{action}}} "), KEY)] if way.on else []
        places.append(change_lines([*key, (f"{place_of(way)}: ", DIM)], way, room.width))
    both = [line for place in places for line in place]
    about: Line = [(active_in_words(module.active), TEXT)] if module.active else []
    told, named = wrapped(name + about, room.width), wrapped(name, room.width)
    is_new = any(not swing.before for swing in ways[0].swings)
    choices = [told + both, *([told + places[0]] if is_new else []), named + both]
    fitting = (lines for lines in choices if len(lines) <= room.height)
    return next(fitting, (named + places[0])[: room.height])
