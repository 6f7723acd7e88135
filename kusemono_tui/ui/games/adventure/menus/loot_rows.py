"""An item as a row of a table."""

from collections.abc import Callable
from typing import NamedTuple

from .....rules.adventure import Kind, Mark, Stat
from .....rules.adventure.amounts import ONE, exact
from .....rules.adventure.tables.bonuses import DICE, RESIST
from .....rules.adventure.tables.gems import Setting, gem_bonus
from .....rules.adventure.tables.items import Item
from .....rules.adventure.tables.legends import LEGENDS, SET_OF
from .....rules.adventure.tables.spells import SPELLS, purpose
from .....rules.text import sentence_case
from ....text.inks import BRIGHT, COOL, DIM, FAINT, TEXT, WARNING, Ink
from ....text.lines import Line, Span, cut, fitted, spread, width_of
from .. import inks
from ..details.facts import joined
from ..details.items import dice_of, ink_of, use_of

_RANK, _BASE, _SOCKETS, _VERDICT, _PRICE = 4, 8, 4, 12, 7
_NAME, _FULL_NAME = 23, 41  # without and with the words for its rarity
_SUPPLY_NAME = 27
_ROOMY = 110  # a row that can spare the columns for those
# The bonuses that players ask about first come first.
_SHORT = {
    DICE: "",
    "damage_percent": "dmg",
    "damage": "dmg",
    "spell_percent": "spell",
    **{str(stat): stat.short for stat in Stat},
    "health_percent": "HP",
    "health": "HP",
    "armour_percent": "arm",
    "armour": "arm",
    "critical_percent": "crit",
    "critical_damage_percent": "crit dmg",
    "attack_percent": "atk",
    "attack": "atk",
    "attacks": "attacks",
    "mana_percent": "MP",
    "mana": "MP",
    "healing_percent": "heal",
    RESIST: "res",
    "health_on_kill": "HP/kill",
    "initiative": "init",
    "experience_percent": "XP",
    "experience": "XP",
}


class LootRow(NamedTuple):
    item: Item
    say: Callable[[str], str]  # which rounds decimals
    verdict: Span = ("", DIM)  # such as a gain, or who wears it
    price: Span | None = None
    summary: str = ""  # in place of the usual one, for what isn't gear

    def line(self, width: int) -> Line:
        price = [(self.price[0].rjust(_PRICE), self.price[1])] if self.price else []
        verdict, name = self._verdict(), self._label(is_full=width >= _ROOMY)
        name_width = _FULL_NAME if width >= _ROOMY else _NAME if self.item.is_gear else _SUPPLY_NAME
        left = fitted(self._rank(), _RANK) + fitted(name, max(name_width, width_of(name) + 1))
        if self.item.is_gear:
            right = fitted(self._sockets(), _SOCKETS) + fitted(verdict, _VERDICT) + price
            base = self.say(_base(self.item))
            left.append((f"{base} ".ljust(_BASE), TEXT))
            return spread(left + self._bonuses(width - width_of(left + right) - 1), right, width)
        right = (fitted(verdict, _VERDICT) if width_of(verdict) else []) + price
        summary = self.say(self.summary or _summary(self.item))
        left.append((cut(summary, width - width_of(left + right) - 1), self._dimmed(COOL)))
        return spread(left, right, width)

    def _dimmed(self, ink: Ink) -> Ink:
        return FAINT if self.item.mark is Mark.JUNK else ink

    def _rank(self) -> Line:
        item = self.item
        has_rank = item.is_gear or item.kind is Kind.GEM
        return [(f"r{item.rarity + 1}", inks.RARITIES[item.rarity])] if has_rank else []

    def _label(self, is_full: bool) -> Line:
        item, ink = self.item, self._dimmed(ink_of(self.item))
        if item.legend:
            return [("& " if item.legend in SET_OF else "* ", BRIGHT), (item.legend, ink)]
        is_short = item.is_gear and not is_full
        name = f"{item.metal} {item.base or item.kind}" if is_short else item.label
        return [(sentence_case(name), ink)]

    def _sockets(self) -> Line:
        gems = [("■", inks.RARITIES[quality]) for _, quality in self.item.gems]
        return [*gems, ("o" * (self.item.sockets - len(gems)), TEXT)]

    def _bonuses(self, width: int) -> Line:
        """As many as fit, after the perk or the set."""
        item, spans = self.item, list[Span]()
        if gear_set := SET_OF.get(item.legend):
            spans.append((gear_set.name.removeprefix("the "), inks.SET))
        elif item.legend:
            spans.append((LEGENDS[item.legend].perk or "", inks.NAMED))
        if not item.known:
            spans.append(("unidentified", WARNING))
        chief = sorted(item.enchantments, key=lambda one: list(_SHORT).index(_sort_of(one[0])))
        spans += [(self.say(_brief(*bonus)), self._dimmed(COOL)) for bonus in chief]
        if width_of(line := joined(spans, " ")) <= width:
            return line
        shown = [(cut(spans[0][0], width - 1), spans[0][1])]
        for span in spans[1:]:
            if width_of(joined([*shown, span], " ")) < width:
                shown.append(span)
        return [*joined(shown, " "), ("" if shown[0][0].endswith("…") else "…", DIM)]

    def _verdict(self) -> Line:
        if (mark := self.item.mark) is None:
            return [self.verdict]
        text, ink = self.verdict
        rest = text if len(f"{mark} {text}") <= _VERDICT else text.partition(" ")[0]
        return [(f"{mark} ", WARNING if mark is Mark.JUNK else BRIGHT), (rest, ink)]


def empty_slot(kind: Kind, verdict: Span, width: int) -> Line:
    return spread([(f"{'':{_RANK}}(no {kind})", FAINT)], fitted([verdict], _VERDICT), width)


def _base(item: Item) -> str:
    plain = dict(item.plain_bonuses)
    if item.kind is Kind.WEAPON:
        return dice_of(item)
    return f"{exact(plain['armour'])} arm" if plain else ""


def _sort_of(bonus: str) -> str:
    """Its key in `_SHORT`."""
    return bonus if bonus in _SHORT else bonus.rpartition("_")[2]


def _brief(bonus: str, amount: int) -> str:
    sort, element = _sort_of(bonus), bonus.partition("_")[0]
    if sort == DICE:
        return f"+{amount // ONE}d6 {element}"
    number = f"{'+' if amount >= 0 else ''}{exact(amount)}"
    if sort == RESIST:
        return f"{number}% {element} res"
    return f"{number}{'%' if bonus.endswith('percent') else ''} {_SHORT[sort]}"


def _summary(item: Item) -> str:
    if item.kind is Kind.GEM:
        return " / ".join(_brief(*gem_bonus(item.base, item.rarity, one)) for one in Setting)
    if item.kind in (Kind.SCROLL, Kind.BOOK):
        spell = SPELLS[item.base]
        if not spell.dice.number:
            return f"level {spell.level}: {purpose(spell)}"
        does = f"{spell.dice} {spell.element or 'healing'}{', to all' if spell.on_all else ''}"
        return f"level {spell.level}: {does}"
    return use_of(item)
