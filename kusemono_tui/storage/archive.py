"""From a finished run's rows in games.db to its replay."""

import sqlite3
import zlib
from itertools import pairwise

import msgspec

from ..rules.contract import BadState, Outcome, Score, digest
from .errors import StorageError
from .replay import Replay
from .replay_file import FORMAT, unpack
from .saves import chunks_of
from .store import Character, Store


def replay_of(store: Store, character: Character) -> Replay:
    try:
        with store.up_to_date() as database:
            query = "SELECT CAST(replay AS BLOB) FROM replays WHERE run = ?"
            released = database.execute(query, (character.id,)).fetchone()
            return unpack(released[0]) if released else _from_its_rows(database, character)
    except (zlib.error, TypeError, ValueError) as error:
        cause = error if isinstance(error, BadState) else "its record is damaged"
        raise StorageError(f"{character.name}'s run has no replay: {cause}.") from error


def _from_its_rows(database: sqlite3.Connection, character: Character) -> Replay:
    id = (character.id,)
    ended_at, rules, outcome, score, last = database.execute(
        "SELECT CAST(played_at AS REAL), rules, outcome, score, step FROM runs WHERE id = ?", id
    ).fetchone()
    states = dict(database.execute("SELECT moment, state FROM states WHERE run = ?", id))
    chunks = chunks_of(database, character.id)
    if "first" not in states or not chunks or chunks[0].first:
        raise BadState("its beginning was not stored")
    if chunks[-1].end != last + 1 or any(one.end != next.first for one, next in pairwise(chunks)):
        raise BadState("some of its steps are missing")
    return Replay(
        format=FORMAT,
        game=character.game,
        name=character.name,
        seed=character.seed,
        daily=character.daily,
        ended_at=ended_at,
        rules=str(rules),
        outcome=Outcome(outcome),
        score=msgspec.json.decode(score, type=Score),
        first=zlib.decompress(states["first"]).decode(),
        digest=digest(zlib.decompress(states.get("latest", b""))),
        chunks=chunks,
    )
