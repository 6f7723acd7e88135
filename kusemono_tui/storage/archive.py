"""From a finished run's steps in games.db to its replay."""

import zlib

import msgspec

from ..rules.contract import BadState, Outcome, Score, digest
from .database import transaction
from .errors import StorageError
from .replay import Replay, Step, format_for, unpack
from .store import Character, Store

_DAMAGE = (zlib.error, TypeError, ValueError)


def replay_of(store: Store, character: Character) -> Replay:
    try:
        with store.open() as database:
            id = (character.id,)
            if row := database.execute("SELECT replay FROM replays WHERE run = ?", id).fetchone():
                return unpack(bytes(row[0]))
            ended_at, rules, outcome, score = database.execute(
                "SELECT CAST(played_at AS REAL), rules, outcome, score FROM runs WHERE id = ?", id
            ).fetchone()
            states = dict(database.execute("SELECT moment, state FROM states WHERE run = ?", id))
        steps = stored_steps(store, character.id)
        if "first" not in states or not steps:
            raise BadState("its beginning was not stored")
        return Replay(
            format=format_for(character.edition),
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
            steps=steps,
        )
    except _DAMAGE as error:
        cause = error if isinstance(error, BadState) else "its record is damaged"
        raise StorageError(f"{character.name}'s run has no replay: {cause}.") from error


def stored_steps(store: Store, run_id: str) -> list[Step]:
    """Raises `BadState` if they are damaged."""
    with store.open() as database:
        rows = database.execute(
            "SELECT command, events, frame FROM steps WHERE run = ? ORDER BY step", (run_id,)
        )
        text = ",".join(f'{{"command":{c},"events":{e},"frame":{f}}}' for c, e, f in rows)
    try:
        return msgspec.json.decode(f"[{text}]", type=list[Step])
    except ValueError as error:
        raise BadState("its record is damaged") from error


def archive(store: Store, character: Character, packed: bytes) -> None:
    """Keep the replay in place of the steps and states, which take many times the room."""
    try:
        unpack(packed)
    except BadState:
        return  # past a replay's limits, so the steps are the only copy that can be read
    with store.open() as database, transaction(database):
        database.execute("INSERT OR IGNORE INTO replays VALUES (?, ?)", (character.id, packed))
        for table in ("steps", "states", "checkpoints"):
            database.execute(f"DELETE FROM {table} WHERE run = ?", (character.id,))
