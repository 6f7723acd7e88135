"""A replay as a file. It is read a piece at a time, so its length costs no memory."""

import gzip
import io
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import BinaryIO, cast

import msgspec
from msgspec import Struct, structs

from ..rules.contract import BadState
from ..rules.text import plain, read_text
from .errors import BadFile
from .replay import Heading, Replay
from .steps import (
    CHUNK_STEPS,
    DAMAGE,
    MAX_COMMAND_BYTES,
    StepText,
    StoredStep,
    damaged,
    in_chunks,
    texts_of,
    with_whole_frames,
)

FORMAT = 3

_MB = 1024 * 1024
MAX_STEPS = 1_000_000
MAX_BYTES = 1024 * _MB
MAX_CHUNK_BYTES = 4 * _MB
MAX_HEADING_BYTES = 32 * _MB
MAX_EDITED_BYTES = 64 * _MB

_TOO_MANY = f"it has more steps than the limit of {MAX_STEPS:,}"
_TOO_LARGE = "it is larger than the limit of 1 GB, unpacked"
_LARGE_CHUNK = "the steps from one whole frame to the next are larger than the limit of 4 MB"
_LARGE_HEADING = "its first state is larger than the limit of 32 MB"

_GZIP = b"\x1f\x8b"
_AS_WRITTEN = re.compile(rb'\{"format":(\d{1,9}),"game":"')
# JSON escapes the quotes in a text, so neither of these can stand inside one.
_STEPS, _NEXT_STEP = b'"steps":[', b',{"command":'


class _Stamp(Struct):
    format: int


class _Steps(Struct):
    steps: list[StoredStep]


def packed(replay: Replay) -> bytes:
    """A gzip file may be a series of them, so the chunks go in as they are.

    Raises `BadState` for one that we would refuse to read.
    """
    fields = {name: getattr(replay, name) for name in Heading.__struct_fields__}
    heading = msgspec.json.encode(fields | {"format": FORMAT})[:-1] + b"," + _STEPS
    sizes = [len(chunk.text()) + 1 for chunk in replay.chunks]
    _refuse_if(len(heading) > MAX_HEADING_BYTES, _LARGE_HEADING)
    _refuse_if(replay.last >= MAX_STEPS, _TOO_MANY)
    _refuse_if(max(sizes) > MAX_CHUNK_BYTES, _LARGE_CHUNK)
    _refuse_if(len(heading) + sum(sizes) + 1 > MAX_BYTES, _TOO_LARGE)
    start, comma, end = (gzip.compress(text, 6, mtime=0) for text in (heading, b",", b"]}"))
    return start + comma.join(chunk.packed for chunk in replay.chunks) + end


def read_replay(path: Path) -> Replay:
    try:
        with path.open("rb") as file:
            return _read(file)
    except OSError as error:
        raise BadFile(f"can't read the replay {path}: {error.strerror}") from error
    except BadState as error:
        raise BadFile(f"can't read the replay {path}: {error}") from error


def unpack(data: bytes) -> Replay:
    """Raises `BadState`."""
    return _read(io.BufferedReader(io.BytesIO(data)))


def _read(file: io.BufferedReader) -> Replay:
    try:
        format, start, rest = _compact_json(file)
        if format > FORMAT:
            raise BadState(
                f"it is from a newer release (format {format}; this one reads up to {FORMAT})"
            )
        document = _Document(start, rest)
        steps = document.steps() if format == FORMAT else with_whole_frames(document.steps())
        chunks = list(in_chunks(_within_limits(texts_of(steps)), level=1))
        heading = document.heading()
    except DAMAGE as error:
        raise damaged(error) from error
    _refuse_if(not chunks, "it has no steps")
    return _as_plain_text(Replay(**structs.asdict(heading), chunks=chunks))


def _compact_json(file: io.BufferedReader) -> tuple[int, bytes, BinaryIO]:
    """Its format, and its text as the game would write it: the start, and a file with the rest."""
    is_packed = file.peek().startswith(_GZIP)
    rest = cast(BinaryIO, gzip.GzipFile(fileobj=file)) if is_packed else file
    # A plain file may have been through an editor, unless it is too large to have been.
    start = rest.read(_MB if is_packed else MAX_EDITED_BYTES + 1)
    if (stamp := _AS_WRITTEN.match(start)) and (is_packed or len(start) > MAX_EDITED_BYTES):
        return int(stamp[1]), start, rest
    start += rest.read(MAX_EDITED_BYTES + 1 - len(start))
    _refuse_if(
        len(start) > MAX_EDITED_BYTES,
        "it is not as the game wrote it, and is larger than the limit of 64 MB for such a file",
    )
    text = read_text(start).strip()
    _refuse_if(not text.startswith("{"), "it is not a replay" if text else "it is empty")
    format = msgspec.json.decode(text, type=_Stamp).format
    return format, b"", io.BytesIO(msgspec.json.format(text.encode(), indent=-1))


class _Document:
    """One JSON object, whose steps are decoded as they come."""

    def __init__(self, start: bytes, rest: BinaryIO) -> None:
        self._blocks = _blocks_of(io.BytesIO(start), rest)
        self._before = self._text = b""

    def steps(self) -> Iterator[StoredStep]:
        for block in self._blocks:
            self._text += block
            if not self._before:
                before, found, after = self._text.partition(_STEPS)
                _refuse_if(len(before + found) > MAX_HEADING_BYTES, _LARGE_HEADING)
                if not found:
                    continue
                self._before, self._text = before, after
            if (cut := self._text.rfind(_NEXT_STEP)) > 0:
                yield from self._decoded(self._text[:cut] + b"]}")
                self._text = self._text[cut + 1 :]
            _refuse_if(len(self._text) > MAX_CHUNK_BYTES + 2, _LARGE_CHUNK)
        _refuse_if(not self._before, "it is damaged (it has no steps)")
        yield from self._decoded(self._text)

    def heading(self) -> Heading:
        """Once the steps have been read, since a tool may have put some keys behind them."""
        return msgspec.json.decode(self._before + _STEPS + self._text, type=Heading)

    def _decoded(self, text: bytes) -> Iterator[StoredStep]:
        for step in msgspec.json.decode(b"{" + _STEPS + text, type=_Steps).steps:
            if len(step.command) > MAX_COMMAND_BYTES:
                raise BadState("a command is larger than the limit of 4 KB")
            yield step


def _blocks_of(*files: BinaryIO) -> Iterator[bytes]:
    size = 0
    for file in files:
        while block := file.read(_MB):
            _refuse_if((size := size + len(block)) > MAX_BYTES, _TOO_LARGE)
            yield block


def _within_limits(steps: Iterable[StepText]) -> Iterator[StepText]:
    first = size = 0
    for step in steps:
        if step.is_whole:
            first, size = step.number, 0
        size += len(step.text) + 1
        _refuse_if(step.number >= MAX_STEPS, _TOO_MANY)
        _refuse_if(size > MAX_CHUNK_BYTES, _LARGE_CHUNK)
        _refuse_if(step.number - first >= CHUNK_STEPS, "it is damaged (a whole frame is missing)")
        yield step


def _refuse_if(is_wrong: bool, cause: str) -> None:
    if is_wrong:
        raise BadState(cause)


def _as_plain_text(replay: Replay) -> Replay:
    replay.name, replay.rules = plain(replay.name), plain(replay.rules)
    replay.daily = replay.daily and plain(replay.daily)
    score = replay.score
    replay.score = structs.replace(
        score,
        fate=plain(score.fate),
        place=plain(score.place),
        hero=score.hero and plain(score.hero),
    )
    return replay
