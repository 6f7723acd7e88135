"""`c`: the spell book, and choosing a power level."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from typing_extensions import override

from .....rules.adventure import Assign, Cast, numbers
from .....rules.adventure.amounts import exact
from .....rules.adventure.tables.spells import SPELLS, Spell
from .....rules.text import sentence_case
from ....dialogs.dialog import Dialog
from ....input.keymap import Stroke
from ....text.inks import BRIGHT, COOL, DIM, FAINT, INVERSE, KEY, TEXT, WARNING, over
from ....text.lines import Line, clickable, wrapped
from ....widgets.key_line import Hint
from .. import inks
from ..details import spell_lines
from .menu import Action, Entry, Host, Listing, Menu

_ROWS = 10  # so that the box keeps its size as the power changes


@dataclass(frozen=True)
class _Notch:
    power: int


def spell_book(host: Host) -> Menu:
    def entry(spell: Spell) -> Entry:
        you = host.session.view.you
        can = spell.most_power(you.level) > 0
        ink = FAINT if not can else inks.ELEMENTS[spell.element] if spell.element else TEXT
        choose = Action(
            "enter",
            "cast or assign",
            lambda: host.navigator.open_page(PowerDialog(host, spell)),
            can,
        )
        return Entry(
            sentence_case(spell.name),
            ink,
            f"level {spell.level}, {exact(spell.mana(1)):>4} mana",
            lambda: spell_lines(spell, you, max(1, spell.most_power(you.level))),
            [choose],
            f"level {spell.level}",
            {"level": -spell.level, "name": spell.name, "damage": -spell.dice.mean},
        )

    return Menu(
        host, {"Spell book": Listing(lambda: [entry(SPELLS[n]) for n in host.session.view.spells])}
    )


class PowerDialog(Dialog):
    def __init__(self, host: Host, spell: Spell) -> None:
        super().__init__("Power level")
        self._host, self._spell, you = host, spell, host.session.view.you
        powers = range(1, spell.most_power(you.level) + 1)
        self._power = max((n for n in powers if spell.mana(n) <= you.mana), default=1)

    @override
    def hints(self) -> Sequence[Hint]:
        return Hint("enter", "cast"), Hint("{west} {east}", "power"), Hint("esc", "back")

    @override
    def body(self, width: int) -> list[Line]:
        host, spell, you = self._host, self._spell, self._host.session.view.you
        slider: Line = [("Power ", DIM)]
        for power in range(1, spell.powers + 1):
            ink = BRIGHT if power <= spell.most_power(you.level) else FAINT
            notch = (f" {power} ", over(COOL, INVERSE) if power == self._power else ink)
            slider += clickable([("─" if power > 1 else "", DIM), notch], _Notch(power))
        quick: Line = [("Assign it to quick cast ", DIM)]
        for slot in map(str, range(1, numbers.QUICK_CASTS + 1)):
            quick += clickable([(f" {slot} ", KEY)], Stroke(slot, ""))
        facts = map(host.preferences.format_line, spell_lines(spell, you, self._power))
        lines = [row for line in facts for row in wrapped(line, width)]
        lines += wrapped([(host.preferences.format(host.session.notice), WARNING)], width)
        return [slider, [], *lines, *[[]] * (_ROWS - len(lines)), quick]

    @override
    async def press(self, stroke: Stroke) -> None:
        host, name, key = self._host, self._spell.name, stroke.key
        host.session.notice = ""
        if key in ("1", "2", "3", "4", "5", "6", "f1", "f2", "f3", "f4", "f5", "f6"):
            await host.act_from_menu(Assign(int(key[-1]), name, self._power), close=True)
        elif stroke.action == "confirm":
            await host.act_from_menu(Cast(name, self._power), close=True)
        elif stroke.action == "cancel":
            await self.navigator.close_page()
        elif way := stroke.sideways or -stroke.vertical:
            self._power = max(1, min(self._power + way, self._spell.powers))

    @override
    async def click(self, target: Hashable) -> None:
        if isinstance(target, _Notch):
            self._power = target.power
        await super().click(target)
