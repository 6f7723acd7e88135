"""What was written for the first release goes on under these rules."""

import shutil
from pathlib import Path

from kusemono_tui.bots.slime99 import BOTS
from kusemono_tui.bots.trial import play_out
from kusemono_tui.rules.slime99 import Effect, Item, Slime99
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
    deep = Slime99.decode(game.encode())
    assert play_out(game, BOTS["expert"](0), 0).outcome in ("won", "died")
    assert game.view().floor > 1

    # Its source has no parts, and still wins the run.
    sewer = deep._sewer
    sewer.floors, sewer.depth = sewer.floors[-1:], 7
    sewer.here.slimes = [slime for slime in sewer.here.slimes if slime.kind == "source"]
    sewer.at, sewer.sequences["attack"] = sewer.here.start, (Item(Effect.CRIT),) * 9
    sewer.look_around()
    assert play_out(deep, BOTS["expert"](0), 0).outcome == "won"
