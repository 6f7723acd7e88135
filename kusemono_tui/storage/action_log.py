"""A run's latest actions, which games.db has yet to take in.

Adding one is a single small write, and that is all the storing that a frame waits for.
"""

import struct
import zlib
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import msgspec
from msgspec import Struct

from ..rules.checkpoints import Checkpoint
from ..rules.contract import Outcome, Score
from .patches import Patch, patch_for, patched
from .steps import Step, StepText


class Standing(Struct, frozen=True, array_like=True):
    summary: str
    outcome: Outcome | None
    score: Score
    played_at: float


class Progress(NamedTuple):
    """Where a run stood after a step. Taken at once, so that a later fault can't spoil it."""

    step: int
    state: bytes
    notes: bytes
    checkpoints: Mapping[str, Checkpoint]


class Start(Struct, frozen=True, array_like=True, tag=1):
    """The save that a log goes on from. It fits no other, such as a backup's."""

    run: str
    sitting: str
    step: int
    rules: str


class _Action(Struct, array_like=True, tag=2):
    step: Step
    standing: Standing
    state: Patch
    notes: Patch
    checkpoints: dict[str, tuple[str, Patch] | None]  # those that changed, or went


class _Shown(Struct, array_like=True, tag=3):
    step: StepText


# Each record's length, and a checksum of it and all before it.
_HEADER = struct.Struct("<II")
_DECODER = msgspec.msgpack.Decoder(Start | _Action | _Shown)


class ActionLog:
    """The file's bytes, and what they add up to."""

    def __init__(self, start: Start, base: Progress) -> None:
        self.start, self.base, self.latest = start, base, base
        self.standing: Standing | None = None  # unless there is no action yet
        self.steps: list[StepText] = []
        self.unshown: Step | None = None  # the latest, until its frame has been added
        self.data, self._checksum = bytearray(), 0
        self._append(start)

    @classmethod
    def read(cls, data: bytes, base: Progress) -> "ActionLog":
        """`data` must have a start, and `base` be the save that it names."""
        start, *records = _records_in(data)
        assert isinstance(start, Start)
        log = cls(start, base)
        for record in records:
            if isinstance(record, _Shown):
                log.steps.append(record.step)
                log.unshown = None
            elif isinstance(record, _Action):
                log.latest = _after(log.latest, record)
                log.standing, log.unshown = record.standing, record.step
        return log

    def add_action(self, step: Step, standing: Standing, after: Progress) -> None:
        before = self.latest
        changes: dict[str, tuple[str, Patch] | None] = {
            name: (checkpoint.summary, patch_for(before.state, checkpoint.state))
            for name, checkpoint in after.checkpoints.items()
            if checkpoint is not before.checkpoints.get(name)
        }
        changes |= dict.fromkeys(before.checkpoints.keys() - after.checkpoints.keys())
        state, notes = patch_for(before.state, after.state), patch_for(before.notes, after.notes)
        self._append(_Action(step, standing, state, notes, changes))
        self.latest, self.standing, self.unshown = after, standing, step

    def add_shown(self, step: StepText) -> None:
        self._append(_Shown(step))
        self.steps.append(step)
        self.unshown = None

    def _append(self, record: Struct) -> None:
        packed = msgspec.msgpack.encode(record)
        self._checksum = zlib.crc32(packed, self._checksum)
        self.data += _HEADER.pack(len(packed), self._checksum) + packed


def start_of(data: bytes) -> Start | None:
    first = next(_records_in(data), None)
    return first if isinstance(first, Start) else None


def _records_in(data: bytes) -> Iterator[Start | _Action | _Shown]:
    """Up to the first that a kill, a full disk or a power cut has left unfinished."""
    at = checksum = 0
    while at + _HEADER.size <= len(data):
        length, expected = _HEADER.unpack_from(data, at)
        at += _HEADER.size + length
        packed = data[at - length : at]
        if (checksum := zlib.crc32(packed, checksum)) != expected:
            return
        try:
            yield _DECODER.decode(packed)
        except msgspec.DecodeError:
            return


def _after(before: Progress, action: _Action) -> Progress:
    checkpoints = dict(before.checkpoints)
    for name, change in action.checkpoints.items():
        if change is None:
            checkpoints.pop(name, None)
        else:
            checkpoints[name] = Checkpoint(change[0], patched(before.state, change[1]))
    state, notes = patched(before.state, action.state), patched(before.notes, action.notes)
    return Progress(before.step + 1, state, notes, checkpoints)
