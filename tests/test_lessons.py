"""Each lesson can be won as it advises, and the way that it warns of ends as it says."""

import re

import pytest

from kusemono_tui.rules import Outcome, Refused
from kusemono_tui.rules.kusemono import Caste, Climb, Kusemono, Move
from kusemono_tui.rules.kusemono.castes import BY_SYMBOL
from kusemono_tui.rules.kusemono.living.numbers import MUSTER
from kusemono_tui.rules.map.grid import direction_to
from kusemono_tui.ui.games.kusemono.keys import KEYS
from kusemono_tui.ui.input.keymap import Keymap
from kusemono_tui.ui.lessons import lessons_of
from tests.scenes import hive, play

LESSONS = {lesson.id: lesson for lesson in lessons_of("kusemono")}
SOLUTIONS = {
    "stab": "l l l l l l l l s n l u",
    "lines": "u u l l l l s n n l",
    "running": "l l l l l s l l l l l l l l l n l u",
    "searching": "s . . . . . . . l n j n l l l l l l l u k u l l l s n l u",
    "hunters": "h h h h h h b j j j n" + " l" * 17 + " u k k k u . n l u",
    "stairs": "l l l l l l > > l l s n l u",
    "healing": "qa . . . l l l l l l l l l l l l l l s n l u",
    "speed": "l l l qb . n" + " l" * 15 + " . n l u",
    "spellbook": ". . . . . . . r8,1 s j n l",
    "rod": "z8,2 l l l l l l l l l l l s n l u",
    "tempo": "l l l . > ." + " l" * 26 + " . n l u",
    "alarm": "l l l l j n l y u l l l >" + " l" * 17 + " s n l u",
    "vault": "l l l l l u k k s u n l s l u +borer h y b j j n l l l l l l z15,5 s l l u",
    "fungus": "l l l l l l l s l l l s l l l l l l l s l l l",
    "husks": "l l l s" + " l" * 13 + " s n l u",
    "crawlway": "s l l l l l l l l s ." + " l" * 9 + " s n l u",
    "amber": "l u u s y k k k u l l l l n j j j n l l l l l l l . n l u",
    "membrane": "s" + " l" * 10 + " . n l u",
    "tools": "l l l l l u k pebbles@7,1 . . . . u u l l l s n j j",
    "dancer": "l l l l l s n u l u s l l l l l l l l s n l u",
    "listener": "l l l l l l l j h h h h h h h b n" + " l" * 14 + " h h h h h h j",
    "conjurer": "l l l l l l r12,1 s n l u",
    "fowler": "l l l l s l l blowpipe@13,1 l l l l l l l . n j j",
}
# What a careful player would try who passed over the idea.
WITHOUT_THE_IDEA = {
    "alarm": "l l l l l l l l >" + " l" * 17 + " s n l u",
    "vault": SOLUTIONS["vault"].replace("+borer", "+greaves").partition(" s l l u")[0] + " l",
    "husks": "l " * 16 + ". n l u",
    "tools": "l l l l l u k s u l l l l l",
    "dancer": "l l l l l s n u l ." + " ." * 8,
    "listener": "j n" + " l" * 12,
    "fowler": "l l l l s" + " l" * 8,
}
# The same solution, where the idea is missing from the level.
TAKEN_AWAY = {
    "fungus": ("%", "."),
    "crawlway": (":::", "..."),
    "amber": ("|", "#"),
    "membrane": ("./.", "..."),
    "dancer": ('assassin = "dancer"', ""),
    "listener": ('assassin = "listener"', ""),
    "conjurer": ('assassin = "conjurer"', ""),
}


def test_there_is_a_solution_for_every_lesson():
    assert list(SOLUTIONS) == list(LESSONS)


@pytest.mark.parametrize("id", SOLUTIONS)
def test_it_can_be_won_and_the_advice_comes_on_the_way(id):
    game = Kusemono.from_scenario(LESSONS[id].source)
    assert game.view().prompt
    play(game, SOLUTIONS[id])
    assert game.outcome is Outcome.WON
    mishaps = {"noticed", "hurt", "fizzled", "crackled", "died"}
    assert [prompt.text for prompt in hive(game).prompts if prompt.when not in mishaps] == []


@pytest.mark.parametrize("id", LESSONS)
def test_going_straight_at_the_queen_ends_as_the_lesson_says(id):
    game = Kusemono.from_scenario(LESSONS[id].source)
    for _ in range(100):
        floor, at = hive(game).here, hive(game).you.at
        goals = [ant.at for ant in floor.ants if ant.caste is Caste.QUEEN]
        ways = map(floor.terrain.steps_to, goals or [stair.at for stair in floor.stairs])
        steps = min(ways, key=lambda steps: steps.at(at)).ways(at)
        game.apply(Move(direction_to(at, steps[0])) if steps else Climb())
        if game.outcome:
            break
    assert "{retry}" in game.view().prompt
    killer = re.search(r"and (\w+ \w+) kills you", LESSONS[id].goal)[1]
    if killer == "the muster":
        killer = f"a ({'|'.join(BY_SYMBOL[symbol] for symbol in MUSTER)})"
    assert re.match(f"Killed by {killer} ", game.view().fate)


def fails(game, words):
    """Whether they end in your death, or at a refusal."""
    try:
        play(game, words)
    except Refused:
        return game.outcome is not Outcome.WON
    return game.outcome is Outcome.DIED


@pytest.mark.parametrize("id", WITHOUT_THE_IDEA)
def test_passing_over_the_idea_fails(id):
    assert fails(Kusemono.from_scenario(LESSONS[id].source), WITHOUT_THE_IDEA[id])


@pytest.mark.parametrize("id", TAKEN_AWAY)
def test_the_solution_depends_on_the_idea(id):
    source = LESSONS[id].source.decode().replace(*TAKEN_AWAY[id])
    assert fails(Kusemono.from_scenario(source), SOLUTIONS[id])


@pytest.mark.parametrize("id", LESSONS)
def test_the_advice_names_only_real_actions(id):
    assert "{" not in Keymap(KEYS, {}).fill(LESSONS[id].source.decode())
