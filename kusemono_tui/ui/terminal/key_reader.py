"""Cutting the terminal's bytes into keys, sequences and pastes.

Textual's parser knows what each escape sequence means, but guesses where they end: it drops
the Escape of a fast `Esc .`, and types out a sequence that it doesn't know as if it were keys.
"""

import codecs
import re
from math import inf

from textual.constants import ESCAPE_DELAY
from textual.events import Key, Paste
from textual.message import Message

from .sequences import WHEEL_DOWN, WHEEL_UP, meaning_of

_ESCAPE, _CTRL_C = b"\x1b", b"\x03"
_PASTE_START, _PASTE_END = b"\x1b[200~", b"\x1b[201~"
_PASTE_KEPT = 32_768  # bytes: more than the longest walkthrough that Enchanter takes

_PIECE = re.compile(
    rb"""
      \x1b\[M[^\x1b]{0,3}                       # a click in the old style
    | \x1b\[\[[A-E]                             # a function key of the Linux console
    | \x1b\[[0-?]*[ -/]*[@-~]
    | \x1b\[[0-?]+[ -/]*                        # one that was cut short
    | \x1bO[0-9]*[@-~]
    | \x1b[]P_][^\x1b\x07]*(?:\x07|\x1b\\)      # an answer to a question of another program
    | \x1b
    | [^\x1b]+
    """,
    re.VERBOSE,
)
_UNFINISHED = re.compile(rb"\x1b(\[M[^\x1b]{0,2}|\[\[|\[[0-?]{0,64}[ -/]{0,4}|O[0-9]?)?\Z")
_LATE_TAIL = re.compile(rb"\[[0-?]*[A-Z~u]|\[<[0-9;]*m|O[A-DFH]")
_ALT_EDIT = re.compile(rb"\x1b([bdf\x7f])")  # a word back, erased, on, and erased backwards
_WHEEL = re.compile(rb"(\x1b[\[O][AB])\1{2,}")

# In seconds.
_SEQUENCE_STALL = max(1.0, ESCAPE_DELAY)  # after this, the rest of a sequence isn't coming
_PASTE_STALL = 2.0  # nor is the rest of a paste
_PASTE_PAUSE = 0.5  # after this, what looks like typing is typing
_FASTER_THAN_FINGERS = 0.02
_HOLD = 0.8  # the longest gap in a held key's repeats
_LONGEST_KEY = 8  # bytes


class KeyReader:
    def __init__(self) -> None:
        self._decode = codecs.getincrementaldecoder("utf-8")(errors="ignore").decode
        self._held = b""
        self._pasted: bytes | None = None
        self._read_at = self._flowed_at = -inf  # the latter, as only a paste does
        self._last_key = b""
        self._gave_up_on_escape = False

    @property
    def is_waiting(self) -> bool:
        """For what may follow an Escape. If nothing does, call `flush`."""
        return self._held == _ESCAPE and self._pasted is None

    @property
    def is_between_keys(self) -> bool:
        """Only then can reading pause without a sequence or a paste seeming to have stalled."""
        return not self._held and self._pasted is None

    def feed(
        self, data: bytes, now: float, minds_the_wheel: bool = False, edits_a_line: bool = False
    ) -> list[Message]:
        """`data` is one read, and `now` its time in seconds."""
        gap, self._read_at = now - self._read_at, now
        messages = self._end_a_dead_paste(data, gap)
        if gap > _SEQUENCE_STALL and self._held != _ESCAPE:
            self._held = b""
        if self._gave_up_on_escape and _LATE_TAIL.match(data):
            data = _ESCAPE + data
        self._gave_up_on_escape = False
        if minds_the_wheel and self._is_the_wheel(data, gap):
            self._last_key = b""
            return meaning_of(WHEEL_UP if data.endswith(b"A") else WHEEL_DOWN)
        if edits_a_line and self._pasted is None and _PASTE_START not in data:
            data = _ALT_EDIT.sub(lambda key: b"\x1b[%d;3u" % ord(key[1]), data)  # as kitty has it
        data = self._held + data
        unfinished = _UNFINISHED.search(data)
        end = unfinished.start() if unfinished else len(data)
        self._held = data[end:]
        return messages + [one for piece in _PIECE.findall(data[:end]) for one in self._read(piece)]

    def flush(self) -> list[Message]:
        if not self.is_waiting:
            return []
        self._held, self._gave_up_on_escape = b"", True
        return self._read(_ESCAPE)

    def _is_the_wheel(self, data: bytes, gap: float) -> bool:
        """kitty, and any terminal round tmux, sends arrows for it even when asked not to.

        A held arrow's backlog looks the same, but comes after a single one.
        """
        arrows = _WHEEL.fullmatch(data) if self._pasted is None and not self._held else None
        return arrows is not None and (arrows[1] != self._last_key or gap > _HOLD)

    def _end_a_dead_paste(self, data: bytes, gap: float) -> list[Message]:
        """Its end mark may be lost. But taking the rest of a slow paste for keys is far worse."""
        if len(data) > _LONGEST_KEY or gap < _FASTER_THAN_FINGERS or data.startswith(_PASTE_START):
            self._flowed_at = self._read_at
        is_typing = data == _CTRL_C or self._read_at - self._flowed_at > _PASTE_PAUSE
        if self._pasted is not None and (is_typing or gap > _PASTE_STALL):
            return self._read(_PASTE_END)
        return []

    def _read(self, piece: bytes) -> list[Message]:
        if self._pasted is not None:
            if piece != _PASTE_END:
                self._pasted += piece[: _PASTE_KEPT - len(self._pasted)]
                return []
            pasted, self._pasted = self._pasted, None
            return [Paste(pasted.decode(errors="ignore"))]
        self._last_key = piece
        if piece == _PASTE_START:
            self._pasted = b""
            return []
        if piece == _ESCAPE:
            return [Key("escape", "\x1b")]
        return meaning_of(piece.decode("latin-1") if piece[:1] == _ESCAPE else self._decode(piece))
