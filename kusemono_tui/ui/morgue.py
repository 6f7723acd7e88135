"""What is kept of a run that has ended: its plain-text account, with its replay beside it."""

import textwrap
import time
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .. import __version__
from ..rules.contract import BadState, Edition, Outcome, Ruleset, titled
from ..rules.text import plain
from ..storage.archive import replay_of
from ..storage.errors import StorageError
from ..storage.files import file_stem, write_whole
from ..storage.records import standing
from ..storage.replay import Replay, latest_events
from ..storage.replay_file import packed
from ..storage.store import Character
from .game_ui import GameUI, Summary
from .recap import recap_of
from .session import V

FOLDER = "morgue"

_LAST_MESSAGES = 8
_WIDTH = 79


@dataclass
class MorgueFiles:
    replay: Replay | None = None
    path: Path | None = None
    trouble: str = ""  # why a file is missing
    standing: str = ""  # in the scores

    @property
    def where(self) -> str:
        if self.path is None:
            return f"No morgue or replay file was written. {self.trouble}"
        if self.trouble:
            return f"Morgue: {plain(str(self.path))}. {self.trouble}"
        return f"Morgue and replay: {plain(str(self.path))} and .replay"


def write_morgue(game: GameUI[Any, Any], character: Character) -> MorgueFiles:
    """It can be done again from the scores."""
    files, store = MorgueFiles(), game.store
    try:
        files.standing = standing(store, character)
        replay = replay_of(store, character)
        text = morgue_text(replay, game.TITLE, game.rules, game.summary())
        files.replay = replay
        path = store.directory.absolute() / FOLDER / f"{file_stem(character, replay.ended_at)}.txt"
        try:
            write_whole(path.with_suffix(".replay"), packed(replay))
        except BadState as error:
            files.trouble = f"No replay file was written: {error}."
        write_whole(path, text.encode())
        files.path = path
    except StorageError as error:
        files.trouble = plain(str(error))
    except BadState as error:
        files.trouble = f"The run's record can't be read: {error}."
    return files


def morgue_text(replay: Replay, game: str, rules: Ruleset[V, Any], summary: Summary[V]) -> str:
    """Raises `BadState`."""
    view = rules.from_frame(replay.frame(replay.last))
    origin = f"Seed {replay.seed}, {replay.score.difficulty} difficulty"
    if replay.seed is None:
        origin = f"Scenario: {summary.scenario_title(view) or 'untitled'}"
    if replay.score.edition is not Edition.CLASSIC:
        origin += f", in the {replay.score.edition} hive"
    ended = time.strftime("%Y-%m-%d %H:%M UTC", time.gmtime(max(0, min(replay.ended_at, 1e10))))
    told = latest_events(replay.chunks, _LAST_MESSAGES)
    sections = {
        f"{game} {__version__}, {ended}": [
            f"{titled(replay.name, replay.score.hero)} {replay.outcome}. {replay.score.fate}",
            origin + (f", the daily run of {replay.daily}" if replay.daily else ""),
        ],
        **_what_killed_you(replay, rules, summary),
        "Figures": [f"{label:<14}{value}" for label, value in summary.figures(view).items()],
        "The last messages": hanging(" ".join(event.text for event in events) for events in told),
        **summary.sections(replay, view),
    }
    return "\n".join(
        "".join(f"{line}\n" for line in (heading, "-" * len(heading), *lines))
        for heading, lines in sections.items()
    )


def _what_killed_you(
    replay: Replay, rules: Ruleset[V, Any], summary: Summary[V]
) -> dict[str, list[str]]:
    if replay.outcome is not Outcome.DIED or summary.hindsight is None:
        return {}
    return {"What killed you": hanging(recap_of(replay, rules, summary.hindsight).causes)}


def hanging(paragraphs: Iterable[str]) -> list[str]:
    return [
        line for text in paragraphs for line in textwrap.wrap(text, _WIDTH, subsequent_indent="  ")
    ]
