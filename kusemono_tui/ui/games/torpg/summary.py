"""What the end screen and the morgue say of a finished run."""

from ....rules.contract import Outcome
from ....rules.torpg import View
from ....storage.replay import Replay
from ...game_ui import Summary
from ...text.lines import in_ascii
from ...widgets.map_widget import draw
from .glyphs import picture_of
from .panel import figure

_VERDICTS = {
    Outcome.WON: "You win. The menace is no more.",
    Outcome.DIED: "You died. The menace waits.",
    Outcome.RESIGNED: "You resigned. The menace waits.",
}


def _sections(replay: Replay, view: View) -> dict[str, list[str]]:
    picture = picture_of(view)
    return {
        "What you wore": [
            f"{module.name}: {', '.join(figure(*effect) for effect in module.effects.items())}"
            for module in view.you.worn
        ],
        "The last level": in_ascii(draw(picture, picture.size.region)),
    }


def _figures(view: View) -> dict[str, str]:
    return {
        "Time": str(view.turn),
        "Deepest level": f"{view.deepest} of {view.last_floor}",
        "Your level": str(view.you.level),
        "Rage level": str(view.you.rage_level),
        "Kills": str(view.kills),
        "Bits": str(view.you.bits),
    }


SUMMARY = Summary[View](_VERDICTS, _figures, _sections, lambda view: view.title)
