"""Bots for kusemono. All but `random` weigh the same options, by different styles."""

from functools import partial

from .. import Bot, Bots
from .assassin import Assassin
from .flailer import Flailer
from .style import Style

STYLES = {
    "expert": Style(),
    "unsearching": Style(searches=False),
    "reckless": Style(stealth=0),
    "brawler": Style(
        stealth=0, swaps=False, zaps=False, picks_fights=True, flight=0, haste=0, blow=40
    ),
    "sprinter": Style(stealth=0, zaps=False, flight=0.5, stab=0, speed=40, robs=False),
    "bomber": Style(stealth=0, blast=100),
    "camper": Style(camps=True),
    "empty-handed": Style(robs=False),
    # The devices stand in for each other, so each is worth what it adds to having none.
    "no-devices": Style(quaffs=False, swaps=False, zaps=False),
    "only-potions": Style(swaps=False, zaps=False),
    "only-spellbook": Style(quaffs=False, zaps=False),
    "only-rod": Style(quaffs=False, swaps=False),
    "no-potions": Style(quaffs=False),
    "no-spellbook": Style(swaps=False),
    "no-rod": Style(zaps=False),
}


def _assassin(style: Style, seed: int) -> Bot:
    """The seed is not passed on: it would give the whole hive away."""
    return Assassin(style)


BOTS: Bots = {
    **{name: partial(_assassin, style) for name, style in STYLES.items()},
    "random": Flailer,
}


def expert() -> Assassin:
    return Assassin(STYLES["expert"])
