"""A finished run's story, read from its replay."""

from functools import lru_cache
from typing import NamedTuple

from ....rules.contract import BadState
from ....rules.kusemono.events import Kind
from ....rules.kusemono.turns import in_turns
from ....storage.replay import Replay
from ...text.inks import COOL, DANGER, DIM, FAINT, GOOD, KEY
from ...text.lines import Line, Span, spread, width_of

# Where two fall in one column, the earlier here is drawn.
_MARKS = ("$", KEY), ("!", DANGER), ("*", COOL), ("x", GOOD), ("─", FAINT)
_VAULT, _SEEN, _DEVICE, _KILL, _THERE = _MARKS
_MARK_OF: dict[str, Span] = {
    Kind.ROBBED: _VAULT,
    Kind.NOTICED: _SEEN,
    **dict.fromkeys((Kind.QUAFFED, Kind.SWAPPED, Kind.BURST), _DEVICE),
    **dict.fromkeys((Kind.STABBED, Kind.KILLED), _KILL),
}
_TOLD = {
    *_MARK_OF,
    Kind.TOOK,
    Kind.CUT,
    Kind.MUSTERED,
    Kind.CLIMBED,
    Kind.WON,
    Kind.DIED,
    Kind.RESIGNED,
}


class Moment(NamedTuple):
    ticks: int
    floor: int
    kind: str = ""
    text: str = ""


@lru_cache(maxsize=1)  # The morgue and the end screen both ask, and a long run is slow to read.
def moments(replay: Replay) -> list[Moment]:
    """The events that are worth retelling, and with no kind, each stay's first and last step."""
    story: list[Moment] = []
    latest = (0, 0)
    for step, frame in replay.steps("ticks", "floor"):
        ticks, floor = frame.get("ticks"), frame.get("floor")
        if not (isinstance(ticks, int) and isinstance(floor, int) and ticks >= 0):
            raise BadState("a frame has no time or floor")
        if not story or floor != latest[1]:
            story += [Moment(*latest)] if story else []
            story.append(Moment(ticks, floor))
        latest = (ticks, floor)
        for event in step.events:
            if event.kind in _TOLD:
                story.append(Moment(ticks, floor, event.kind, event.text))
    return [*story, Moment(*latest)]


def chart(story: list[Moment], width: int, rows: int) -> list[Line]:
    """Time across, and floors down."""
    end, columns = max(moment.ticks for moment in story), max(1, width - 3)
    floors = sorted({moment.floor for moment in story})[-max(1, rows - 1) :]
    cells: dict[tuple[int, int], Span] = {}
    reached = 0
    for moment in story:
        column = moment.ticks * (columns - 1) // max(1, end)
        for passed in range(reached, column + 1):
            cells.setdefault((moment.floor, passed), _THERE)
        reached, place = column, (moment.floor, column)
        marks = (cells.get(place, _THERE), _MARK_OF.get(moment.kind, _THERE))
        cells[place] = min(marks, key=_MARKS.index)
    legend = [_KILL, (" kill ", DIM), _SEEN, (" seen ", DIM), _DEVICE, (" device", DIM)]
    if _VAULT in cells.values():
        legend += [(" ", DIM), _VAULT, (" vault", DIM)]
    clock: Line = [(f"time {in_turns(end)}", DIM)]
    has_room = width_of(legend + clock) + 3 < width
    return [
        *(
            [(f"{floor:>2} ", DIM), *(cells.get((floor, x), (" ", DIM)) for x in range(columns))]
            for floor in floors
        ),
        spread([("   ", DIM), *legend], clock if has_room else [], width),
    ]
