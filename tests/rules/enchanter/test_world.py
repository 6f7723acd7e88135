"""Clothes, things that hold and support, and descriptions that follow the state."""

import pytest

from kusemono_tui.rules.enchanter import Enchanter
from kusemono_tui.rules.enchanter.scope import exits
from tests.stories import just_before, kinds, says, story


def test_a_hat_comes_off_goes_down_and_goes_back_on():
    game = story()
    assert says(game, "drop hat") == "(first taking off the hat) You put down the hat."
    assert (game.view().things, "hat" in says(game, "i")) == (("hat",), False)
    assert says(game, "put on hat") == "(first taking the hat) You put on the hat."
    assert says(game, "i").endswith("You are wearing a robe, a hat and some shoes.")


def test_a_head_takes_one_thing_at_a_time():
    game = story(carrying="black hood")
    says(game, "wear hood")
    assert game.view().carrying == ("spell book", "hat")


def test_all_leaves_your_clothes_on_unless_it_is_about_them():
    game = story()
    says(game, "drop all", "take off all")
    assert (game.view().things, game.view().carrying) == (("spell book",), ("hat", "shoes"))
    assert "You keep it on" in says(game, "remove robe")


@pytest.mark.parametrize(
    ("room", "line", "seen"),
    [
        ("minehead", "put pencil in the wagon", "In the cart you see a pencil."),
        ("minehead", "throw pencil into cage", "In the birdcage you see a pencil."),
        ("porter's lodge", "lay pencil on top of counter", "On the counter you see a pencil."),
        ("dormitory", "hide pencil beneath the bed", "Under the bed you see a pencil."),
        ("cloakroom", "hang up hat", "On one of the pegs you see a hat."),
    ],
)
def test_a_thing_stays_where_it_is_put_until_it_is_taken(room, line, seen):
    game = story(room, carrying="pencil")
    says(game, line)
    game = Enchanter.decode(game.encode())
    assert seen in says(game, "look")
    says(game, "take all", "drop all")
    assert seen not in says(game, "look")


@pytest.mark.parametrize(
    ("room", "line", "words"),
    [
        ("cloakroom", "put book on peg", "nothing to hang by"),
        ("kitchen", "put book in table", "no room"),
        ("great crossing", "put book on dome", "can't get at"),
        ("minehead", "put book on dwarves", "would rather be given"),
        ("minehead", "put rails in cart", "too heavy"),
    ],
)
def test_a_thing_that_cannot_go_there_stays_with_you(room, line, words):
    game = story(room)
    assert (words in says(game, line), game.view().carrying) == (True, ("spell book",))


def test_a_table_has_what_the_story_put_on_it():
    game = story("kitchen", typed=["drop book"])
    assert "On the table you see a stale loaf." in says(game, "x table")
    says(game, "take all from the table")
    assert (game.view().carrying, "loaf" in says(game, "x table")) == (("stale loaf",), False)


def test_nothing_stays_on_a_lid_that_is_opened():
    game = story("crypt")
    answer = says(game, "put book on tomb", "sit on tomb", "open tomb")
    assert ("slides off" in answer, "You get off" in answer) == (True, True)
    assert "close the grand tomb first" in says(game, "put book on tomb")


def test_emptying_turns_out_what_is_inside():
    game = story("crypt")
    assert "open the grand tomb first" in says(game, "empty tomb")
    assert "You can see a mildewed scroll" in says(game, "open tomb", "empty tomb", "look")


@pytest.mark.parametrize(
    ("room", "line", "pose"),
    [
        ("minehead", "climb up the wagon", "standing on the cart"),
        ("minehead", "get into the wagon", "standing in the cart"),
        ("minehead", "crouch behind the wagon", "hiding behind the cart"),
        ("old chapel", "sit down", "sitting on one of the pews"),
        ("dormitory", "lie in bed", "lying in the bed"),
        ("dormitory", "crawl under bed", "hiding under the bed"),
    ],
)
@pytest.mark.parametrize("way_off", ["out", "get off", "stand up"])
def test_getting_on_and_in_things_goes_nowhere_and_shows(room, line, pose, way_off):
    game = story(room)
    says(game, line)
    assert (game.view().room.lower(), f"You are {pose}." in says(game, "look")) == (room, True)
    assert pose not in says(game, way_off, "look")
    assert game.view().room.lower() == room


def test_leaving_the_room_gets_you_down_first():
    game = story("minehead")
    assert says(game, "climb cart", "east").startswith("(first getting off the cart) Chasm Bridge")
    assert "standing" not in says(game, "west")


@pytest.mark.parametrize(
    ("room", "line", "end"),
    [
        ("library", "climb up the ladder", "Belfry"),
        ("belfry", "climb down ladder", "Library"),
        ("old chapel", "descend the steps", "Crypt"),
        ("old chapel", "climb up the steps", "Old Chapel"),
        ("kitchen", "jump down the hatch", "Midden"),
        ("chalk circle", "leave the circle", "Cloakroom"),
        ("painted arch", "enter the maze", "Red Room"),
        ("chasm bridge", "cross the chasm", "Damp Fork"),
    ],
)
def test_a_way_to_somewhere_still_leads_there(room, line, end):
    game = story(room)
    says(game, line)
    assert game.view().room == end


def test_the_cart_leaves_with_the_dwarves_but_without_your_things():
    game = story("minehead", carrying="pencil")
    says(game, "put pencil in cart")
    game._world.put("dwarves", "gone")
    assert "You can see a pencil" in (answer := says(game, "look"))
    assert "have taken the cart" in answer
    assert says(game, "x cart") == "You can't see any 'cart' here."
    assert [kinds(game, f"x {one}") for one in ("cart", "anvils", "rails")] == [["failed"]] * 3


def test_the_box_is_untied_for_as_long_as_the_rope_is():
    game = story("shrine of the knot")
    assert "slack" in says(game, "untie rope", "x box")
    assert "is tied round it" in says(game, "wait", "x box")


def test_diagnose_notices_a_knife():
    game = just_before("take knife")
    assert "knife in your chest" in (answer := says(game, "diagnose"))
    assert "fresh" not in answer
    assert says(game, "take knife", "diagnose") == "You are fresh."


def test_the_sword_and_the_lantern_are_two_things():
    game = just_before("adventurer, open the door")
    assert ("sword" in says(game, "x sword"), "sword" in says(game, "x lantern")) == (True, False)


def test_what_is_done_to_a_part_is_done_to_the_whole():
    assert "rope holds it shut" in says(story("shrine of the knot"), "open lid")


def test_any_way_of_touching_the_door_is_touching_it():
    assert "violet bang" in says(story("forbidding threshold"), "lean on door")
    assert "violet bang" not in says(story("forbidding threshold"), "smell door")


def test_an_answer_knows_whether_a_creature_is_alive():
    game = story("minehead", memory="resurrect")
    assert "more than a shake" in says(game, "wake canary")
    assert "as awake as it is" in says(game, "vivrak canary", "wake canary")
    assert says(game, "wake dwarves") == "The dwarves are as awake as they are going to get."


def test_a_gesture_takes_no_time_and_lets_the_line_go_on():
    game = story()
    says(game, "smell. shrug. north")
    assert (game.view().room, game.view().turn) == ("Cloakroom", 1)


def test_brief_and_notify_last_through_an_undo():
    game = story("old chapel")
    says(game, "down", "brief", "notify off", "undo")
    assert "Pews face" not in says(game, "down", "up")
    assert "Pews face" in says(game, "look")
    assert "scored" not in kinds(game, "down. open tomb")


def test_the_book_can_be_consulted():
    game = story(typed=["open book"])
    assert says(game, "look up animals in the book").startswith("BEKLA")
    assert "nothing on 'rabbits'" in says(game, "consult book about rabbits")


@pytest.mark.parametrize("line", ["throw axe east", "hurl the axe to the east"])
def test_a_thing_can_be_thrown_in_a_direction(line):
    game = story("engine room", carrying="battleaxe")
    says(game, line)
    assert game._world.has("jammed")


@pytest.mark.parametrize("line", ["enter hole", "fly up through the hole", "fly into the hole"])
def test_a_flyer_can_name_the_way_that_only_a_flyer_sees(line):
    game = story("great crossing", memory="fly")
    assert "up (by air)" in says(game, "hovik", "exits")
    says(game, line)
    assert game.view().room == "Belfry"


def test_go_to_bed_walks_to_one_and_then_sleeps():
    game = story("dormitory")
    assert says(game, "n. e", "get in bed").endswith("Try the Dormitory.")
    assert says(game, "go to bed").startswith(
        "(to the Dormitory, the nearest safe place to sleep) (by way of Kitchen) Dormitory"
    )
    assert "You dream" in says(game, "go to bed")


def test_pointing_is_enough_for_the_adventurer_but_not_for_the_door():
    assert "This one?" in says(just_before("adventurer, open the door"), "point at the door")
    assert "changes nothing" in says(story("forbidding threshold"), "point at the door")


def test_hello_sailor():
    assert says(story(), "hello sailor") == "Nothing happens here."
    assert "All these years" in says(just_before("adventurer, open the door"), "hello, sailor")


@pytest.mark.parametrize(
    "line",
    ["rub out the way behind me", "erase {} passage", "erase the line to the {}", "erase {}"],
)
def test_a_passage_can_be_rubbed_out_by_its_direction(line):
    game = story("red room", carrying="maze map, pencil")
    says(game, next(way for way in game.view().exits if way != "w"))
    back = next(way for way, end in exits(game._world, game._world.room).items() if end == "red")
    assert "You rub out the line" in says(game, line.format(back))
    assert back not in game.view().exits


def test_what_goes_down_the_hatch_is_in_the_room_below():
    game = story("kitchen")
    assert "You can see a stale loaf" in says(game, "throw loaf down the hatch", "down")


def test_nobody_sleeps_standing_up_or_gets_into_a_shut_chest():
    assert "standing" not in says(story("dormitory"), "stand on bed", "sleep", "look")
    assert "wouldn't fit" in says(story("wreck of the punctual"), "get in chest")
