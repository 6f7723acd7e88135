"""What killed you, read back from the run's replay, for the end screen and the morgue."""

from typing import Any, NamedTuple

from ..rules.contract import Event, Ruleset
from ..storage.replay import Replay
from .game_ui import Hindsight
from .session import V

_LOOK_BACK = 30  # steps
_TOLD = 8  # of those that had something to say


class Moment(NamedTuple):
    standing: str  # once it was over
    events: list[Event]


class Recap(NamedTuple):
    causes: list[str]
    moments: list[Moment]


def recap_of(replay: Replay, rules: Ruleset[V, Any], hindsight: Hindsight[V]) -> Recap:
    """Raises `BadState`."""
    views, moments = [], []
    for step, frame in replay.steps_from(max(0, replay.last - _LOOK_BACK)):
        views.append(rules.from_frame(frame))
        if step.events:
            moments.append(Moment(hindsight.standing(views[-1]), step.events))
    return Recap([replay.score.fate, *hindsight.causes(views)], moments[-_TOLD:])
