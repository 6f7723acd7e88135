"""`kusemono` with no subcommand: play on the terminal."""

import os
import sys
from contextlib import closing

from ..catalog import GAMES
from ..rules.contract import Difficulty, Ruleset
from ..rules.text import quoted
from ..storage.errors import StorageError, Unwritable
from ..storage.run import DEFAULT_NAME, NAME_LENGTH, Run, tidy_name
from ..storage.store import Store
from .options import BadInput, Options
from .start import new_game


def run(options: Options) -> int:
    entry = GAMES[options.game]
    rules, name = entry.rules(), _name(options)
    straight_in = options.seed is not None or options.scenario is not None
    # Nothing is written until all that was asked for is known to be good.
    start = new_game(rules, options) if straight_in else None
    _need_terminal()
    with closing(Store(options.save_dir)) as store:
        try:
            first_run = _resume(store, rules, name) if options.resume else None
            name = name or _last_name(store) or DEFAULT_NAME
        except StorageError as error:
            raise BadInput(str(error)) from error
        if start is not None:
            first_run = Run.begin(store, rules, start[0], name, start[1])

        from ..ui.launch import launch

        return launch(
            entry.front(), store, name, first_run, options.difficulty or Difficulty.NORMAL
        )


def _name(options: Options) -> str | None:
    if options.name is None:
        return None
    name = tidy_name(options.name)
    if not 1 <= len(name) <= NAME_LENGTH:
        raise BadInput(f"--name takes 1 to {NAME_LENGTH} characters, not {len(name)}")
    return name


def _need_terminal() -> None:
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


def _last_name(store: Store) -> str | None:
    try:
        return store.last_name()
    except Unwritable:
        return None  # The screen says so, and play can go on.


def _resume(store: Store, rules: Ruleset, name: str | None) -> Run:
    for character, *_ in store.suspended(rules.id):
        if name is None or character.name.casefold() == name.casefold():
            return Run.resume(store, rules, character)
    whose = "" if name is None else f" named {quoted(name)}"
    raise BadInput(f"there is no suspended run{whose} in {store.directory}")
