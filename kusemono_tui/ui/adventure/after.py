"""The end screen, the morgue and the replay."""

from textual.geometry import Size

from ...rules.adventure import View
from ...rules.adventure.game import RULES
from ...rules.contract import Outcome
from ...storage.replay import Replay
from ..ending import Ending
from ..lines import Line
from ..morgue import account, hanging, in_ascii
from ..play import Scene
from ..playback import Playback
from ..replaying import Replaying
from .details import adventurer_lines, item_lines
from .maps import level_map
from .scene import AdventureBoard, Quest

_VERDICTS = {
    Outcome.WON: "You win. Blazefang is ashes.",
    Outcome.DIED: "You died. Blazefang sleeps on.",
    Outcome.RESIGNED: "You retired. Blazefang sleeps on.",
}


class AdventureEnd(Ending[Quest], AdventureBoard[Quest]):
    def panel(self, size: Size) -> list[Line]:
        view = self.play.view
        return [[], *self.reckoning(_VERDICTS, _figures(view), view.title, size.width)]


class AdventureReplay(Replaying[Scene[View]], AdventureBoard[Scene[View]]):
    MARK, MARKED_BY = "kill", "kills"

    def __init__(self, playback: Playback) -> None:
        super().__init__(Scene(playback), playback)


def morgue(replay: Replay) -> str:
    view: View = RULES.from_frame(replay.frames()[-1])
    sections = {
        "You": in_ascii(adventurer_lines(view.you)),
        "What you wore": hanging(
            ", ".join(in_ascii(item_lines(item, view.you))) for item in view.you.worn
        ),
        "The last map": in_ascii(level_map(view, Size(39, 60))),
    }
    return account(replay, "Adventure Time", view.title, _figures(view), sections)


def _figures(view: View) -> dict[str, str]:
    tally = view.tally
    return {
        "Score": f"{view.score:,}" + ", restored" * (tally.loads > 0),
        "Character": f"{view.you.profession} {view.you.level}" + ", hardcore" * view.hardcore,
        "Time": str(view.minutes),
        "Deepest level": f"{tally.deepest} of {view.last_floor}",
        "Kills": str(tally.kills),
        "Spells cast": str(tally.spells),
        "Deaths": str(tally.deaths),
        "Trips to town": str(tally.trips),
    }
