"""Bots for kusemono."""

from .assassin import Assassin
from .style import Style


def expert() -> Assassin:
    return Assassin(Style())
