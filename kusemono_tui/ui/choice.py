"""The edition and the hero that the title screen suggests for the next run."""

from contextlib import suppress
from functools import cached_property

from ..rules.contract import Edition, Ruleset
from ..storage.errors import StorageError
from ..storage.records import answers, note_answer
from ..storage.store import Store

_EDITION, _HERO = "edition", "hero"


class Choice:
    """Only what is chosen on a screen is stored. A flag holds until the program exits."""

    def __init__(self, store: Store, rules: Ruleset) -> None:
        self._store, self._rules = store, rules

    @property
    def rules(self) -> Ruleset:
        """Of the chosen edition."""
        editions = self._rules.editions.values()
        chosen = (one for one in editions if one.edition == self._answers.get(_EDITION))
        return next(chosen, self._rules)

    @property
    def hero(self) -> str | None:
        heroes, chosen = self.rules.heroes, self._answers.get(_HERO)
        return chosen if chosen in heroes else next(iter(heroes), None)

    def suggest(self, edition: Edition | None, hero: str | None = None) -> None:
        if edition:
            self._answers[_EDITION] = edition
        if hero:
            self._answers[_HERO] = hero

    def choose(self, edition: Edition, hero: str | None = None) -> None:
        self.suggest(edition, hero)
        with suppress(StorageError):  # The screens tell of it when a run can't be saved.
            note_answer(self._store, self._rules.id, _EDITION, edition)
            if hero:
                note_answer(self._store, self._rules.id, _HERO, hero)

    @cached_property
    def _answers(self) -> dict[str, str]:
        try:
            return answers(self._store, self._rules.id) if self._store.exists else {}
        except StorageError:
            return {}
