import pytest

from kusemono_tui.rules.kusemono.ballistics import flight
from tests.scenes import ant, ants, attitudes, kinds, play, refusal, rest, scene, you

HALL = "#@..............................#"
DEVICES = ["qa", "qb", "r12,0", "z3,0"]


@pytest.mark.parametrize("use", DEVICES)
@pytest.mark.parametrize("shield", [1, 12])
def test_a_device_needs_one_shield_and_drains_it_all(use, shield):
    game = scene("#@..........t#", shield=shield)
    play(game, use)
    assert you(game).shield == 0
    assert "needs at least 1 shield" in refusal(game, use)


def test_healing_restores_all_hp_and_takes_a_turn():
    game = scene(HALL, hp=1)
    play(game, "qa")
    assert (you(game).hp, game.view().ticks) == (40, 4)


def test_speed_halves_the_next_eight_turns_but_not_its_own():
    game = scene(HALL)
    clock = []
    for word in ["qb", "."] + ["l"] * 8:
        play(game, word)
        clock.append(game.view().ticks)
    assert clock == [4, 5, 7, 9, 11, 13, 15, 17, 19, 23]


def test_a_whole_run_of_three_steps_is_one_turn_of_speed():
    game = scene(HALL, mode="running")
    play(game, "qb l l l")
    assert (you(game).haste_turns, game.view().ticks) == (7, 6)


def test_quaffing_speed_again_resets_it_to_eight():
    game = scene("#@A#", A=ant("worker", "active", hp=1))
    play(game, "qb l qb")
    assert you(game).haste_turns == 8


def test_you_are_told_when_speed_wears_off():
    assert kinds(play(scene(HALL), "qb" + " l" * 8)) == ["quaffed", "slowed"]


def test_a_swap_goes_through_walls_in_half_a_turn():
    game = scene("#@###t.#")
    play(game, "r5,0")
    assert (you(game).at, ants(game)[0].at, game.view().ticks) == ((5, 0), (1, 0), 2)
    assert game.view().map[0].endswith("#..#")


def test_the_swapped_ant_loses_its_next_turn_and_glance_and_keeps_its_attitude():
    game = scene("#@t#")
    play(game, "r2,0")
    assert attitudes(game) == ["uninterested"]
    play(game, ".")
    assert attitudes(game) == ["active"]

    game = scene("#@A#", A=ant("soldier", "active"))
    assert kinds(play(game, "r2,0 .")) == ["swapped"]
    assert attitudes(game) == ["active"]


def test_a_confused_ant_gets_no_glance():
    game = scene("""
        #@....#
        #....t#
    """)
    play(game, ". r5,1")
    assert (ants(game)[0].confused, ants(game)[0].suspicion) == (True, 1)


@pytest.mark.parametrize("grid", ["3,0", "0,0", "1,0"], ids=["floor", "wall", "yourself"])
def test_a_swap_with_nothing_loses_the_turn_and_one_shield(grid):
    game = scene(HALL)
    assert kinds(play(game, f"r{grid}")) == ["fizzled"]
    assert (you(game).at, you(game).shield, game.view().ticks) == ((1, 0), 11, 2)


def test_a_swap_reaches_twelve_grids():
    game = scene("#@###########tt#")
    assert "out of reach" in refusal(game, "r14,0")
    play(game, "r13,0")
    assert you(game).at == (13, 0)


@pytest.mark.parametrize("use", ["r-1,0", "z1,1", "z999999999999999999999,0"])
def test_a_target_off_the_map_is_refused(use):
    assert "edge of the map" in refusal(scene(HALL), use)


def test_the_ball_bursts_on_the_first_ant_for_18_there_and_all_round():
    game = scene("""
        #....g..#
        #@..gg.g#
        #..g....#
    """)
    play(game, "z7,1")
    assert [a.hp for a in ants(game)] == [18, 18, 18, 36, 18]


def test_the_ball_flies_on_past_the_grid_aimed_at_and_bursts_after_seven():
    game = scene("#@.......gg#")
    play(game, "z2,0")
    assert [a.hp for a in ants(game)] == [18, 36]


def test_a_burst_on_a_thin_wall_reaches_behind_it_and_tells_you_nothing():
    game = scene("#@..#gg#")
    assert kinds(play(game, "z3,0")) == ["burst"]
    assert [a.hp for a in ants(game)] == [18, 36]


def test_aimed_at_yourself_it_hits_all_around_and_spares_you():
    game = scene("""
        #w.w#
        #.@t#
        #w..#
    """)
    play(game, "z2,1")
    assert (ants(game), you(game).hp) == ([], 40)


def test_the_rod_neither_stabs_nor_recharges():
    game = scene("#@.....wQ#")
    play(game, "z7,0")
    assert ([a.hp for a in ants(game)], you(game).shield, game.outcome) == ([162], 0, None)


def test_survivors_are_lost_and_hunt_where_the_ball_last_flew():
    game = scene("#@...#g#")
    play(game, "z3,0")
    assert (attitudes(game), game.view().last_known) == (["lost"], (4, 0))


def test_the_noise_carries_sixteen_steps():
    game = scene("#@...............tt#")
    play(game, "z1,0")
    assert attitudes(game) == ["concerned", "uninterested"]
    rest(game, 1)
    assert (ants(game)[0].at, game.view().last_known) == ((15, 0), None)


@pytest.mark.parametrize("rows", [["...", ".#."], [".#.", "..."]])
def test_the_ball_takes_the_clear_side_of_a_line_that_runs_between_two_grids(rows):
    assert flight(rows, {(2, 1)}, (0, 0), (2, 1)).path[-1] == (2, 1)


def test_a_confused_ant_does_not_see_a_kill():
    game = scene("#t..@w#")
    ants(game)[0].confused = True
    play(game, "l")
    assert attitudes(game) == ["uninterested"]
