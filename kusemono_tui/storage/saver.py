"""Keeping an open run on disk, whatever becomes of the save directory."""

import secrets
import sqlite3
from contextlib import suppress

import msgspec

from ..rules.text import plain
from . import saves
from .action_log import ActionLog, Progress, Standing, Start
from .claim import Claim, log_path
from .database import explained, transaction
from .errors import StorageError, Unwritable
from .store import Character, Fingerprint, Store

# A player who never pauses still has the log taken in, after this many steps or bytes.
_MOST_STEPS = 1000
_MOST_BYTES = 8 * 1024 * 1024


class Saver:
    """It writes each action to the run's log, and now and then has games.db take the log in.

    Trying again after a failure costs the same however much is waiting.
    """

    def __init__(
        self,
        store: Store | None,
        character: Character,
        rules: str,
        save: saves.Save,
        standing: Standing,
        claim: Claim | None,
    ) -> None:
        self.trouble: str | None = None  # why the latest actions are not on disk
        start = Start(character.id, secrets.token_hex(8), save.progress.step, rules)
        self.log = ActionLog(start, save.progress)
        self.log.unshown = save.unshown
        self._store, self._character, self._claim = store, character, claim
        self._last_sitting = save.sitting
        self._base_standing, self._base_unshown = standing, save.unshown
        self._written = 0  # bytes of the log
        self._fitted: Fingerprint | None = None  # of the games.db that the log is known to fit
        self._failed_at = (0, 0)  # the log's steps and bytes when taking it in last failed

    @property
    def is_overdue(self) -> bool:
        steps, size = self._failed_at
        log = self.log
        return len(log.steps) >= steps + _MOST_STEPS or len(log.data) >= size + _MOST_BYTES

    def write(self) -> bool:
        """Say whether all of the run is now on disk."""
        if (store := self._store) is None:
            return self.trouble is None
        try:
            if not (self._claim and self._claim.holds and store.is_as(self._fitted)):
                self._attach(store)
            self._write_log(store)
        except StorageError as error:
            self.trouble = plain(str(error))
        else:
            self.trouble = None
        return self.trouble is None

    def settle(self) -> None:
        """Have games.db take in the log, and wait for the disk. Raises `StorageError`."""
        self._failed_at = (len(self.log.steps), len(self.log.data))
        if (store := self._store) is None:
            return
        if not self.write():
            raise Unwritable(self.trouble)
        if self.log.steps or self.log.standing:
            self._fitted = None  # so that after a failure, the next action looks into it
            with store.open() as database:
                self._take_in(database)
            self._fitted = store.fingerprint
            self.write()  # Emptying the file would otherwise hold up the next frame.
        self._failed_at = (0, 0)

    def close(self) -> None:
        """If games.db can't take the log in, that stays for the next window."""
        with suppress(StorageError, OSError):
            self.settle()
            if self._claim is not None:
                self._claim.empty()
        if self._claim is not None:
            self._claim.close()
        self._claim = self._store = None

    def _write_log(self, store: Store) -> None:
        assert self._claim is not None
        with explained(store.directory):
            if not self._written:
                self._claim.empty()
            while self._written < len(self.log.data):
                with memoryview(self.log.data) as whole, whole[self._written :] as rest:
                    self._written += self._claim.write(rest, self._written)

    def _take_in(self, database: sqlite3.Connection) -> None:
        old = self.log
        saves.take_in(database, old)
        self.log = ActionLog(msgspec.structs.replace(old.start, step=old.latest.step), old.latest)
        self.log.unshown = self._base_unshown = old.unshown
        self._base_standing, self._written = old.standing or self._base_standing, 0

    def _attach(self, store: Store) -> None:
        """Hold the run's claim, and see that games.db has the save that the log goes on from."""
        self._fitted, start = None, self.log.start
        with store.open() as database:
            if not (self._claim and self._claim.holds):
                lost, self._claim = self._claim, Claim(log_path(store.directory, start.run))
                self._written = 0
                if lost is not None:
                    lost.close()
            with transaction(database):
                step = self._take_the_seat(database)
            self._last_sitting = start.sitting
            if step != start.step:  # Another window found the log unlocked, and took it in.
                self._take_in(database)
        self._fitted = store.fingerprint

    def _take_the_seat(self, database: sqlite3.Connection) -> int:
        """Mark the save as this sitting's, and return its step."""
        start, query = self.log.start, "SELECT sitting, step FROM runs WHERE id = ?"
        row = database.execute(query, (start.run,)).fetchone()
        if row is None:  # It is new, or games.db was deleted and it goes on in a fresh one.
            self._insert(database, self.log.base)
            return start.step
        sitting, step = row
        is_ours = sitting in (start.sitting, self._last_sitting)
        if not (is_ours and step in range(start.step, self.log.latest.step + 1)):
            raise StorageError(
                "games.db has another save of this run, from a backup or another window"
            )
        if sitting != start.sitting:
            database.execute("UPDATE runs SET sitting = ? WHERE id = ?", (start.sitting, start.run))
        return int(step)

    def _insert(self, database: sqlite3.Connection, base: Progress) -> None:
        who, start, standing = self._character, self.log.start, self._base_standing
        row = {
            "id": who.id,
            "game": who.shelf,
            "name": who.name,
            "seed": None if who.seed is None else str(who.seed),
            "daily": who.daily,
            "rules": start.rules,
            "sitting": start.sitting,
            "step": base.step,
            "unshown": self._base_unshown and msgspec.msgpack.encode(self._base_unshown),
            "started_at": standing.played_at,
            "played_at": standing.played_at,
            "summary": standing.summary,
            "outcome": standing.outcome,
            "score": msgspec.json.encode(standing.score).decode(),
        }
        marks = ", ".join("?" * len(row))
        database.execute(f"INSERT INTO runs ({', '.join(row)}) VALUES ({marks})", [*row.values()])
        if base.step == 0:
            saves.write_state(database, who.id, "first", base.state)
        saves.write_progress(database, who.id, base, None)
