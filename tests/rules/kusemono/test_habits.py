from kusemono_tui.rules.kusemono import Attitude
from kusemono_tui.rules.map.grid import distance
from tests.scenes import ant, ants, play, rest, scene

ROOM = """
    @#...........
    ##...........
    ##....{}......
    ##...........
    ##...........
"""


def trail(game, turns, index=0):
    places = []
    for _ in range(turns):
        rest(game, 1)
        places.append(ants(game)[index].at)
    return places


def test_a_worker_wanders():
    assert len(set(trail(scene(ROOM.format("w")), 80))) > 15


def test_a_soldier_walks_a_loop_that_repeats():
    places = trail(scene(ROOM.format("s")), 100)[20:]
    lap = next(n for n in range(2, 40) if places[n:] == places[:-n])
    assert lap >= 12


def test_a_sentry_a_guard_and_the_queen_keep_still():
    for letter in "tgQ":
        assert set(trail(scene(ROOM.format(letter)), 10)) == {(6, 2)}


def test_a_guard_goes_to_a_queen_who_is_far_from_its_post():
    game = scene("@#g............Q#")
    rest(game, 20)
    assert distance(*(a.at for a in ants(game))) == 2


def test_a_swapped_sentry_returns_to_its_post_but_the_queen_stays_put():
    for letter, end in (("t", (12, 0)), ("Q", (1, 0))):
        game = scene(f"#@..........{letter}...........#", mode="running")
        play(game, "r12,0 l l l l l l l l l")
        rest(game, 12)
        assert ants(game)[0].at == end


def test_two_ants_that_meet_in_a_tunnel_get_past_each_other_a_grid_at_a_time():
    game = scene("@#A.......A#", A=ant("sentry"))
    west, east = ants(game)
    west.post, east.post = east.post, west.post
    before = [west.at, east.at]
    for _ in range(12):
        rest(game, 1)
        assert all(distance(a.at, was) <= 1 for a, was in zip((west, east), before, strict=True))
        before = [west.at, east.at]
    assert before == [(10, 0), (2, 0)]


def test_hunters_flow_round_each_other():
    game = scene(
        """
        #.......#
        #@..AAA.#
        #.......#
        """,
        hp=999,
        A=ant("worker", "active"),
    )
    rest(game, 4)
    assert [distance(a.at, (1, 1)) for a in ants(game)] == [1, 1, 1]


def test_a_noise_moves_neither_the_queen_nor_a_guard_far_from_her():
    game = scene(
        """
        #@.#########
        ##.#########
        ##.......gQ#
    """,
        mode="running",
    )
    play(game, "z1,0")
    rest(game, 3)
    assert [(a.attitude, a.at) for a in ants(game)] == [
        ("concerned", (9, 2)),
        ("concerned", (10, 2)),
    ]


def test_a_guard_goes_to_see_about_a_spot_near_the_queen():
    game = scene("#@#.....gQ#")
    guard = ants(game)[0]
    guard.attitude, guard.goal = Attitude.CONCERNED, (4, 0)
    rest(game, 2)
    assert guard.at == (6, 0)


def test_a_leader_that_turns_back_in_a_tunnel_gets_past_its_follower():
    game = scene("@#tw......#")
    leader, follower = ants(game)
    leader.post, follower.leader = (9, 0), leader.id
    rest(game, 7)
    assert (leader.at, follower.at) == ((9, 0), (8, 0))
