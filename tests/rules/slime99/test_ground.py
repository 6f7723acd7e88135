"""Sludge, grates and currents."""

import pytest

from kusemono_tui.rules.slime99 import Slime99
from tests.sewers import held, level, play, sewer, slimes


@pytest.mark.parametrize(
    ("picture", "settings", "key"),
    [
        ("@e=", {"health": "parry"}, "."),
        ("@.e.=", {"ability": "repel"}, "a"),
        ("@.=.e", {"ability": "attract"}, "a"),
        ("@e}}=", {"health": "parry"}, "."),
    ],
)
def test_a_slime_that_is_shoved_or_swept_onto_a_grate_drains(picture, settings, key):
    game = sewer(picture, e=99, **settings)
    assert ("drained" in play(game, key), slimes(game)) == (True, {})


def test_a_swapper_drains_through_the_grate_that_you_stood_on():
    assert "drained" in play(sewer("@=s", s=99), "l l")


def test_no_slime_steps_on_a_grate_but_one_strikes_you_there():
    game = sewer("@=.e")
    play(game, ". . . .")
    assert slimes(game) == {(3, 0): 5}
    assert "dodge" in play(game, "l . . .")


def test_a_slime_that_is_shoved_into_sludge_is_stuck_for_six_turns():
    game = sewer("@e~", health="parry")
    assert "mired" in play(game, ".")
    play(game, ". " * 6)
    assert slimes(game) == {(2, 0): 5}
    play(game, ". .")
    assert slimes(game) == {(1, 0): 5}


def test_a_pool_of_sludge_costs_one_miss_and_a_current_rinses_it_off():
    game = sewer("@~~{", attack="hit 3")
    play(game, "l l")
    assert held(game, "attack") == "miss, hit 3"
    play(game, "l")
    assert held(game, "attack") == "hit 3"


def test_only_a_step_downstream_takes_no_time():
    game = sewer("@}}.")
    play(game, "l l l")
    assert game.view().turn == 1
    play(game, "h h h")
    assert game.view().turn == 4


def test_a_current_that_runs_in_a_ring_lets_go():
    assert "swept" in play(sewer("@e}v\n##^{", health="parry"), ".")


def test_the_map_keeps_to_its_first_symbols_and_unseen_ground_is_not_told():
    view = sewer("@~=}#~").view()
    assert (view.map, view.ground) == (("....# ",), (" ~=}  ",))


def test_a_scenario_may_still_name_a_slime_v():
    view = Slime99.from_scenario(level("@v") + '[slimes.v]\nkind = "mixer"').view()
    assert (view.slimes[0].kind, view.ground) == ("mixer", ())
