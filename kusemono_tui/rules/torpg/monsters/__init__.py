"""What the monsters on your level do with a turn. The other levels stand still."""

from .moves import meet_at_the_stair, take_turns

__all__ = ["meet_at_the_stair", "take_turns"]
