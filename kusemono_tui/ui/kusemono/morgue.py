"""The plain-text account of a finished run."""

import time

from ... import __version__
from ...rules.contract import Outcome
from ...rules.kusemono.conducts import conducts
from ...rules.kusemono.frames import from_frame
from ...rules.kusemono.turns import in_turns
from ...rules.kusemono.view import View
from ...storage.replay import Replay
from ..lines import Line
from ..map_widget import draw
from ..palette import ASCII
from .glyphs import picture_of
from .timeline import chart, moments

_WIDTH = 76
_LAST_MESSAGES = 8


def figures(view: View) -> dict[str, str]:
    tally = view.tally
    return {
        "Time": in_turns(view.ticks),
        "Deepest floor": f"{tally.deepest} of {view.floors}",
        "Stabs": str(tally.stabs),
        "Other kills": str(tally.other_kills),
        "Times seen": str(tally.times_seen),
        "Devices used": str(tally.devices),
    }


def morgue(replay: Replay) -> str:
    view, story = from_frame(replay.frames()[-1]), list(moments(replay))
    picture = picture_of(view)
    hive = f"Seed {replay.seed}, {view.difficulty} difficulty"
    if replay.seed is None:
        hive = f"Scenario: {view.title or 'untitled'}"
    ended = time.strftime("%Y-%m-%d %H:%M UTC", time.gmtime(max(0, min(replay.ended_at, 1e10))))
    told = [step.events for step in replay.steps if step.events][-_LAST_MESSAGES:]
    sections = {
        f"Kusemono {__version__}, {ended}": [
            f"{replay.name} {replay.outcome}. {view.fate}",
            hive + (f", the daily hive of {replay.daily}" if replay.daily else ""),
        ],
        "Figures": [f"{label:<14}{value}" for label, value in figures(view).items()],
        "Conducts": conducts(view.tally, replay.outcome is Outcome.WON) or ["None"],
        "The last floor": _plain(draw(picture, picture.size.region)),
        "The last messages": [" ".join(event.text for event in events) for events in told],
        "Timeline": [
            *_plain(chart(story, _WIDTH, view.floors + 1)),
            "",
            f"{'time':>8} floor",
            *(f"{in_turns(m.ticks):>8} {m.floor:>5}  {m.text}" for m in story if m.kind),
        ],
    }
    return "\n".join(
        "".join(f"{line}\n" for line in (heading, "-" * len(heading), *lines))
        for heading, lines in sections.items()
    )


def _plain(lines: list[Line]) -> list[str]:
    rows = ("".join(text for text, _ in line).translate(ASCII).rstrip() for line in lines)
    return "\n".join(rows).strip("\n").split("\n")
