"""Whatever has been lost, a game that isn't said to be hopeless can be played to a win."""

import random
import shutil

import pytest

from kusemono_tui.bots.enchanter import BOTS
from kusemono_tui.rules import Outcome
from kusemono_tui.rules.enchanter import Enchanter
from kusemono_tui.rules.enchanter.fate import is_in_trouble
from kusemono_tui.rules.enchanter.game import RULES
from kusemono_tui.rules.enchanter.story.things import MOVERS
from kusemono_tui.storage.run import Run
from tests.released.test_released import HERE
from tests.rules.enchanter.finisher import BEYOND, Finisher
from tests.stories import says, story, walkthrough

PERISHABLE = [id for id, thing in MOVERS.items() if thing.has("portable") and id != "book"]


def spoilt(seed):
    """A moment of the expert's, after babble and losses, with the book perhaps left behind."""
    luck, babbler = random.Random(seed), BOTS["random"](seed)
    game = Enchanter.decode(luck.choice(walkthrough()[:-15])[0])
    for _ in range(luck.choice((0, 30))):
        game.apply(babbler.choose(game.view()))
    world = game._world
    for thing in luck.sample([*PERISHABLE, "turtle"], luck.randrange(6)):
        for lost in (thing, *world.within(thing)):
            world.put(lost, "gone")
    if luck.random() < 0.5 and world.has("light"):
        boxes = [box for box in ("tomb", "chest") if world.has(box)]
        world.put(
            "book",
            luck.choice(
                [*boxes * 5, *(one for one in world.visited if one not in ("cell", "stair"))]
            ),
        )
        world.flags |= {f"hold {step}": 1 for step in range(1, luck.randint(1, 4))}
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


@pytest.mark.parametrize("lid", ["wait", "close tomb"])
def test_a_book_left_in_the_tomb_is_found_by_feel_once_the_crypt_is_dark(lid):
    game = story("crypt")
    says(game, "open tomb", "put book in tomb", lid)
    game._world.flags |= {"hold 1": 1, "hold 2": 1}
    assert "By feel you find a grand tomb" in says(game, "look")
    assert "grandest tomb" in says(game, "open tomb", "take book", "glimmo")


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
