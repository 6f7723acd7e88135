"""games.db: its tables, how it is opened, and what its errors mean."""

import errno
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from .errors import StorageError, Unfit, Unusable, Unwritable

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
    (
        # In place of `steps` and `replays`, which now hold only what a release put there.
        """CREATE TABLE chunks (
            run TEXT NOT NULL REFERENCES runs,
            first INTEGER NOT NULL,
            length INTEGER NOT NULL,
            steps BLOB NOT NULL,
            PRIMARY KEY (run, first)
        )""",
        "ALTER TABLE runs ADD COLUMN sitting TEXT",
        "ALTER TABLE runs ADD COLUMN unshown BLOB",
    ),
)

# Another window holds the lock while it waits for the disk; a stuck one must not freeze this game.
_BUSY_SECONDS = 1
_PASSING = (errno.ENOSPC, errno.EDQUOT, errno.EROFS)
_DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


def opened(path: Path, options: str = "") -> closing[sqlite3.Connection]:
    """Always by a URI of our own making, since SQLite would take `file:x/games.db` for one."""
    uri = f"{path.absolute().as_uri()}?{options}"
    database = sqlite3.connect(uri, timeout=_BUSY_SECONDS, isolation_level=None, uri=True)
    # Garbled text is shown as it is; the default would fail the whole query.
    database.text_factory = lambda text: text.decode(errors="replace")
    return closing(database)


@contextmanager
def connected(path: Path) -> Iterator[sqlite3.Connection]:
    """For writing, to a file that has been inspected."""
    with opened(path) as database:
        # A commit waits for the disk. On macOS only these two make the drive empty its cache.
        database.execute("PRAGMA fullfsync = ON")
        database.execute("PRAGMA checkpoint_fullfsync = ON")
        database.execute("PRAGMA synchronous = FULL")
        if version_of(database, path) < len(MIGRATIONS):
            _migrate(database, path)
        yield database
        # Deleting the journal is the commit. SQLite's own wait for that fails on some folders.
        if database.total_changes:
            wait_for_the_disk(path.parent)


def wait_for_the_disk(path: Path) -> None:
    """As far as its file system can: a virtual machine's folder may refuse this for a directory."""
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    except OSError:
        if not path.is_dir():
            raise
    finally:
        os.close(descriptor)


def leave_wal_mode(path: Path) -> None:
    """Formats 1 and 2 used it. It needs shared memory, and a log that fits any copy of the file."""
    with opened(path) as database:
        database.execute("PRAGMA locking_mode = EXCLUSIVE")  # which reads the log without any
        database.execute("PRAGMA checkpoint_fullfsync = ON")
        database.execute("PRAGMA journal_mode = DELETE")
    path.with_name(f"{path.name}-shm").unlink(missing_ok=True)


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
        raise Unfit(f"{path} is damaged (garbled text)") from error
    except OSError as error:
        raise Unwritable(f"{error.strerror}: {path}") from error


def _explain(error: sqlite3.Error, path: Path) -> StorageError:
    if getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGED:
        return Unfit(f"{path} is damaged ({error})")
    return Unwritable(f"{error}: {path}")


def make_directory(directory: Path) -> None:
    try:
        directory.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        cause = "it is not a directory" if isinstance(error, FileExistsError) else error.strerror
        if error.errno in _PASSING:
            raise Unwritable(f"{cause}: {directory}") from error
        raise Unusable(f"can't use {directory} as the save directory: {cause}") from error


def version_of(database: sqlite3.Connection, path: Path) -> int:
    owner, version, tables = database.execute(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if owner != APPLICATION_ID and (owner or version or tables):
        raise Unfit(f"{path} belongs to another program")
    if version > len(MIGRATIONS):
        raise Unfit(
            f"{path} is from a newer release (format {version}; this one reads up to "
            f"{len(MIGRATIONS)})",
            "Upgrade, or choose another --save-dir.",
        )
    return int(version)


def _migrate(database: sqlite3.Connection, path: Path) -> None:
    with transaction(database):
        # Asked again under the lock, in case another window has just done it.
        for migration in MIGRATIONS[version_of(database, path) :]:
            for statement in migration:
                database.execute(statement)
        database.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        database.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
