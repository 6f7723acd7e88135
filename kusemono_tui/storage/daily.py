"""One run a day for everyone, with no server: the date is the seed."""

import hashlib
from datetime import UTC, datetime


def today() -> str:
    return datetime.now(UTC).date().isoformat()


def daily_seed(shelf: str, day: str) -> int:
    return int.from_bytes(hashlib.sha256(f"{shelf} daily {day}".encode()).digest()[:8])
