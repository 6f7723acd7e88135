"""This game's actions and their usual keys. ui/input/keymap.py has those that all games share."""

from ....storage.config import Bindings

_NEWER: Bindings = {
    "explore": ("e",),
    "travel": ("t",),
    "describe": ("d",),
    "gather": ("g",),
    "cross": ("w",),
    "ambush": ("z",),
}
KEYS: Bindings = {**_NEWER, "ability": ("a",), "meta": ("r",), "foresee": ("f",), "descend": (">",)}
BORROWED = tuple(_NEWER)
