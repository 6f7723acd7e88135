"""`kusemono` with no subcommand: play on the terminal."""

from contextlib import closing

from ..catalog import GAMES
from ..rules.contract import Difficulty, Ruleset
from ..rules.text import quoted
from ..storage.errors import Unwritable
from ..storage.run import DEFAULT_NAME, NAME_LENGTH, Run, tidy_name
from ..storage.store import Store
from .options import BadInput, Options
from .screen import config_for, need_terminal
from .start import new_game


def run(options: Options) -> int:
    entry = GAMES[options.game]
    rules, name = entry.rules(), _name(options)
    straight_in = options.seed is not None or options.scenario is not None
    # Nothing is written until all that was asked for is known to be good.
    start = new_game(rules, options) if straight_in else None
    front = entry.front()
    config = config_for(front, options)
    need_terminal()
    with closing(Store(options.data_dir)) as store:
        first_run = _resume(store, rules, name) if options.resume else None
        name = name or _last_name(store) or DEFAULT_NAME
        if options.daily:
            first_run = Run.daily(store, rules, name)
        elif start is not None:
            first_run = Run.begin(store, rules, start[0], name, start[1])

        from ..ui.launch import OnTerminal

        difficulty = options.difficulty or Difficulty.NORMAL
        return OnTerminal(front, store, config, name, first_run, difficulty).launch()


def _name(options: Options) -> str | None:
    if options.name is None:
        return None
    name = tidy_name(options.name)
    if not 1 <= len(name) <= NAME_LENGTH:
        raise BadInput(f"--name takes 1 to {NAME_LENGTH} characters, not {len(name)}")
    return name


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
