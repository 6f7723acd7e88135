from contextlib import suppress
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kusemono_tui.rules import Refused
from kusemono_tui.rules.enchanter import Enchanter, Type
from kusemono_tui.rules.enchanter.parser.words import VERBS, VOCABULARY
from tests.stories import just_before, kinds, says, story, walkthrough

SCROLLS = "pecked scroll, salty scroll, pencil"


@pytest.mark.parametrize(
    "line",
    [
        "take loaf",
        "GET THE STALE BREAD!",
        "  pick   up a loaf...",
        "pick the loaf up, please",
        "take all",
        "take everything from the table",
        "x loaf. take it",
        "x loaf and grab it",
        "look at the bread then take that",
        "tkae laof",
        "take the lôaf",
    ],
)
def test_many_ways_to_say_one_thing(line):
    game = story("kitchen")
    says(game, line)
    assert ("stale loaf" in game.view().carrying, game.view().turn) == (True, 1)


def test_all_except_and_them():
    game = story(carrying=SCROLLS)
    says(game, "drop all but the book and pencil")
    assert game.view().carrying == ("spell book", "pencil")
    says(game, "take them", "drop scrolls except salty")
    assert game.view().things == ("pecked scroll",)


@pytest.mark.parametrize(
    ("lines", "question"),
    [
        (
            ["drop scroll", "the salty one"],
            "Which do you mean, the salty scroll or the pecked scroll?",
        ),
        (["drop", "salty scroll"], "What do you want to drop?"),
        (["drop", "scroll", "salty"], "What do you want to drop?"),
        (["drop the sulky scroll", "oops salty"], "You can't see any 'sulky scroll' here."),
        (["dorrrp salty scroll", "oops drop"], "I don't know the word 'dorrrp'."),
    ],
)
def test_a_failure_takes_no_turn_and_can_be_answered(lines, question):
    game = story(carrying=SCROLLS)
    assert (says(game, lines[0]), game.view().turn) == (question, 0)
    says(game, *lines[1:])
    assert (game.view().things, game.view().turn) == (("salty scroll",), 1)


def test_which_spell_and_on_what():
    game = story(memory="light, haste")
    assert says(game, "cast spell") == "Which spell, GLIMMO or TAZZIK?"
    assert says(game, "haste") == "What do you want to cast TAZZIK on?"
    assert "slow down" in says(game, "me")


def test_a_new_command_is_not_taken_for_an_answer():
    game = story()
    says(game, "take", "north")
    assert game.view().room == "Cloakroom"


def test_a_line_stops_at_a_failure_and_again_repeats():
    game = story()
    says(game, "n, g; up. n")
    assert (game.view().room, game.view().turn) == ("Great Crossing", 2)


def test_taking_and_opening_go_without_saying():
    game = story("crypt", memory="write magic")
    assert "swings up" in says(game, "look in tomb")
    answer = says(game, "copy the scroll into my book")
    assert ["(first opening your spell book)" in answer, "(first taking" in answer] == [True, True]


@pytest.mark.parametrize(
    "line",
    [
        "turtle, get the scroll",
        "Turtle: fetch the oily scroll",
        "ask the turtle to get the scroll",
        "tell turtle to go east",
        "ask turtle for the scroll",
        "turtle, bring me the scroll",
        "turtle get scroll",
    ],
)
def test_orders(line):
    game = just_before("turtle, get the scroll")
    says(game, line)
    assert "oily scroll" in game.view().carrying


@pytest.mark.parametrize(
    ("before", "line", "words"),
    [
        ("cast write magic on scroll", "write the spell in my book", "crawls off the scroll"),
        ("take knife", "remove the knife from my chest", "spoon from a jelly"),
        ("take all", "get my stuff", "You take the spell book"),
        ("adventurer, open the door", "show the door to the adventurer", "Little wooden one"),
        ("adventurer, open the door", "point at door", "rude"),
        ("cast haste on turtle", "stop the gears", "unnoticed"),
        ("take knife", "pull knife out of my chest", "spoon from a jelly"),
        ("sleep", "take sock", "bolted down"),
        ("sleep", "lie down", "SLEEP here"),
        ("sleep", "x hat", "hired"),
        ("sleep", "what should i do?", "Hint 1"),
        ("ask dwarves about the warlock", "help dwarves", "further back"),
        ("go to Dormitory", "give axe back to dwarves", "Argument"),
        ("go to Dormitory", "ask dwarves about glod", "dead level"),
        ("cast fly", "jump over the rabbits", "opens its mouth"),
    ],
)
def test_phrasings_that_players_have_tried(before, line, words):
    assert words in says(just_before(before), line)


def test_go_to_walks_known_rooms_a_turn_each():
    game = story()
    assert "haven't been" in says(game, "go to the library")
    says(game, "n. n. e. u", "go to chalk circle")
    assert (game.view().room, game.view().turn) == ("Chalk Circle", 8)


def test_a_typo_gives_away_no_spell():
    assert says(story(), "vamotj") == "I don't know the word 'vamotj'."


def test_a_very_long_line_is_turned_down():
    assert [kinds(story(), line) for line in ("z " * 300, "z." * 41, "take " + "big " * 30)] == [
        ["failed"]
    ] * 3


GLUE = "all it them and , except to on with from twice times the".split()
WORDS = st.sampled_from(sorted(VOCABULARY)) | st.sampled_from(
    [*GLUE, *"take . oops again cast spell go ask about scroll".split()]
)


@pytest.mark.parametrize("glue", GLUE)
def test_every_verb_answers_when_only_small_words_follow_it(glue, soak):
    start = story(book="Light").encode()
    verbs = sorted(VERBS)[GLUE.index(glue) * (not soak) :: 1 if soak else len(GLUE)]
    for verb, last in product(verbs, ["", *GLUE * soak]):
        assert says(Enchanter.decode(start), f"{verb} {glue} {last}"), verb


@given(
    st.integers(0, 140),
    st.lists(st.lists(WORDS, max_size=6).map(" ".join) | st.text(), min_size=25, max_size=40),
)
def test_no_input_crashes_it_or_spoils_the_save(step, lines):
    game = Enchanter.decode(walkthrough()[step % len(walkthrough())][0])
    for line in lines:
        with suppress(Refused):
            assert all(event.text.isprintable() for event in game.apply(Type(line)))
        assert Enchanter.decode(game.encode()).encode() == game.encode()
