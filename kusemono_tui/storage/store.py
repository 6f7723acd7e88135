"""One save directory, and the runs that are suspended in it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import msgspec

from ..rules.contract import Edition, Score, shelf_for
from ..rules.text import plain
from . import saves
from .claim import LOGS, Claim, DirectoryLock
from .database import FILE_NAME, connected, explained, leave_wal_mode, make_directory
from .errors import StorageError, Unusable
from .inspection import inspected, is_in_wal_mode

Fingerprint = tuple[int, ...]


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


class Store:
    """games.db is open only while it is in use, so it may be deleted or replaced at other times."""

    def __init__(self, directory: Path) -> None:
        self.directory, self.path = directory, directory / FILE_NAME
        self.fingerprint: Fingerprint | None = None  # of the file, as this window last left it
        self._lock: DirectoryLock | None = None

    @property
    def exists(self) -> bool:
        return self._fingerprint() is not None

    def is_as(self, fingerprint: Fingerprint | None) -> bool:
        return fingerprint is not None and self._fingerprint() == fingerprint

    def close(self) -> None:
        if self._lock is not None:
            self._lock.close()
        self._lock = self.fingerprint = None

    @contextmanager
    def open(self) -> Iterator[sqlite3.Connection]:
        """Whenever something else has changed the file, it is inspected before it is written to."""
        with explained(self.path):
            if not self.is_as(self.fingerprint):
                self._inspect()
        try:
            with explained(self.path), connected(self.path) as database:
                yield database
        except Unusable:
            self.fingerprint = None
            raise
        self.fingerprint = self._fingerprint()

    @contextmanager
    def up_to_date(self) -> Iterator[sqlite3.Connection]:
        """With the logs of windows that died taken in, as far as that can be done for now."""
        with self.open() as database:
            for path in self.directory.glob(LOGS):
                with (
                    suppress(StorageError),
                    explained(path),
                    closing(Claim(path)) as claim,
                ):
                    if saves.recover(database, claim.read()):
                        claim.empty()
            yield database

    def suspended(self, *shelves: str) -> list[Suspended]:
        """The runs that can be continued, the latest first."""
        marks = ", ".join("?" * len(shelves))
        with self.up_to_date() as database:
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

    def _inspect(self) -> None:
        make_directory(self.directory)
        lock = DirectoryLock(self.directory)
        self.close()
        self._lock = lock
        if self.exists:
            with inspected(self.path):
                pass
            if is_in_wal_mode(self.path):
                leave_wal_mode(self.path)

    def _fingerprint(self) -> Fingerprint | None:
        try:
            found = self.path.stat()
        except OSError:
            return None
        return found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns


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
