"""This game's actions and their usual keys. ui/input/keymap.py has those that all games share."""

from ....rules.torpg.actives.table import Active
from ....storage.config import Bindings

USES = {f"use_{active}": active for active in Active}

# With NumLock off, the numpad's 0 is insert.
_FIRST: Bindings = {
    "inventory": ("i",),
    "go_down": ("+", ">"),
    "go_up": ("-", "<"),
    "pick_up": ("0", "insert", "g", ","),
    "drop": ("d",),
    "fire": ("f",),
    "rage": ("r",),
    "rest": ("z",),
}
# These give way to a player's own keys.
GIVING_WAY: Bindings = {
    "describe": ("d",),
    "explore": ("e",),
    "travel": ("t",),
    "stand": ("s",),
    "wear": ("w",),
    "wear_other": ("W",),
    "upgrade": ("v",),
    "aim": ("a",),
    **{action: (active[0].upper(),) for action, active in USES.items()},
}
KEYS: Bindings = {**_FIRST, **GIVING_WAY}


def key_of(active: Active) -> str:
    """For a keymap to fill in."""
    return f"{{use_{active}}}"
