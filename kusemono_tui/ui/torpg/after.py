"""The end screen, the morgue and the replay."""

from textual.geometry import Size

from ...rules.contract import Outcome
from ...rules.torpg import View
from ...rules.torpg.game import RULES
from ...storage.replay import Replay
from ..ending import Ending
from ..lines import Line
from ..map_widget import draw
from ..morgue import account, in_ascii
from ..playback import Playback
from ..replaying import Replaying
from .glyphs import picture_of
from .scene import Delve, DungeonBoard, DungeonScene
from .side_bar import figure

_VERDICTS = {
    Outcome.WON: "You win. The menace is no more.",
    Outcome.DIED: "You died. The menace waits.",
    Outcome.RESIGNED: "You resigned. The menace waits.",
}


class DungeonEnd(Ending[Delve], DungeonBoard[Delve]):
    def panel(self, size: Size) -> list[Line]:
        view = self.play.view
        return [[], *self.reckoning(_VERDICTS, _figures(view), view.title, size.width)]


class DungeonReplay(Replaying[DungeonScene], DungeonBoard[DungeonScene]):
    MARK, MARKED_BY = "kill", "kills"

    def __init__(self, playback: Playback) -> None:
        super().__init__(DungeonScene(playback), playback)


def morgue(replay: Replay) -> str:
    view: View = RULES.from_frame(replay.frames()[-1])
    picture = picture_of(view)
    sections = {
        "What you wore": [
            f"{module.name}: {', '.join(figure(*effect) for effect in module.effects.items())}"
            for module in view.you.worn
        ],
        "The last level": in_ascii(draw(picture, picture.size.region)),
    }
    return account(replay, "TORPG", view.title, _figures(view), sections)


def _figures(view: View) -> dict[str, str]:
    return {
        "Time": str(view.turn),
        "Deepest level": f"{view.deepest} of {view.last_floor}",
        "Your level": str(view.you.level),
        "Rage level": str(view.you.rage_level),
        "Kills": str(view.kills),
        "Bits": str(view.you.bits),
    }
