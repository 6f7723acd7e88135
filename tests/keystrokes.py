"""A bot's run, as the keys that a player would press."""

from functools import cache
from typing import NamedTuple

from kusemono_tui.bots.kusemono import expert
from kusemono_tui.bots.slime99 import BOTS
from kusemono_tui.rules import Outcome, slime99
from kusemono_tui.rules.kusemono import Kusemono, Swap, Zap
from kusemono_tui.rules.map.grid import direction_to
from kusemono_tui.rules.slime99.ground import ahead
from tests import sewers
from tests.scenes import MOVES, WORDS

KEY_OF = {direction: key for key, direction in MOVES.items()}


def keys_for(command, at):
    if not isinstance(command, Swap | Zap):
        return next(word for word, known in WORDS.items() if known == command)
    keys = "r" if isinstance(command, Swap) else "z"
    while at != command.at:
        towards = tuple(a + (a < b) - (a > b) for a, b in zip(at, command.at, strict=True))
        keys += KEY_OF[direction_to(at, towards)]
        at = towards
    return keys + "o"


class Played(NamedTuple):
    seed: int
    game: Kusemono
    commands: list
    keys: list  # for each command


def expert_run(seed):
    run, bot = Played(seed, Kusemono.new(seed), [], []), expert()
    while run.game.outcome is None and len(run.keys) < 4000:
        view = run.game.view()
        run.commands.append(command := bot.choose(view))
        run.keys.append(keys_for(command, view.you.at))
        run.game.apply(command)
    return run


@cache
def first_victory():
    return next(run for run in map(expert_run, range(10)) if run.game.outcome is Outcome.WON)


def slime_keys_for(command, view):
    if isinstance(command, slime99.UseMeta):
        pairs = [(meta.operation, meta.sequence) for meta in view.metas]
        return "r" + "abdefghijklm"[pairs.index((command.operation, command.sequence))]
    if isinstance(command, slime99.Descend):
        return f">{command.choice + 1}"
    if isinstance(command, slime99.Move):
        key = KEY_OF[command.dir.value]
        crosses = not command.take and view.has_goods_at(ahead(view.at, command.dir))
        return f"w{key}" if crosses else key
    if isinstance(command, slime99.UseAbility) and command.at:
        return "a" + keys_for(Zap(command.at), view.at)[1:]
    return next(word for word, known in sewers.WORDS.items() if known == command)


@cache
def first_slime_victory():
    for seed in range(1, 10):
        run, bot = Played(seed, slime99.Slime99.new(seed), [], []), BOTS["expert"](seed)
        while run.game.outcome is None and len(run.keys) < 4000:
            view = run.game.view()
            run.commands.append(command := bot.choose(view))
            run.keys.append(slime_keys_for(command, view))
            run.game.apply(command)
        if run.game.outcome is Outcome.WON:
            return run
    raise AssertionError("the expert won none of the first sewers")
