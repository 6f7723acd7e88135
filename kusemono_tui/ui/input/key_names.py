"""One name for each key, however the terminal spelt it."""

from textual.events import Key

_SPELLINGS = {
    "decimal": ".",
    "add": "+",
    "subtract": "-",
    "ctrl+j": "enter",  # Enter, typed before the terminal was ours
    "ctrl+h": "backspace",
    "shift+backspace": "backspace",
    "shift+enter": "enter",
    "shift+space": "space",
    "shift+full_stop": ">",
    "shift+comma": "<",
    "shift+slash": "?",
}
_MODIFIERS = ("_shift", "_control", "_alt", "_super", "_hyper", "_meta", "_lock")


def name_of(event: Key) -> str | None:
    """The character typed, or else a name such as `up`. A bare modifier is no key at all."""
    key, character = event.key, event.character
    if key.endswith(_MODIFIERS):
        return None
    if character and character.isprintable() and "ctrl+" not in key:
        return "space" if character == " " else character
    if key.startswith("shift+") and len(key) == len("shift+s"):
        return key[-1].upper()
    return _SPELLINGS.get(key, key)
