"""The plain-text account of a finished run."""

import textwrap
import time
from collections.abc import Iterable, Mapping

from .. import __version__
from ..storage.replay import Replay
from .lines import Line
from .palette import ASCII

_LAST_MESSAGES = 8
_WIDTH = 79


def account(
    replay: Replay, game: str, title: str, figures: Mapping[str, str], more: Mapping[str, list[str]]
) -> str:
    """`title` is a scenario's, and `more` has the game's own sections by heading."""
    origin = f"Seed {replay.seed}, {replay.score.difficulty} difficulty"
    if replay.seed is None:
        origin = f"Scenario: {title or 'untitled'}"
    ended = time.strftime("%Y-%m-%d %H:%M UTC", time.gmtime(max(0, min(replay.ended_at, 1e10))))
    told = [step.events for step in replay.steps if step.events][-_LAST_MESSAGES:]
    sections = {
        f"{game} {__version__}, {ended}": [
            f"{replay.name} {replay.outcome}. {replay.score.fate}",
            origin + (f", the daily run of {replay.daily}" if replay.daily else ""),
        ],
        "Figures": [f"{label:<14}{value}" for label, value in figures.items()],
        "The last messages": hanging(" ".join(event.text for event in events) for events in told),
        **more,
    }
    return "\n".join(
        "".join(f"{line}\n" for line in (heading, "-" * len(heading), *lines))
        for heading, lines in sections.items()
    )


def hanging(paragraphs: Iterable[str]) -> list[str]:
    return [
        line for text in paragraphs for line in textwrap.wrap(text, _WIDTH, subsequent_indent="  ")
    ]


def in_ascii(lines: list[Line]) -> list[str]:
    rows = ("".join(text for text, _ in line).translate(ASCII).rstrip() for line in lines)
    return "\n".join(rows).strip("\n").split("\n")
