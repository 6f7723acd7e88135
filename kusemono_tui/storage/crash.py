"""The report that a bug leaves behind."""

import os
import platform
import tempfile
import time
import traceback
from contextlib import suppress
from pathlib import Path

import msgspec

from .. import __version__
from ..rules.contract import BadState, Edition
from .errors import StorageError
from .files import write_whole
from .run import Run


def report_of(error: BaseException, run: Run | None) -> str:
    lines = [f"kusemono {__version__}, Python {platform.python_version()}, {platform.platform()}"]
    lines += ["", "".join(traceback.format_exception(error))]
    if run is None:
        return "\n".join(lines)
    character, seed = run.character, run.character.seed
    score = run.game.score()
    start = "--scenario FILE" if seed is None else f"--seed {seed} --difficulty {score.difficulty}"
    if score.edition is not Edition.CLASSIC:
        start += f" --hive {score.edition}"
    if score.hero:
        start += f" --assassin {score.hero}"
    try:
        commands = [step.command for step in run.steps()]
    except (StorageError, BadState) as trouble:
        commands = []
        lines.append(f"The earlier commands could not be read: {trouble}")
    commands.append(msgspec.json.encode(run.under_way))
    return "\n".join(
        [
            *lines,
            f"Seed: {'none, since this is a scenario' if seed is None else seed}",
            "To play the commands again:",
            f"  grep '^{{\"do\"' REPORT | kusemono agent --game {character.game} {start}",
            "",
            *(command.decode() for command in commands if command != b"null"),
            "",
        ]
    )


def write_report(report: str, directory: Path) -> Path | None:
    """In the save directory, or failing that wherever temporary files go."""
    name = f"crash-{time.strftime('%Y-%m-%d-%H%M%S')}-{os.getpid()}.txt"
    data = report.encode(errors="replace")
    with suppress(StorageError):
        write_whole(directory / name, data)
        return directory / name
    with suppress(StorageError, OSError):
        path = Path(tempfile.mkdtemp(prefix="kusemono-")) / name
        write_whole(path, data)
        return path
    return None
