"""The cues for a scenario's advice."""

from ..contract import Event
from ..prompts import take_due
from .events import Kind
from .senses import felt, sight
from .state import Hive

SEES, FEELS = "sees", "feels"
CUES = (*(str(kind) for kind in Kind if kind is not Kind.BEGAN), SEES, FEELS)


def give_prompts(hive: Hive, events: list[Event]) -> None:
    if not hive.prompts:
        return
    cues = {event.kind for event in events}
    if any(ant.at in sight(hive) for ant in hive.here.ants):
        cues.add(SEES)
    if felt(hive):
        cues.add(FEELS)
    hive.prompt = take_due(hive.prompts, cues, (hive.you.floor, hive.you.at)) or hive.prompt
