"""Players that get a view and return a command."""

from collections.abc import Callable, Mapping
from typing import Any, Protocol


class Bot(Protocol):
    def choose(self, view: Any) -> Any:
        """The next command. A bot plays one run, and may remember the views that it was shown."""


# By name. Each is made from a seed, for any dice of its own.
Bots = Mapping[str, Callable[[int], Bot]]
