"""`c`: the spell book, and choosing a power level."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import partial

from typing_extensions import override

from .....rules.adventure import Assign, Cast, Item, Kind, numbers
from .....rules.adventure.amounts import exact
from .....rules.adventure.tables.spells import SPELLS, Spell
from .....rules.text import sentence_case
from ....dialogs.dialog import Dialog
from ....input.keymap import Stroke
from ....text.inks import BRIGHT, COOL, DIM, FAINT, INVERSE, KEY, TEXT, WARNING, over
from ....text.lines import Line, clickable, wrapped
from ....widgets.key_line import Hint
from .. import inks
from ..details.spells import spell_lines
from ..pictures.things import item_picture
from .listing import Entry, Host, Listing, arranging, opening
from .menu import Menu

_ROWS = 10  # so that the box keeps its size as the power changes


@dataclass(frozen=True)
class _Notch:
    power: int


def spell_book(host: Host) -> Menu:
    def entry(spell: Spell) -> Entry:
        view = host.session.view
        most = spell.most_power(view.you.level)
        ink = FAINT if not most else inks.ELEMENTS[spell.element] if spell.element else TEXT
        choose = opening(host, "enter", "cast or assign", partial(PowerDialog, host, spell))
        actions = [choose._replace(possible=most > 0)]
        lines = spell_lines(spell, view.you, max(1, most))
        slots = {n: one[1] for n, one in enumerate(view.quick, 1) if one and one[0] == spell.name}
        lines += [[], *(_quick_line(spell, *slot, most) for slot in slots.items())]
        behind = [slot for slot, power in slots.items() if power < most]
        for slot in behind[:1]:
            does = f"raise quick cast {slot} to power {most}"
            actions.append(arranging(host, "u", does, Assign(slot, spell.name, most)))
        quick = f"{'▲' if behind else ''}Q{(behind or list(slots))[0]} " if slots else ""
        return Entry(
            sentence_case(spell.name),
            ink,
            f"{quick}L{spell.level} {host.preferences.format(exact(spell.mana(1))):>2} mana",
            lines.copy,
            actions,
            f"level {spell.level}",
            {"level": -spell.level, "name": spell.name, "damage": -spell.dice.mean},
            picture=partial(item_picture, Item(0, Kind.BOOK, spell.name)),
        )

    def status() -> str:
        view = host.session.view
        mana = f"mana {exact(view.you.mana)}/{exact(view.sheets[0].max_mana)}"
        quick = filter(None, view.quick)
        is_behind = any(power < SPELLS[name].most_power(view.you.level) for name, power in quick)
        return host.preferences.format(mana) + (
            " · ▲ quick cast can go higher" if is_behind else ""
        )

    listing = Listing(
        lambda: [entry(SPELLS[name]) for name in host.session.view.spells],
        status=status,
        holds="spells",
    )
    return Menu(host, {"Spell book": listing})


def _quick_line(spell: Spell, slot: int, power: int, most: int) -> Line:
    line: Line = [(f"Quick cast {slot} is at power {power}. ", TEXT)]
    if power < most:
        costs = f"{exact(spell.mana(most))} mana, against {exact(spell.mana(power))}"
        line.append((f"You could use power {most}, for {costs}.", WARNING))
    return line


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
