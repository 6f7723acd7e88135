"""This game's actions and their usual keys. ui/input/keymap.py has those that all games share."""

from ....storage.config import Bindings

KEYS: Bindings = {
    "ability": ("a",),
    "meta": ("r",),
    "foresee": ("f",),
    "descend": (">",),
    "explore": ("e",),
    "travel": ("t",),
    "describe": ("d",),
    "gather": ("g",),
    "cross": ("w",),
}
BORROWED = ("explore", "travel", "describe", "gather", "cross")
