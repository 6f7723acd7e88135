"""Finished runs in a store, for the tests of what comes after."""

from kusemono_tui.rules.kusemono.game import RULES
from kusemono_tui.storage.run import Run
from tests.scenes import command


def played(store, game, words, name="Aki", seed=None, daily=None):
    """`words` are keys in a string, or commands in a list."""
    run = Run.begin(store, RULES, game, name, seed, daily)
    for one in map(command, words.split()) if isinstance(words, str) else words:
        run.act(one)
    run.close()
    return run
