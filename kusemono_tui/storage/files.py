"""Files for the player to keep or send: morgues, replays, casts and crash reports."""

import os
import re
import time
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from .database import explained
from .errors import BadFile
from .store import Character


def file_stem(character: Character, when: float) -> str:
    """A name may hold anything, so only its plain letters and digits go into a file's name."""
    day = time.strftime("%Y-%m-%d", time.localtime(max(0, min(when, 1e10))))
    name = unicodedata.normalize("NFKD", character.name).encode("ascii", "ignore").decode()
    return "-".join([day, *re.findall(r"[A-Za-z0-9]+", f"{name[:20]} {character.id[:6]}")])


def write_whole(path: Path, data: bytes) -> None:
    """Raises `Unwritable`."""
    with explained(path):
        path.parent.mkdir(parents=True, exist_ok=True)
    with whole_file(path) as file:
        file.write(data)


@contextmanager
def whole_file(path: Path) -> Iterator[BinaryIO]:
    """All of it or nothing. Raises `Unwritable`."""
    part = path.with_name(f".{path.name}.part")
    try:
        with explained(path):
            with part.open("wb") as file:
                yield file
            part.replace(path)
    finally:
        with suppress(OSError):
            part.unlink()


def checked_target(path: Path, what: str) -> Path:
    """Where a link leads. A file is put there by renaming, which would do away with a device."""
    if path.exists() and not path.is_file():
        raise BadFile(f"can't write the {what} {path}: it is not an ordinary file")
    if not path.parent.is_dir():
        raise BadFile(f"can't write the {what} {path}: there is no directory {path.parent}")
    return Path(os.path.realpath(path))
