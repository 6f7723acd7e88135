"""A run's steps, in chunks that each can be read without the ones before."""

import gzip
import zlib
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, NamedTuple, TypedDict

import msgspec
from msgspec import Raw, Struct

from ..rules.contract import BadState, Event, Frame
from ..rules.text import plain
from .deltas import SUFFIXES, DeltaReader, DeltaWriter

# A chunk ends at whichever comes first. A seek reads one chunk.
CHUNK_STEPS = 1000
_CHUNK_BYTES = 1024 * 1024

MAX_COMMAND_BYTES = 4 * 1024

DAMAGE = (ValueError, TypeError, OSError, EOFError, zlib.error, RecursionError)

# In full, or by its place among the chunk's pairs. Format 1 has only the last kind.
StoredEvent = tuple[str, str] | int | Event

_json = msgspec.json.encode


class Step(NamedTuple):
    command: bytes  # as JSON, and null for the opening
    events: list[Event]


class StoredStep(Struct, omit_defaults=True):
    command: Raw
    events: Raw
    frame: Raw  # a delta
    whole: bool = False  # the delta is from nothing, and so begins a chunk


class StepText(Struct, frozen=True, array_like=True):
    """A `StoredStep` as JSON."""

    number: int
    text: bytes
    is_whole: bool


class Chunk(NamedTuple):
    first: int  # the number of its first step
    length: int
    packed: bytes  # its steps with commas between, gzipped

    @classmethod
    def of(cls, first: int, length: int, text: bytes, level: int = 6) -> "Chunk":
        return cls(first, length, gzip.compress(text, level, mtime=0))

    @property
    def end(self) -> int:
        return self.first + self.length

    def text(self) -> bytes:
        """Raises `BadState`."""
        try:
            return gzip.decompress(self.packed)
        except DAMAGE as error:
            raise damaged(error) from error


def damaged(error: Exception) -> BadState:
    if isinstance(error, BadState):
        return error
    return BadState(f"it is damaged ({plain(str(error))[:200]})")


class StepWriter:
    def __init__(self, number: int) -> None:
        self.number = number  # of the next step
        self._deltas, self._length, self._size = DeltaWriter(), 0, 0  # of the chunk so far
        self._told: dict[Event, int] = {}

    def write(self, step: Step, frame: Frame) -> StepText:
        if self._length >= CHUNK_STEPS or self._size >= _CHUNK_BYTES:
            self._deltas, self._length, self._size, self._told = DeltaWriter(), 0, 0, {}
        is_whole = self._length == 0
        delta = _json(self._deltas.delta(frame, [plain(event.text) for event in step.events]))
        events = _json([self._stored(event) for event in step.events])
        text = _json(StoredStep(Raw(step.command), Raw(events), Raw(delta), is_whole))
        self._length, self.number = self._length + 1, self.number + 1
        self._size += 0 if is_whole else len(text)
        return StepText(self.number - 1, text, is_whole)

    def _stored(self, event: Event) -> StoredEvent:
        if event in self._told:
            return self._told[event]
        self._told[event] = len(self._told)
        return event.kind, event.text


def with_whole_frames(steps: Iterable[StoredStep]) -> Iterator[StoredStep]:
    """Format 1 has no chunks, so this begins one now and then. Raises `BadState`."""
    deltas, length, size = DeltaReader(), CHUNK_STEPS, 0
    for step in steps:
        try:
            frame = deltas.apply(msgspec.json.decode(step.frame, type=Frame), [])
            step.whole = length >= CHUNK_STEPS or size >= _CHUNK_BYTES
            length, size = length + 1, size + len(step.command) + len(step.events) + len(step.frame)
            if step.whole:
                step.frame, length, size = Raw(_json(frame)), 1, 0
                deltas = DeltaReader()
                deltas.apply(frame, [])
        except DAMAGE as error:
            raise damaged(error) from error
        yield step


def texts_of(steps: Iterable[StoredStep], first: int = 0) -> Iterator[StepText]:
    for number, step in enumerate(steps, first):
        yield StepText(number, _json(step), step.whole)


def in_chunks(steps: Iterable[StepText], level: int = 6) -> Iterator[Chunk]:
    texts: list[bytes] = []
    first = 0
    for step in steps:
        if step.is_whole and texts:
            yield Chunk.of(first, len(texts), b",".join(texts), level)
            texts = []
        first = first if texts else step.number
        texts.append(step.text)
    if texts:
        yield Chunk.of(first, len(texts), b",".join(texts), level)


def steps_in(chunk: Chunk, keys: tuple[str, ...] | None = ()) -> Iterator[tuple[Step, Frame]]:
    """Each with those keys of its frame, or with all for None. Raises `BadState`."""
    deltas, told = DeltaReader(), list[Event]()
    try:
        stored = _decoder(keys).decode(b"[%b]" % chunk.text())
        if len(stored) != chunk.length:
            raise BadState("it is damaged (steps are missing)")
        for one in stored:
            events = one.events and [_event(event, told) for event in one.events]
            if one.frame:
                deltas.apply(one.frame, events and [event.text for event in events])
            yield Step(bytes(one.command), events), deltas.frame
    except (*DAMAGE, IndexError) as error:
        raise damaged(error) from error


def _event(stored: StoredEvent, told: list[Event]) -> Event:
    if isinstance(stored, int):
        return told[stored]
    if isinstance(stored, Event):
        return Event(stored.kind, plain(stored.text))
    told.append(Event(stored[0], plain(stored[1])))
    return told[-1]


@cache
def _decoder(keys: tuple[str, ...] | None) -> msgspec.json.Decoder[Any]:
    """It skips the other keys without building their values, which is most of the work."""
    names = {key + suffix: Any for key in keys or () for suffix in ("", *SUFFIXES)}
    delta = Frame if keys is None else TypedDict("Delta", names, total=False)  # type: ignore
    fields = [("command", Raw), ("events", list[StoredEvent]), ("frame", delta)]
    step = msgspec.defstruct("Step", fields, gc=False)
    return msgspec.json.Decoder(list[step])  # type: ignore[valid-type]
