"""The plain-text account of a finished run."""

from ...rules.contract import Outcome
from ...rules.kusemono.conducts import conducts
from ...rules.kusemono.frames import from_frame
from ...rules.kusemono.turns import in_turns
from ...rules.kusemono.view import View
from ...storage.replay import Replay
from ..map_widget import draw
from ..morgue import account, in_ascii
from .glyphs import picture_of
from .timeline import chart, moments

_WIDTH = 76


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
    sections = {
        "Conducts": conducts(view.tally, replay.outcome is Outcome.WON) or ["None"],
        "The last floor": in_ascii(draw(picture, picture.size.region)),
        "Timeline": [
            *in_ascii(chart(story, _WIDTH, view.floors + 1)),
            "",
            f"{'time':>8} floor",
            *(f"{in_turns(m.ticks):>8} {m.floor:>5}  {m.text}" for m in story if m.kind),
        ],
    }
    return account(replay, "Kusemono", view.title, figures(view), sections)
