"""What the end screen and the morgue say of a finished run."""

from ....rules.contract import Outcome
from ....rules.enchanter import View
from ....rules.enchanter.asides import BEST, rank
from ....storage.replay import Replay, latest_events
from ...game_ui import Summary
from .transcript import as_text

_VERDICTS = {
    Outcome.WON: "The Warlock is gone.",
    Outcome.DIED: "You died. The Warlock stays.",
    Outcome.RESIGNED: "You resigned. He stays.",
}
_MOST_LINES = 2000  # that were typed. The end screen waits while they are laid out.


def _sections(replay: Replay, view: View) -> dict[str, list[str]]:
    heading = "The whole story" if replay.last < _MOST_LINES else "The end of the story"
    return {heading: as_text(latest_events(replay.chunks, _MOST_LINES))}


def _figures(view: View) -> dict[str, str]:
    return {
        "Score": f"{view.score} of {BEST}" + (", restored" if view.restored else ""),
        "Standing": rank(min(view.score, BEST)),
        "Time": str(view.turn),
        "Rooms seen": str(view.rooms_seen),
        "Spells": str(len(view.book)),
    }


SUMMARY = Summary[View](_VERDICTS, _figures, _sections, lambda view: view.title)
