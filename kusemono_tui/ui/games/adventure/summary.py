"""What the end screen and the morgue say of a finished run."""

from textual.geometry import Size

from ....rules.adventure import View
from ....rules.contract import Outcome
from ....storage.replay import Replay
from ...game_ui import Summary
from ...morgue import hanging
from ...text.lines import in_ascii
from .details.adventurers import adventurer_lines, power_lines
from .details.items import item_lines
from .maps import level_map

_VERDICTS = {
    Outcome.WON: "You win. Blazefang is ashes.",
    Outcome.DIED: "You died. Blazefang sleeps on.",
    Outcome.RESIGNED: "You retired. Blazefang sleeps on.",
}


def _sections(replay: Replay, view: View) -> dict[str, list[str]]:
    powers = power_lines(view.you)
    return {
        "You": in_ascii(adventurer_lines(view.you)),
        "What you wore": hanging(
            ", ".join(in_ascii(item_lines(item, view.you))) for item in view.you.worn
        ),
        **({"Your sets and perks": hanging(in_ascii(powers))} if powers else {}),
        "The last map": in_ascii(level_map(view, Size(39, 60))),
    }


def _figures(view: View) -> dict[str, str]:
    tally, named = view.tally, [item.legend for item in view.you.worn if item.legend]
    more = f" +{len(named) - 1}" if named[1:] else ""  # The morgue lists them all.
    return {
        "Score": f"{view.score:,}" + (", restored" if tally.loads else ""),
        "Character": f"{view.you.profession} {view.you.level}"
        + (", hardcore" if view.hardcore else ""),
        "Time": str(view.minutes),
        "Deepest level": f"{tally.deepest} of {view.last_floor}",
        "Kills": str(tally.kills),
        "Spells cast": str(tally.spells),
        "Deaths": str(tally.deaths),
        "Trips to town": str(tally.trips),
        **({"Named items": named[0] + more} if named else {}),
    }


SUMMARY = Summary[View](_VERDICTS, _figures, _sections, lambda view: view.title)
