"""Journeys through the sewers, and plans of several moves."""

import pytest

from kusemono_tui.rules import Refused
from kusemono_tui.rules.journeys.guided import Exploration, Travel
from kusemono_tui.rules.journeys.routine import Halt
from kusemono_tui.rules.slime99 import Slime99
from kusemono_tui.rules.slime99.aids.ambush import Ambush
from kusemono_tui.rules.slime99.aids.guide import SewerGuide
from kusemono_tui.rules.slime99.aids.plans import Plan
from tests.sewers import command, held, level, sewer


def journey(game, goal=None, guide=None):
    """Why it stopped."""
    guide = guide or SewerGuide(game.view())
    guide.wanted = goal
    return follow(Travel(guide, goal) if goal else Exploration(guide), game, guide)


def follow(routine, game, guide):
    try:
        while True:
            game.apply(routine.next_command())
            guide.update(game.view())
    except Halt as halt:
        return str(halt)


def test_travel_goes_round_sludge_and_pickups_and_takes_only_its_goal():
    game = sewer("@~1.2\n.....", pickups=["miss", "hit 7"], attack="")
    journey(game, (4, 0))
    assert (held(game, "attack"), game.view().turn) == ("hit 7", 6)


def test_once_you_have_waded_in_it_keeps_to_the_pool():
    game = sewer("@~~~.\n.....", attack="")
    game.apply(command("l"))
    journey(game, (4, 0))
    assert (held(game, "attack"), game.view().turn) == ("miss", 4)


def test_gather_leaves_attacks_until_their_locker_is_open():
    game = Slime99.from_scenario(level("@1.2", pickups=["hit 7"]) + '[lockers]\n2 = ["hit 9"]')
    with pytest.raises(Halt, match="open their locker first"):
        SewerGuide(game.view()).nearest_pickup()
    journey(game, (3, 0))
    assert SewerGuide(game.view()).nearest_pickup() == (1, 0)


def test_in_a_pipe_it_crosses_a_pickup_and_leaves_it():
    game = sewer("@1.", pickups=["hit 7"], attack="")
    journey(game, (2, 0))
    assert (held(game, "attack"), game.view().at) == ("", (2, 0))


def test_explore_stops_once_for_each_thing_that_is_worth_a_thought():
    game = sewer("@......1..2..>", "<", pickups=["add miss", "hit 7"])
    guide = SewerGuide(game.view())
    stops = [journey(game, guide=guide) for _ in range(3)]
    assert stops == ["You see a pickup of hit 7.", "You see the stair.", guide.EXPLORED]


def test_explore_stops_for_a_new_slime_and_again_before_it_is_beside_you():
    game = sewer("@.........e......")
    guide = SewerGuide(game.view())
    assert journey(game, guide=guide) == "You see an exacter."
    assert journey(game, guide=guide) == "An exacter is close."
    assert len(game.view().health) == 8


def test_a_slime_that_you_leave_behind_is_no_reason_to_stop():
    game = sewer("e.@.....")
    assert (journey(game, (7, 0)), game.view().at) == ("", (7, 0))


def test_a_slime_that_a_grate_keeps_from_you_is_no_reason_to_stop():
    game = sewer("e=@..........")
    assert journey(game) == SewerGuide.EXPLORED


def test_a_journey_stops_short_of_the_grate_that_a_slime_waits_behind():
    game = sewer("@..=e.")
    assert (journey(game, (5, 0)), game.view().at) == ("An exacter is close.", (2, 0))


def test_not_even_a_first_step_goes_into_a_blow():
    game = sewer("@.e..")
    assert (journey(game, (4, 0)), game.view().turn) == ("An exacter is in the way.", 0)


def test_explore_wades_only_when_it_is_asked_again():
    game = sewer("@..~........", attack="")
    guide = SewerGuide(game.view())
    assert "through sludge" in journey(game, guide=guide)
    assert held(game, "attack") == ""
    journey(game, guide=guide)
    assert (held(game, "attack"), " " in game.view().map[0]) == ("miss", False)


@pytest.mark.parametrize(
    ("picture", "turns", "why"),
    [
        ("@...d", 4, ""),
        ("@=.d", 3, "is coming"),
        ("@d", 0, "already"),
        ("@", 0, "is coming"),
    ],
)
def test_an_ambush_waits_for_a_slime_and_takes_no_blow(picture, turns, why):
    game = sewer(picture)
    guide = SewerGuide(game.view())
    assert why in follow(Ambush(guide), game, guide)
    assert (game.view().turn, len(game.view().health)) == (turns, 8)


def test_an_ambush_stops_before_two_slimes_arrive_together():
    game = sewer("d...@...d")
    game._sewer.here.slimes[1].id += 2  # so that they rest in step
    game.apply(command("."))
    guide = SewerGuide(game.view())
    assert "together" in follow(Ambush(guide), game, guide)
    assert sorted(slime.at for slime in game.view().slimes) == [(2, 0), (6, 0)]


def test_travel_lists_the_source_and_then_what_is_worth_having():
    view = sewer("@12.C", pickups=["add miss", "hit 7"]).view()
    assert list(SewerGuide(view).places().items()) == [
        ((3, 0), "the crown"),
        ((2, 0), "hit 7"),
        ((1, 0), "add miss"),
    ]


def test_travel_lists_a_locker_before_the_pickups_that_are_nearer():
    game = Slime99.from_scenario(level("@1.2", pickups=["hit 7"]) + '[lockers]\n2 = ["hit 9"]')
    assert list(SewerGuide(game.view()).places().values()) == ["the attack locker", "hit 7"]


def test_each_move_of_a_plan_comes_true():
    game = sewer("@..d\n....\n...s", d=9, metas="swap attack", attack="hit 1, hit 4, hit 2")
    plan = Plan(game.view())
    for word in ("l", ".", "swap:attack", "l", "h", "j"):
        plan.add(command(word))
    for move in plan.moves:
        assert game.apply(move.command) == move.future.events
        assert move.future.after.slimes == game.view().slimes


@pytest.mark.parametrize(
    ("picture", "words", "why"),
    [
        ("@j", "l .", "past chance"),
        ("@......", "l l l l l l", "yet to see"),
        ("@S", "l l .", "ends there"),
        ("@", ". " * 13, "at most 12"),
    ],
)
def test_where_foresight_ends(picture, words, why):
    plan, (*first, last) = Plan(sewer(picture).view()), map(command, words.split())
    for one in first:
        plan.add(one)
    with pytest.raises(Refused, match=why):
        plan.add(last)
