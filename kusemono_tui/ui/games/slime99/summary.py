"""What the end screen and the morgue say of a finished run."""

from ....rules.contract import Outcome
from ....rules.slime99 import View
from ....storage.replay import Replay
from ...game_ui import Summary
from ...text.lines import in_ascii
from ...widgets.map_widget import draw
from .glyphs import in_miniature
from .hindsight import HINDSIGHT, health_of

_VERDICTS = {
    Outcome.WON: "You win. The city is saved.",
    Outcome.DIED: "You died. The slime rises.",
    Outcome.RESIGNED: "You resigned. The slime rises.",
}


def _sections(replay: Replay, view: View) -> dict[str, list[str]]:
    picture = in_miniature(view)
    held = [*view.sequences.items(), ("metas", view.metas)]
    return {
        "What you held": [f"{name}: {', '.join(map(str, items))}" for name, items in held],
        "The last floor": in_ascii(draw(picture, picture.size.region)),
    }


def _figures(view: View) -> dict[str, str]:
    return {
        "Time": str(view.turn),
        "Deepest floor": f"{view.floor} of {view.floors}",
        "Slimes killed": str(view.kills),
        "Health left": str(health_of(view)),
        "Attacks left": str(len(view.attack)),
    }


SUMMARY = Summary[View](
    _VERDICTS, _figures, _sections, lambda view: view.title, hindsight=HINDSIGHT
)
