"""What some typed text, or one whole escape sequence, means."""

import re
from functools import lru_cache

from textual._xterm_parser import XTermParser
from textual.events import Key, MouseEvent
from textual.message import Message

WHEEL_UP, WHEEL_DOWN = "\x1b[<64;1;1M", "\x1b[<65;1;1M"

_OLD_CLICK = re.compile(r"\x1b\[M(.)(.)(.)", re.DOTALL)
_OLD_CLICK_BASE = 32
_NUMPAD_CENTRE = re.compile(r"\x1b(?:\[E|OE|\[G|\[57427(?:;\d+)?u)")
_XTERM_KEY = re.compile(r"\x1b\[27;(?P<modifiers>\d+);(?P<code>\d+)~")
# The code may be followed by the shifted key's, and by the key's own on a US keyboard.
_KITTY_KEY = re.compile(
    r"\x1b\[(?P<code>\d+)(?::\d*(?::(?P<base>\d+))?)?;(?P<modifiers>\d+)(?P<text>;[\d:]*)?u"
)
_CTRL = 4
_FROM_CYRILLIC = str.maketrans("йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm")


def meaning_of(piece: str) -> list[Message]:
    """Only keys and the mouse. A report that we didn't ask for means nothing."""
    if not piece.startswith("\x1b"):
        return [Key(*key) for character in piece for key in _keys_for(character)]
    if _NUMPAD_CENTRE.fullmatch(piece):
        return [Key("kp_begin", None)]
    messages = _parsed(_respelt(piece))
    return [] if _typed_out(messages) else messages


@lru_cache(maxsize=256)
def _keys_for(character: str) -> list[tuple[str, str | None]]:
    return [(key.key, key.character) for key in _parsed(character) if isinstance(key, Key)]


def _parsed(piece: str) -> list[Message]:
    try:
        # A new parser, since one that has had a report of the size takes clicks for pixels.
        messages = list(XTermParser().feed(piece))
    except (ValueError, OverflowError):
        return []
    return [message for message in messages if isinstance(message, Key | MouseEvent)]


def _respelt(piece: str) -> str:
    """In a way that Textual's parser knows."""
    if click := _OLD_CLICK.fullmatch(piece):
        button, x, y = (ord(byte) - _OLD_CLICK_BASE for byte in click.groups())
        return f"\x1b[<{button};{x};{y}M"
    if key := _KITTY_KEY.fullmatch(piece) or _XTERM_KEY.fullmatch(piece):
        code, modifiers, more = int(key["code"]), int(key["modifiers"]), key.groupdict("")
        if (modifiers - 1) & _CTRL:  # A shortcut goes by the key's place, whatever the layout.
            code = int(more.get("base") or _FROM_CYRILLIC.get(code, code))
        return f"\x1b[{code};{modifiers}{more.get('text', '')}u"
    return piece


def _typed_out(messages: list[Message]) -> bool:
    """The parser gives up on a long sequence by typing it out, with ^ for the Escape."""
    return len(messages) > 1 and isinstance(messages[0], Key) and messages[0].character == "^"
