"""How the bots that share one mind differ."""

from typing import NamedTuple


class Style(NamedTuple):
    equips: bool = True  # and so robs vaults, shops and upgrades
    activates: bool = True
    strips: bool = False  # drops what it began with
    is_wary: bool = True  # weighs each action, and flees
    lures: bool = False  # leads a hard fight to the stair before it is hurt


EXPERT = Style()
NO_ACTIVES = EXPERT._replace(activates=False)
STAIR_DANCER = Style(equips=False, activates=False, strips=True, lures=True)
BRAWLER = Style(equips=False, activates=False, is_wary=False)
