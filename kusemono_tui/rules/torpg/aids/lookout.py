"""When to warn again, since one spell of danger can last from full health to death."""

from typing_extensions import override

from ...lookout import Lookout
from ..commands import Command
from ..game import RULES
from ..view import View


class DungeonLookout(Lookout[View, Command]):
    """A warning stands until you are down to half of the integrity that you had when it came."""

    def __init__(self) -> None:
        super().__init__(RULES)
        self._warned_at = 0  # integrity

    @override
    def before(self, view: View, command: Command) -> str | None:
        return self._noted(super().before(view, command), view)

    @override
    def survey(self, view: View) -> str | None:
        if 2 * view.you.integrity <= self._warned_at:
            self.has_warned = False
        return self._noted(super().survey(view), view)

    def _noted(self, threat: str | None, view: View) -> str | None:
        if threat:
            self._warned_at = view.you.integrity
        return threat
