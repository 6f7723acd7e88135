"""The end screen, the morgue and the replay."""

from textual.geometry import Size

from ...rules.contract import Outcome
from ...rules.slime99 import View
from ...rules.slime99.game import RULES
from ...storage.replay import Replay
from ..ending import Ending
from ..lines import Line
from ..map_widget import draw
from ..morgue import account, in_ascii
from ..playback import Playback
from ..replaying import Replaying
from .cells import in_miniature
from .scene import Descent, SewerBoard, SewerScene

_VERDICTS = {
    Outcome.WON: "You win. The city is saved.",
    Outcome.DIED: "You died. The slime rises.",
    Outcome.RESIGNED: "You resigned. The slime rises.",
}


class SewerEnd(Ending[Descent], SewerBoard[Descent]):
    PANEL_MARGINS = 2

    def panel(self, size: Size) -> list[Line]:
        view = self.play.view
        return [[], *self.reckoning(_VERDICTS, _figures(view), view.title, size.width)]


class SewerReplay(Replaying[SewerScene], SewerBoard[SewerScene]):
    MARK, MARKED_BY = "kill", "kills"

    def __init__(self, playback: Playback) -> None:
        super().__init__(SewerScene(playback), playback)
        self.add_class("-wordy")


def morgue(replay: Replay) -> str:
    view: View = RULES.from_frame(replay.frames()[-1])
    picture = in_miniature(view)
    held = [*view.sequences.items(), ("metas", view.metas)]
    sections = {
        "What you held": [f"{name}: {', '.join(map(str, items))}" for name, items in held],
        "The last floor": in_ascii(draw(picture, picture.size.region)),
    }
    return account(replay, "Slime99", view.title, _figures(view), sections)


def _figures(view: View) -> dict[str, str]:
    return {
        "Time": str(view.turn),
        "Deepest floor": f"{view.floor} of {view.floors}",
        "Slimes killed": str(view.kills),
        "Health left": str(len(view.health) - 1),
        "Attacks left": str(len(view.attack)),
    }
