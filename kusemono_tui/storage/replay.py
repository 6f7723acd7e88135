"""A finished run: its commands, and beside each what the player then saw."""

import gzip
import io
import zlib
from itertools import accumulate
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from ..rules.contract import BadState, Edition, Event, Frame, Outcome, Ruleset, Score
from ..rules.text import plain, read_text
from .deltas import patched
from .errors import BadFile

FORMAT = 2
_CLASSIC_FORMAT = 1  # which a release that has no other edition can still read
MAX_BYTES = 64 * 1024 * 1024
MAX_STEPS = 200_000

_GZIP = b"\x1f\x8b"
_TOO_LARGE = "it is larger than the limit of 64 MB"


class Step(Struct):
    command: Any  # None for the opening
    events: list[Event]
    frame: Frame  # what differs from the frame before


class Replay(Struct, kw_only=True):
    format: int = _CLASSIC_FORMAT
    game: str
    name: str
    seed: int | None
    daily: str | None
    ended_at: float
    rules: str
    outcome: Outcome
    score: Score
    first: str  # the state before any command
    digest: str  # of the last state
    steps: list[Step]

    def frames(self) -> list[Frame]:
        """Raises `BadState`."""
        empty: Frame = {}
        return list(accumulate((step.frame for step in self.steps), patched, initial=empty))[1:]

    def packed(self) -> bytes:
        return gzip.compress(msgspec.json.encode(self), compresslevel=6, mtime=0)


def format_for(edition: Edition) -> int:
    return _CLASSIC_FORMAT if edition is Edition.CLASSIC else FORMAT


class _Stamp(Struct):
    format: int


def read_replay(path: Path) -> Replay:
    try:
        with path.open("rb") as file:
            return unpack(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise BadFile(f"can't read the replay {path}: {error.strerror}") from error
    except BadState as error:
        raise BadFile(f"can't read the replay {path}: {error}") from error


def unpack(data: bytes) -> Replay:
    """Packed, or as plain JSON that has been through an editor. Raises `BadState`."""
    try:
        if len(data) <= MAX_BYTES and data.startswith(_GZIP):
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise BadState(_TOO_LARGE)
        text = read_text(data).strip()
        if not text.startswith("{"):
            raise BadState("it is not a replay" if text else "it is empty")
        if (format := msgspec.json.decode(text, type=_Stamp).format) > FORMAT:
            raise BadState(
                f"it is from a newer release (format {format}; this one reads up to {FORMAT})"
            )
        replay = msgspec.json.decode(text, type=Replay)
    except BadState:
        raise
    except (ValueError, OSError, EOFError, zlib.error, RecursionError) as error:
        raise BadState(f"it is damaged ({plain(str(error))[:200]})") from error
    if not 0 < len(replay.steps) <= MAX_STEPS:
        raise BadState(f"it has {len(replay.steps):,} steps, and the limit is 1 to {MAX_STEPS:,}")
    return _as_plain_text(replay)


def checked_frames(replay: Replay, rules: Ruleset) -> list[Frame]:
    """Every frame, each known to make a view. Raises `BadState`."""
    edition, hero = rules.editions.get(replay.score.edition), replay.score.hero
    if edition is None or hero not in (None, *edition.heroes):
        raise BadState("it is damaged (its game has no such hive or assassin)")
    frames = replay.frames()
    for frame in frames:
        rules.from_frame(frame)
    return frames


def _as_plain_text(replay: Replay) -> Replay:
    replay.name, replay.rules = plain(replay.name), plain(replay.rules)
    replay.daily = replay.daily and plain(replay.daily)
    score = replay.score
    replay.score = msgspec.structs.replace(
        score,
        fate=plain(score.fate),
        place=plain(score.place),
        hero=score.hero and plain(score.hero),
    )
    for step in replay.steps:
        step.events = [Event(event.kind, plain(event.text)) for event in step.events]
    return replay
