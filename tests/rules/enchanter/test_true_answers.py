"""Commands that are easy to understand as something else, or to answer with an untruth."""

import msgspec
import pytest

from kusemono_tui.rules.enchanter import Enchanter
from tests.stories import just_before, says, story


def test_undo_names_the_move_and_not_the_look_that_followed_it():
    game = story()
    says(game, "n", "drop hat. w", "x bed")
    assert says(game, "undo").startswith("Undone. That takes back 'drop hat. w'. Cloakroom")
    assert says(game, "undo").startswith("Undone. That takes back 'n'. Chalk Circle")


def test_undo_names_a_restore():
    game = story()
    says(game, "n", "save", "w", "restore")
    assert says(game, "undo").startswith("Undone. That takes back 'restore'. Dormitory")


def test_undo_names_nothing_in_a_save_that_is_too_old_to_know():
    game = story()
    says(game, "n")
    stored = msgspec.json.decode(game.encode())
    del stored["last_move"]
    resumed = Enchanter.decode(msgspec.json.encode(stored))
    resumed.checkpoints = game.checkpoints
    assert says(resumed, "undo").startswith("Undone. Chalk Circle")


def test_it_is_the_crib_sheet_only_to_read_and_only_at_once():
    assert "WIZARD SCHOOL" in says(Enchanter.new(1), "open book", "read it")
    assert says(Enchanter.new(1), "open book", "close it") == "You close the spell book."
    assert "book holds" in says(Enchanter.new(1), "open book", "x book", "read it")


@pytest.mark.parametrize(
    "line",
    [
        "talk to warlock",
        "warlock, hello",
        "give book to warlock",
        "snorl warlock",
        "banish warlock",
    ],
)
def test_someone_who_is_only_spoken_of_is_not_here_and_costs_no_spell(line):
    game = story(book="Sleep, Banish", memory="Sleep, Banish")
    assert says(game, line) == "The Warlock isn't here."
    assert (len(game.view().memory), game.view().turn) == (2, 0)


@pytest.mark.parametrize(
    ("room", "lines", "words"),
    [
        ("crypt", "talk to thripp", "Doctor Thripp isn't here."),
        ("crypt", "open tomb; pull lid", "You close the grand tomb."),
        ("crypt", "open tomb; pull tomb", "You pull."),
        ("crypt", "wedge lid with book", "The lid swings up"),
        ("crypt", "open tomb; wedge lid with book", "The grand tomb stays open without any help."),
        ("crypt", "open tomb; prop lid open", "The grand tomb stays open without any help."),
        ("crypt", "open tomb; wedge book in tomb", "You put the spell book in the grand tomb."),
        ("crypt", "knock", "You knock on the wall."),
        ("forbidding threshold", "knock", "That would mean touching the door."),
        ("forbidding threshold", "knock; yes", "(on the door) There is a violet bang."),
        ("cloakroom", "x cloak and pegs", "Cloak: Its label says"),
        ("cloakroom", "bekla; talk to beetles", '"It talks," says one.'),
        (
            "minehead",
            "talk to dwarves; ask for canary",
            "(to the dwarves) It belongs to the union.",
        ),
        ("minehead", "talk to dwarves; dwarves, sing", 'They sing you "Hush, Little Miner"'),
        ("minehead", "talk to dwarves; ask them about the machine", '"Our best work.'),
        ("belfry", "bekla; raven, get the hood", '"I don\'t do errands,"'),
        ("belfry", "bekla; raven, follow me", '"And leave the nest?'),
        ("vestry porch", "tell guard to move", "Which way do you want the cultist to move?"),
        ("kitchen", "close", "What do you want to close?"),
        ("kitchen", "find", "What do you want to find?"),
        ("kitchen", "remove; hat", "You take off the hat."),
        ("kitchen", "walk", "Which way do you want to walk?"),
        ("kitchen", "what now", "What is it that you want to know about?"),
        ("kitchen", "what is; the table", "Knife marks"),
        ("kitchen", "into", "Into what?"),
        ("kitchen", "s; e; sit; go to kitchen", "(first getting up off the floor) (by way of"),
        ("waiting room", "x bishop", "He was proof against all evil"),
    ],
)
def test_the_answer_begins(room, lines, words):
    assert says(story(room), *lines.split("; ")).startswith(words)


def test_open_alone_spends_no_spell():
    game = story("crypt", book="Open", memory="Open")
    assert says(game, "open") == "What do you want to open?"
    assert says(game, "tomb").startswith("The lid swings up")
    assert says(game, "ulvo") == "What do you want to cast ULVO on?"


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("ask turtle about machine", "The spears tickle"),
        ("turtle, sit on the gears", "It wouldn't be a kindness"),
        ("turtle, sit", "I can do"),
    ],
)
def test_the_turtle_understands(line, words):
    assert words in says(just_before("turtle, get the scroll"), line)


def test_a_room_on_the_maze_map_can_be_walked_to_once_a_way_is_known():
    game = just_before("connect red room to black room")
    assert says(game, "go to black") == "The Black Room is on the map, but you know no way to it."
    says(game, "connect red to black", "go to black room")
    assert game.view().room == "Black Room"


def test_a_casting_that_is_interrupted_says_that_it_has_not_happened():
    game = story("rabbit lawn", book="Fly")
    assert says(game, "z", "z", "z", "hovik").endswith("in your head, but not yet cast.)")
    assert (game.view().memory, game.view().active) == (("hovik",), {})


@pytest.mark.parametrize("line", ["x black", "where is black", "x the black room"])
def test_a_room_that_only_the_map_names_is_looked_for_there(line):
    game = story(room="painted arch", carrying="maze map")
    assert says(game, line) == "The Black Room is in the maze. READ MAP shows where."


def test_to_skip_a_thing_is_to_throw_it_unless_you_skip_over_it():
    game = story(room="shingle spit", carrying="stale loaf")
    assert "take a run" in says(game, "skip over the stones")
    assert "You throw" in says(game, "skip the loaf")


def test_to_send_someone_a_way_is_an_order():
    assert "oily scroll in your hand" in says(
        just_before("turtle, get the scroll"), "send turtle e"
    )


@pytest.mark.parametrize("order", ["give me the sword", "drop the lantern"])
def test_the_adventurer_parts_with_nothing(order):
    game = just_before("adventurer, open the door")
    assert "don't put things down" in says(game, f"adventurer, {order}")
