import pytest

from kusemono_tui.rules.enchanter import Enchanter, numbers
from kusemono_tui.rules.enchanter.story.spells import SPELLS
from tests.stories import just_before, says, story, walkthrough


def test_five_slots_hold_copies_and_the_oldest_is_forgotten_first():
    game = story()
    says(game, "memorize glimmo twice. learn skriv three times. learn bekla")
    assert game.view().memory == ("glimmo", "skriv", "skriv", "skriv", "bekla")


def test_casting_forgets_and_needs_no_book():
    game = story(memory="light, light")
    says(game, "drop book. n. glimmo")
    assert (game.view().memory, "isn't here" in says(game, "learn glimmo")) == (("glimmo",), True)


@pytest.mark.parametrize(
    "line",
    [
        "tazzik me",
        "cast tazzik on me",
        "cast haste spell on myself",
        "cast the tazzik spell at me",
        "haste me",
    ],
)
def test_the_ways_to_cast_on_something(line):
    game = story(memory="haste")
    says(game, line)
    assert game.view().active == {"tazzik": 15}


@pytest.mark.parametrize(
    "line", ["HOVIK!", "cast hovik", "cast fly spell", "cast spell", "fly", "say hovik"]
)
def test_the_ways_to_cast_alone(line):
    game = story(memory="fly")
    says(game, line)
    assert "hovik" in game.view().active


def test_a_scroll_can_be_tried_once_before_its_meaning_is_known_and_still_be_copied():
    game = story(carrying="pecked scroll", memory="write magic")
    assert "no spell called" in says(game, "cast fly")
    assert "Your feet leave" in says(game, "hovik")
    assert "too faint" in says(game, *"z" * 9, "hovik")
    assert ("Fly" in says(game, "skriv hovik"), game.view().book["hovik"]) == (True, "Fly")


def test_a_mighty_spell_is_memorised_once_and_leaves_the_book():
    game = story("endless stair", book="dispel illusion")
    assert "only one" in says(game, "learn verax twice")
    says(game, "verax")
    assert "verax" not in game.view().book


def test_a_spell_has_a_duration_and_a_cycle_time():
    game = story(memory="fly, fly")
    assert "flying already" in says(game, "hovik", "hovik")
    assert "still ringing" in says(story(memory="haste, haste"), "tazzik me", "tazzik me")
    assert (game.view().memory, "sink" in says(game, *"z" * 11)) == (("hovik",), False)
    assert "sink to the floor" in says(game, "z")


def test_memorising_tires_and_sleep_restores_empties_the_head_and_dreams():
    game = story("dormitory")
    assert "until you have slept" in says(game, *["learn glimmo"] * (numbers.VIGOUR + 1))
    assert "DULSA" in says(game, "sleep")
    assert (game.view().memory, game.view().vigour) == ((), numbers.VIGOUR)
    assert "professor" in says(game, "learn glimmo", "go to bed")


def test_you_are_warned_and_then_drop_and_the_stolen_book_can_be_found():
    game = story("kitchen")
    told = " ".join(says(game, "z") for _ in range(numbers.COLLAPSE))
    assert [words in told for words in ("finding a bed", "where you fall", "book has gone")] == [
        True
    ] * 3
    assert ("below the Kitchen" in says(game, "hint", "hint"), game.view().dead_end) == (True, "")
    says(game, "down. take book")
    assert "spell book" in game.view().carrying


def test_protection_keeps_the_book_safe_and_resurrection_undoes_a_death():
    game = story("kitchen", memory="protection")
    says(game, "orzum", "sleep")
    assert "spell book" in game.view().carrying
    game = story("rabbit lawn", memory="resurrect")
    says(game, "vivrak", "n", "n")
    assert (game.view().room, game.view().condition) == ("Chalk Circle", "fresh")


def test_every_spell_is_found_and_cast_on_the_way_to_victory():
    cast = " ".join(
        typed for _, typed in walkthrough() if typed.startswith(("cast", "KOMRA"))
    ).lower()
    names = {spell.name.lower().partition(" from")[0] for spell in SPELLS.values()} - {"summon"}
    assert (len(SPELLS), [name for name in (*names, "komra") if name not in cast]) == (13, [])


def test_hints_grow_plainer_and_follow_the_story():
    game = Enchanter.new(1)
    assert ["GLIMMO" in says(game, "hint") for _ in range(4)] == [False, False, True, True]
    assert "Engine Room" in says(just_before("cast haste on turtle"), "hint")


def test_undo_takes_back_a_line_and_saves_have_names():
    game = story()
    says(game, "n. n", "save Before the Temple!", "look", "n", "undo")
    assert game.view().room == "Great Crossing"
    says(game, "undo")
    assert (game.view().room, "nothing left" in says(game, "undo")) == ("Chalk Circle", True)
    says(game, "restore before the temple!")
    assert (game.view().room, game.view().saves[0][0]) == ("Great Crossing", "Before the Temple!")


def test_casting_from_your_book_memorises_first_at_the_usual_price():
    game = story(book="fly")
    assert "(first memorising HOVIK)" in says(game, "hovik")
    view = game.view()
    assert ("hovik" in view.active, view.turn, view.vigour) == (True, 2, numbers.VIGOUR - 1)


@pytest.mark.parametrize(
    ("first", "why"),
    [
        (["learn glimmo five times"], "can spare GLIMMO"),
        (["glimmo"] * numbers.VIGOUR, "until you have slept"),
        (["drop book", "n"], "book isn't here"),
    ],
)
def test_but_never_past_the_limits_of_memory(first, why):
    game = story(book="fly")
    says(game, *first)
    before = game.view()
    assert why in says(game, "hovik")
    assert (game.view().turn, game.view().memory) == (before.turn, before.memory)


@pytest.mark.parametrize("spell", ["summon", "dispel illusion", "banish"])
def test_a_one_use_spell_asks_before_it_is_wasted(spell):
    game = story(memory=spell)
    assert ("one go" in says(game, f"cast {spell} on floor"), len(game.view().memory)) == (True, 1)
    assert "gone for good" in says(game, "again")


def test_forgetting_makes_room_but_gives_back_no_effort():
    game = story()
    says(game, "learn glimmo, skriv and bekla", "forget skriv")
    assert (game.view().memory, game.view().vigour) == (("glimmo", "bekla"), numbers.VIGOUR - 3)


def test_charm_is_not_wasted_unasked_on_a_friend():
    game = just_before("KOMRA adventurer")
    says(game, "komra", "dulsa adventurer")
    assert game.view().memory.count("dulsa") == 2
