"""Typos, and who gets the blame when a command fails."""

import pytest

from kusemono_tui.rules.enchanter import Enchanter
from kusemono_tui.rules.enchanter.parser.english import is_english
from tests.stories import just_before, kinds, says, story


@pytest.mark.parametrize("line", ["sweep", "steep", "sleet", "bleep", "seep", "tale loaf", "rake"])
def test_a_real_word_is_never_mended(line):
    game = story("kitchen", memory="light")
    answer = says(game, line)
    assert ("taking" in answer, "Did you mean" in answer) == (False, False)
    assert (game.view().memory, game.view().turn) == (("glimmo",), 0)


def test_near_neighbours_keep_their_own_meanings():
    assert "swings up" in says(story("crypt"), "raise lid")
    assert "nothing to tie" in says(story("minehead"), "attach the rails")


def test_the_dictionary_has_regular_forms_and_both_spellings():
    assert all(map(is_english, "swept tidied mugs colour color wobbling anvils".split()))
    assert not any(map(is_english, "sleeep tkae exmaine nroth".split()))


@pytest.mark.parametrize(
    ("line", "words"),
    [("exmaine laof", "Founder"), ("tak teh loaf", "You take"), ("lok", "Kitchen")],
)
def test_a_harmless_guess_is_acted_on(line, words):
    answer = says(story("kitchen"), line)
    assert ("(taking" in answer, words in answer) == (True, True)


@pytest.mark.parametrize(
    ("typo", "meant"),
    [
        ("sleeep", "sleep"),
        ("glimo", "glimmo"),
        ("dorp book", "drop book"),
        ("learn bekal", "learn bekla"),
        ("unod", "undo"),
    ],
)
def test_a_guess_that_would_cost_anything_asks_first(typo, meant):
    asked, told = (story("dormitory", memory="light") for _ in range(2))
    before = says(asked, "z", "spells", "i") and says(told, "z", "spells", "i") and asked.view()
    assert says(asked, typo) == f"Did you mean '{meant}'? (YES or NO.)"
    now = asked.view()
    assert (now.turn, now.memory, now.carrying) == (before.turn, before.memory, before.carrying)
    assert says(asked, "yes") == says(told, meant)


@pytest.mark.parametrize("answer", ["no", "look"])
def test_a_guess_lapses_unless_it_is_agreed_to_at_once(answer):
    game = story("dormitory", memory="light")
    says(game, "sleeep", answer, "yes", "again")
    assert game.view().memory == ("glimmo",)


def test_a_step_is_a_cost_where_it_would_hurt_or_a_spell_is_running():
    assert kinds(story("forbidding threshold", memory="light"), "nroth") == ["asked"]
    assert kinds(story(memory="fly", typed=["hovik"]), "nroth") == ["asked"]
    assert "Cloakroom" in says(story(), "nroth")


def test_a_question_about_a_guess_outlasts_a_save():
    game = story("dormitory", memory="light")
    says(game, "glimo")
    assert "brighter" in says(Enchanter.decode(game.encode()), "y")


def test_yes_goes_ahead_after_a_warning_and_no_does_not():
    bold, wise = story("porter's lodge"), story("porter's lodge")
    assert "fries you" in says(bold, "ring bell", "yes")
    assert "Nothing has happened" in says(wise, "ring bell", "no")


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("tie the prop to a banana", "You can't see any 'banana' here."),
        ("tie a banana to the prop", "You can't see any 'banana' here."),
        ("leap on the banana", "You can't see any 'banana' here."),
        ("read banana", "You can't see any 'banana' here."),
        ("x banana", "You can't see any 'banana' here."),
        ("put book in banana", "You can't see any 'banana' here."),
        ("push prop beyond rails", "I understood 'prop', but not 'beyond rails' after it."),
        ("eat among rails", "I understood 'rails', but not 'among' before it."),
        ("gallivant rails", "'Gallivant' isn't a verb that I know. HELP lists the useful ones."),
        ("x qwzzx", "I don't know the word 'qwzzx'."),
        ("cast banana", "You know no spell called 'banana'."),
        ("go to the banana", "You haven't been to any 'banana'."),
        ("connect red to pink", "There is no room on any map called 'pink'."),
    ],
)
def test_a_failure_blames_the_word_at_fault(line, answer):
    assert says(story("minehead"), line) == answer


def test_your_own_word_is_not_taken_for_one_of_the_games():
    assert says(story(), "x banana", "x banana") == "You can't see any 'banana' here."


@pytest.mark.parametrize(
    ("before", "line", "words"),
    [
        ("take knife", "i want to pull the knife out", "spoon from a jelly"),
        ("take all", "pick it all up", "You take the spell book"),
        ("adventurer, open the door", "could you", "isn't a verb"),
        ("adventurer, open the door", "adventurer, prise the door open", "This one?"),
        ("adventurer, open the door", "lantern", "Battery"),
        ("turtle, get the scroll", "turtle, bring the scroll to me", "in your hand"),
    ],
)
def test_roundabout_ways_of_putting_it(before, line, words):
    assert words in says(just_before(before), line)


def test_a_name_that_is_also_a_verb_stays_in_its_list():
    game = story("map room")
    says(game, "take pencil and map and look")
    assert {"pencil", "maze map"} < set(game.view().carrying)


def test_a_new_line_ends_a_command():
    game = story()
    says(game, "north\nsave Here\r\n\nwest")
    assert (game.view().room, game.view().saves[0][0]) == ("Dormitory", "Here")


def test_go_to_takes_the_start_of_a_name():
    game = story()
    says(game, "n. w. go to circ")
    assert game.view().room == "Chalk Circle"


@pytest.mark.parametrize("line", ["nest", "the nest", "ask it about the nest"])
def test_in_a_conversation_it_is_the_listener_and_a_noun_is_a_topic(line):
    game = story("belfry", typed=["bekla", "ask raven for scroll", "talk to raven"])
    assert "spectacles are the Dean's" in says(game, line)
    assert "Twigs" in says(game, "look", "nest")


@pytest.mark.parametrize(
    ("room", "line", "words"),
    [
        ("dormitory", "tuck myself in", "You lie down"),
        ("cloakroom", "check the cloak pockets", "holds a moth"),
        ("minehead", "pry boards off shaft", "nailed it shut"),
        ("minehead", "say goodbye", "good terms"),
        ("great crossing", "point north", "nobly"),
        ("great crossing", "look up", "night sky"),
        ("library", "turn page", "last entry"),
        ("library", "read the catalogue aloud", "last entry"),
        ("library", "read pecked scroll aloud", "Your feet leave the floor"),
        ("belfry", "offer loaf for scroll", "both feet for the loaf"),
        ("vestry porch", "wipe feet on scraper", "You wipe your feet"),
    ],
)
def test_what_the_story_itself_invites(room, line, words):
    carrying = "stale loaf" if room == "belfry" else "pecked scroll"
    assert words in says(story(room, carrying=carrying), line)


def test_the_hound_answers_to_sofa_and_to_kindness():
    game = just_before("cast sleep on hound")
    assert ("BISCUIT" in says(game, "x sofa"), "One ear" in says(game, "good dog")) == (True, True)


def test_forgetting_frees_one_place_and_is_warned_of_without_the_book():
    game = story(memory="light, fly, light")
    says(game, "forget glimmo")
    assert game.view().memory == ("hovik", "glimmo")
    assert "do it again" in says(game, "drop book", "forget hovik")


@pytest.mark.parametrize("thing", ["book", "hat"])
def test_a_guess_never_loses_a_thing_that_you_were_not_holding(thing):
    game = story("chasm bridge", typed=["drop book"])
    assert kinds(game, f"thorw {thing} into chasm") == ["asked"]


def test_a_common_verb_is_the_likelier_meaning_of_a_typo():
    assert "as 'break'" in says(story("minehead"), "brak prop")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("untie luggage", "only just got it tied"),
        ("x rope", "Ordinary rope"),
        ("x foreman", "does the talking"),
        ("foreman, hello", "whip-round"),
        ("load book onto cart", "You put the spell book on the cart"),
        ("bark cage", "You bark at the birdcage"),
        ("wave goodbye to dwarves", "good terms"),
        ("shake hands with foreman", "shake your hand"),
        ("tip hat to dwarves", "You bow"),
        ("hang hat on cage", "You hang the hat on the birdcage"),
        ("remove all", "You take off the hat"),
        ("get in cart. sit", "You sit down in the cart"),
        ("wear hat sideways", "I understood 'hat', but not 'sideways' after it."),
    ],
)
def test_at_the_minehead(line, words):
    assert words in says(story("minehead"), line)


def test_load_still_restores_a_save_whose_name_reads_like_a_command():
    assert says(story(), "save hat on peg", "load hat on peg").startswith("Restored.")


@pytest.mark.parametrize(
    ("idiom", "plain"),
    [
        ("take a bite of the bread", "bite bread"),
        ("give the table a good kick", "kick table"),
        ("eat a slice of bread", "eat bread"),
        ("scrub the table clean", "scrub table"),
        ("run my hand over the table", "touch table"),
        ("knock twice on the table", "knock on table"),
        ("knock the table over", "tip table"),
        ("lower myself down the hatch", "down"),
        ("sit by the fire", "sit on floor"),
    ],
)
def test_an_idiom_is_its_plain_verb(idiom, plain):
    assert says(story("kitchen"), idiom) == says(story("kitchen"), plain)
