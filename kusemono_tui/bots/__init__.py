"""Players that get a view and return a command."""

from typing import Any, Protocol


class Bot(Protocol):
    def choose(self, view: Any) -> Any:
        """The next command. A bot plays one run, and may remember the views that it was shown."""
