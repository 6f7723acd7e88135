"""This game's actions and their usual keys. ui/input/keymap.py has those that all games share."""

from ....storage.config import Bindings

KEYS: Bindings = {
    # The manual's.
    "mode": ("s",),
    "climb_up": ("<",),
    "climb_down": (">",),
    "potion": ("q",),
    "spellbook": ("r",),
    "rod": ("z",),
    # The living hive's.
    "tool": ("a",),
    "relics": ("i",),
    # Aids.
    "overlay": ("v",),
    "plan": ("f",),
    "why": ("w",),
    "explore": ("e",),
    "travel": ("t",),
    "long_wait": ("W",),  # not "rest", which a config may have bound for TORPG
    "describe": ("d",),
}
CLIMBS = ("climb_up", "climb_down")
