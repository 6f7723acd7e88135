"""When to say that a round could kill you: once for each spell of danger, unless it worsens."""

from typing import Generic

from .contract import C, Ruleset, V


class Lookout(Generic[V, C]):
    """Each method returns the threat, if the player is now to be told of it."""

    def __init__(self, rules: Ruleset[V, C]) -> None:
        self._rules = rules
        self.has_warned = False  # in this spell
        self._warned_with: V | None = None  # the view at the latest warning

    def before(self, view: V, command: C) -> str | None:
        """A command may lead from a safe place to a deadly one, as a swap does."""
        if self.has_warned:
            return None
        threat = self._rules.deadly_round(view, command)
        self.has_warned = threat is not None
        return self._told(threat, view)

    def after(self, before: V, view: V) -> str | None:
        """A grid that you only run across neither begins a spell nor ends one."""
        return self.survey(view) if self._rules.faces_a_round(before, view) else None

    def survey(self, view: V) -> str | None:
        if self._warned_with is not None and self._rules.has_worsened(self._warned_with, view):
            self.has_warned = False
        threat = self._rules.deadly_round(view, None)
        news = None if self.has_warned else threat
        self.has_warned = threat is not None
        return self._told(news, view)

    def _told(self, threat: str | None, view: V) -> str | None:
        if threat:
            self._warned_with = view
        return threat
