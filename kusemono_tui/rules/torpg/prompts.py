"""The cues for a scenario's advice."""

from ..contract import Event
from ..prompts import take_due
from .events import Deed
from .state import Dungeon

SEES = "sees"
CUES = (*(str(deed) for deed in Deed if deed is not Deed.BEGAN), SEES)


def give_prompts(dungeon: Dungeon, events: list[Event]) -> None:
    if not dungeon.prompts:
        return
    cues = {event.kind for event in events} | ({SEES} if dungeon.monsters_in_sight else set())
    place = dungeon.depth, dungeon.you.at
    dungeon.prompt = take_due(dungeon.prompts, cues, place) or dungeon.prompt
