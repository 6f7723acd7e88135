"""One window per run."""

import fcntl
import hashlib
import os
from contextlib import suppress
from pathlib import Path

from .errors import CannotResume


class Claim:
    """A lock on a run, which the system lets go of if the process dies."""

    def __init__(self, directory: Path, run_id: str) -> None:
        # An id comes from a file, so it is never used as a path.
        self._path = directory / f".open-{hashlib.sha256(run_id.encode()).hexdigest()[:16]}"
        while True:
            self._file = self._path.open("ab")
            try:
                fcntl.flock(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except OSError as error:
                self._file.close()
                if isinstance(error, BlockingIOError):
                    raise CannotResume("it is open in another window") from None
                raise
            # The last holder may have deleted the file between our opening and locking it.
            if os.fstat(self._file.fileno()).st_nlink:
                return
            self._file.close()

    def release(self) -> None:
        with suppress(OSError):
            self._path.unlink()
        self._file.close()
