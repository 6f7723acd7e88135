"""What the end screen and the morgue say of a finished run."""

from ....rules.contract import Edition, Outcome, Score
from ....rules.kusemono.conducts import conducts
from ....rules.kusemono.living.relics import LORE, Relic
from ....rules.kusemono.state import HiveKind
from ....rules.kusemono.turns import in_turns
from ....rules.kusemono.view import View
from ....rules.text import counted
from ....storage.replay import Replay
from ...game_ui import Summary
from ...morgue import hanging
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
    figures = {
        "Time": in_turns(view.ticks),
        "Deepest floor": f"{tally.deepest} of {view.floors}",
        "Stabs": str(tally.stabs),
        "Other kills": str(tally.other_kills),
        "Times seen": str(tally.times_seen),
        "Devices used": str(tally.devices),
    }
    if view.hive is HiveKind.LIVING:
        figures |= {"Alarm": str(view.alarm), "Vaults robbed": str(view.robbed)}
    return figures


def _haul(score: Score) -> str:
    if score.edition is Edition.CLASSIC:
        return ""
    labels = {relic.value: relic.label for relic in Relic}
    relics = ", ".join(labels.get(relic, relic) for relic in score.relics)
    return f"Robbed {counted(score.robbed, 'vault')}. Relics: {relics or 'none'}."


def _sections(replay: Replay, view: View) -> dict[str, list[str]]:
    story = moments(replay)
    picture = picture_of(view)
    relics = hanging(f"{relic.label}: {LORE[relic].rule}" for relic in view.relics)
    return {
        **({"Relics": relics} if relics else {}),
        "Conducts": conducts(view.tally, replay.outcome is Outcome.WON) or ["None"],
        "The last floor": in_ascii(draw(picture, picture.size.region)),
        "Timeline": [
            *in_ascii(chart(story, _WIDTH, view.floors + 1)),
            "",
            f"{'time':>8} floor",
            *(f"{in_turns(m.ticks):>8} {m.floor:>5}  {m.text}" for m in story if m.kind),
        ],
    }


SUMMARY = Summary[View](_VERDICTS, _figures, _sections, lambda view: view.title, _haul)
