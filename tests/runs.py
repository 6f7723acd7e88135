"""Finished runs in a store, for the tests of what comes after."""

from kusemono_tui.rules.kusemono.game import RULES
from kusemono_tui.storage.run import Run
from tests.scenes import command


def played(store, game, words, name="Aki", seed=None, daily=None):
    run = Run.begin(store, RULES, game, name, seed, daily)
    for word in words.split():
        run.act(command(word))
    run.close()
    return run
