"""A bot's run, as the keys that a player would press."""

from functools import cache

from kusemono_tui.bots.kusemono import expert
from kusemono_tui.rules import Outcome
from kusemono_tui.rules.grid import direction_to
from kusemono_tui.rules.kusemono import Kusemono, Swap, Zap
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


def expert_run(seed):
    """The finished game, and the keys for each command."""
    game, bot, keys = Kusemono.new(seed), expert(), []
    while game.outcome is None and len(keys) < 4000:
        view = game.view()
        command = bot.choose(view)
        keys.append(keys_for(command, view.you.at))
        game.apply(command)
    return game, keys


@cache
def first_victory():
    for seed in range(10):
        game, keys = expert_run(seed)
        if game.outcome is Outcome.WON:
            return seed, game, keys
    raise AssertionError("the expert won none of the first ten hives")
