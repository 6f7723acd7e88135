"""`kusemono simulate`: bots play many runs."""

import os
import signal
import sys
import time
from collections.abc import Generator
from contextlib import closing
from dataclasses import replace
from functools import partial

import msgspec
from rich.console import Console
from rich.progress import track
from typing_extensions import override

from ..bots.trial import Trial, play_out
from ..catalog import GAMES
from ..rules.contract import MAX_SEED, Difficulty, Outcome
from ..rules.text import unknown
from .options import BadInput, Options
from .output import shows_unicode
from .report import Report, records_by_hero, show
from .start import first_seed, new_game
from .workers import handling, shared_out

_MAX_JOBS = 256


class _AsciiConsole(Console):
    @property
    @override
    def encoding(self) -> str:
        return "ascii"


def run(options: Options) -> int:
    names, seeds = _bot_names(options), _seeds(options)
    if options.scenario is not None:
        new_game(options)  # a bad file is refused here, once
    console = Console if shows_unicode() else _AsciiConsole
    errors = console(stderr=True)
    reports = []
    for name in names:
        start = time.perf_counter()
        trials = _trials(options, name, seeds)
        shown = track(
            trials, name, len(seeds), console=errors, transient=True, disable=not errors.is_terminal
        )
        # SIGTERM ends it as ctrl+c does, with the workers gone and the cursor back.
        with handling(signal.SIGTERM, signal.default_int_handler), closing(trials):
            runs = sorted(shown, key=lambda trial: trial.seed)
        report = Report(
            game=options.game,
            bot=name,
            difficulty=options.difficulty or Difficulty.NORMAL,
            games=len(runs),
            wins=sum(trial.outcome == Outcome.WON for trial in runs),
            commands=sum(trial.commands for trial in runs),
            seconds=round(time.perf_counter() - start, 3),
            runs=runs,
            hive=runs[0].score.edition,
            assassins=records_by_hero(runs, options.rules.editions[runs[0].score.edition]),
        )
        reports.append(report)
        if options.json:
            print(msgspec.json.encode(report).decode(), flush=True)
    if not options.json:
        show(reports, console(file=sys.stdout))
    return 0


def _bot_names(options: Options) -> list[str]:
    bots = GAMES[options.game].bots()
    names = [name.strip() for name in options.bot.lower().split(",")]
    for name in names:
        if name not in bots and names != ["all"]:
            raise BadInput(unknown("bot", name, bots))
    return list(bots) if names == ["all"] else names


def _seeds(options: Options) -> range:
    first = first_seed(options, 1)
    if first + options.games - 1 > MAX_SEED:
        raise BadInput(
            f"{options.games} games from seed {first} would pass the last seed, {MAX_SEED}"
        )
    return range(first, first + options.games)


def _trials(options: Options, bot: str, seeds: range) -> Generator[Trial, None, None]:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    jobs = min(options.jobs or cores or 1, len(seeds), _MAX_JOBS)
    play = partial(_trial, options, bot)
    if jobs == 1:
        yield from map(play, seeds)
        return
    yield from shared_out(play, seeds, jobs)


def _trial(options: Options, bot: str, seed: int) -> Trial:
    game, _ = new_game(replace(options, seed=seed, daily=False))
    return play_out(game, GAMES[options.game].bots()[bot](seed), seed, options.rules.command_cap)
