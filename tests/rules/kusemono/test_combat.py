import pytest

from kusemono_tui.rules import Outcome
from tests.scenes import ant, ants, attitudes, kinds, play, refusal, rest, scene, you


@pytest.mark.parametrize("attitude", ["uninterested", "concerned", "lost"])
def test_an_ant_that_is_not_active_dies_of_one_stab_and_you_stay_put(attitude):
    game = scene("#@A#", A=ant("guard", attitude, hp=999))
    assert kinds(play(game, "l"))[0] == "stabbed"
    assert (ants(game), you(game).at) == ([], (1, 0))


def test_an_active_ant_takes_only_your_power():
    game = scene("#@A#", A=ant("soldier", "active"))
    play(game, "l")
    assert ants(game)[0].hp == 30 - 6


def test_even_the_queen_dies_of_a_stab_and_that_wins():
    game = scene("#g@Q#")
    assert kinds(play(game, "l")) == ["stabbed", "won"]
    assert (game.outcome, game.view().fate) == (Outcome.WON, "Stabbed the Queen on floor 1.")


@pytest.mark.parametrize("blow", ["l", "z2,0"])
def test_the_queens_death_wins_however_it_comes(blow):
    game = scene("#@Q#", Q=ant("queen", "active", hp=6))
    play(game, blow)
    assert game.outcome is Outcome.WON


def test_the_shield_takes_damage_first_and_hp_only_the_rest():
    game = scene("#@A#", A=ant("soldier", "active"))
    rest(game, 1)
    assert (you(game).shield, you(game).hp) == (4, 40)
    rest(game, 1)
    assert (you(game).shield, you(game).hp) == (0, 36)


@pytest.mark.parametrize("attitude", ["uninterested", "active"])
def test_a_kill_fills_the_shield_but_heals_nothing(attitude):
    game = scene("#@A#", hp=10, shield=0, A=ant("worker", attitude, hp=6))
    play(game, "l")
    assert (you(game).shield, you(game).hp) == (12, 10)


def test_nobody_regenerates():
    game = scene("#@#A#", hp=10, shield=3, A=ant("soldier", hp=5))
    rest(game, 50)
    assert (you(game).hp, you(game).shield, ants(game)[0].hp) == (10, 3, 5)


def test_ants_cannot_stab():
    game = scene("#@t#")
    play(game, ".")
    assert (you(game).hp, you(game).shield) == (40, 6)


def test_death_is_final_and_no_ant_acts_after_it():
    game = scene("#A@A#", hp=8, shield=0, A=ant("soldier", "active"))
    assert kinds(play(game, ".")) == ["hurt", "died"]
    assert (game.outcome, you(game).hp) == (Outcome.DIED, 0)
    assert game.view().fate == "Killed by a soldier on floor 1."
    assert refusal(game, "qa") == "The run is over."


def test_only_an_ant_that_sees_a_kill_is_concerned_by_it():
    game = scene("""
        ###########
        #@w......t#
        ##.########
        ####t######
    """)
    play(game, "l")
    assert attitudes(game) == ["concerned", "uninterested"]
    assert ants(game)[0].at == (8, 1)


def test_an_unhurt_active_ant_runs_two_grids():
    game = scene("#@.....A#", A=ant("worker", "active"))
    rest(game, 1)
    assert ants(game)[0].at == (5, 0)


def test_an_unhurt_active_ant_moves_and_bites_in_one_turn():
    game = scene("#@.A#", A=ant("worker", "active"))
    assert kinds(rest(game, 1)) == ["hurt"]


def test_a_wounded_ant_moves_one_grid_or_bites():
    game = scene("#@..A#", A=ant("worker", "active", hp=11))
    assert [kinds(rest(game, 1)) for _ in range(3)] == [[], [], ["hurt"]]


def test_a_lost_ant_does_not_run():
    game = scene("#@...........A#", A=ant("worker", "lost"))
    rest(game, 1)
    assert ants(game)[0].at == (12, 0)
