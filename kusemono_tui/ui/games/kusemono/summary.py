"""What the end screen and the morgue say of a finished run."""

from ....rules.contract import Outcome
from ....rules.kusemono.conducts import conducts
from ....rules.kusemono.turns import in_turns
from ....rules.kusemono.view import View
from ....storage.replay import Replay
from ...game_ui import Summary
from ...text.lines import in_ascii
from ...widgets.map_widget import draw
from .glyphs import picture_of
from .timeline import chart, moments

_VERDICTS = {
    Outcome.WON: "You win. The Queen is dead.",
    Outcome.DIED: "You died. The Queen lives.",
    Outcome.RESIGNED: "You resigned. The Queen lives.",
}
_WIDTH = 76


def _figures(view: View) -> dict[str, str]:
    tally = view.tally
    return {
        "Time": in_turns(view.ticks),
        "Deepest floor": f"{tally.deepest} of {view.floors}",
        "Stabs": str(tally.stabs),
        "Other kills": str(tally.other_kills),
        "Times seen": str(tally.times_seen),
        "Devices used": str(tally.devices),
    }


def _sections(replay: Replay, view: View) -> dict[str, list[str]]:
    story = list(moments(replay))
    picture = picture_of(view)
    return {
        "Conducts": conducts(view.tally, replay.outcome is Outcome.WON) or ["None"],
        "The last floor": in_ascii(draw(picture, picture.size.region)),
        "Timeline": [
            *in_ascii(chart(story, _WIDTH, view.floors + 1)),
            "",
            f"{'time':>8} floor",
            *(f"{in_turns(m.ticks):>8} {m.floor:>5}  {m.text}" for m in story if m.kind),
        ],
    }


SUMMARY = Summary[View](_VERDICTS, _figures, _sections, lambda view: view.title)
