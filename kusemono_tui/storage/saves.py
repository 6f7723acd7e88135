"""One run's rows in games.db: reading its save, and moving it forward."""

import sqlite3
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

import msgspec
from msgspec import Raw

from ..rules.checkpoints import Checkpoint
from ..rules.contract import BadState
from ..rules.text import plain
from .action_log import ActionLog, Progress, start_of
from .database import transaction
from .errors import CannotResume, StorageError
from .steps import Chunk, Step, StepText, StoredStep, in_chunks, texts_of, with_whole_frames


class Save(NamedTuple):
    progress: Progress
    sitting: str | None  # a random name for the latest time that the run was opened
    unshown: Step | None  # the latest step, if the process died before it had a frame


def load(database: sqlite3.Connection, run_id: str) -> Save:
    """Of a suspended run. Damaged notes count as none: the run can do without them."""
    row = database.execute(
        "SELECT outcome, step, state, notes, sitting, unshown FROM runs"
        " LEFT JOIN states ON run = id AND moment = 'latest' WHERE id = ?",
        (run_id,),
    ).fetchone()
    if row is None or row[0] is not None:
        raise CannotResume("it has ended")
    _, step, state, notes, sitting, unshown = row
    if not (isinstance(step, int) and (state := _unpacked(state))):
        raise CannotResume("its save is damaged, and was left as it is")
    # A damaged one has no state, so that it fails alone, and only if it is asked for.
    query = "SELECT name, summary, state FROM checkpoints WHERE run = ?"
    checkpoints = {
        str(name): Checkpoint(plain(str(summary)), _unpacked(packed))
        for name, summary, packed in database.execute(query, (run_id,))
    }
    return Save(Progress(step, state, _unpacked(notes), checkpoints), sitting, _step_in(unshown))


def recover(database: sqlite3.Connection, data: bytes) -> bool:
    """Take in a log that was left behind. Say whether it has nothing more to give."""
    if (start := start_of(data)) is None:
        return True
    query = "SELECT step FROM runs WHERE id = ? AND sitting = ?"
    row = database.execute(query, (start.run, start.sitting)).fetchone()
    if row is None or not isinstance(row[0], int) or row[0] < start.step:
        return False  # It goes with another games.db, which may yet be put back.
    if row[0] == start.step:
        try:
            base = load(database, start.run).progress
        except CannotResume:
            return False
        take_in(database, ActionLog.read(data, base))
    return True


def take_in(database: sqlite3.Connection, log: ActionLog) -> None:
    """All or nothing. Some of it may have been taken in before."""
    id, latest, standing = log.start.run, log.latest, log.standing
    if standing is None and not log.steps:
        return
    with transaction(database):
        moved = database.execute(
            "UPDATE runs SET step = ?, unshown = ? WHERE id = ? AND sitting = ?"
            " AND step BETWEEN ? AND ?",
            (
                latest.step,
                log.unshown and msgspec.msgpack.encode(log.unshown),
                *(id, log.start.sitting, log.base.step, latest.step),
            ),
        )
        # The claim should make this impossible, but some network drives ignore locks.
        if moved.rowcount != 1:
            raise StorageError("this run has been continued in another window")
        _add_steps(database, id, log.steps)
        if standing is None:
            return
        database.execute(
            "UPDATE runs SET played_at = ?, summary = ?, outcome = ?, score = ?,"
            " rules = CASE rules WHEN ? THEN rules ELSE 'mixed' END WHERE id = ?",
            (
                *(standing.played_at, standing.summary, standing.outcome),
                *(msgspec.json.encode(standing.score).decode(), log.start.rules, id),
            ),
        )
        if standing.outcome:
            latest = latest._replace(notes=b"", checkpoints={})
        write_progress(database, id, latest, log.base)


def write_progress(
    database: sqlite3.Connection, run_id: str, new: Progress, old: Progress | None
) -> None:
    notes = _packed(new.notes) if new.notes else None
    database.execute("UPDATE runs SET notes = ? WHERE id = ?", (notes, run_id))
    write_state(database, run_id, "latest", new.state)
    query = "SELECT rowid, name FROM checkpoints WHERE run = ?"
    for row, name in database.execute(query, (run_id,)).fetchall():
        if str(name) not in new.checkpoints:
            database.execute("DELETE FROM checkpoints WHERE rowid = ?", (row,))
    for name, checkpoint in new.checkpoints.items():
        if old is None or checkpoint is not old.checkpoints.get(name):
            row = (run_id, name, checkpoint.summary, _packed(checkpoint.state))
            database.execute("INSERT OR REPLACE INTO checkpoints VALUES (?, ?, ?, ?)", row)


def write_state(database: sqlite3.Connection, run_id: str, moment: str, state: bytes) -> None:
    database.execute(
        "INSERT INTO states VALUES (?, ?, ?)"
        " ON CONFLICT (run, moment) DO UPDATE SET state = excluded.state",
        (run_id, moment, _packed(state)),
    )


def chunks_of(database: sqlite3.Connection, run_id: str) -> list[Chunk]:
    """Raises `BadState` if a release's steps are damaged."""
    return [*_released_chunks(database, run_id), *_chunks(database, run_id)]


def convert_steps(database: sqlite3.Connection, run_id: str) -> None:
    """Put a release's steps in chunks, once, which is quicker to read and takes less room."""
    with suppress(BadState):  # Damaged ones are left as they are.
        if chunks := list(_released_chunks(database, run_id)):
            with transaction(database):
                _write_chunks(database, run_id, chunks)
                database.execute("DELETE FROM steps WHERE run = ?", (run_id,))


def with_steps(chunks: list[Chunk], steps: list[StepText]) -> list[Chunk]:
    """Those that aren't there yet go on the last chunk, until one begins another."""
    steps = [step for step in steps if not chunks or step.number >= chunks[-1].end]
    added = list(in_chunks(steps))
    if chunks and added and not steps[0].is_whole and chunks[-1].end == added[0].first:
        with suppress(BadState):  # A damaged one is left as it is.
            old, new = chunks[-1], added[0]
            joined = Chunk.of(old.first, old.length + new.length, old.text() + b"," + new.text())
            return [*chunks[:-1], joined, *added[1:]]
    return chunks + added


def _add_steps(database: sqlite3.Connection, run_id: str, steps: list[StepText]) -> None:
    last = _chunks(database, run_id, most=1)
    _write_chunks(database, run_id, (one for one in with_steps(last, steps) if one not in last))


def _chunks(database: sqlite3.Connection, run_id: str, most: int = -1) -> list[Chunk]:
    rows = database.execute(
        "SELECT CAST(first AS INTEGER), CAST(length AS INTEGER), CAST(steps AS BLOB) FROM chunks"
        " WHERE run = ? ORDER BY first DESC LIMIT ?",
        (run_id, most),
    )
    return [Chunk(*row) for row in rows][::-1]


def _write_chunks(database: sqlite3.Connection, run_id: str, chunks: Iterable[Chunk]) -> None:
    rows = [(run_id, *chunk) for chunk in chunks]
    database.executemany("INSERT OR REPLACE INTO chunks VALUES (?, ?, ?, ?)", rows)


def _released_chunks(database: sqlite3.Connection, run_id: str) -> Iterator[Chunk]:
    query = "SELECT CAST(coalesce(min(step), 0) AS INTEGER) FROM steps WHERE run = ?"
    (first,) = database.execute(query, (run_id,)).fetchone()
    query = "SELECT command, events, frame FROM steps WHERE run = ? ORDER BY step"
    steps = (
        StoredStep(Raw(str(command)), Raw(str(events)), Raw(str(frame)))
        for command, events, frame in database.execute(query, (run_id,))
    )
    return in_chunks(texts_of(with_whole_frames(steps), first), level=3)


def _step_in(packed: bytes | None) -> Step | None:
    try:
        return None if packed is None else msgspec.msgpack.decode(packed, type=Step)
    except (ValueError, TypeError):
        return None


def _packed(state: bytes) -> bytes:
    """zlib's checksum is what shows a garbled save for what it is."""
    return zlib.compress(state, level=1)


def _unpacked(packed: bytes) -> bytes:
    try:
        return zlib.decompress(packed)
    except (zlib.error, TypeError):
        return b""
