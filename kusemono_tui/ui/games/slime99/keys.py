"""This game's actions and their usual keys. ui/input/keymap.py has those that all games share."""

from ....storage.config import Bindings

KEYS: Bindings = {"ability": ("a",), "meta": ("r",), "foresee": ("f",), "descend": (">",)}
