"""What is left on the terminal once the app has closed."""

import sys

from ...rules.contract import titled
from ...rules.text import plain
from ...storage.run import Run
from ...storage.store import Store


def say_goodbye(run: Run, farewell: str) -> None:
    score, seed = run.game.score(), run.character.seed
    name = titled(run.character.name, score.hero)
    flags = f", with --hive {score.edition} --assassin {score.hero}" if score.hero else ""
    if run.trouble:
        print(f"kusemono: {name}'s latest actions were not saved: {run.trouble}", file=sys.stderr)
        return
    if run.game.outcome is None:
        text = f"{name} is saved: {run.game.summary()}.\nContinue from the title screen."
    else:
        text = f"{name} {run.game.outcome}: {run.game.summary()}."
        text += "" if seed is None else f"\nThe seed was {seed}{flags}."
        text += f"\n{farewell}" if farewell else ""
    print(text.encode(sys.stdout.encoding, "replace").decode(sys.stdout.encoding))


def report_crash(bug: Exception, store: Store, run: Run | None) -> None:
    from ...storage.crash import report_of, write_report

    report = report_of(bug, run)
    path = write_report(report, store.directory)
    lines = [f"kusemono: the game has a bug, and had to stop ({plain(repr(bug))[:200]})."]
    if run is not None and run.trouble:
        lines.append(f"The latest actions were not saved: {run.trouble}")
    elif run is not None and run.is_kept:
        lines.append(f"{run.name}'s run is kept as it was before the fault.")
    lines.append(f"Please send us this report: {plain(str(path))}" if path else report)
    print("\n".join(lines), file=sys.stderr)
