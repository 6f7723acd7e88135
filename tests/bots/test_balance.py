"""The bands of docs/balance.md. A sample catches large slips; `make soak` checks those met."""

import json
from functools import cache

import pytest

from kusemono_tui.rules import Difficulty
from tests.cli.program import kusemono

FIRST_SEED = 10_000


@cache
def rate(bot, games, difficulty="normal", game="kusemono"):
    flags = ["--bot", bot, "--games", games, "--seed", FIRST_SEED, "--difficulty", difficulty]
    report = json.loads(
        kusemono("simulate", *flags, "--game", game, "--json", timeout=60 * games).stdout
    )
    # Outside a hive, a bot that is meant to lose may do so by getting nowhere.
    assert (game != "kusemono" and bot in ("random", "brawler")) or sum(
        run["outcome"] == "stalled" for run in report["runs"]
    ) < games / 100
    return 100 * report["wins"] / games


def test_in_a_small_sample_stealth_wins_and_force_loses():
    assert rate("expert", 4) >= 50
    assert [bot for bot in ("reckless", "brawler", "sprinter", "bomber") if rate(bot, 1)] == []
    assert rate("random", 1) == 0


@pytest.mark.soak
@pytest.mark.parametrize(
    ("bot", "difficulty", "low", "high"),
    [
        ("expert", "easy", 90, 100),
        ("expert", "normal", 55, 85),
        ("expert", "hard", 20, 50),
        ("reckless", "normal", 0, 15),
        ("brawler", "normal", 0, 5),
        ("sprinter", "normal", 0, 10),
        ("bomber", "normal", 0, 10),
        ("random", "normal", 0, 0),
    ],
)
def test_the_bands(bot, difficulty, low, high):
    assert low <= rate(bot, 200, difficulty) <= high


def test_in_slime99_foresight_wins_and_bumping_loses(soak):
    games = 200 if soak else 2
    expert, brawler, flailer = (
        rate(bot, games, game="slime99") for bot in ("expert", "brawler", "random")
    )
    assert (expert >= 40, brawler <= 5, flailer) == (True, True, 0)


def test_in_torpg_modules_win_and_bare_hands_lose(soak):
    games = 100 if soak else 1
    expert, brawler, flailer = (
        rate(bot, games, game="torpg") for bot in ("expert", "brawler", "random")
    )
    assert (expert >= 30, brawler < 2, flailer) == (True, True, 0)


def test_in_adventure_time_sword_and_spell_both_win_and_less_often_as_it_gets_harder(soak):
    games = 50 if soak else 2
    for bot in ("expert", "caster"):
        rates = [
            rate(bot, games, one, "adventure")
            for one in Difficulty
            if soak or one in ("normal", "impossible")
        ]
        assert rate(bot, games, "normal", "adventure") >= 40
        assert rates == sorted(rates, reverse=True) != [rates[0]] * len(rates)
    assert rate("random", games // 2, game="adventure") == 0


def test_in_enchanter_the_expert_always_wins_and_babble_crashes_nothing(soak):
    assert rate("expert", 100 if soak else 10, game="enchanter") == 100
    assert rate("random", 100 if soak else 1, game="enchanter") == 0
