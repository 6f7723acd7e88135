"""A run that was begun under the first release's rules goes on under today's, to its end."""

import json
import shutil

import pytest

from kusemono_tui.bots.torpg import BOTS
from kusemono_tui.bots.trial import STALLED, play_out
from kusemono_tui.rules import BadState, Outcome
from kusemono_tui.rules.torpg import Torpg
from kusemono_tui.rules.torpg.game import RULES
from kusemono_tui.storage.run import Run
from tests.dungeons import dungeon, play
from tests.released.test_released import HERE

# As the first release stored the last fight: no hall, no phases, and a hurt menace on your track.
LAST_FIGHT = {
    "levels": [
        {
            "rows": ["......", "......", "......"],
            "monsters": [
                {"id": 1, "form": "dark menace", "at": [1, 1], "strength": 24, "integrity": 150}
                | {"max_integrity": 521, "damage": 83, "armour": 20, "tracking": True}
            ],
            "known": ["......", "......", "......"],
        }
    ],
    "to_build": [],
    "you": {"at": [0, 1], "level": 14, "integrity": 382, "charge": 20, "energy": 100},
    "format": 1,
}


def test_a_released_save_is_played_to_its_end(store, soak):
    shutil.copytree(HERE / "3", store.directory)
    (suspended,) = store.suspended("torpg")
    run = Run.resume(store, RULES, suspended.character)
    game = Torpg.decode(run.game.encode())
    run.close()
    trial = play_out(game, BOTS["expert" if soak else "brawler"](0), 0)
    assert (trial.outcome != STALLED, game.view().deepest > 0) == (True, True)


def test_a_released_fight_with_the_menace_can_be_won():
    rng = json.loads(dungeon("@").encode())["rng"]
    game = Torpg.decode(json.dumps(LAST_FIGHT | {"rng": rng}).encode())
    assert "phase" in play(game, ".")
    assert play_out(game, BOTS["expert"](0), 0, cap=100).outcome == Outcome.WON


@pytest.mark.parametrize(
    ("whole", "damaged"),
    [
        (b'"phase":0', b'"phase":3'),
        (b'"doors":[{"at":[1,0]', b'"doors":[{"at":[99,0]'),
        (b'"hall":[[2,0]', b'"hall":[[-2,0]'),
        (b'"cooling":{}', b'"cooling":{"fly":2}'),
    ],
)
def test_damage_to_what_is_new_in_a_save_is_reported(whole, damaged):
    data = dungeon("@=.M").encode()
    assert whole in data
    with pytest.raises(BadState):
        Torpg.decode(data.replace(whole, damaged))
