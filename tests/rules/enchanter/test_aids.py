"""The verbs that keep track of the story."""

import json

import pytest

from kusemono_tui.rules.contract import BadState
from kusemono_tui.rules.enchanter import Enchanter, Type, numbers
from kusemono_tui.rules.enchanter.game import RULES
from kusemono_tui.rules.enchanter.knowledge.plans import (
    NARROW,
    WIDE,
    drawn,
    label_of,
    plan_of,
    sheet_of,
)
from kusemono_tui.rules.enchanter.story.atlas import SHEETS
from kusemono_tui.rules.enchanter.story.depths import COLOURS
from kusemono_tui.rules.enchanter.story.problems import PROBLEMS
from kusemono_tui.rules.enchanter.story.rooms import LINKS, ROOMS, WAYS
from kusemono_tui.rules.map.grid import COMPASS
from tests.stories import just_before, kinds, says, story

AIDS = "goals; places; objects; fullscore; full score; notes; map; map all; amusing".split("; ")


def picture(game, line="map"):
    return [event.text for event in game.apply(Type(line)) if event.kind == "map"]


def test_the_map_has_the_rooms_that_you_have_seen_and_the_ways_that_you_have_not_tried():
    game = story()
    says(game, "n. w. n")
    assert picture(game) == [
        "     ?",
        "[Kitchen▼?]─?",
        "     │          ?",
        " Dormitory──Cloakroom─?",
        "                │",
        "             Circle",
    ]


def test_each_room_has_a_place_and_each_passage_runs_the_way_that_it_is_drawn():
    plots = {id: plot for sheet in SHEETS.values() for id, plot in sheet.items()}
    assert plots.keys() == ROOMS.keys() - set(COLOURS)
    for link in LINKS:
        if sheet_of(link.start) == sheet_of(link.end) and link.way not in "ud":
            start, end = plots[link.start], plots[link.end]
            step = ((end.x > start.x) - (end.x < start.x), (end.y > start.y) - (end.y < start.y))
            assert step == COMPASS[list(WAYS).index(link.way)], link


@pytest.mark.parametrize("pitch", [WIDE, NARROW])
def test_no_name_is_overprinted_wherever_you_stand(pitch):
    world = story()._world
    world.visited, world.flags["stair"] = list(ROOMS), 1
    for room in ROOMS:
        plan = plan_of(world, sheet_of(room))
        rows = drawn(plan, ROOMS[room].name, pitch)
        assert all(label_of(plan, name, pitch) in " ".join(rows) for name in plan.places), room
        assert max(map(len, rows)) <= 54


def test_the_maze_is_drawn_as_far_as_you_know_it_and_the_magic_map_has_every_room():
    assert "Black" not in " ".join(picture(story("red room")))
    rows = " ".join(picture(story("red room", carrying="maze map")))
    assert [colour for colour in COLOURS if colour.capitalize() not in rows] == []
    assert "only enough for MAP COLLEGE" in says(story(), "map maze")


def test_a_plan_that_is_off_the_sheet_is_damage():
    frame = json.loads(json.dumps(RULES.to_frame(story().view()), default=lambda plan: None))
    frame["plan"] = {"title": "", "places": {"Far": [10**9, 0]}, "passages": {}}
    with pytest.raises(BadState):
        RULES.from_frame(frame)


def test_goals_are_those_that_you_have_met_and_not_yet_reached():
    assert says(Enchanter.new(1), "goals").endswith("Get some light.")
    assert "Crypt" not in says(story("old chapel"), "goals")
    game = story("crypt")
    assert ["Crypt" in says(game, line, "goals") for line in ("z", "open tomb")] == [True, False]


def test_fullscore_adds_up_in_the_order_that_it_was_earned():
    game = just_before("cast banish on warlock")
    deeds = [event.text for event in game.apply(Type("fullscore")) if event.kind == "listed"]
    assert (sum(int(deed.split()[0]) for deed in deeds), deeds[0]) == (90, "5 for making a light")
    assert PROBLEMS.keys() == numbers.POINTS.keys()


def test_objects_knows_only_what_you_saw():
    game = story("kitchen")
    says(game, "z", "drop book", "e")
    game._world.put("book", "midden")
    told = says(game, "objects")
    assert ("Kitchen: spell book, stale loaf" in told, "egg" in told) == (True, False)
    assert "Missing: spell book" in says(game, "w", "objects")


def test_places_lists_the_ways_that_are_left():
    assert "north, east or west from the Cloakroom" in says(story(), "n", "places")


@pytest.mark.parametrize("line", AIDS)
def test_an_aid_takes_no_time_and_serves_in_the_dark_and_the_dead(line):
    dead = story("porter's lodge")
    says(dead, "ring bell", "again")
    for game in (Enchanter.new(1), dead):
        turn = game.view().turn
        assert ("You are dead" in says(game, line), game.view().turn) == (False, turn)


def test_amusing_is_kept_for_a_win():
    game = just_before("cast banish on warlock")
    assert (kinds(game, "amusing"), game.view().amusing) == (["failed"], ())
    says(game, "vamoth")
    assert "saying XYZZY?" in game.view().amusing


def test_a_hint_is_for_the_puzzle_in_front_of_you_if_it_can_be_done():
    assert "raven" in says(story("belfry"), "hint")
    assert "The dead have left" in says(story("shrine of the knot"), "hint")
    assert "haven't all that it takes" in says(story(), "hint about rope")


def test_a_hint_blames_thieves_only_for_a_book_that_is_missing():
    game = story("kitchen")
    assert "last saw it in the Kitchen" in says(game, "drop book", "e", "hint")
    game._world.put("book", "midden")
    assert "below the Kitchen" in says(game, "w", "hint")
