"""Copying a save directory's runs to one file, and putting such a file back."""

import shutil
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from . import saves
from .claim import LOGS, DirectoryLock
from .database import (
    FILE_NAME,
    connected,
    explained,
    leave_wal_mode,
    make_directory,
    opened,
    wait_for_the_disk,
)
from .errors import BadFile, Unfit
from .files import checked_target
from .inspection import check_no_release_has_open, inspected

_SQLITES_OWN = ("-wal", "-shm", "-journal")


class Contents(NamedTuple):
    suspended: int
    finished: int


def back_up(directory: Path, target: Path) -> Contents:
    """It only reads the directory, so games may be open. It replaces only an earlier backup."""
    source = directory / FILE_NAME
    if not source.exists():
        raise BadFile(f"there are no runs to back up in {directory}")
    target = checked_target(target, "backup")
    if target.exists():
        _check_replaceable(target, source)
    with _whole_copy(source, target.parent) as (copy, contents), explained(target):
        _put_in_place(copy, target)
    return contents


def restore(source: Path, directory: Path) -> tuple[Contents, Path | None]:
    """Return also the folder that keeps what was replaced, if anything was."""
    target = directory / FILE_NAME
    _check_backup(source, target)
    make_directory(directory)
    with explained(target), closing(DirectoryLock(directory, alone=True)):
        check_no_release_has_open(target)
        with _whole_copy(source, directory) as (copy, contents):
            logs, kept = list(directory.glob(LOGS)), None
            if replaced := [path for path in (target, *_beside(target), *logs) if path.is_file()]:
                kept = _keep(replaced, directory)
            _put_in_place(copy, target)
        for path in logs:
            path.unlink()
    return contents, kept


def _check_replaceable(target: Path, source: Path) -> None:
    if target.samefile(source):
        raise BadFile(f"{target} is the save file itself; name another file for the backup")
    try:
        with explained(target), inspected(target):
            pass
    except Unfit as error:
        raise BadFile(
            f"{target} exists, and is not a backup that this release can read, so it was left as "
            "it is; name another file"
        ) from error


def _check_backup(source: Path, target: Path) -> None:
    if source.exists() and not source.is_file():
        raise BadFile(f"can't read the backup {source}: it is not an ordinary file")
    try:
        source.open("rb").close()
    except OSError as error:
        raise BadFile(f"can't read the backup {source}: {error.strerror}") from error
    if target.exists() and source.samefile(target):
        raise BadFile(f"{source} is the save file itself, and not a backup of it")
    try:
        with explained(source), inspected(source) as database:
            if not database.execute("PRAGMA user_version").fetchone()[0]:
                raise Unfit(f"{source} is empty")
    except Unfit as error:
        raise BadFile(f"{error.fault}, so nothing was restored") from error


@contextmanager
def _whole_copy(source: Path, folder: Path) -> Iterator[tuple[Path, Contents]]:
    """With the actions that the logs beside it hold, and in today's format."""
    with explained(folder), tempfile.TemporaryDirectory(prefix=".kusemono-", dir=folder) as scratch:
        # The logs first: if a game moves one into the database meanwhile, the copy has it there.
        logs, copy = [], Path(scratch, FILE_NAME)
        for path in source.parent.glob(LOGS):
            with suppress(FileNotFoundError):
                logs.append(path.read_bytes())
        with explained(source), inspected(source) as original:
            _copy(original, copy)
        leave_wal_mode(copy)
        with connected(copy) as database:
            for log in logs:
                saves.recover(database, log)
            # No log, and no window that is still open, may take the copy for the original.
            database.execute("UPDATE runs SET sitting = 'backup'")
            database.execute("VACUUM")
            query = "SELECT count(*) - count(outcome), count(outcome) FROM runs"
            contents = Contents(*database.execute(query).fetchone())
        yield copy, contents


def _copy(original: sqlite3.Connection, path: Path) -> None:
    with explained(path.parent.parent), opened(path) as copy:
        copy.execute("PRAGMA locking_mode = EXCLUSIVE")  # in case the original is in WAL mode
        original.backup(copy)


def _keep(files: list[Path], directory: Path) -> Path:
    """As they are, since they may be damaged."""
    prefix = time.strftime("replaced-%Y-%m-%d-%H%M%S-")
    folder = Path(tempfile.mkdtemp(prefix=prefix, dir=directory))
    try:
        for path in files:
            wait_for_the_disk(Path(shutil.copy2(path, folder)))
        wait_for_the_disk(folder)
    except OSError:
        shutil.rmtree(folder)
        raise
    return folder


def _put_in_place(copy: Path, target: Path) -> None:
    for leftover in _beside(target):
        leftover.unlink(missing_ok=True)
    copy.replace(target)
    wait_for_the_disk(target.parent)


def _beside(database: Path) -> list[Path]:
    return [Path(f"{database}{suffix}") for suffix in _SQLITES_OWN]
