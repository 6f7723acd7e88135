"""The wrong turns. The right ones are the expert's, in tests/bots."""

import pytest

from kusemono_tui.rules import Outcome
from kusemono_tui.rules.enchanter import Enchanter, Resign
from kusemono_tui.rules.enchanter.fate import dead_end
from tests.stories import just_before, kinds, says, story, walkthrough

SUMMON, FETCH = "KOMRA adventurer", "turtle, get the scroll"
DRAW, ERASE = "connect red room to black room", "disconnect red from black"


def death(game):
    return game._world.death


def test_in_the_dark_you_can_only_read():
    game = Enchanter.new(1)
    assert ("need a light" in says(game, "north"), "too dark" in says(game, "x arrow")) == (
        True,
        True,
    )
    assert "Chalk Circle" in says(game, "learn glimmo. glimmo")


def test_the_warlock_fries_an_early_caller():
    game = story("porter's lodge")
    assert ("do it again" in says(game, "ring bell"), death(game)) == (True, "")
    says(game, "again")
    assert (death(game), game.outcome) == ("Fried by the Warlock", None)
    game.apply(Resign())
    assert (game.outcome, game.score().fate) == (
        Outcome.DIED,
        "Fried by the Warlock in the Porter's Lodge.",
    )
    game = story("waiting room", memory="resurrect")
    assert "Early" in says(game, "vivrak", "up", "up")
    assert death(game) == "Fried by the Warlock"


def test_the_sacrifice_is_final_without_foresight_and_rewind_goes_back_before_it():
    game = story("cloister")
    says(game, "n", "n", "z", "z", "z")
    assert death(game) == "Sacrificed"
    says(game, "rewind")
    assert (game.view().room, game.view().carrying, game.score().restored) == (
        "Cloister",
        ("spell book",),
        True,
    )


def test_resurrection_can_be_cast_in_the_cell_but_not_memorised_there():
    game = story("cloister", memory="resurrect")
    assert "isn't here" in says(game, "n", "learn vivrak")
    says(game, "vivrak", "z", "z")
    assert (game.view().room, game.view().carrying) == ("Temple", ("sacrificial knife",))


def test_the_knot_reties_and_defies_the_axe_and_the_box_stays_shut():
    game = story("shrine of the knot", carrying="battleaxe")
    assert "ties itself up again" in says(game, "untie rope", "z")
    assert "gets there first" in says(game, "untie rope", "open box")
    assert ("only sincere" in says(game, "cut rope"), game.view().score) == (True, 5)


def test_the_cultist_bars_the_vestry_until_he_sleeps():
    game = story("vestry porch", memory="charm, sleep")
    assert "Staff only" in says(game, "dulsa cultist", "e")
    assert "Vestry" in says(game, "put the cultist to sleep", "e")


@pytest.mark.parametrize(
    ("memory", "lines"),
    [
        ("charm", "dulsa raven"),
        ("sleep", "snorl raven. take scroll"),
        ("light", "give loaf to raven"),
    ],
)
def test_the_raven_has_several_prices(memory, lines):
    game = story("belfry", memory=memory, carrying="stale loaf")
    says(game, "take scroll")
    assert "pecked scroll" not in game.view().carrying
    says(game, lines)
    assert "pecked scroll" in game.view().carrying


def test_the_adventurer_turns_steals_and_stores_it_and_can_be_won_back():
    game = just_before(SUMMON)
    assert "turn red" in says(game, SUMMON, "z", "z", "z")
    assert "reasoned with" in says(game, "adventurer, follow me")
    carried = set(game.view().carrying)
    assert "relieves you" in says(game, "z")
    (stolen,) = carried - set(game.view().carrying)
    says(game, "z")
    while "Adventurer" not in game.view().things:
        says(game, "z")
    assert "trophy case" in says(game, "dulsa him")
    says(game, "east", f"take {stolen}")
    assert set(game.view().carrying) >= carried


def test_the_adventurer_kills_in_the_end_but_warns_first():
    game, told = just_before(SUMMON), ""
    says(game, SUMMON)
    while not death(game) and game.view().turn < 999:
        game._world.awake = 0
        told += says(game, "z")
    assert (death(game), "won't survive another" in told) == ("Slain by the Adventurer", True)


def test_the_door_blasts_a_magician_and_shrugs_off_open():
    game = story("forbidding threshold", memory="open, light")
    assert "fizzles" in says(game, "ulvo door")
    assert ("violet bang" in says(game, "open door"), game.view().memory) == (True, ())
    assert "Little wooden one" in says(
        just_before("adventurer, open the door"), "ask him about the door"
    )


@pytest.mark.parametrize(("first", "fate"), [("z", "Crushed"), ("tazzik me", "Speared")])
def test_you_cannot_cross_the_gears_yourself(first, fate):
    game = story("engine room", memory="haste")
    assert "far side" in says(game, first, "take scroll")
    says(game, "e", "e")
    assert death(game).startswith(fate)


def test_the_turtle_needs_talking_to():
    assert "don't speak Turtle" in says(story("sunless beach"), "turtle, follow me")


def test_drawing_and_erasing_change_where_you_can_go():
    game = just_before(DRAW)
    for other in game.view().chart.passages["red"].values():
        says(game, f"disconnect red from {other}")
    assert game.view().exits == ("w",)
    says(game, "connect the red room to the black room")
    (way,) = set(game.view().exits) - {"w"}
    assert "Black Room" in says(game, way)


def test_the_terror_follows_only_what_is_drawn_and_catches_a_dawdler():
    game = just_before(ERASE)
    says(game, "z")
    assert death(game) == "Eaten by the Terror"
    game = just_before(ERASE)
    says(game, "w", "w")
    assert death(game) == "Eaten by the Terror"
    game = just_before(DRAW)
    says(game, DRAW)
    for goal, deed in (("black", "take scroll"), ("red", "look")):
        chart = game.view().chart
        says(game, next(way for way, end in chart.passages[chart.you].items() if end == goal), deed)
    way, room = next(one for one in game.view().chart.passages["red"].items() if one[1] != "black")
    assert "pours into the Red Room" in says(game, way)
    assert (game.view().chart.you, game.view().chart.terror) == (room, "red")
    says(game, "rewind")
    assert "heavy scroll" in game.view().things
    game = just_before(ERASE)
    says(game, ERASE, "z", "z", "z")
    assert (death(game), game.view().chart.terror) == ("", "black")
    says(game, DRAW)
    assert death(game) == "Eaten by the Terror"


def test_prowlers_warn_twice_and_let_you_turn_back():
    game = story("damp fork")
    game._world.flags["knife"] = 1
    assert "time to go back" in says(game, "n", "n")
    says(game, "s", "s")
    assert (game.view().room, death(game)) == ("Damp Fork", "")
    says(game, "n", "n", "n")
    assert death(game) == "Eaten by prowlers"
    assert "Green Room" in says(story("damp fork"), "n", "n", "n")


def test_the_stair_remembers_what_was_dropped_on_each_turn():
    game = story("endless stair", carrying="pencil, stale loaf", memory="dispel illusion")
    says(game, "u. u. drop pencil. d. d. d. drop loaf")
    seen = [
        says(game, "u") and set(game.view().things) & {"pencil", "stale loaf"} for _ in range(4)
    ]
    assert seen == [set(), set(), {"pencil"}, set()]
    assert "south" not in says(game, "exits")
    says(game, "verax")
    assert (game.view().room, {"pencil", "stale loaf"} <= set(game.view().things)) == (
        "Round Room",
        True,
    )


def test_the_rabbits_eat_a_walker():
    game = story("rabbit lawn")
    says(game, "n", "n")
    assert death(game) == "Eaten by rabbits"


@pytest.mark.parametrize(
    "line",
    [
        "cast light",
        "cast protection",
        "cast sleep on hound",
        "cast haste on me",
        "cast banish on warlock",
    ],
)
def test_each_round_of_the_duel_allows_one_slip(line):
    state = next(state for state, typed in reversed(walkthrough()) if typed == line)
    game = Enchanter.decode(state)
    assert ("look it up" in says(game, "learn glimmo"), "died" in kinds(game, "z")) == (True, False)
    assert "died" not in kinds(Enchanter.decode(game.encode()), line)
    assert ("died" in kinds(game, "z"), death(game)) == (True, "Fried by the Warlock")


@pytest.mark.parametrize(
    ("start", "lines", "why"),
    [
        ("cast open on egg", ["turn handles", "g", "push knobs"], "egg is ruined"),
        ("cast open on egg", ["smash egg", "g"], "egg is ruined"),
        ("cast haste on turtle", [FETCH, FETCH], "turtle is dead"),
        ("adventurer, open the door", ["kill adventurer", "g"], "Adventurer is dead"),
        (SUMMON, ["break mirror", "g"], "mirror is broken"),
        (SUMMON, ["komra book", "g"], "KOMRA could be cast only once"),
        ("cast haste on turtle", ["throw book into gears"], "spell book is lost"),
        ("cast haste on turtle", ["throw pencil at gears"], "pencil is lost"),
        ("cast haste on turtle", ["put map in gears"], "map is lost"),
        (
            "cast haste on turtle",
            ["tazzik turtle", FETCH, "throw oily scroll in gears"],
            "scroll that you needed",
        ),
        ("cast dispel illusion on stair", ["verax me", "g"], "VERAX could be cast only once"),
        ("up", ["vamoth couch", "g"], "VAMOTH could be cast only once"),
        ("cast sleep on hound", ["vamoth warlock", "g"], "VAMOTH could be cast only once"),
    ],
)
def test_each_dead_end_is_announced_at_once_and_can_be_rewound(start, lines, why):
    game = just_before(start)
    if start == "cast sleep on hound":
        game = just_before("up")
        says(game, "up. glimmo", "glimmo", "orzum")
    answer = says(game, *lines)
    assert (why in answer, "REWIND" in answer, why in game.view().dead_end) == (True, True, True)
    assert why in says(game, "hint")
    says(game, "rewind")
    assert game.view().dead_end == ""


def test_dispel_opens_the_door_and_is_wasted_on_it():
    game = story("forbidding threshold", memory="dispel illusion")
    answer = says(game, "verax door")
    assert ("small wooden door" in answer, "can no longer be won" in answer) == (True, True)


def test_a_book_left_beyond_the_prowlers_is_lost_unless_you_can_get_back():
    for memory, why in (("light", "your spell book is lost"), ("protection", "")):
        game = story("endless stair", memory=memory)
        says(game, "drop book", "s", "s", "s", "s")
        assert (game.view().room, game.view().dead_end) == ("Damp Fork", why)


def test_what_is_no_longer_needed_can_be_lost():
    assert "dead_end" not in kinds(just_before("cast haste on turtle"), "throw knife in gears")
    world = just_before("up")._world
    world.places["book"] = "gone"
    assert dead_end(world) is None
    world.memory.pop(0)
    assert dead_end(world) == "your spell book is lost"


def test_a_lost_book_is_warned_of_even_if_your_head_may_hold_enough():
    game = just_before("up")
    game._world.room, game._world.flags["relit bridge"] = "bridge", 1
    answer = says(game, "throw book in chasm")
    assert ("not see your spell book again" in answer, game.view().dead_end) == (True, "")
    assert "spell book" not in says(game, "z")
    says(game, "rewind")
    assert "spell book" in game.view().carrying


def test_no_step_of_a_victory_is_taken_for_a_dead_end():
    assert [
        typed for state, typed in walkthrough() if Enchanter.decode(state).view().dead_end
    ] == []


def robbed_the_terror(*first):
    game = just_before(DRAW)
    says(game, DRAW)
    for goal, deeds in (("black", [*first, "take heavy scroll"]), ("red", [ERASE])):
        chart = game.view().chart
        says(
            game, next(way for way, end in chart.passages[chart.you].items() if end == goal), *deeds
        )
    return game


def test_what_is_shut_in_with_the_terror_or_behind_a_lost_pencil_is_lost():
    assert robbed_the_terror("drop book").view().dead_end == "your spell book is lost"
    game = robbed_the_terror()
    says(game, next(iter(game.view().chart.passages["red"])), "drop scroll", "back")
    says(
        game, *(f"disconnect red from {end}" for end in game.view().chart.passages["red"].values())
    )
    game._world.flags["relit bridge"] = 1
    assert "scroll that you needed" in says(game, *"www", "throw pencil in chasm")


@pytest.mark.parametrize(
    "spells", [("salty scroll", "beery scroll"), ("beery scroll", "salty scroll")]
)
def test_one_of_two_answers_can_be_lost_but_not_both(spells):
    game = story("chasm bridge", carrying="salty scroll, beery scroll")
    told = ["dead_end" in kinds(game, f"throw {scroll} in chasm") for scroll in spells]
    assert told == [False, True]


def test_rewind_follows_the_story_that_undo_left_and_outlasts_undos_reach():
    game = story("damp fork")
    says(game, "n", "s", "z", "n", "undo", "undo", "undo", "rewind")
    assert (game.view().room, game.view().turn) == ("Damp Fork", 0)
    game = story("chasm bridge", carrying="pencil")
    says(game, "throw pencil in chasm", *["z"] * 110, "rewind")
    assert "pencil" in game.view().carrying
