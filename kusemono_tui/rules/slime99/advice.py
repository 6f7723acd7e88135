"""A scenario's advice, given as you play."""

from ..contract import Event
from ..prompts import take_due
from .events import Deed
from .items import Effect
from .state import Sewer

CUES = tuple(str(kind) for kind in (*Deed, *Effect) if kind is not Deed.BEGAN)


def give_advice(sewer: Sewer, events: list[Event]) -> None:
    if sewer.prompts:
        cues = {event.kind for event in events}
        sewer.prompt = take_due(sewer.prompts, cues, (sewer.depth, sewer.at)) or sewer.prompt
