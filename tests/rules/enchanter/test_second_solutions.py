import pytest

from kusemono_tui.rules import Outcome
from kusemono_tui.rules.enchanter import numbers
from kusemono_tui.rules.enchanter.story.depths import COLOURS
from kusemono_tui.rules.enchanter.story.duel import DUEL
from kusemono_tui.rules.enchanter.story.problems import ROUNDS, SOLUTIONS
from tests.stories import just_before, says, story


def test_the_cultist_falls_for_the_dwarves_lullaby_and_no_other_song():
    assert "Staff only" in says(story("vestry porch"), "sing", "e")
    game = story("minehead")
    assert "Vestry Black" in says(game, "ask dwarves about lullaby", "u. n. ne", "sing", "e")


def test_the_cultist_catches_only_a_real_yawn():
    game = story("vestry porch")
    assert "putting it on" in says(game, "yawn")
    game._world.awake = numbers.WEARY
    assert "Vestry Black" in says(game, "yawn", "e")


def test_the_cultist_takes_a_hood_for_his_relief():
    game = story("great crossing", book="fly")
    assert "twenty feet" in says(game, "take hood")
    assert "Staff only" in says(game, "hovik", "take hood", "n. ne. e")
    assert "where," in says(game, "say i am your relief")
    assert "My relief" in says(game, "wear hood", "e")


@pytest.mark.parametrize(
    ("helper", "line"),
    [
        ("knife", "cut chest with knife"),
        ("turtle", "turtle, sit on the chest"),
        ("adventurer", "adventurer, break the chest"),
    ],
)
def test_the_chest_gives_way_to_an_edge_or_a_weight(helper, line):
    game = story("wreck of the punctual", memory="talk")
    game._world.flags |= dict.fromkeys(("summon", "turned", "charm"), 1)
    says(game, "bekla")
    game._world.put(helper, "wreck")
    says(game, line)
    assert "salty scroll" in game.view().things


def test_with_the_gears_jammed_the_turtle_needs_no_haste_but_you_are_still_soft():
    game = just_before("cast haste on turtle")
    assert "I hurried" in says(game, "throw axe into gears", "turtle, get the scroll")
    assert "pinned to the far wall" in says(game, "e", "e")


@pytest.mark.parametrize(
    "line", ["put axe in gears", "hit gears with axe", "throw axe at hammers", "drop all in gears"]
)
def test_any_way_of_putting_the_battleaxe_to_the_gears_jams_them(line):
    assert "has the floor" in says(story("engine room", carrying="battleaxe"), line, "x axe")


def test_the_rabbits_break_their_teeth_on_the_loaf():
    game = story("rabbit lawn", carrying="stale loaf")
    says(game, "throw loaf at rabbits", *"z" * numbers.LAWN_TURNS, "n")
    assert game.view().room == "Waiting Room"


@pytest.mark.parametrize(
    "lines",
    [
        ["glimmo", "vivrak", "bekla", "snorl warlock"],
        ["glimmo", "orzum", "hovik", "tazzik"],
        ["glimmo", "orzum", "dulsa hound", "snorl warlock"],
        ["glimmo", "vivrak", "give loaf to hound", "tazzik"],
    ],
)
def test_the_duel_has_other_answers(lines):
    game = just_before("sleep")
    world = game._world
    world.room, world.vigour = "lobby", numbers.VIGOUR
    world.book += ["protection", "haste", "charm"]
    world.put("banish scroll", "you")
    world.put("loaf", "you")
    says(game, *(f"learn {line.split()[0]}" for line in lines if "loaf" not in line))
    says(game, "up", *lines, "vamoth")
    assert game.outcome is Outcome.WON


def test_the_dead_end_check_knows_each_answer_in_the_duel():
    for round in ROUNDS:
        known = {way.casts or way.spends for way in SOLUTIONS[round]}
        assert known == {means for means, _ in DUEL[round].answers}


@pytest.mark.parametrize("line", ["erase register", "change my degree", "write first in register"])
def test_the_terror_can_be_lured_off_the_register_and_trapped_elsewhere(line):
    game = story("red room", carrying="maze map, pencil")

    def go(goal):
        chart = game.view().chart
        says(game, next(way for way, end in chart.passages[chart.you].items() if end == goal))

    says(game, *(f"disconnect blue from {colour}" for colour in COLOURS))
    says(game, "connect red to blue", "connect blue to black")
    go("blue")
    go("black")
    assert "under the Terror" in says(game, line)
    says(game, "take scroll")
    go("blue")
    go("red")
    says(game, "disconnect red from blue", "disconnect blue from black", "connect red to black")
    go("black")
    assert ("FIRST" in says(game, line), game.view().chart.terror) == (True, "blue")
    assert ("first class" in says(game, "x me"), game.view().dead_end) == (True, "")
