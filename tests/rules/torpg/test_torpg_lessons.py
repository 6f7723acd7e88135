"""Each lesson can be won as it advises, and is lost by one who passes over its idea."""

from contextlib import suppress

import pytest

from kusemono_tui.bots.torpg import BOTS
from kusemono_tui.rules import Outcome, Refused
from kusemono_tui.rules.rng import Rng
from kusemono_tui.rules.torpg import Fire, Torpg, Upgrade
from kusemono_tui.ui.games.torpg.keys import KEYS
from kusemono_tui.ui.input.keymap import Keymap
from kusemono_tui.ui.lessons import lessons_of
from tests.dungeons import play, use, you

LESSONS = {lesson.id: lesson for lesson in lessons_of("torpg")}
# What the advice says to do, and the bot that then finishes the fight. The brawler only bumps.
# A word is some keys; or `fire` or an active, with any aim; or `v` and a module to upgrade.
SOLUTIONS = {
    "modules": ("llw llw n lllll", "brawler"),
    "blasters": ("ll .. fire@9,3", "expert"),
    "marks": (".. b", "brawler"),
    "actives": ("dash@6,3 pulse arc@9,3", "brawler"),
    "vault": ("k jj u l jj u v1 v1 v1 v1 v2 v2 v2 v2 kk nn llll", "brawler"),
    "stairs": ("ll > .. ll < z >", "expert"),
    "rage": ("... r llll", "brawler"),
    "boss": ("llll k", "expert"),
}
MISHAPS = ("died", "mistimed")


def follow(game, words):
    for word in words.split():
        name, _, place = word.partition("@")
        at = tuple(map(int, place.split(","))) if place else None
        if name == "fire":
            game.apply(Fire(at))
        elif any(one.active.name == name for one in you(game).actives):
            use(game, name, at)
        elif name.startswith("v"):
            game.apply(Upgrade(int(name[1:])))
        else:
            play(game, name)


def played_by(bot, game):
    player = BOTS[bot](0)
    for _ in range(100):
        with suppress(Refused):
            game.apply(player.choose(game.view()))
        if game.outcome:
            break
    return game.outcome


def test_there_is_a_solution_for_every_lesson():
    assert list(SOLUTIONS) == list(LESSONS)
    assert len(LESSONS) >= 5


@pytest.mark.parametrize("id", SOLUTIONS)
def test_it_is_won_as_it_advises_whatever_the_dice_and_the_advice_comes_on_the_way(id, soak):
    advised, finisher = SOLUTIONS[id]
    for seed in range(10 if soak else 3):
        game = Torpg.from_scenario(LESSONS[id].source)
        game._dungeon.rng = Rng(seed)  # A lesson's own is the first.
        assert game.view().prompt
        follow(game, advised)
        assert (game.outcome or played_by(finisher, game)) is Outcome.WON
        assert [one.text for one in game._dungeon.prompts if one.when not in MISHAPS] == []


@pytest.mark.parametrize("id", LESSONS)
def test_to_walk_up_and_hit_is_death(id):
    game = Torpg.from_scenario(LESSONS[id].source)
    if id == "vault":  # which the brawler would leave shut
        play(game, "n" + "l" * 8)
    assert played_by("brawler", game) is Outcome.DIED
    assert "{retry}" in game.view().prompt


@pytest.mark.parametrize("id", LESSONS)
def test_the_advice_is_short_and_names_only_real_actions(id):
    keys, dungeon = Keymap(KEYS, {}), Torpg.from_scenario(LESSONS[id].source)._dungeon
    for text in (dungeon.prompt, *(prompt.text for prompt in dungeon.prompts)):
        assert "{" not in keys.fill(text)
        assert len(keys.fill(text)) < 200
