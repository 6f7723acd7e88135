"""What `simulate` found, as a table and a chart."""

from collections import Counter
from math import sqrt

from msgspec import Struct
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ..bots.trial import STALLED, Trial
from ..rules.contract import Difficulty, Outcome

_Z = 1.96  # 95%
_BAR_WIDTH = 40


class Report(Struct):
    game: str
    bot: str
    difficulty: Difficulty
    games: int
    wins: int
    commands: int
    seconds: float
    runs: list[Trial]


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """Unlike the usual plus-or-minus, this stays honest at 0% and 100%."""
    centre = wins + _Z**2 / 2
    margin = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4)
    return max(0, (centre - margin) / (games + _Z**2)), min(1, (centre + margin) / (games + _Z**2))


def show(reports: list[Report], console: Console) -> None:
    first = reports[0]
    console.print(
        Text(
            f"{first.game}, {first.difficulty}, seeds {first.runs[0].seed} to {first.runs[-1].seed}"
        )
    )
    table = Table("bot", box=box.SIMPLE_HEAD)
    for heading in ("wins", "rate", "95% interval", "stalled", "commands a run"):
        table.add_column(heading, justify="right")
    for report in reports:
        low, high = wilson_interval(report.wins, report.games)
        table.add_row(
            report.bot,
            f"{report.wins}/{report.games}",
            f"{report.wins / report.games:.1%}",
            f"{low:.1%} to {high:.1%}",
            str(sum(trial.outcome == STALLED for trial in report.runs)),
            str(report.commands // report.games),
        )
    console.print(table)
    for report in reports:
        console.print(Text(f"Where the runs of {report.bot} end", style="bold"))
        _chart(report, console)


def _chart(report: Report, console: Console) -> None:
    endings = Counter(
        str(Outcome.WON) if trial.outcome == Outcome.WON else f"{trial.outcome}, {trial.place}"
        for trial in report.runs
    )
    block = "#" if console.options.ascii_only else "█"
    width = max(map(len, endings))
    # By length first, so that floor 10 follows floor 9.
    for ending in sorted(endings, key=lambda ending: (ending == Outcome.WON, len(ending), ending)):
        count = endings[ending]
        bar = (
            block * -(-_BAR_WIDTH * count // report.games),
            "green" if ending == Outcome.WON else "red",
        )
        console.print(Text.assemble(f"  {ending:<{width}} ", bar, f" {count}"))
    console.print()
