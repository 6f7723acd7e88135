"""What `simulate` found, as a table and a chart."""

from collections import Counter
from math import sqrt

from msgspec import Struct
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ..bots.trial import STALLED, Trial
from ..rules.contract import Difficulty, Edition, Outcome, Ruleset

_Z = 1.96  # 95%
_BAR_WIDTH = 40


class Record(Struct):
    games: int
    wins: int


class Report(Struct, omit_defaults=True):
    game: str
    bot: str
    difficulty: Difficulty
    games: int
    wins: int
    commands: int
    seconds: float
    runs: list[Trial]
    hive: Edition = Edition.CLASSIC
    assassins: dict[str, Record] = {}


def records_by_hero(runs: list[Trial], rules: Ruleset) -> dict[str, Record]:
    shares = {hero: _runs_of(hero, runs) for hero in rules.heroes}
    return {hero: Record(len(share), _wins(share)) for hero, share in shares.items() if share}


def _runs_of(hero: str, runs: list[Trial]) -> list[Trial]:
    return [trial for trial in runs if trial.score.hero == hero]


def _wins(runs: list[Trial]) -> int:
    return sum(trial.outcome == Outcome.WON for trial in runs)


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """Unlike the usual plus-or-minus, this stays honest at 0% and 100%."""
    centre = wins + _Z**2 / 2
    margin = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4)
    return max(0, (centre - margin) / (games + _Z**2)), min(1, (centre + margin) / (games + _Z**2))


def show(reports: list[Report], console: Console) -> None:
    first = reports[0]
    hive = [] if first.hive is Edition.CLASSIC else [f"{first.hive} hive"]
    is_one_hero = len(first.assassins) == 1
    heroes = list(first.assassins) if is_one_hero else []
    seeds = f"seeds {first.runs[0].seed} to {first.runs[-1].seed}"
    console.print(Text(", ".join([first.game, *hive, *heroes, first.difficulty, seeds])))
    table = Table("bot", box=box.SIMPLE_HEAD)
    for heading in ("wins", "rate", "95% interval", "stalled", "commands a run"):
        table.add_column(heading, justify="right")
    for report in reports:
        table.add_row(report.bot, *_figures(report.runs))
        for hero in () if is_one_hero else report.assassins:
            table.add_row(f"  {hero}", *_figures(_runs_of(hero, report.runs)), style="dim")
    console.print(table)
    for report in reports:
        console.print(Text(f"Where the runs of {report.bot} end", style="bold"))
        _chart(report, console)


def _figures(runs: list[Trial]) -> list[str]:
    wins, games = _wins(runs), len(runs)
    low, high = wilson_interval(wins, games)
    return [
        f"{wins}/{games}",
        f"{wins / games:.1%}",
        f"{low:.1%} to {high:.1%}",
        str(sum(trial.outcome == STALLED for trial in runs)),
        str(sum(trial.commands for trial in runs) // games),
    ]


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
