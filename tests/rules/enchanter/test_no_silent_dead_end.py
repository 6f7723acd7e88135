"""Whatever has been lost, a game that isn't said to be hopeless can be played to a win."""

import random
import shutil

from kusemono_tui.bots.enchanter import BOTS
from kusemono_tui.rules import Outcome
from kusemono_tui.rules.enchanter import Enchanter
from kusemono_tui.rules.enchanter.fate import is_in_trouble
from kusemono_tui.rules.enchanter.game import RULES
from kusemono_tui.rules.enchanter.story.things import MOVERS
from kusemono_tui.storage.run import Run
from tests.released.test_released import HERE
from tests.rules.enchanter.finisher import BEYOND, Finisher
from tests.stories import says, walkthrough

PERISHABLE = [id for id, thing in MOVERS.items() if thing.has("portable") and id != "book"]


def spoilt(seed):
    """A moment of the expert's, after some babble and some losses."""
    luck, babbler = random.Random(seed), BOTS["random"](seed)
    game = Enchanter.decode(luck.choice(walkthrough()[:-15])[0])
    for _ in range(luck.choice((0, 30))):
        game.apply(babbler.choose(game.view()))
    world = game._world
    for thing in luck.sample([*PERISHABLE, "turtle"], luck.randrange(6)):
        for lost in (thing, *world.within(thing)):
            world.put(lost, "gone")
    return game


def test_a_game_that_is_not_called_hopeless_can_be_won(soak):
    won = 0
    for seed in range(600 if soak else 8):
        game = spoilt(seed)
        world = game._world
        if not (is_in_trouble(world) or world.has("slain") or world.room in BEYOND):
            Finisher(game).solve("warlock")
            assert game.outcome is Outcome.WON, seed
            won += 1
    assert won > (100 if soak else 1)


def test_a_released_save_is_played_on_to_a_win(store):
    shutil.copytree(HERE / "3", store.directory)
    (suspended,) = store.suspended("enchanter")
    run = Run.resume(store, RULES, suspended.character)
    game = Enchanter.decode(run.game.encode())
    run.close()
    assert "Crypt" in says(game, "map")
    says(game, "wait", "wait", "take all")
    Finisher(game).solve("warlock")
    assert game.outcome is Outcome.WON
