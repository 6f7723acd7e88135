"""What the end screen and the morgue say of a finished run."""

from collections import Counter

from ....rules.contract import Outcome
from ....rules.torpg import View
from ....storage.replay import Replay
from ...game_ui import Summary
from ...text.lines import in_ascii
from ...widgets.map_widget import draw
from .hindsight import HINDSIGHT
from .layers.glyphs import picture_of
from .module_words import figures_in_words

_VERDICTS = {
    Outcome.WON: "You win. The menace is no more.",
    Outcome.DIED: "You died. The menace waits.",
    Outcome.RESIGNED: "You resigned. The menace waits.",
}


def _sections(replay: Replay, view: View) -> dict[str, list[str]]:
    picture = picture_of(view)
    return {
        "What you wore": [f"{one.name}: {figures_in_words(one)}" for one in view.you.worn],
        "Actives used": [f"{name}: {count}" for name, count in Counter(view.uses).most_common()],
        "Bosses destroyed": list(view.bosses),
        "The last level": in_ascii(draw(picture, picture.size.region)),
    }


def _figures(view: View) -> dict[str, str]:
    return {
        "Time": str(view.turn),
        "Deepest level": f"{view.deepest} of {view.last_floor}",
        "Your level": str(view.you.level),
        "Rage level": str(view.you.rage_level),
        "Kills": str(view.kills),
        "Bosses": str(len(view.bosses)),
        "Bits": str(view.you.bits),
    }


SUMMARY = Summary[View](
    _VERDICTS, _figures, _sections, lambda view: view.title, hindsight=HINDSIGHT
)
