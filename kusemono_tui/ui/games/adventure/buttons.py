"""The commands as buttons, at the foot of the play screen."""

from functools import lru_cache

from textual.geometry import Size

from ....rules.adventure import Kind, Mark, View
from ....rules.adventure.state import Area, Chest
from ...input.keymap import Keymap, Stroke
from ...text.lines import Line, clickable, fitted, spread, width_of
from ...widgets.key_line import Hint, hint_line
from .keys import ACTIONS, FLIGHTS, SKILLS
from .stage.bars import quick_casts, skill_bar

_ALWAYS = ("commands", "manual")
# These come early only where they apply.
_SITUATIONAL = (
    *FLIGHTS,
    *("attack", "guard", "finish", "select", "heal", "get_all", "open", "use_feature"),
    *("identify", "sleep", "linger", "sell_junk"),
)
_OTHERS = sorted(
    (action for action in ACTIONS if action not in (*_ALWAYS, *SKILLS)),
    key=lambda action: action in _SITUATIONAL,
)
_SHORT_ROWS = 3
_TALL = 36  # rows of the terminal, from which every command has its button
_BOTH_BARS = 160  # columns, from which skills and quick casts share a row


def foot_lines(view: View, keys: Keymap, terminal: Size) -> list[Line]:
    """The skills, the quick casts and the commands, in as many rows in a fight as out of one."""
    width, skills = terminal.width, skill_bar(view, keys)
    if terminal.height < _TALL:
        bars = [skills] if view.monsters else []
        bars.append(quick_casts(view, keys, width))
        return bars + _buttons(tuple(_likely(view)), keys, width, _SHORT_ROWS - len(bars))
    if width >= _BOTH_BARS:
        bars = [fitted(skills, width // 2) + quick_casts(view, keys, width // 2)]
    else:
        bars = [skills, quick_casts(view, keys, width)]
    # With room for them all, each keeps its place.
    return bars + _buttons(tuple(one for one in ACTIONS if one in _OTHERS), keys, width, _TALL)


@lru_cache(maxsize=32)
def _buttons(likely: tuple[str, ...], keys: Keymap, width: int, rows: int) -> list[Line]:
    """As many as fit, the likeliest first."""
    last = [span for action in _ALWAYS for span in _button(action, keys)]
    lines: list[Line] = [[]]
    for action in dict.fromkeys([*likely, *_OTHERS]):
        button, is_last_row = _button(action, keys), len(lines) == rows
        if width_of(lines[-1] + button + (last if is_last_row else [])) <= width:
            lines[-1] += button
        elif is_last_row:
            break
        else:
            lines.append(list(button))
    if width_of(lines[-1] + last) > width:
        lines.append([])
    lines[-1] = spread(lines[-1], last, width)
    return lines


@lru_cache(maxsize=len(ACTIONS))
def _button(action: str, keys: Keymap) -> Line:
    line = hint_line(Hint(f"{{{action}}}", ACTIONS[action][0]), keys)
    return clickable(line, Stroke("", action))


def _likely(view: View) -> list[str]:
    if view.monsters:
        more = ["select"] if len(view.monsters) > 1 else []
        flights = [f"go_{way.word}" for way in view.room.doors]
        usual = ["heal", "cast", "switch", "drink", "drink_mana", "read", "skip", "bestiary"]
        return ["attack", "guard", *more, *usual, *flights]
    is_junk = any(item.mark is Mark.JUNK for item in view.pack)
    here = {
        "roam": view.area is Area.DUNGEON,
        "open": view.chest in (Chest.LOCKED, Chest.SHUT),
        "use_feature": view.room.trap or view.room.shrine,
        "get_all": view.ground,
        "talk": view.npcs,
        "sell_junk": view.npcs and is_junk,
        "stairs_down": any(">" in room.things for room in view.rooms),
        "stairs_up": "<" in view.room.things,
        "points": view.area is Area.TOWN and any(who.points for who in view.party),
        "teleport": True,
        "equip_best": any(item.is_gear and item.mark is None for item in view.pack),
        "identify": not all(item.known for item in view.pack),
        "inscribe": any(i.kind is Kind.BOOK and i.base not in view.spells for i in view.pack),
        **{f"go_{way.word}": True for way in view.room.doors},
        "walk_to": len(view.rooms) > 2,
    }
    usual = ["items", "equipment", "mark_junk", "heal", "cast", "sleep", "status", "mercenaries"]
    applying = [action for action, applies in here.items() if applies]
    return [*applying, *usual, "skills", "save_as", "load", "suspend"]
