"""A run that was begun under the first release's rules goes on under today's, to its end."""

import json
import shutil

import pytest

from kusemono_tui.bots.torpg import BOTS
from kusemono_tui.bots.trial import STALLED, play_out
from kusemono_tui.rules import BadState, Difficulty, Outcome
from kusemono_tui.rules.torpg import Theme, Torpg
from kusemono_tui.rules.torpg.game import RULES
from kusemono_tui.rules.torpg.levels import build_dungeon, build_next_level
from kusemono_tui.storage.run import Run
from tests.dungeons import dungeon, play
from tests.released.test_released import HERE

KIT = {"armour": 70, "damage": 40}  # about what that release's expert had by then
# As the first release stored the last fight: no hall, no phases, and a corridor.
LAST_FIGHT = {
    "levels": [
        {
            "rows": ["......"],
            "monsters": [
                {"id": 1, "form": "dark menace", "at": [1, 0], "strength": 24, "integrity": 521}
                | {"max_integrity": 521, "damage": 83, "armour": 20, "tracking": True}
            ],
            "known": ["......"],
        }
    ],
    "to_build": [],
    "you": {"at": [0, 0], "level": 12, "integrity": 334, "charge": 20, "energy": 100}
    | {"worn": [{"id": 2, "name": "kit", "kind": "glove", "price": 1, "figures": KIT}]},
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
    assert play_out(game, BOTS["brawler"](0), 0, cap=20).outcome == Outcome.WON


def test_the_first_manuals_scenario_is_still_won_by_firing():
    gun = "weapon blast=30 reach=5"
    game = dungeon("@.^...M", worn=[gun], level=3, M={"strength": 2})
    while game.outcome is None:
        play(game, "f" if game.view().monsters else "l")
    assert game.outcome is Outcome.WON


def test_a_released_run_takes_its_levels_themes_and_meets_gentler_monsters():
    state = build_dungeon(1, Difficulty.NORMAL)
    while len(state.levels) < 14:
        build_next_level(state).theme = Theme.SCRAPYARD
    state.deepest, state.format = 13, 1
    old = Torpg.decode(Torpg(state).encode())._dungeon
    assert old.levels[13].theme is Theme.ARCHIVE
    usual, gentle = (one.spawn("wraith", (0, 0), 25) for one in (state, old))
    assert 100 * gentle.damage // usual.damage in range(72, 77)
    assert Torpg.decode(Torpg(old).encode())._dungeon.grace == old.grace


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
