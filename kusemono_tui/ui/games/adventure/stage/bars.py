"""The rows of buttons for skills and for quick casts."""

from .....rules.adventure import View
from .....rules.adventure.tables.skills import SKILLS_OF
from .....rules.adventure.tables.spells import SPELLS
from ....input.keymap import Keymap, Stroke
from ....text.inks import COOL, FAINT, GOOD, KEY, WARNING
from ....text.lines import Line, clickable, cut, fitted


def skill_bar(view: View, keys: Keymap) -> Line:
    you = view.you
    line: Line = []
    for number, skill in enumerate(SKILLS_OF[you.profession], 1):
        key = f" {keys.fill(f'{{skill_{number}}}')} "
        if skill.level > you.level:
            button = [(f"{key}{skill.name} lv{skill.level} ", FAINT)]
        elif wait := you.wait_for(skill.name, view.minutes):
            button = [(f"{key}{skill.name} ", FAINT), (f"in {wait} ", WARNING)]
        else:
            button = [(key, KEY), (f"{skill.name} ", GOOD)]
        line += clickable(button, Stroke("", f"skill_{number}"))
    return line


def quick_casts(view: View, keys: Keymap, width: int) -> Line:
    """The empty ones give their room to the rest."""
    taken = sum(map(bool, view.quick))
    room = min(26, (width - 5 * (len(view.quick) - taken)) // max(1, taken))
    line: Line = []
    for number, quick in enumerate(view.quick, 1):
        key = keys.fill(f"{{quick_{number}}}")
        button: Line = [(f" {key} - ", FAINT)]
        if quick:
            name, power = quick
            can = SPELLS[name].mana(power) <= view.you.mana
            label = cut(name, room - 6) + (f" {power}" if power > 1 else "")
            button = [(f" {key} ", KEY if can else FAINT), (f"{label} ", COOL if can else FAINT)]
        line += clickable(button, Stroke("", f"quick_{number}"))
    return fitted(line, width)
