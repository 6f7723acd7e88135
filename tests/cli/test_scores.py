import json

import pytest

from kusemono_tui.cli import main
from kusemono_tui.rules import Difficulty
from kusemono_tui.rules.kusemono import Kusemono
from kusemono_tui.storage.daily import daily_seed
from tests.runs import played
from tests.scenes import hive, scene


@pytest.fixture
def scores(store, capsys):
    def scores(*flags):
        assert main(["scores", "--save-dir", str(store.directory), *flags]) == 0
        return capsys.readouterr().out

    return scores


def ranks(scores):
    return [(run["name"], run["rank"]) for run in json.loads(scores("--json"))]


def test_runs_rank_within_a_difficulty_by_victory_then_depth_then_least_time(store, scores):
    def level(difficulty=Difficulty.NORMAL):
        game = scene("@#\n#Q", "<", on=">", mode="running")
        hive(game).difficulty, hive(game).here.ants[0].confused = difficulty, True
        return game

    played(store, level(), "Q", "shallow", 1)
    played(store, level(), "> . . Q", "deep and slow", 1)
    played(store, level(), "> Q", "deep", 2**64 - 1)
    played(store, level(), "n", "winner", 1)
    played(store, level(Difficulty.HARD), "Q", "hard", 1)
    played(store, level(), "n", "scenario")
    played(store, level(), "", "suspended", 1)
    assert ranks(scores) == [
        ("winner", 1),
        ("deep", 2),
        ("deep and slow", 3),
        ("shallow", 4),
        ("hard", 1),
        ("scenario", None),
    ]
    assert f"2 deep resigned 2 1 seed {2**64 - 1}" in " ".join(scores().split())


@pytest.mark.parametrize(("first", "daily"), [("Q", "2026-01-02"), ("", "2026-01-02"), ("Q", None)])
def test_only_the_first_try_at_a_daily_hive_is_ranked(store, scores, first, daily):
    seed = daily_seed("kusemono", "2026-01-02")
    played(store, Kusemono.new(seed), first, "first", seed, daily)
    played(store, Kusemono.new(seed), "Q", "second", seed, "2026-01-02")
    ranked = [("first", 1)] if first else []
    assert ranks(scores) == [*ranked, ("second", None)]


def test_the_daily_seed_never_changes():
    assert daily_seed("kusemono", "2026-01-02") == 1507132197467816869


def test_listing_creates_nothing(store, scores):
    assert (scores("--json"), "No run has ended" in scores()) == ("[]\n", True)
    assert not store.directory.exists()
