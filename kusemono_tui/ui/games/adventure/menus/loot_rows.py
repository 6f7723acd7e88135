"""An item as a row of a table."""

from collections.abc import Callable
from typing import NamedTuple

from .....rules.adventure import Kind, Mark, Stat
from .....rules.adventure.amounts import ONE, exact
from .....rules.adventure.tables.bonuses import DICE, RESIST
from .....rules.adventure.tables.gems import Setting, gem_bonus
from .....rules.adventure.tables.items import WEAPONS, Item
from .....rules.adventure.tables.legends import LEGENDS, SET_OF
from .....rules.adventure.tables.spells import SPELLS, purpose
from .....rules.text import sentence_case
from ....text.inks import BRIGHT, COOL, DIM, FAINT, TEXT, WARNING, Ink
from ....text.lines import Line, Span, cut, fitted, spread, width_of
from .. import inks
from ..details.items import ink_of, use_of

_RANK, _BASE, _SOCKETS, _VERDICT, _PRICE = 4, 8, 4, 12, 7
_NAME, _FULL_NAME = 23, 41  # without and with the words for its rarity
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
        right = fitted(self._verdict(), _VERDICT) + price
        room, name_width = width - width_of(right) - 1, _FULL_NAME if width >= _ROOMY else _NAME
        name = self._name(is_full=width >= _ROOMY)
        left = fitted(self._rank(), _RANK) + fitted(name, max(name_width, width_of(name) + 1))
        if self.item.is_gear:
            sockets = fitted(self._sockets(), _SOCKETS)
            left += fitted([(self.say(_base(self.item)), TEXT)], _BASE)
            left += self._bonuses(room - width_of(left + sockets))
            return spread(left, sockets + right, width)
        summary = cut(self.say(self.summary or _summary(self.item)), room - width_of(left))
        return spread([*left, (summary, self._dimmed(COOL))], right, width)

    def _dimmed(self, ink: Ink) -> Ink:
        return FAINT if self.item.mark is Mark.JUNK else ink

    def _rank(self) -> Line:
        item = self.item
        has_rank = item.is_gear or item.kind is Kind.GEM
        return [(f"r{item.rarity + 1}", inks.RARITIES[item.rarity])] if has_rank else []

    def _name(self, is_full: bool) -> Line:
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
        line: Line = []
        for number, (text, ink) in enumerate(spans, 1):
            if width_of(line) + len(text) + (number < len(spans)) > width:
                return [*line[:-1], ("…", DIM)] if line else [(cut(text, width), ink)]
            line += [(text, ink), (" ", DIM)]
        return line[:-1]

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
        more = plain["damage"]
        return f"{WEAPONS[item.base].dice}{f'+{exact(more)}' if more else ''}"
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
