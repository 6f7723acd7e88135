"""What the subcommands that draw have in common."""

import os
import sys
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from ..catalog import GAMES
from ..storage.config import Config, read_config
from .options import BadInput, Options
from .output import shows_unicode

if TYPE_CHECKING:
    from ..ui.game_ui import GameUI


def config_for(ui: "type[GameUI[Any, Any]]", options: Options) -> Config:
    """The file's settings, under the flags. Raises `BadFile`."""
    from ..ui.input.keymap import FIXED, SHARED

    usual, apart = (SHARED, ui.KEYS) if ui.KEYS_APART else ({**SHARED, **ui.KEYS}, None)
    config = read_config(options.config_file, usual, FIXED, _all_actions, apart, ui.BORROWED)
    return replace(
        config,
        theme=options.theme or config.theme,
        ascii=options.ascii or config.ascii or not shows_unicode(),
        screen_reader=options.screen_reader or config.screen_reader,
    )


def _all_actions() -> list[str]:
    return [action for entry in GAMES.values() for action in entry.bindings()]


def need_terminal() -> None:
    for stale in ("COLUMNS", "LINES"):  # they would override the terminal's real size
        os.environ.pop(stale, None)
    if os.name != "posix":
        raise BadInput("the game needs a Unix terminal; on Windows, run it under WSL")
    for side, stream in (("input", sys.stdin), ("output", sys.stdout)):
        if stream is None or not stream.isatty():
            raise BadInput(
                f"the game needs a terminal, and standard {side} is not one. "
                "Over ssh, use ssh -t. To play from a script, use 'kusemono agent'."
            )
    if os.environ.get("TERM", "").lower() in ("dumb", "unknown"):
        raise BadInput(
            f"the game needs a terminal that it can draw on, not TERM={os.environ['TERM']}"
        )
