"""Pure, deterministic game rules, and the contract that every game keeps."""

from .contract import BadScenario, BadState, Difficulty, Edition, Event, Outcome, Refused, Score

__all__ = [
    "BadScenario",
    "BadState",
    "Difficulty",
    "Edition",
    "Event",
    "Outcome",
    "Refused",
    "Score",
]
