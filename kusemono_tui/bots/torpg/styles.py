"""How the bots that share one mind differ."""

from typing import NamedTuple


class Style(NamedTuple):
    equips: bool = True  # and so robs vaults, shops and upgrades
    activates: bool = True
    strips: bool = False  # drops what it began with
    is_wary: bool = True  # weighs each action, and flees
    flees_under: float = 0.5  # of its integrity, from a fight that looks lost
    tries: int = 4  # at one phase of a boss, before it runs past or fights to the end


EXPERT = Style()
NO_ACTIVES = EXPERT._replace(activates=False)
STAIR_DANCER = Style(equips=False, activates=False, strips=True, flees_under=0.85, tries=12)
BRAWLER = Style(equips=False, activates=False, is_wary=False)
