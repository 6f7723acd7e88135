"""`kusemono scores`: the finished runs."""

import json
import sys
from contextlib import closing
from datetime import UTC, datetime
from itertools import groupby

from rich.cells import cell_len

from ..rules.text import plain
from ..storage.records import Finished, Result, finished_runs, pars
from ..storage.store import Store
from .options import Options
from .output import say


def run(options: Options) -> int:
    with closing(Store(options.data_dir)) as store:
        # Listing must not be what creates a save directory.
        runs, damaged = finished_runs(store, options.game) if store.exists else ([], 0)
        par = pars(store, options.game) if store.exists else {}
    if damaged:
        print(f"kusemono: {damaged} damaged runs are left out, and kept.", file=sys.stderr)
    if options.json:
        say(json.dumps([_entry(run, par.get(run.character.daily or "")) for run in runs]))
    elif not runs:
        say(f"No run has ended yet in {plain(str(options.data_dir))}.")
    else:
        groups = groupby(runs, lambda run: run.result.score.difficulty if run.rank else "unranked")
        say("\n\n".join(_table(title, list(group), par) for title, group in groups))
    return 0


def _entry(run: Finished, par: Result | None) -> dict[str, object]:
    def result(result: Result) -> dict[str, object]:
        return {"outcome": result.outcome, "depth": result.score.depth, "time": result.score.time}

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
    }


def _table(title: str, runs: list[Finished], par: dict[str, Result]) -> str:
    reach = "depth" if runs[0].result.score.points is None else "points"
    rows = [("", "name", "outcome", reach, "time", "run")]
    for run in runs:
        result, day = run.result, run.character.daily or ""
        origin = run.character.origin + (f" (par: {par[day]})" if day in par else "")
        if result.score.restored:
            origin += ", restored"
        standing = (str(result.outcome), str(result.reach), result.time)
        rows.append((str(run.rank or ""), run.character.name, *standing, origin))
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    lines = (
        "  ".join(
            cell + " " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)
        )
        for row in rows
    )
    return "\n".join([title.capitalize(), *map(str.rstrip, lines)])
