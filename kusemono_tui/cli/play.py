"""`kusemono` with no subcommand: play on the terminal."""

import gc
from contextlib import closing
from functools import partial
from typing import TYPE_CHECKING, Any

from ..catalog import GAMES, Entry
from ..rules.contract import Difficulty
from ..rules.text import quoted
from ..storage.config import Config
from ..storage.errors import Unwritable
from ..storage.run import DEFAULT_NAME, NAME_LENGTH, Run, tidy_name
from ..storage.store import Store
from .head_start import with_head_start
from .options import BadInput, Options
from .screen import config_for, need_terminal
from .start import first_seed, new_game

if TYPE_CHECKING:
    from ..ui.game_ui import GameUI


def run(options: Options) -> int:
    gc.disable()  # Start-up makes little garbage, and looking for it takes a fifth of the time.
    entry = GAMES[options.game]
    rules, name = options.rules, _name(options)
    difficulty = options.difficulty or Difficulty.NORMAL
    # Nothing is written until all that was asked for is known to be good.
    scenario = new_game(options)[0] if options.scenario else None
    need_terminal()
    if options.seed is not None or options.daily:
        rules = with_head_start(
            rules.with_hero(options.assassin), first_seed(options, 0), difficulty
        )

    from ..ui.game_ui import ListedGame
    from ..ui.terminal.terminal_shell import TerminalShell
    from .par import par_for

    ui = entry.ui()
    config = config_for(ui, options)
    with closing(Store(options.data_dir)) as store:
        first_run = _resume(store, options, name) if options.resume else None
        name = name or _last_name(store) or DEFAULT_NAME
        if options.daily:
            first_run = Run.daily(store, rules, name)
        elif options.seed is not None:
            game = rules.new(options.seed, difficulty)
            first_run = Run.begin(store, rules, game, name, options.seed)
        elif scenario is not None:
            first_run = Run.begin(store, rules, scenario, name, None)
        games = {
            one.title: ListedGame(one.about, partial(_load, one, options)) for one in GAMES.values()
        }
        return TerminalShell(
            ui,
            store,
            config,
            first_run,
            name=name,
            difficulty=difficulty,
            edition=options.hive,
            hero=options.assassin,
            games=games,
            find_par=partial(par_for, store),
        ).launch()


def _load(entry: Entry, options: Options) -> tuple["type[GameUI[Any, Any]]", Config]:
    ui = entry.ui()
    return ui, config_for(ui, options)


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


def _resume(store: Store, options: Options, name: str | None) -> Run:
    rules = options.rules
    editions = [rules] if options.hive else rules.editions.values()
    for character, *_ in store.suspended(*(edition.shelf for edition in editions)):
        if name is None or character.name.casefold() == name.casefold():
            return Run.resume(store, rules, character)
    whose = "" if name is None else f" named {quoted(name)}"
    kind = f"{options.hive} run" if options.hive else "run"
    raise BadInput(f"there is no suspended {kind}{whose} in {store.directory}")
