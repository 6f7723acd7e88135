"""Making sure of a database before anything is written to it, and without changing it."""

import fcntl
import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache
from itertools import chain
from pathlib import Path

from .database import MIGRATIONS, opened, version_of
from .errors import Unfit, Unusable, Unwritable

# From the header, as sqlite.org/fileformat2.html gives it.
_HEADER_BYTES = 100
_WRITE_VERSION, _WAL = slice(18, 19), b"\2"
_CHANGE_COUNTER = slice(24, 28)

_COLUMNS = "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
# What formats 1 and 2 always wrote together: a step, and the run's note of it.
_RUNS_OUT_OF_STEP = """
    SELECT 1 FROM runs JOIN steps ON run = id GROUP BY id
    HAVING max(steps.step) != runs.step OR count(*) != runs.step - min(steps.step) + 1"""


@contextmanager
def inspected(path: Path) -> Iterator[sqlite3.Connection]:
    """What the file holds, for reading, if that is ours and whole.

    SQLite applies a log that a killed process left to whichever file now has that name, even an
    older copy. So such a log is first tried on a copy.
    """
    if path.is_dir():
        raise Unfit(f"{path} is a directory, not a save file")
    check_no_release_has_open(path)
    leftover = _leftover_of(path)
    if leftover is None:
        # To read a file in WAL mode in any other way, SQLite makes a log and shared memory.
        with opened(path, "immutable=1" if is_in_wal_mode(path) else "mode=ro") as database:
            _check(database, path)
            yield database
        return
    with tempfile.TemporaryDirectory(prefix="kusemono-") as folder:
        for file in (leftover, path):
            shutil.copyfile(file, Path(folder, file.name))
        copy = Path(folder, path.name)
        with opened(copy) as database:
            database.execute("PRAGMA locking_mode = EXCLUSIVE")  # so it needs no shared memory
            if not _fits(leftover, path, database, copy):
                raise Unusable(
                    f"{leftover} was left by a game that was killed, and doesn't fit {path.name}. "
                    f"Both were left as they are. If {path.name} is a backup that you put there, "
                    f"delete {leftover.name}."
                )
            yield database


def check_no_release_has_open(path: Path) -> None:
    """One of format 1 or 2 holds a lock on the shared memory, and its log is no leftover."""
    if (shared := Path(f"{path}-shm")).is_file() and os.access(shared, os.W_OK):
        with shared.open("r+b") as file:
            try:
                fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except (BlockingIOError, PermissionError):
                raise Unwritable(f"a game is open in an earlier release: {path}") from None


def is_in_wal_mode(path: Path) -> bool:
    return _header(path)[_WRITE_VERSION] == _WAL


def _leftover_of(path: Path) -> Path | None:
    wal = path.with_name(f"{path.name}-wal")
    if path.stat().st_size == 0:
        return None  # SQLite deletes the logs of an empty file.
    if wal.is_file() and wal.stat().st_size:
        return wal
    journal = path.with_name(f"{path.name}-journal")
    if journal.exists():
        # It may be another window's, in the middle of a write. Only SQLite's locks can tell.
        try:
            with opened(path, "mode=ro") as database:
                database.execute("PRAGMA schema_version")
        except sqlite3.Error as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_READONLY_ROLLBACK:
                raise
            return journal
    return None


def _fits(leftover: Path, path: Path, database: sqlite3.Connection, copy: Path) -> bool:
    is_wal = leftover.name.endswith("-wal")
    try:
        version = version_of(database, path)
        if _flaw_in(database, version):
            return False
        if is_wal:
            is_out_of_step = version and database.execute(_RUNS_OUT_OF_STEP).fetchone()
            return is_in_wal_mode(path) and not is_out_of_step
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        if isinstance(error, sqlite3.OperationalError):
            raise
        return False
    # A journal undoes one write, which may or may not have reached the header.
    before, after = (int.from_bytes(_header(file)[_CHANGE_COUNTER]) for file in (copy, path))
    return after - before in (0, 1)


def _check(database: sqlite3.Connection, path: Path) -> None:
    if flaw := _flaw_in(database, version_of(database, path)):
        raise Unfit(f"{path} is damaged ({flaw})")


def _flaw_in(database: sqlite3.Connection, version: int) -> str | None:
    (verdict,) = database.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        return str(verdict).splitlines()[-1]
    missing = _columns_of_format(version).difference(database.execute(_COLUMNS))
    return f"the table {min(missing)[0]} is not whole" if missing else None


@cache
def _columns_of_format(version: int) -> frozenset[tuple[str, str]]:
    with closing(sqlite3.connect(":memory:")) as database:
        for statement in chain(*MIGRATIONS[:version]):
            database.execute(statement)
        return frozenset(database.execute(_COLUMNS))


def _header(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(_HEADER_BYTES)
