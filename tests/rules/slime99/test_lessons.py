"""Each lesson can be won as its advice says, and not by walking up and attacking."""

import pytest

from kusemono_tui.bots.slime99 import BOTS
from kusemono_tui.bots.trial import play_out
from kusemono_tui.rules.slime99 import Slime99
from kusemono_tui.ui.lessons import lessons_of
from tests.sewers import play

LESSONS = {lesson.id: lesson for lesson in lessons_of("slime99")}
SOLUTIONS = {
    "sequences": "l l l l l l l l l l l",
    "foresight": "k l . j j l l l k l l l l",
    "pickups": "l l l l wl l l l l l l l l",
    "grates": "a l l l l l l a l l j j h . h h h h",
    "currents": "l l l l j k l l l l l",
    "metas": "l l swap:attack l l l fuse:attack l l l l l >1 l l l bury:attack swap:attack l",
    "lockers": "l k k j l l k k j h j k l l l l l l l l l l",
    "crown": "h h h l l l l l h h h h h l l l l l",
    "heart": "l l k skip:attack l h h h h h h",
}
MISTAKES = {"death", "healed", "ignored", "regrew"}


@pytest.mark.parametrize("id", LESSONS)
def test_it_is_won_with_all_its_advice_given(id):
    game = Slime99.from_scenario(LESSONS[id].source)
    assert game.view().prompt
    play(game, SOLUTIONS[id])
    assert game.outcome == "won"
    assert {prompt.when for prompt in game._sewer.prompts} <= MISTAKES


@pytest.mark.parametrize("id", list(LESSONS)[1:])
def test_after_the_first_none_is_won_by_bumping(id):
    game = Slime99.from_scenario(LESSONS[id].source)
    assert play_out(game, BOTS["brawler"](0), 0, cap=60).outcome != "won"
