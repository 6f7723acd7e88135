"""`kusemono scores`: the finished runs."""

import json
import sys
from contextlib import closing
from datetime import UTC, datetime
from itertools import groupby

from rich.cells import cell_len

from ..rules.contract import Edition, Score
from ..rules.text import plain
from ..storage.records import Finished, Result, finished_runs, pars
from ..storage.store import Store
from .options import Options
from .output import say


def run(options: Options) -> int:
    shelf = options.rules.shelf
    with closing(Store(options.data_dir)) as store:
        # Listing must not be what creates a save directory.
        runs, damaged = finished_runs(store, shelf) if store.exists else ([], 0)
        par = pars(store, shelf) if store.exists else {}
    if damaged:
        print(f"kusemono: {damaged} damaged runs are left out, and kept.", file=sys.stderr)
    if options.json:
        say(json.dumps([_entry(run, par.get(run.character.daily or "")) for run in runs]))
    elif not runs:
        kind = f"{options.hive} run" if options.hive else "run"
        say(f"No {kind} has ended yet in {plain(str(options.data_dir))}.")
    else:
        groups = groupby(runs, lambda run: run.result.score.difficulty if run.rank else "unranked")
        say("\n\n".join(_table(title, list(group), par) for title, group in groups))
    return 0


def _entry(run: Finished, par: Result | None) -> dict[str, object]:
    def result(result: Result) -> dict[str, object]:
        score = result.score
        alarm = {} if score.alarm is None else {"alarm": score.alarm}
        return {"outcome": result.outcome, "depth": score.depth, **alarm, "time": score.time}

    character, score = run.character, run.result.score
    return {
        "game": character.game,
        "rank": run.rank,
        "name": character.name,
        "difficulty": score.difficulty,
        **result(run.result),
        "fate": score.fate,
        "points": score.points,
        "restored": score.restored,
        "seed": character.seed,
        "daily": character.daily,
        "par": par and result(par),
        "ended_at": datetime.fromtimestamp(run.ended_at, UTC).isoformat(timespec="seconds"),
        **_living_entry(score),
    }


def _living_entry(score: Score) -> dict[str, object]:
    if score.edition is Edition.CLASSIC:
        return {}
    return {
        "hive": score.edition,
        "assassin": score.hero,
        "robbed": score.robbed,
        "relics": score.relics,
    }


def _cells(run: Finished, par: Result | None) -> dict[str, str]:
    """By heading."""
    result, score = run.result, run.result.score
    origin = run.character.origin + (f" (par: {par})" if par else "")
    who = {"": str(run.rank or ""), "name": run.character.name}
    reach = "depth" if score.points is None else "points"
    standing = {"outcome": str(result.outcome), reach: str(result.reach)}
    last = {"run": f"{origin}, restored" if score.restored else origin}
    if score.edition is Edition.CLASSIC:
        return {**who, **standing, "time": result.time, **last}
    return {
        **who,
        "assassin": plain(score.hero or "-"),
        **standing,
        "alarm": str(score.alarm),
        "time": result.time,
        "vaults": str(score.robbed),
        "relics": plain(", ".join(score.relics) or "-"),
        **last,
    }


def _table(title: str, runs: list[Finished], par: dict[str, Result]) -> str:
    cells = [_cells(run, par.get(run.character.daily or "")) for run in runs]
    headings = list(cells[0])
    rows = [headings, *([row.get(heading, "") for heading in headings] for row in cells)]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    lines = (
        "  ".join(
            cell + " " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)
        )
        for row in rows
    )
    return "\n".join([title.capitalize(), *map(str.rstrip, lines)])
