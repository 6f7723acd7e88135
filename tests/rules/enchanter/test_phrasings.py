"""Other ways to say the lines of a victory, and near misses that must not count as them."""

import pytest

from tests.stories import just_before, says

SAME = {
    "north": "enter temple; go to the temple",
    "cut the rope with the knife": (
        "use knife to cut rope; slice through knot with knife; cut box open with knife; "
        "cut gordian knot"
    ),
    "ask raven for scroll": "ask for scroll",
    "sleep": "lie down and sleep; get in bed and sleep",
    "cast sleep on cultist": "snorl him",
    "cast open on egg": "open egg with spell; use ulvo to open the egg",
    "adventurer, open the door": (
        "ask adventurer to open the door for me; adventurer, could you open the door; "
        "adventurer, try the door"
    ),
    "turtle, get the scroll": "turtle, would you fetch the scroll for me; turtle, go get scroll",
    "connect red room to black room": (
        "use pencil to connect red to black; draw line to black room; draw tunnel from red to black"
    ),
    "disconnect red from black": "erase passage to black; remove line between red and black",
    "cast sleep on hound": "snorl him; snorl it",
    "cast banish on warlock": "vamoth him; banish him",
}


@pytest.mark.parametrize(
    ("line", "other"), [(line, one) for line, others in SAME.items() for one in others.split("; ")]
)
def test_it_does_the_same(line, other):
    assert says(just_before(line), other).endswith(says(just_before(line), line))


@pytest.mark.parametrize(
    ("line", "other", "answer"),
    [
        ("turtle, get the scroll", "turtle, look at the scroll", "The spears tickle"),
        ("turtle, get the scroll", "turtle, don't get the scroll", "can manage not to"),
        ("turtle, get the scroll", "turtle, eat the scroll", "I can follow you"),
        ("adventurer, open the door", "adventurer, describe the door", "Little wooden one"),
        ("adventurer, open the door", "adventurer, what do you see?", "Little wooden one"),
        ("adventurer, open the door", "ask adventurer what he sees", "Little wooden one"),
        ("adventurer, open the door", "adventurer, lock the door", "I only open them"),
        ("KOMRA adventurer", "enter mirror", "cold, hard"),
        ("cast fly", "fly north", "until you cast HOVIK"),
        ("cast banish on warlock", "vamoth hound", "you get one go"),
        ("n", "hint about protection", "The door north of the Trophy Room"),
    ],
)
def test_it_gets_its_own_answer_and_no_points(line, other, answer):
    game = just_before(line)
    score = game.view().score
    assert (answer in says(game, other), game.view().score) == (True, score)


def test_saves_only_lists_even_one_save():
    game = just_before("n")
    assert says(game, "save", "n", "saves").startswith("quick: Chalk Circle")
    assert (game.view().room, game.view().restored) == ("Cloakroom", False)
