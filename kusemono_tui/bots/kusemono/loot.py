"""Which relics a bot takes."""

from dataclasses import replace
from functools import lru_cache

from ...rules.kusemono.commands import Take
from ...rules.kusemono.living.assassins import weakness_of
from ...rules.kusemono.living.numbers import RELICS_CARRIED
from ...rules.kusemono.living.relics import LORE, Device, Relic, pairs_with
from ...rules.kusemono.view import View
from .style import Style

# To these bots, which is not what each is worth to a player. They leave those that they can't use.
_WORTH = {
    Relic.CLOAK: 10,
    Relic.SANDALS: 9,
    Relic.BLOWPIPE: 8,
    Relic.DREAD: 8,
    Relic.SILK: 8,
    Relic.GREAVES: 8,
    Relic.LETHE: 8,
    Relic.MILK: 7,
    Relic.GAG: 7,
    Relic.LEDGER: 7,
    Relic.SPORES: 6,
    Relic.PAGE: 6,
    Relic.FLASK: 6,
    Relic.AWL: 6,
    Relic.DOLL: 5,
    Relic.MISERICORDE: 5,
    Relic.THORNS: 4,
    Relic.CHART: 4,
    Relic.CLASP: 4,
    Relic.ANTENNAE: 4,
    Relic.RESIN: 4,
    Relic.STONE: 2,
    Relic.MUFFLER: 1,
    Relic.PUFFBALL: 1,
}
_A_PAIR = 2
_CONTENT = 6  # with full hands, and nothing worth less than this
_BY_FEEL = (Relic.SILK, Relic.ANTENNAE, Relic.AWL)


def with_what_is_carried(style: Style, view: View) -> Style:
    """Less the device that the assassin lacks."""
    lacks = weakness_of(view.assassin).lacks
    return replace(
        style,
        quaffs=style.quaffs and lacks is not Device.POTION_BAG,
        swaps=style.swaps and lacks is not Device.SPELLBOOK,
        zaps=style.zaps and lacks is not Device.ROD,
    )


@lru_cache(maxsize=1)
def wants_more(carried: tuple[Relic, ...], style: Style) -> bool:
    worths = [_worth(relic, carried, style) for relic in carried]
    return len(worths) < RELICS_CARRIED or min(worths) < _CONTENT


def choose_relic(view: View, style: Style) -> Take:
    def worth(relic: Relic) -> int:
        return _worth(relic, view.relics, style)

    best = max(view.offer, key=worth)
    drop = min(view.relics, key=worth) if len(view.relics) >= RELICS_CARRIED else None
    return Take(best, drop) if worth(best) > (worth(drop) if drop else 0) else Take()


def _worth(relic: Relic, carried: tuple[Relic, ...], style: Style) -> int:
    uses = {
        None: style.searches or relic not in _BY_FEEL,
        Device.POTION_BAG: style.quaffs,
        Device.SPELLBOOK: style.swaps,
        Device.ROD: style.zaps,
    }
    has_a_device = style.quaffs or style.swaps or style.zaps
    if not uses[LORE[relic].device] or (relic is Relic.FLASK and not has_a_device):
        return 0
    worth = _WORTH.get(relic, 0)
    return worth + _A_PAIR if worth and pairs_with(relic, carried) else worth
