"""The aims of docs/balance.md. A sample catches large slips; `make soak` prints the figures."""

import json
from functools import cache

import pytest

from kusemono_tui.rules import Difficulty
from scripts.adventure_pace import CHORES, command_counts
from tests.cli.program import kusemono

FIRST_SEED = 10_000
FIRST_QUEST_SEED = 20_000  # Adventure Time was tuned after a look at the others
FIRST_CRAWL_SEED = 40_000  # and Slime99 and TORPG after that
SEEDS = 200
MOST_STALLS = {"classic": 0.005, "living": 0.02}
RASH = ("reckless", "brawler", "sprinter", "bomber")


@cache
def report(bot, games, difficulty="normal", game="kusemono", hive="classic", first=FIRST_SEED):
    flags = ["--bot", bot, "--games", games, "--seed", first, "--difficulty", difficulty]
    flags += ["--game", game, *(["--hive", hive] if game == "kusemono" else [])]
    found = json.loads(kusemono("simulate", *flags, "--json", timeout=60 * games).stdout)
    # Outside a hive, a bot that is meant to lose may do so by getting nowhere.
    may_stall = game != "kusemono" and bot in ("random", "brawler")
    assert may_stall or stalls(found) <= games * MOST_STALLS[hive]
    return found


def stalls(record):
    return sum(run["outcome"] == "stalled" for run in record["runs"])


def percent(record):
    return 100 * record["wins"] / record["games"]


def deepest(record):
    return max(run["score"]["depth"] for run in record["runs"])


def places_of_death(record):
    return {run["place"] for run in record["runs"] if run["outcome"] == "died"}


def rate(*run, **more):
    return percent(report(*run, **more))


@pytest.fixture
def shown(capsys):
    """A bot's win rate on all the seeds, printed whether or not the test passes."""

    def shown(bot, hive, difficulty="normal", games=SEEDS):
        found = report(bot, games, difficulty, hive=hive)
        shares = [f"{who} {percent(one):g}%" for who, one in found.get("assassins", {}).items()]
        with capsys.disabled():
            wins = f"{percent(found):g}%, {stalls(found)} stalled"
            print(f"\n{hive}, {difficulty}, {bot}: {wins}", *shares, sep=", ")
        return percent(found)

    return shown


def test_in_a_small_sample_stealth_wins_and_force_loses():
    assert rate("expert", 4) >= 50
    assert [bot for bot in RASH if rate(bot, 1)] == []
    assert rate("random", 1) == 0


def test_in_the_living_hive_too_stealth_wins_and_force_loses():
    assert rate("expert", 1, hive="living") == 100
    assert rate("reckless", 1, hive="living") == 0


@pytest.mark.soak
@pytest.mark.parametrize(
    ("hive", "bot", "difficulty", "low", "high"),
    [
        ("classic", "expert", "easy", 90, 100),
        ("classic", "expert", "normal", 55, 85),
        ("classic", "expert", "hard", 20, 50),
        ("classic", "reckless", "normal", 0, 15),
        ("classic", "brawler", "normal", 0, 5),
        ("classic", "sprinter", "normal", 0, 10),
        ("classic", "bomber", "normal", 0, 10),
        ("classic", "random", "normal", 0, 0),
        ("living", "expert", "normal", 50, 75),
        *(("living", bot, "normal", 0, 10) for bot in RASH),
    ],
)
def test_the_bands(shown, hive, bot, difficulty, low, high):
    assert low <= shown(bot, hive, difficulty) <= high


@pytest.mark.soak
def test_the_living_hive_is_easier_on_easy_and_harder_on_hard(shown):
    easy, hard = (shown("expert", "living", one, games=50) for one in ("easy", "hard"))
    assert easy > shown("expert", "living") > hard


@pytest.mark.soak
def test_the_assassins_are_within_15_points_of_each_other():
    records = report("expert", SEEDS, "normal", hive="living")["assassins"]
    rates = [percent(record) for record in records.values()]
    assert len(rates) == 4
    assert max(rates) - min(rates) <= 15


@pytest.mark.soak
@pytest.mark.parametrize(
    ("bot", "points"),
    [
        ("unsearching", 10),
        ("empty-handed", 10),
        pytest.param("camper", 25, marks=pytest.mark.xfail(reason="a known miss", strict=True)),
    ],
)
def test_the_living_hive_rewards_searching_quiet_and_robbery(shown, bot, points):
    assert shown("expert", "living") - shown(bot, "living") >= points


def descend(bot, games=SEEDS):
    return report(bot, games, game="slime99", first=FIRST_CRAWL_SEED)


def test_in_a_small_sample_of_slime99_foresight_wins_and_bumping_loses():
    expert, brawler, flailer = (percent(descend(bot, 2)) for bot in ("expert", "brawler", "random"))
    assert (expert >= 40, brawler <= 5, flailer) == (True, True, 0)


@pytest.mark.soak
@pytest.mark.parametrize(
    ("bot", "low", "high"), [("expert", 40, 75), ("brawler", 0, 5), ("random", 0, 0)]
)
def test_slime99s_bands(bot, low, high):
    assert low <= percent(descend(bot)) <= high


@pytest.mark.soak
def test_in_slime99_metas_are_worth_15_points_and_many_floors_kill():
    assert percent(descend("expert")) - percent(descend("no-metas")) >= 15
    assert len(places_of_death(descend("expert"))) > 3


@pytest.mark.soak
def test_in_slime99_running_sequences_down_beats_hoarding():
    assert percent(descend("expert")) > percent(descend("hoarder"))


def delve(bot, games=100):
    return report(bot, games, game="torpg", first=FIRST_CRAWL_SEED)


def test_in_a_small_sample_of_torpg_the_expert_gets_deeper_than_bare_hands():
    expert, *others = (deepest(delve(bot, 1)) for bot in ("expert", "brawler", "random"))
    assert expert > max(others)


@pytest.mark.soak
@pytest.mark.parametrize(
    ("bot", "low", "high"),
    [("expert", 40, 75), ("stair-dancer", 0, 2), ("brawler", 0, 1), ("random", 0, 0)],
)
def test_torpgs_bands(bot, low, high):
    assert low <= percent(delve(bot)) <= high


@pytest.mark.soak
def test_in_torpg_actives_are_worth_15_points_and_many_levels_kill():
    assert percent(delve("expert")) - percent(delve("no-actives")) >= 15
    assert len(places_of_death(delve("expert"))) > 3


def quest_rate(bot, games, difficulty="normal"):
    return rate(bot, games, difficulty, "adventure", first=FIRST_QUEST_SEED)


def test_in_a_small_sample_of_adventure_time_answering_deeds_wins_and_mashing_loses():
    assert (quest_rate("expert", 2) > 0, quest_rate("masher", 2), quest_rate("random", 1)) == (
        True,
        0,
        0,
    )


@pytest.mark.soak
@pytest.mark.parametrize(
    ("bot", "games", "low", "high"),
    [
        ("expert", 100, 50, 85),
        ("caster", 100, 50, 85),
        ("masher", 100, 0, 15),
        ("random", 25, 0, 0),
        *((bot, 20, 5, 100) for bot in ("barbarian", "ranger", "rogue", "paladin", "cleric")),
    ],
)
def test_adventure_times_bands(bot, games, low, high):
    assert low <= quest_rate(bot, games) <= high


@pytest.mark.soak
def test_in_adventure_time_wins_fall_at_each_difficulty_but_not_to_none():
    easy, normal, hard, impossible = (quest_rate("expert", 100, one) for one in Difficulty)
    assert easy > normal > hard > impossible > 0


def test_selling_and_equipping_take_under_a_tenth_of_a_run_of_adventure_time(soak):
    for seed in range(FIRST_QUEST_SEED, FIRST_QUEST_SEED + (10 if soak else 1)):
        counts = command_counts("expert", seed)
        assert 0 < sum(counts[tag] for tag in CHORES) < counts.total() / 10


def test_in_enchanter_the_expert_always_wins_and_babble_crashes_nothing(soak):
    assert rate("expert", 100 if soak else 10, game="enchanter") == 100
    assert rate("random", 100 if soak else 1, game="enchanter") == 0
