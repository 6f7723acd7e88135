"""Reading and writing the runs in one save directory."""

import sqlite3
import time
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import msgspec

from ..rules.checkpoints import Checkpoint
from ..rules.contract import Edition, Event, Outcome, Score, shelf_for
from ..rules.text import plain
from .claim import Claim
from .database import FILE_NAME, connect, explained, transaction
from .errors import CannotResume, StorageError, Unusable
from .replay import Step


@dataclass(frozen=True)
class Character:
    id: str
    game: str
    name: str
    seed: int | None  # None in a scenario, which is unranked
    daily: str | None = None  # the date, if it was begun as that day's daily run
    edition: Edition = Edition.CLASSIC

    @property
    def shelf(self) -> str:
        return shelf_for(self.game, self.edition)

    @property
    def origin(self) -> str:
        if self.daily:
            return f"daily {self.daily}"
        return "a scenario" if self.seed is None else f"seed {self.seed}"


class Suspended(NamedTuple):
    character: Character
    summary: str
    played_at: float
    hero: str | None


class Progress(NamedTuple):
    """Where a run stood after a step. Taken at once, so that a later fault can't spoil it."""

    step: int
    state: bytes
    summary: str
    outcome: Outcome | None
    score: Score
    rules: str
    checkpoints: Mapping[str, Checkpoint]
    notes: bytes


_EVENTS = msgspec.json.Decoder(list[Event])


class Store:
    """The database is opened when first needed, and again after each failure to open it."""

    def __init__(self, directory: Path) -> None:
        self.directory = directory
        self._database: sqlite3.Connection | None = None
        self._opened_inode: int | None = None

    @property
    def has_vanished(self) -> bool:
        """SQLite would go on writing to a file that has been deleted or replaced."""
        return self._database is not None and self._inode() != self._opened_inode

    @property
    def exists(self) -> bool:
        return self._inode() is not None

    def close(self) -> None:
        if self._database is not None:
            self._database.close()
            self._database = None

    def settle(self) -> None:
        """Move the latest actions from SQLite's log into the file, and wait for the disk."""
        if self._database is not None and not self.has_vanished:
            with suppress(sqlite3.Error):  # The log still has them, and the next write will tell.
                self._database.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()

    def suspended(self, *shelves: str) -> list[Suspended]:
        """The runs that can be continued, the latest first."""
        marks = ", ".join("?" * len(shelves))
        with self.open() as database:
            rows = database.execute(
                "SELECT game, id, name, seed, daily, summary, CAST(played_at AS REAL), score"
                f" FROM runs WHERE game IN ({marks}) AND outcome IS NULL"
                " ORDER BY played_at DESC, rowid DESC",
                shelves,
            ).fetchall()
        return [
            Suspended(character_of(*columns), plain(str(summary)), when, _hero_in(score))
            for *columns, summary, when, score in rows
        ]

    def last_name(self) -> str | None:
        with self.open() as database:
            row = database.execute(
                "SELECT name FROM runs ORDER BY played_at DESC LIMIT 1"
            ).fetchone()
        return plain(str(row[0])) if row else None

    def claim(self, run_id: str) -> Claim:
        with self.open():
            return Claim(self.directory, run_id)

    def load(self, run_id: str) -> tuple[int, bytes]:
        """The number of a suspended run's latest step, and its state."""
        with self.open() as database:
            row = database.execute(
                "SELECT step, outcome, state FROM runs"
                " LEFT JOIN states ON run = id AND moment = 'latest' WHERE id = ?",
                (run_id,),
            ).fetchone()
        if row is None or row[1] is not None:
            raise CannotResume("it has ended")
        try:
            return int(row[0]), zlib.decompress(row[2])
        except (zlib.error, TypeError, ValueError) as error:
            raise CannotResume("its save is damaged, and was left as it is") from error

    def checkpoints(self, run_id: str) -> dict[str, Checkpoint]:
        """A damaged one has no state, so that it fails alone, and only if it is asked for."""
        found = {}
        with self.open() as database:
            query = "SELECT name, summary, state FROM checkpoints WHERE run = ?"
            for name, summary, packed in database.execute(query, (run_id,)):
                try:
                    state = zlib.decompress(packed)
                except (zlib.error, TypeError):
                    state = b""
                found[str(name)] = Checkpoint(plain(str(summary)), state)
        return found

    def notes(self, run_id: str) -> bytes:
        """Damaged ones count as none: the run can do without them."""
        with self.open() as database:
            row = database.execute("SELECT notes FROM runs WHERE id = ?", (run_id,)).fetchone()
        try:
            return zlib.decompress(row[0])
        except (zlib.error, TypeError):
            return b""

    def log(self, run_id: str, turns: int) -> list[list[Event]]:
        """The events of the latest steps that had something to say, oldest first."""
        log: list[list[Event]] = []
        with self.open() as database:
            query = (
                "SELECT events FROM steps WHERE run = ? AND events != '[]'"
                " ORDER BY step DESC LIMIT ?"
            )
            for (events,) in database.execute(query, (run_id, turns)):
                try:
                    log.append(_EVENTS.decode(events))
                except (msgspec.DecodeError, TypeError, ValueError):
                    log.append([Event("damaged", "(This part of the log is damaged.)")])
        return log[::-1]

    def write(
        self,
        character: Character,
        first: bytes,
        steps: Sequence[Step],
        latest: Progress,
        kept: Mapping[str, Checkpoint],
    ) -> None:
        """Add some steps and the state that they led to, all or nothing.

        `first` is the state before any command; it is written with step 0. `kept` has the
        checkpoints that earlier writes stored.
        """
        now, id, stored = time.time(), character.id, latest.step - len(steps)
        with self.open() as database, transaction(database):
            # New, or its database was deleted under it and it goes on in a fresh one.
            if not database.execute("SELECT 1 FROM runs WHERE id = ?", (id,)).fetchone():
                seed, kept = None if character.seed is None else str(character.seed), {}
                who = (id, character.shelf, character.name, seed)
                database.execute(
                    "INSERT INTO runs VALUES (?, ?, ?, ?, ?, ?, ?, '', NULL, ?, ?, '', NULL)",
                    (*who, now, now, stored, character.daily, latest.rules),
                )
            if stored < 0:
                database.execute("INSERT INTO states VALUES (?, 'first', ?)", (id, _packed(first)))
            notes = _packed(latest.notes) if latest.notes and not latest.outcome else None
            standing = (latest.summary, latest.outcome, _json(latest.score), notes, latest.rules)
            moved = database.execute(
                "UPDATE runs SET step = ?, played_at = ?, summary = ?, outcome = ?, score = ?,"
                " notes = ?, rules = CASE rules WHEN ? THEN rules ELSE 'mixed' END"
                " WHERE id = ? AND step = ? AND outcome IS NULL",
                (latest.step, now, *standing, id, stored),
            )
            # The claim should make this impossible, but some network drives ignore locks.
            if moved.rowcount != 1:
                raise StorageError("this run has been continued in another window")
            database.execute(
                "INSERT INTO states VALUES (?, 'latest', ?)"
                " ON CONFLICT (run, moment) DO UPDATE SET state = excluded.state",
                (id, _packed(latest.state)),
            )
            database.executemany(
                "INSERT INTO steps VALUES (?, ?, ?, ?, ?)",
                [
                    (id, number, _json(step.command), _json(step.events), _json(step.frame))
                    for number, step in enumerate(steps, stored + 1)
                ],
            )
            _write_checkpoints(database, id, kept, latest.checkpoints)

    def _inode(self) -> int | None:
        try:
            return (self.directory / FILE_NAME).stat().st_ino
        except OSError:
            return None

    @contextmanager
    def open(self) -> Iterator[sqlite3.Connection]:
        if self.has_vanished:
            self.close()
        if self._database is None:
            self._database = connect(self.directory)
            self._opened_inode = self._inode()
            # Garbled text is shown as it is; the default would fail the whole query.
            self._database.text_factory = lambda text: text.decode(errors="replace")
        try:
            with explained(self.directory / FILE_NAME):
                yield self._database
        except Unusable:
            self.close()
            raise


def character_of(shelf: str, id: object, name: object, seed: object, daily: object) -> Character:
    """One garbled row must not hide the others, so nothing here trusts a column's type."""
    number = int(seed) if isinstance(seed, str) and seed.isdecimal() and len(seed) <= 20 else None
    day = plain(str(daily)) if daily else None
    game, _, edition = shelf.partition("/")
    return Character(
        str(id), game, plain(str(name)), number, day, Edition(edition or Edition.CLASSIC)
    )


def _hero_in(score: str) -> str | None:
    try:
        hero = msgspec.json.decode(score, type=Score).hero
    except (ValueError, TypeError):
        return None
    return hero and plain(hero)


def _write_checkpoints(
    database: sqlite3.Connection,
    run_id: str,
    old: Mapping[str, Checkpoint],
    new: Mapping[str, Checkpoint],
) -> None:
    for name in old.keys() - new.keys():
        database.execute("DELETE FROM checkpoints WHERE run = ? AND name = ?", (run_id, name))
    for name, checkpoint in new.items():
        if checkpoint is not old.get(name):
            row = (run_id, name, checkpoint.summary, _packed(checkpoint.state))
            database.execute("INSERT OR REPLACE INTO checkpoints VALUES (?, ?, ?, ?)", row)


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _packed(state: bytes) -> bytes:
    """zlib's checksum is what shows a garbled save for what it is."""
    return zlib.compress(state, level=1)
