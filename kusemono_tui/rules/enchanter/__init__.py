"""The rules of Enchanter, after the design memo that Dave (PDL) and Marc (BLANK) circulated."""

from .commands import Command, Resign, Type
from .game import Enchanter
from .view import View

__all__ = ["Command", "Enchanter", "Resign", "Type", "View"]
