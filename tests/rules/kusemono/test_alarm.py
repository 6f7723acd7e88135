"""The living hive's alarm, and the muster that answers it."""

from itertools import combinations

from kusemono_tui.rules.kusemono.living import numbers
from kusemono_tui.rules.kusemono.senses import ANT_SIGHT
from kusemono_tui.rules.kusemono.state import Attitude, Reserve
from kusemono_tui.rules.map.grid import distance
from tests.scenes import ant, ants, hive, kinds, living, play, rest, scene

HALL = "<" + "." * 40


def test_each_ant_that_finds_you_raises_the_alarm_once():
    game = living("t..@..t", hp=999)
    assert play(game, ".")[-1].text == "The alarm rises to 4."
    rest(game, 3)
    assert game.view().alarm == 4


def test_an_ant_that_loses_you_and_finds_you_again_adds_nothing():
    game = living("A..@", A=ant("sentry", "lost"), hp=999)
    play(game, ".")
    ants(game)[0].attitude = Attitude.LOST
    rest(game, 1)
    assert (game.view().tally.times_seen, game.view().alarm) == (2, numbers.ALARM_FOR_A_FINDING)


def test_a_burst_raises_it_whether_of_the_rod_or_of_a_bloater():
    for picture, keys in (("@..", "z2,0"), ("@b", "l")):
        game = living(picture)
        play(game, keys)
        assert game.view().alarm == numbers.ALARM_FOR_A_BURST


def test_it_has_a_ceiling_and_the_classic_hive_has_none_at_all():
    game, classic = living("t..@..t", alarm=numbers.ALARM_CEILING - 1), scene("t..@..t")
    play(game, ".")
    assert "alarm" not in kinds(play(classic, ". z0,0"))
    assert (game.view().alarm, classic.view().alarm) == (numbers.ALARM_CEILING, 0)


def test_a_stair_tells_the_muster_that_you_then_meet_far_from_it():
    game = living("@", HALL, on=">", alarm=5)
    (stair,) = game.view().stairs
    assert "mustered" in kinds(play(game, ">"))
    assert len(ants(game)) == stair.muster == 5
    assert min(one.at[0] for one in ants(game)) > ANT_SIGHT
    assert game.view().alarm == 5 - numbers.ALARM_EASED_BY_A_FLOOR


def test_a_floor_musters_and_eases_the_alarm_only_on_your_first_visit():
    game = living("@", HALL, on=">", alarm=5)
    play(game, "> <")
    assert game.view().stairs[0].muster == 0
    play(game, ">")
    assert (len(ants(game)), game.view().alarm) == (5, 5 - numbers.ALARM_EASED_BY_A_FLOOR)


def test_a_small_floor_musters_no_more_than_it_has_room_for_and_says_so():
    game = living("@", "<" + "." * 10, on=">", alarm=12)
    (stair,) = game.view().stairs
    play(game, ">")
    assert len(ants(game)) == stair.muster == 3


def test_reserves_are_called_up_at_their_levels_and_counted_by_the_stair():
    game = living("@", HALL + ";;;", on=">", alarm=4)
    reserves = ((4, (41, 0), "g"), (3, (42, 0), ","), (5, (43, 0), "g"))
    hive(game).alarm.reserves = tuple(Reserve(2, *one) for one in reserves)
    (stair,) = game.view().stairs
    play(game, ">")
    assert len(ants(game)) == stair.muster == 5
    assert [one.at for one in ants(game) if one.caste == "guard"] == [(41, 0)]
    assert hive(game).here.rows[0].endswith(";,;")


def test_a_posted_wanderer_keeps_its_post():
    game = living("@#A.....", A=ant("worker", posted=True))
    rest(game, 30)
    assert ants(game)[0].at == (2, 0)


def test_every_second_hunter_stands_watch_but_never_in_a_tunnel_or_a_row():
    def pickets(lower):
        game = living("@", lower, on=">", alarm=8)
        play(game, ">")
        return [one.at for one in ants(game) if one.posted]

    posts = pickets("\n".join([HALL, *["." * len(HALL)] * 8]))
    assert 2 <= len(posts) <= 4
    assert all(distance(one, other) > 2 for one, other in combinations(posts, 2))
    assert pickets(HALL) == []


def test_a_wanderer_never_lingers_in_a_tunnel_of_a_floor_with_ground():
    def idle_turns(tunnel):
        game, turns = living("@#" + tunnel), 0
        for _ in range(60):
            was = ants(game)[0].at
            rest(game, 1)
            turns += ants(game)[0].at == was
        return turns

    assert 2 * idle_turns("w" + "." * 9 + ",") < idle_turns("w" + "." * 10)
