"""Opening games.db, and leaving alone any file that this release doesn't understand."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from .errors import StorageError, Unusable, Unwritable

FILE_NAME = "games.db"
APPLICATION_ID = int.from_bytes(b"KUSE")

# The format version is the number of these that a file has been through. Add; never edit.
MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        # A seed can exceed SQLite's signed integers, so it is text. A scenario has none.
        """CREATE TABLE runs (
            id TEXT PRIMARY KEY,
            game TEXT NOT NULL,
            name TEXT NOT NULL,
            seed TEXT,
            started_at REAL NOT NULL,
            played_at REAL NOT NULL,
            step INTEGER NOT NULL,
            summary TEXT NOT NULL,
            outcome TEXT,
            daily TEXT,
            rules TEXT NOT NULL,
            score TEXT NOT NULL
        )""",
        """CREATE TABLE states (
            run TEXT NOT NULL REFERENCES runs,
            moment TEXT NOT NULL CHECK (moment IN ('first', 'latest')),
            state BLOB NOT NULL,
            PRIMARY KEY (run, moment)
        )""",
        """CREATE TABLE steps (
            run TEXT NOT NULL REFERENCES runs,
            step INTEGER NOT NULL,
            command TEXT,
            events TEXT NOT NULL,
            frame TEXT NOT NULL,
            PRIMARY KEY (run, step)
        )""",
        "CREATE TABLE replays (run TEXT PRIMARY KEY REFERENCES runs, replay BLOB NOT NULL)",
        "CREATE TABLE lessons (game TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (game, id))",
        """CREATE TABLE pars (
            game TEXT NOT NULL,
            daily TEXT NOT NULL,
            result TEXT NOT NULL,
            PRIMARY KEY (game, daily)
        )""",
    ),
    (
        """CREATE TABLE checkpoints (
            run TEXT NOT NULL REFERENCES runs,
            name TEXT NOT NULL,
            summary TEXT NOT NULL,
            state BLOB NOT NULL,
            PRIMARY KEY (run, name)
        )""",
        """CREATE TABLE preferences (
            game TEXT NOT NULL,
            name TEXT NOT NULL,
            chosen INTEGER NOT NULL,
            PRIMARY KEY (game, name)
        )""",
        "ALTER TABLE runs ADD COLUMN notes BLOB",
    ),
)

# Another window holds the lock for under a millisecond; a stuck one must not freeze this game.
_BUSY_SECONDS = 0.5
_PASSING = (errno.ENOSPC, errno.EDQUOT, errno.EROFS)
_DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_ADVICE = "It was left as it is. Move it away, or choose another --save-dir."


def connect(directory: Path) -> sqlite3.Connection:
    path = directory / FILE_NAME
    _make_directory(directory)
    with explained(path):
        if path.is_dir():
            raise Unusable(f"{path} is a directory, not a save file. {_ADVICE}")
        if path.exists():
            _peek(path)
        database = sqlite3.connect(path, timeout=_BUSY_SECONDS, isolation_level=None)
        try:
            version = _version(database, path)
            # A commit then survives the death of the process without waiting for the disk.
            database.execute("PRAGMA journal_mode = WAL")
            database.execute("PRAGMA synchronous = NORMAL")
            # A checkpoint does wait, so this is only a backstop to `Store.settle`.
            database.execute("PRAGMA wal_autocheckpoint = 8000")
            if version < len(MIGRATIONS):
                _migrate(database, path)
        except BaseException:
            database.close()
            raise
    return database


@contextmanager
def transaction(database: sqlite3.Connection) -> Iterator[None]:
    database.execute("BEGIN IMMEDIATE")
    with database:
        yield


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn the errors of SQLite and the system into ours."""
    try:
        yield
    except sqlite3.Error as error:
        raise _explain(error, path) from error
    except UnicodeDecodeError as error:  # SQLite's own message has quoted a garbled name
        raise Unusable(f"{path} is damaged (garbled text). {_ADVICE}") from error
    except OSError as error:
        raise Unwritable(f"{error.strerror}: {path}") from error


def _explain(error: sqlite3.Error, path: Path) -> StorageError:
    if getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGED:
        return Unusable(f"{path} is damaged ({error}). {_ADVICE}")
    return Unwritable(f"{error}: {path}")


def _make_directory(directory: Path) -> None:
    try:
        directory.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        cause = "it is not a directory" if isinstance(error, FileExistsError) else error.strerror
        if error.errno in _PASSING:
            raise Unwritable(f"{cause}: {directory}") from error
        raise Unusable(f"can't use {directory} as the save directory: {cause}") from error


def _peek(path: Path) -> None:
    """Check the file read-only first: merely closing a writable connection can change it."""
    try:
        with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)) as database:
            _version(database, path)
    except sqlite3.OperationalError as error:
        # A write was cut short, and only a writer can roll it back.
        if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_READONLY:
            raise


def _version(database: sqlite3.Connection, path: Path) -> int:
    owner, version, tables = database.execute(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if owner != APPLICATION_ID and (owner or version or tables):
        raise Unusable(f"{path} belongs to another program. {_ADVICE}")
    if version > len(MIGRATIONS):
        raise Unusable(
            f"{path} is from a newer release (format {version}; this one reads up to "
            f"{len(MIGRATIONS)}). It was left as it is. Upgrade, or choose another --save-dir."
        )
    return int(version)


def _migrate(database: sqlite3.Connection, path: Path) -> None:
    with transaction(database):
        # Asked again under the lock, in case another window has just done it.
        for migration in MIGRATIONS[_version(database, path) :]:
            for statement in migration:
                database.execute(statement)
        database.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        database.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
