"""Each kind of ground in the living hive, and what the aids make of it."""

import pytest

from kusemono_tui.rules.kusemono.aids.danger import watched
from kusemono_tui.rules.kusemono.aids.foresight import plans
from kusemono_tui.rules.kusemono.living import numbers
from kusemono_tui.rules.kusemono.senses import learn_map
from kusemono_tui.rules.map.grid import distance
from tests.journeys import Traveller, known
from tests.scenes import ant, ants, attitudes, hive, kinds, living, play, refusal, rest, you

HUSKY_WAY = """
    @.,,..
    #####.
    #####t
"""


def test_fungus_blocks_sight_but_not_steps():
    game = living("@%..t")
    play(game, ". l")
    assert (you(game).at, game.view().ants, attitudes(game)) == ((1, 0), (), ["uninterested"])
    play(game, "l")
    assert attitudes(game) == ["active"]


def test_an_ant_in_fungus_is_felt_but_sees_and_is_seen_only_from_beside_it():
    game = living("@..A", A=ant("lurker", on="%"))
    play(game, ". l")
    assert (game.view().ants, game.view().felt) == ((), ((3, 0),))
    assert watched(game.view()) == {(2, 0): 3}
    play(game, "l")
    assert attitudes(game) == ["active"]


def test_husks_are_silent_to_search_across_and_loud_to_run_on():
    searcher, runner = living(HUSKY_WAY), living(HUSKY_WAY, mode="running")
    assert "crackled" not in kinds(play(searcher, "l l l"))
    assert "crackled" in kinds(play(runner, "l l"))
    assert (attitudes(searcher), attitudes(runner)) == (["uninterested"], ["lost"])
    assert runner.view().hunted


def test_switching_to_search_in_the_middle_of_a_run_does_not_hush_the_husks():
    assert "crackled" in kinds(play(living(HUSKY_WAY, mode="running"), "l s l"))


def test_a_plan_goes_round_husks_walks_on_to_them_or_warns():
    found = plans(living("@,.,\n..#.", mode="running").view())
    assert (found[2, 0].path, found[2, 0].crackles) == (((1, 1), (2, 0)), False)
    assert (found[1, 0].runs, found[1, 0].is_unseen) == (False, True)
    assert (found[3, 0].crackles, found[3, 0].is_unseen) == (True, False)


@pytest.mark.parametrize("mode", ["searching", "running"])
def test_a_journey_walks_across_husks(mode):
    game = known(living("@.,,,..\n#######\n####t##", mode=mode))
    walker = Traveller(game)
    assert walker.go((6, 0)) == ""
    assert (you(game).at, you(game).mode) == ((6, 0), mode)
    assert "crackled" not in kinds(walker.events)


def test_a_journey_will_not_dash_across_watched_husks():
    game = known(living("###t###\n###.###\n###.###\n###,###\n@..,..."))
    assert "watches the way on" in Traveller(game).go((6, 4))
    assert (you(game).at, attitudes(game)) == ((2, 4), ["uninterested"])


@pytest.mark.parametrize(("caste", "bites"), [("soldier", False), ("trailer", True)])
def test_a_crawlway_keeps_out_the_bulky(caste, bites):
    game = living("@::.A", on=":", A=ant(caste, "active"))
    rest(game, 4)
    assert (game.view().tally.damage > 0) == bites
    assert bites or ants(game)[0].at == (3, 0)


def test_a_soldier_goes_round_a_crawlway():
    game = living("@:::A\n.###.\n.....", A=ant("soldier", "active"))
    rest(game, 1)
    assert ants(game)[0].at == (3, 2)


def test_amber_stops_steps_spit_and_the_ball_but_not_sight():
    game = living("@|..p")
    assert refusal(game, "l") == "A wall is in the way."
    play(game, ". . . . z4,0")
    assert (attitudes(game), game.view().tally.damage) == (["active"], 0)
    assert (game.view().map[0], game.view().ground[0]) == (".#...", ".|...")


def test_a_membrane_shuts_behind_you_only_while_you_are_hunted():
    calm = living("@/..")
    assert "sealed" not in kinds(play(calm, "l l"))
    game = living("A..@/...", mode="running", A=ant("soldier", "active"))
    assert plans(game.view())[6, 0].ground == {(4, 0): "-"}
    assert "sealed" in kinds(play(game, "l l l"))
    rest(game, numbers.MEMBRANE_TURNS - 2)
    assert (hive(game).here.rows[0][4], game.view().tally.damage) == ("-", 0)
    rest(game, 1)
    assert game.view().tiles[0][4] == "/"


def test_cutting_a_gland_halves_the_alarm_once_and_draws_ants():
    game = living("@!.\n##.\n##t", alarm=9)
    assert plans(game.view())[1, 0].alarm == -5
    play(game, "l")
    assert (game.view().alarm, attitudes(game)) == (4, ["concerned"])
    assert game.view().tiles[0] == "..."


def test_a_gland_is_not_wasted_on_a_quiet_hive():
    game = living("@!")
    assert "The alarm is at 0" in refusal(game, "l")
    assert (1, 0) not in plans(game.view())


def test_each_kind_of_ground_is_explained_once():
    game = living("@....%,")
    assert [event.text[:14] for event in play(game, "l l l") if event.text] == ["You see fungus"]
    assert [event.text[:17] for event in play(game, "l l") if event.text] == ["You see dry husks"]


def test_an_inscription_is_read_once_when_the_paving_comes_into_sight():
    game = living("@.#\n#.#\n#.#\n#;#")
    hive(game).here.inscription = "The Lodge."
    assert kinds(play(game, ".")) == []
    assert [event.text for event in play(game, "l . .") if event.text] == ["The Lodge."]


def test_travel_finds_its_way_through_unknown_ground_to_beside_a_known_casket():
    game = living("""
        ##############
        #@..........##
        #.#######.####
        #.#....##.#;$#
        #...##.##.#;;#
        ######......##
        ##############
    """)
    learn_map(hive(game).here, [(11, 3), (12, 3), (11, 4), (12, 4)])
    walker = Traveller(game)
    assert walker.go((12, 3)) == ""
    assert distance(you(game).at, (12, 3)) == 1
    assert walker.go((12, 3)) == "You are there already."
