"""A replay as an asciicast: docs.asciinema.org/manual/asciicast/v2."""

from typing import Any, BinaryIO

import msgspec
from textual.geometry import Size
from typing_extensions import override

from ...rules.contract import BadState, titled
from ...storage.config import Config
from ...storage.records import Result
from ...storage.replay import Replay
from ...storage.store import Store
from ..game_ui import GameUI
from ..screens.replay import ReplayScreen
from ..session import ReplaySession
from ..text.inks import DIM, PAPER, TEXT
from ..text.lines import Line, cut
from .escapes import escape_codes
from .pens import Pen, pens_for, switch
from .projector import Changes, Projector

WIDTH, HEIGHT = 80, 24
_COLOURS = "256"  # which every player of casts can show
_LAST_LOOK = 3.0  # seconds


class _CaptionedReplay(ReplayScreen[Any]):
    """Whoever watches a cast has no keys to press."""

    caption = ""

    @override
    def key_lines(self, size: Size) -> list[Line]:
        return [[(cut(f" {self.caption}", size.width), DIM)]]


def write_cast(
    file: BinaryIO, replay: Replay, game: type[GameUI[Any, Any]], store: Store, config: Config
) -> float:
    """Return how many seconds it lasts. Raises `BadState`."""
    session = ReplaySession(replay, game.rules, game.MARKS.keys)
    projector = Projector(game, store, config, session)
    screen = _CaptionedReplay(projector.game, session)
    screen.caption = f"{game.TITLE}: {titled(replay.name, replay.score.hero)}"

    def write(value: object) -> None:
        file.write(msgspec.json.encode(value) + b"\n")

    def on_frame(changes: Changes) -> None:
        if session.notice:
            raise BadState(f"its step {session.index} is damaged")
        if changes:
            write([round(projector.clock, 4), "o", escape_codes(changes, palette, _COLOURS)])

    title = f"{screen.caption} {Result(replay.outcome, replay.score)}"
    when = int(max(0, min(replay.ended_at, 1e10)))
    write({"version": 2, "width": WIDTH, "height": HEIGHT, "timestamp": when, "title": title})
    palette = projector.palette
    paper = switch(Pen(), pens_for(PAPER, palette, _COLOURS)[TEXT])
    blank = "".join(f"\x1b[{y + 1};1H{' ' * WIDTH}" for y in range(HEIGHT))
    write([0.0, "o", f"\x1b[?25l\x1b[2J{paper}{blank}\x1b[0m"])
    projector.film((WIDTH, HEIGHT), on_frame, screen)
    seconds = round(projector.clock + _LAST_LOOK, 4)
    write([seconds, "o", f"\x1b[{HEIGHT};1H\r\n\x1b[?25h"])
    return seconds
