"""From the terminal's bytes to Textual's events.

Textual's parser knows what each escape sequence means, but guesses where they end: it drops
the Escape of a fast `Esc .`, and types out a sequence that it doesn't know as if it were keys.
So the stream is cut up here, and the parser is given one whole piece at a time.
"""

import codecs
import re

from textual._xterm_parser import XTermParser
from textual.events import Key, Paste
from textual.message import Message

_ESCAPE = "\x1b"
_PASTE_START, _PASTE_END = "\x1b[200~", "\x1b[201~"
_PASTE_KEPT = 1024
_OLD_CLICK = "\x1b[M"  # and three bytes, from a terminal that has no better way to report one
_PIECE = re.compile(
    r"\x1b\[M[^\x1b]{0,3}|\x1b\[\[[A-E]|\x1b\[[0-?]*[ -/]*[@-Z\\-~]|\x1bO[0-9]*[@-~]|\x1b|[^\x1b]+"
)
_UNFINISHED = re.compile(r"\x1b(\[\[|\[[0-?]{0,64}[ -/]{0,4}|O[0-9]?)?\Z")
_NUMPAD_CENTRE = ("\x1b[E", "\x1bOE", "\x1b[G")


class KeyReader:
    def __init__(self) -> None:
        self._decode = codecs.getincrementaldecoder("utf-8")(errors="ignore").decode
        self._parser = XTermParser()
        self._held = ""
        self._pasted: str | None = None

    @property
    def is_waiting(self) -> bool:
        """Whether the last bytes may be the start of a sequence. If no more come, call `flush`."""
        return bool(self._held)

    def feed(self, data: bytes) -> list[Message]:
        text = self._held + self._decode(data)
        unfinished = _UNFINISHED.search(text)
        end = unfinished.start() if unfinished else len(text)
        self._held = text[end:]
        return [message for piece in _PIECE.findall(text[:end]) for message in self._read(piece)]

    def flush(self) -> list[Message]:
        """A lone Escape is the key. Part of a longer sequence waits, as the link may be slow."""
        if self._held != _ESCAPE or self._pasted is not None:
            return []
        self._held = ""
        return self._read(_ESCAPE)

    def _read(self, piece: str) -> list[Message]:
        if self._pasted is not None:
            if piece != _PASTE_END:
                self._pasted = (self._pasted + piece)[:_PASTE_KEPT]
                return []
            pasted, self._pasted = self._pasted, None
            return [Paste(pasted)]
        if piece == _PASTE_START:
            self._pasted = ""
            return []
        if piece == _ESCAPE:
            return [Key("escape", _ESCAPE)]
        if piece.startswith(_OLD_CLICK):
            return []
        if piece in _NUMPAD_CENTRE:
            return [Key("kp_begin", None)]
        try:
            messages = list(self._parser.feed(piece))
        except (ValueError, OverflowError):
            messages = []
        if not messages or (piece.startswith(_ESCAPE) and _typed_out(messages)):
            self._parser = XTermParser()  # It is still waiting for the sequence to end.
            return []
        return messages


def _typed_out(messages: list[Message]) -> bool:
    """The parser gives up on a long sequence by typing it out, with ^ for the Escape."""
    return len(messages) > 1 and isinstance(messages[0], Key) and messages[0].character == "^"
