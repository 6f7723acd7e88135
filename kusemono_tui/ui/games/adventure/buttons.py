"""The commands as buttons, at the foot of the play screen."""

from functools import lru_cache

from textual.geometry import Size

from ....rules.adventure import Kind, View
from ....rules.adventure.state import Area, Chest
from ...input.keymap import Keymap, Stroke
from ...text.lines import Line, clickable, spread, width_of
from ...widgets.key_line import Hint, hint_line
from .keys import ACTIONS

_ALWAYS = ("commands", "manual")
# These come early only where they apply.
_SITUATIONAL = ("go_", "stairs_", "attack", "heal", "get_all", "open", "identify", "sleep")
_OTHERS = sorted(
    (action for action in ACTIONS if action not in _ALWAYS),
    key=lambda action: action.startswith(_SITUATIONAL),
)


def button_lines(view: View, keys: Keymap, size: Size) -> list[Line]:
    """As many as fit, the likeliest first."""
    last = [span for action in _ALWAYS for span in _button(action, keys)]
    lines: list[Line] = [[]]
    for action in dict.fromkeys([*_likely(view), *_OTHERS]):
        button, is_last_row = _button(action, keys), len(lines) == size.height
        if width_of(lines[-1] + button + (last if is_last_row else [])) <= size.width:
            lines[-1] += button
        elif is_last_row:
            break
        else:
            lines.append(list(button))
    if width_of(lines[-1] + last) > size.width:
        lines.append([])
    lines[-1] = spread(lines[-1], last, size.width)
    return lines


@lru_cache(maxsize=len(ACTIONS))
def _button(action: str, keys: Keymap) -> Line:
    line = hint_line(Hint(f"{{{action}}}", ACTIONS[action][0]), keys)
    return clickable(line, Stroke("", action))


def _likely(view: View) -> list[str]:
    if view.monsters:
        more = ["select"] if len(view.monsters) > 1 else []
        flights = [f"go_{way.word}" for way in view.room.doors]
        return [
            "attack",
            *more,
            "heal",
            "cast",
            "drink_mana",
            "drink",
            "read",
            "skip",
            "switch",
            "bestiary",
            *flights,
        ]
    here = {
        "open": view.chest in (Chest.LOCKED, Chest.SHUT),
        "get_all": view.ground,
        "talk": view.npcs,
        "stairs_down": ">" in view.room.things,
        "stairs_up": "<" in view.room.things,
        "points": view.area is Area.TOWN and any(who.points for who in view.party),
        "identify": not all(item.known for item in view.pack),
        "inscribe": any(i.kind is Kind.BOOK and i.base not in view.spells for i in view.pack),
        **{f"go_{way.word}": True for way in view.room.doors},
    }
    usual = ["teleport", "items", "equipment", "heal", "cast", "sleep", "status", "mercenaries"]
    return (
        [action for action, applies in here.items() if applies]
        + usual
        + ["save_as", "load", "suspend"]
    )
