"""The end screen, the morgue and the replay."""

from textual.geometry import Size

from ...rules.contract import Outcome
from ...rules.enchanter import View
from ...rules.enchanter.asides import BEST, rank
from ...rules.enchanter.game import RULES
from ...storage.replay import Replay
from ..ending import Ending
from ..lines import Line
from ..morgue import account
from ..play import Scene
from ..playback import Playback
from ..replaying import Replaying
from .scene import Story, StoryBoard
from .transcript import as_text

_VERDICTS = {
    Outcome.WON: "The Warlock is gone.",
    Outcome.DIED: "You died. The Warlock stays.",
    Outcome.RESIGNED: "You resigned. He stays.",
}


class StoryEnd(Ending[Story], StoryBoard[Story]):
    def panel(self, size: Size) -> list[Line]:
        view = self.play.view
        lines = [[], *self.reckoning(_VERDICTS, _figures(view), view.title, size.width)]
        return [*lines, [], *super().footer(size.width)]

    def footer(self, width: int) -> list[Line]:
        """The last words of the story need all the room, so the files are named in the panel."""
        return []


class StoryReplay(Replaying[Scene[View]], StoryBoard[Scene[View]]):
    MARK, MARKED_BY, STAGE = "puzzle", "score", "room"

    def __init__(self, playback: Playback) -> None:
        super().__init__(Scene(playback), playback)
        playback.speed = 1


def morgue(replay: Replay) -> str:
    view: View = RULES.from_frame(replay.frames()[-1])
    story = {"The whole story": as_text(step.events for step in replay.steps)}
    return account(replay, "Enchanter", view.title, _figures(view), story)


def _figures(view: View) -> dict[str, str]:
    return {
        "Score": f"{view.score} of {BEST}" + ", restored" * view.restored,
        "Standing": rank(min(view.score, BEST)),
        "Time": str(view.turn),
        "Rooms seen": str(view.rooms_seen),
        "Spells": str(len(view.book)),
    }
