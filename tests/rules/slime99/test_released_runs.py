"""What was written for the first release goes on under these rules."""

import shutil
from pathlib import Path

from kusemono_tui.bots.slime99 import BOTS
from kusemono_tui.bots.trial import play_out
from kusemono_tui.rules.slime99 import Slime99
from kusemono_tui.rules.slime99.game import RULES
from kusemono_tui.storage.run import Run

RELEASED = Path(__file__).parents[2] / "released" / "1"


def test_a_released_save_is_played_on_to_its_end(store):
    store.directory.mkdir()
    shutil.copy(RELEASED / "games.db", store.directory)
    (suspended,) = store.suspended("slime99")
    run = Run.resume(store, RULES, suspended.character)
    game = Slime99.decode(run.game.encode())
    run.close()
    assert len(game.view().offer) == 3
    assert (play_out(game, BOTS["expert"](0), 0).outcome, game.view().floor) == ("won", 7)
