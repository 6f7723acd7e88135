"""A game in progress, stored after every action."""

import uuid
from collections import deque

from ..rules.contract import AnyGame, BadState, Event, Ruleset
from ..rules.text import plain
from .claim import Claim
from .errors import CannotResume, StorageError
from .store import Character, Step, Store

LOG_LENGTH = 500
NAME_LENGTH = 40
DEFAULT_NAME = "Kusemono"


def tidy_name(name: str) -> str:
    return " ".join(plain(name).split())


class Run:
    def __init__(self, store: Store, character: Character, game: AnyGame, step: int) -> None:
        self.character = character
        self.game = game
        self.log: deque[list[Event]] = deque(maxlen=LOG_LENGTH)
        self.trouble: str | None = None  # why the latest actions are not on disk
        self._store = store
        self._step = step
        self._claim: Claim | None = None
        self._first_state = b""
        self._unsaved: list[Step] = []
        self._closed = False

    @classmethod
    def begin(
        cls, store: Store, rules: Ruleset, game: AnyGame, name: str, seed: int | None
    ) -> "Run":
        run = cls(store, Character(uuid.uuid4().hex, rules.id, tidy_name(name), seed), game, -1)
        run._first_state = game.encode()
        run._record(None, game.opening())
        return run

    @classmethod
    def resume(cls, store: Store, rules: Ruleset, character: Character) -> "Run":
        claim = None
        try:
            # Claim first: a state read before the claim could be stale by the time it is played.
            claim = store.claim(character.id)
            step, state = store.load(character.id)
            run = cls(store, character, rules.decode(state), step)
            run.log.extend(store.log(character.id, LOG_LENGTH))
        except (StorageError, BadState) as error:
            if claim is not None:
                claim.release()
            cause = str(error).rstrip(".")
            raise CannotResume(f"Can't continue {character.name}'s run: {cause}.") from error
        run._claim = claim
        return run

    def act(self, command: object) -> list[Event]:
        """Apply a command and store the result before anyone can see it. Raises `Refused`."""
        return self._record(command, self.game.apply(command))

    def save(self) -> bool:
        """Write whatever is not yet on disk, and say whether all of it now is."""
        if self._unsaved or self.trouble or self._store.has_vanished:
            try:
                self._claim = self._claim or self._store.claim(self.character.id)
                self._store.write(
                    self.character, self._first_state, self._unsaved, self._step, self.game
                )
            except StorageError as error:
                self.trouble = plain(str(error))
            else:
                self._unsaved, self.trouble = [], None
        return self.trouble is None

    def close(self) -> None:
        if not self._closed:
            self.save()
        self._closed = True
        if self._claim is not None:
            self._claim.release()
            self._claim = None

    def _record(self, command: object, events: list[Event]) -> list[Event]:
        told = [event for event in events if event.text]
        if told:
            self.log.append(told)
        self._step += 1
        self._unsaved.append(Step(self._step, command, told))
        self.save()
        return told
