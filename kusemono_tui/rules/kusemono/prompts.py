"""A scenario's advice, given as you play."""

from ..contract import Event
from .events import Kind
from .senses import felt, sight
from .state import Hive, Prompt

SEES, FEELS = "sees", "feels"
CUES = (*(str(kind) for kind in Kind if kind is not Kind.BEGAN), SEES, FEELS)


def give_prompts(hive: Hive, events: list[Event]) -> None:
    """Of several that fall due together, the last in the file is the one shown."""
    if not hive.prompts:
        return
    cues = {event.kind for event in events}
    if any(ant.at in sight(hive) for ant in hive.here.ants):
        cues.add(SEES)
    if felt(hive):
        cues.add(FEELS)

    def is_due(prompt: Prompt) -> bool:
        in_place = not prompt.grids or (hive.you.floor, hive.you.at) in prompt.grids
        return in_place and (prompt.when is None or prompt.when in cues)

    for prompt in list(filter(is_due, hive.prompts)):
        hive.prompts.remove(prompt)
        hive.prompt = prompt.text
