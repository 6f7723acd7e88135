"""Files for the player to keep or send: morgues, replays and crash reports."""

import re
import time
import unicodedata
from contextlib import suppress
from pathlib import Path

from .database import explained
from .store import Character


def file_stem(character: Character, when: float) -> str:
    """A name may hold anything, so only its plain letters and digits go into a file's name."""
    day = time.strftime("%Y-%m-%d", time.localtime(max(0, min(when, 1e10))))
    name = unicodedata.normalize("NFKD", character.name).encode("ascii", "ignore").decode()
    return "-".join([day, *re.findall(r"[A-Za-z0-9]+", f"{name[:20]} {character.id[:6]}")])


def write_whole(path: Path, data: bytes) -> None:
    """All of it or nothing. Raises `Unwritable`."""
    part = path.with_name(f".{path.name}.part")
    try:
        with explained(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            part.write_bytes(data)
            part.replace(path)
    finally:
        with suppress(OSError):
            part.unlink()
