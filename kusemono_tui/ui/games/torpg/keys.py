"""This game's actions and their usual keys. ui/input/keymap.py has those that all games share."""

from ....storage.config import Bindings

# With NumLock off, the numpad's 0 is insert.
KEYS: Bindings = {
    "inventory": ("i",),
    "go_down": ("+", ">"),
    "go_up": ("-", "<"),
    "pick_up": ("0", "insert", "g", ","),
    "drop": ("d",),
    "fire": ("f",),
    "rage": ("r",),
    "rest": ("z",),
}
