"""One window per run, and no restoring while any window is open."""

import fcntl
import hashlib
import os
from contextlib import suppress
from pathlib import Path

from .errors import CannotResume, Unwritable

LOGS = "run-*.log"
_TRIES = 10


def log_path(directory: Path, run_id: str) -> Path:
    """An id comes from a file, so it is never used as a path."""
    return directory / LOGS.replace("*", hashlib.sha256(run_id.encode()).hexdigest()[:16])


class Claim:
    """A run's log file, under a lock that the system lets go of if the process dies."""

    def __init__(self, path: Path) -> None:
        self._path = path
        for _ in range(_TRIES):
            self._file = os.fdopen(os.open(path, os.O_RDWR | os.O_CREAT, 0o666), "r+b", 0)
            try:
                fcntl.flock(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except OSError as error:
                self._file.close()
                if isinstance(error, BlockingIOError):
                    raise CannotResume("it is open in another window") from None
                raise
            self._locked = os.fstat(self._file.fileno())
            # The last holder may have deleted the file between our opening and locking it.
            if self.holds:
                return
            self._file.close()
        raise Unwritable(f"the file changes as it is locked: {path}")

    @property
    def holds(self) -> bool:
        """A lock on a file that has been deleted or moved keeps nobody out."""
        try:
            return os.path.samestat(self._path.stat(), self._locked)
        except OSError:
            return False

    def read(self) -> bytes:
        self._file.seek(0)
        return self._file.read()

    def write(self, data: memoryview, offset: int) -> int:
        """Say how much of it was written."""
        return os.pwrite(self._file.fileno(), data, offset)

    def empty(self) -> None:
        self._file.truncate(0)

    def close(self) -> None:
        """A log that still holds actions stays."""
        with suppress(OSError):
            if self.holds and not self._path.stat().st_size:
                self._path.unlink()
        self._file.close()


class DirectoryLock:
    """Every window shares it, and a restore needs it alone."""

    def __init__(self, directory: Path, alone: bool = False) -> None:
        self._descriptor = os.open(directory, os.O_RDONLY)
        kind = fcntl.LOCK_EX if alone else fcntl.LOCK_SH
        try:
            fcntl.flock(self._descriptor, kind | fcntl.LOCK_NB)
        except OSError as error:
            self.close()
            if not isinstance(error, BlockingIOError):
                raise
            cause = "a game is open on" if alone else "a backup is being restored to"
            raise Unwritable(f"{cause} {directory}") from None

    def close(self) -> None:
        os.close(self._descriptor)
