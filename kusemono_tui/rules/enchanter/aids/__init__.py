"""The verbs that help you to keep track of the story."""

from collections.abc import Callable

from ..state import Act, Turn
from . import hints

# Each takes a turn, unless it fails or sets `turn.is_free`.
VERBS: dict[str, Callable[[Turn, Act], None]] = {}
# These take none.
TIMELESS: dict[str, Callable[[Turn, Act], None]] = {"hint": hints.hint}
FOR_THE_DEAD: tuple[str, ...] = ("score", "restart", "diagnose")
