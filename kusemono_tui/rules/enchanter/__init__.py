"""The rules of Enchanter, after the design memo that Dave (PDL) and Marc (BLANK) circulated."""

from .commands import Command, Resign, Type
from .game import Enchanter
from .knowledge.plans import Plan
from .view import Chart, View

__all__ = ["Chart", "Command", "Enchanter", "Plan", "Resign", "Type", "View"]
