"""A link that is slow or stalled holds up nothing but the picture."""

import signal
import termios
import time

import pytest

from kusemono_tui.storage.run import Run
from tests.terminal.checks import assert_restored, saved
from tests.terminal.player import HANG_SECONDS

STEPS = 30


@pytest.fixture(autouse=True)
def unguarded(store):
    store.directory.mkdir()
    options = "[options]\neffects = false\nheld_key_guard = false\n"
    (store.directory / "config.toml").write_text(options)


def stall(player, game, store):
    """Play on with nothing read, through dialogs and full repaints, until all of it is saved."""
    player.wait_for("Time 0 ")
    for turn in range(1, STEPS + 1):
        player.type(game.keys(".") + ("\x0c" if turn % 10 else game.keys("Q") + "\x1b\x0c"))
        time.sleep(0.02)
    deadline = time.monotonic() + HANG_SECONDS
    while saved(store) != [STEPS * game.wait]:
        assert time.monotonic() < deadline, "the keys are waiting for the screen"
        time.sleep(0.05)


@pytest.mark.parametrize("how", ["closed", "ctrl+c", "SIGTERM", "SIGTERM with output stopped"])
def test_however_stalled_the_link_the_process_ends_and_the_run_is_free(launch, store, game, how):
    with launch(level=game.crowded) as player:
        stall(player, game, store)
        if how == "closed":
            player.hang_up()
        elif how == "ctrl+c":
            player.type("\x03")
        else:
            if how != "SIGTERM":
                termios.tcflow(player.slave, termios.TCOOFF)
            player.process.send_signal(signal.SIGTERM)
        assert player.process.wait(HANG_SECONDS) == (how == "closed")
        if how in ("ctrl+c", "SIGTERM"):
            player.wait_for("is saved")
            assert_restored(player)
    (run,) = store.suspended(game.id)
    Run.resume(store, game.rules, run.character).close()


def test_a_terminal_that_is_behind_is_sent_only_the_newest_frame(launch, store, game):
    with launch(level=game.crowded) as player:
        player.wait_for("Time 0 ")
        player.cells()
        whole_screen = len(player.output)
        termios.tcflow(player.slave, termios.TCOOFF)
        stall(player, game, store)
        termios.tcflow(player.slave, termios.TCOON)
        player.wait_for(f"Time {STEPS * game.wait:g} ")
        caught_up = player.cells()
        assert len(player.output) < 5 * whole_screen
        player.screen.reset()
        player.type("\x0c")
        player.wait_for("? help")
        assert player.cells() == caught_up
