"""Every letter is text here, so this game has no keys to rebind."""

from ....storage.config import Bindings

KEYS: Bindings = {}
