"""A game in progress, stored after every action."""

import secrets
from collections import deque
from typing import Generic

from ..rules.checkpoints import Checkpoints, Restorable
from ..rules.contract import BadState, C, Difficulty, Event, Frame, Game, Refused, Ruleset, V
from ..rules.text import plain
from .claim import Claim
from .daily import daily_seed, today
from .deltas import delta
from .errors import CannotResume, StorageError, Unwritable
from .replay import Step
from .store import Character, Progress, Store

LOG_LENGTH = 500
NAME_LENGTH = 40
DEFAULT_NAME = "Kusemono"


def tidy_name(name: str) -> str:
    return " ".join(plain(name).split())


class Run(Generic[V, C]):
    """With no store it is practice, and nothing is kept."""

    def __init__(
        self,
        store: Store | None,
        rules: Ruleset[V, C],
        character: Character,
        game: Game[C, V],
        step: int,
    ) -> None:
        self.character = character
        self.game = game
        self.view = game.view()
        self.log: deque[list[Event]] = deque(maxlen=LOG_LENGTH)
        self.trouble: str | None = None  # why the latest actions are not on disk
        self.notes = b""  # what the screen keeps in mind; stored with the next action
        self.unsaved: list[Step] = []
        self.under_way: object = None  # the command that is being carried out
        self._store, self.rules = store, rules
        self._checkpoints = game.checkpoints if isinstance(game, Restorable) else Checkpoints()
        self._latest = self._progress(step)
        self._kept = self._latest.checkpoints if step >= 0 else {}
        self._first_state = self._latest.state
        self._frame: Frame = {}  # so the first frame after resuming is a whole one
        self._claim: Claim | None = None
        self._closed = False

    @classmethod
    def begin(
        cls,
        store: Store | None,
        rules: Ruleset[V, C],
        game: Game[C, V],
        name: str,
        seed: int | None,
        daily: str | None = None,
    ) -> "Run[V, C]":
        rules = rules.editions[game.score().edition]  # a scenario may name its own
        id = secrets.token_hex(16)
        character = Character(id, rules.id, tidy_name(name), seed, daily, rules.edition)
        run = cls(store, rules, character, game, -1)
        run._record(None, game.opening())
        return run

    @classmethod
    def resume(cls, store: Store, rules: Ruleset[V, C], character: Character) -> "Run[V, C]":
        rules, claim = rules.editions[character.edition], None
        try:
            # Claim first: a state read before the claim could be stale by the time it is played.
            claim = store.claim(character.id)
            step, state = store.load(character.id)
            game = rules.decode(state)
            if isinstance(game, Restorable):
                game.checkpoints.update(store.checkpoints(character.id))
            run = cls(store, rules, character, game, step)
            run.log.extend(store.log(character.id, LOG_LENGTH))
            run.notes = store.notes(character.id)
        except (StorageError, BadState) as error:
            if claim is not None:
                claim.release()
            cause = str(error).rstrip(".")
            raise CannotResume(f"Can't continue {character.name}'s run: {cause}.") from error
        run._claim = claim
        return run

    @classmethod
    def daily(cls, store: Store, rules: Ruleset[V, C], name: str) -> "Run[V, C]":
        """Today's run: the one that is suspended, or else a new one."""
        day = today()
        try:
            begun = [run.character for run in store.suspended(rules.shelf)]
        except Unwritable:
            begun = []
        if character := next((character for character in begun if character.daily == day), None):
            return cls.resume(store, rules, character)
        seed = daily_seed(rules.shelf, day)
        return cls.begin(store, rules, rules.new(seed, Difficulty.NORMAL), name, seed, day)

    @property
    def name(self) -> str:
        return self.character.name

    @property
    def is_practice(self) -> bool:
        return self._store is None

    def act(self, command: C) -> list[Event]:
        """Apply a command and store the result before anyone can see it. Raises `Refused`."""
        self.under_way = command
        try:
            events = self.game.apply(command)
        except Refused:
            self.under_way = None
            raise
        self.view = self.game.view()
        return self._record(command, events)

    def save(self) -> bool:
        """Write whatever is not yet on disk, and say whether all of it now is."""
        store = self._store
        if store is not None and (self.unsaved or self.trouble or store.has_vanished):
            try:
                self._claim = self._claim or store.claim(self.character.id)
                store.write(
                    self.character, self._first_state, self.unsaved, self._latest, self._kept
                )
            except StorageError as error:
                self.trouble = plain(str(error))
            else:
                self.unsaved, self.trouble, self._kept = [], None, self._latest.checkpoints
        return self.trouble is None

    def close(self) -> None:
        if not self._closed:
            self.save()
        self._closed = True
        if self._claim is not None:
            self._claim.release()
            self._claim = None

    def _progress(self, step: int) -> Progress:
        game, rules = self.game, self.rules.revision
        standing = (game.summary(), game.outcome, game.score())
        return Progress(step, game.encode(), *standing, rules, dict(self._checkpoints), self.notes)

    def _record(self, command: object, events: list[Event]) -> list[Event]:
        told = [event for event in events if event.text]
        if told:
            self.log.append(told)
        frame = self.rules.to_frame(self.view)
        step = Step(command, told, delta(self._frame, frame))
        self._frame, self._latest = frame, self._progress(self._latest.step + 1)
        self.unsaved.append(step)
        self.under_way = None
        self.save()
        return told
