"""Each lesson can be won as it advises, and the way that it warns of ends as it says."""

import re

import pytest

from kusemono_tui.rules import Outcome
from kusemono_tui.rules.kusemono import Caste, Climb, Kusemono, Move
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
}


def test_there_is_a_solution_for_every_lesson():
    assert list(SOLUTIONS) == list(LESSONS)


@pytest.mark.parametrize("id", SOLUTIONS)
def test_it_can_be_won_and_the_advice_comes_on_the_way(id):
    game = Kusemono.from_scenario(LESSONS[id].source)
    assert game.view().prompt
    play(game, SOLUTIONS[id])
    assert game.outcome is Outcome.WON
    mishaps = {"noticed", "hurt", "fizzled", "died"}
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
    assert game.view().fate.startswith(f"Killed by {killer} ")


@pytest.mark.parametrize("id", LESSONS)
def test_the_advice_names_only_real_actions(id):
    assert "{" not in Keymap(KEYS, {}).fill(LESSONS[id].source.decode())
