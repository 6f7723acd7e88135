import pytest

from kusemono_tui.rules import Outcome
from kusemono_tui.rules.kusemono.turns import in_turns
from tests.scenes import ant, ants, attitudes, kinds, play, refusal, rest, scene, you

HALL = "#@....................#"


@pytest.mark.parametrize(
    ("key", "at"),
    zip("ykuhlbjn", [(0, 0), (1, 0), (2, 0), (0, 1), (2, 1), (0, 2), (1, 2), (2, 2)], strict=True),
)
def test_you_step_in_eight_directions(key, at):
    game = scene("""
        ...
        .@.
        ...
    """)
    play(game, key)
    assert (you(game).at, game.view().ticks) == (at, 4)


def test_a_diagonal_between_two_walls_is_open():
    game = scene("""
        @#
        #.
    """)
    play(game, "n")
    assert you(game).at == (1, 1)


def test_a_wall_or_the_edge_of_the_map_refuses_a_step():
    game = scene("#@.")
    assert refusal(game, "h") == refusal(game, "k") == "A wall is in the way."


def test_a_wait_takes_half_a_turn():
    game = scene(HALL)
    play(game, ".")
    assert game.view().ticks == 2


def test_you_act_first_and_win_ties():
    game = scene("#@A#", A=ant("soldier", "active"))
    assert kinds(play(game, "l")) == ["hit", "hurt"]
    assert kinds(play(game, ".")) == ["hurt"]
    assert kinds(play(game, ".")) == []  # due at 8 with the soldier
    assert kinds(play(game, ".")) == ["hurt"]


def test_you_begin_searching_with_no_range():
    game = scene("#@#t#")
    assert (you(game).mode, you(game).search_range, game.view().felt) == ("searching", 0, ())


def test_toggling_takes_no_time():
    game = scene("#@A#", A=ant("soldier", "active"))
    play(game, "s")
    assert (you(game).mode, game.view().ticks, you(game).shield) == ("running", 0, 12)


def test_the_search_grows_by_two_a_turn_and_one_a_wait_up_to_twelve():
    game = scene(HALL)
    ranges = []
    for word in ["l", ".", "r9,0", "l", "l", "l", "l", "l"]:
        play(game, word)
        ranges.append(you(game).search_range)
    assert ranges == [2, 3, 4, 6, 8, 10, 12, 12]


def test_searching_feels_through_walls_only_the_ants_in_range_that_you_cannot_see():
    game = scene("""
        #############
        #t.......@#t#
        ###########t#
        ###########.#
        ###########t#
    """)
    play(game, ".")
    assert game.view().felt == ()
    play(game, ".")
    assert game.view().felt == ((11, 1), (11, 2))
    rest(game, 5)
    assert game.view().felt == ((11, 1), (11, 2), (11, 4))
    assert [seen.at for seen in game.view().ants] == [(1, 1)]


def test_toggling_alone_hides_what_you_feel_but_keeps_the_range():
    game = scene("#@#t#")
    play(game, ". . s")
    assert game.view().felt == ()
    play(game, "s")
    assert game.view().felt == ((3, 0),)


@pytest.mark.parametrize("action", ["l", ".", "qa", "r5,0", "z1,0"])
def test_any_action_while_running_resets_the_range(action):
    game = scene(HALL)
    play(game, f". . s {action} s")
    assert you(game).search_range == 0


def test_a_turn_begun_at_a_run_adds_no_range():
    game = scene(HALL, mode="running")
    play(game, "l s l")
    assert (you(game).search_range, game.view().ticks) == (0, 4)


def test_a_runner_has_three_steps_to_the_turn():
    game = scene(HALL, mode="running")
    seen = []
    for _ in range(4):
        play(game, "l")
        seen.append((you(game).steps_left, game.view().ticks))
    assert seen == [(2, 0), (1, 0), (3, 4), (2, 4)]


def test_toggling_gives_no_steps_back():
    game = scene(HALL, mode="running")
    play(game, "l l s s")
    assert you(game).steps_left == 1


def test_a_runner_crosses_two_grids_and_stabs_in_one_turn():
    game = scene("#@..Q#", mode="running")
    play(game, "l l l")
    assert game.outcome is Outcome.WON


def test_any_other_action_ends_a_running_turn():
    game = scene("#@.w..#", mode="running")
    play(game, "l l")
    assert (you(game).at, you(game).steps_left, game.view().ticks) == ((2, 0), 3, 4)


@pytest.mark.parametrize("ending", [".", "r9,0"])
def test_a_turn_with_a_running_step_takes_a_whole_action_whatever_ends_it(ending):
    game = scene(HALL, mode="running")
    play(game, f"l {ending}")
    assert (game.view().ticks, you(game).mode, you(game).steps_left) == (4, "running", 3)


def test_damage_leaves_a_runner_one_step_even_if_the_shield_took_it():
    game = scene("#A@......#", mode="running", A=ant("worker", "active"))
    play(game, "h")
    assert (you(game).hp, you(game).steps_left) == (40, 1)
    play(game, "l")
    assert game.view().ticks == 8
    assert you(game).steps_left == 3  # the wounded worker could only catch up


def test_ants_never_see_the_grids_that_you_run_through():
    game = scene(
        """
        ###t###
        ###.###
        ###.###
        ###.###
        ##@...#
        """,
        mode="running",
    )
    play(game, "l l l")
    assert (attitudes(game), ants(game)[0].suspicion) == (["uninterested"], 0)


def test_resigning_ends_the_run_and_nothing_follows():
    game = scene(HALL)
    play(game, "Q")
    assert game.outcome is Outcome.RESIGNED
    assert refusal(game, "l") == "The run is over."


def test_time_is_shown_in_turns():
    assert [in_turns(ticks) for ticks in (0, 1, 2, 3, 40, 42)] == [
        "0",
        "0.25",
        "0.5",
        "0.75",
        "10",
        "10.5",
    ]
