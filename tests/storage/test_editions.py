"""Living runs beside classic ones, and what becomes of a damaged living save."""

import json

import pytest

from kusemono_tui.rules import BadState
from kusemono_tui.rules.kusemono import Kusemono
from kusemono_tui.storage.archive import replay_of
from kusemono_tui.storage.records import answers, note_answer, note_preference
from tests.games import HEIST, LIVING_LEVEL
from tests.runs import played, sql
from tests.scenes import scene


def test_each_hive_has_its_own_shelf_and_format_of_state(store):
    classic = played(store, scene("@"), "Q", "classic", 1)
    living = played(store, Kusemono.from_scenario(LIVING_LEVEL), "Q", "living", 1)
    ((name, score),) = sql(store, "SELECT name, score FROM runs WHERE game = 'kusemono'")
    assert (name, list(json.loads(score))) == ("classic", ["difficulty", "depth", "time", "fate"])
    replays = [replay_of(store, run.character) for run in (classic, living)]
    assert [json.loads(one.first)["format"] for one in replays] == [1, 2]


def test_an_answer_replaces_only_the_last_to_its_own_question(store):
    note_preference(store, "kusemono", "switch", True)
    for question, answer in (("hero", "fowler"), ("edition", "living"), ("hero", "dancer")):
        note_answer(store, "kusemono", question, answer)
    assert answers(store, "kusemono") == {"edition": "living", "hero": "dancer"}
    assert answers(store, "torpg") == {}


def reserve(symbol, at, floor=2):
    return {"reserves": [{"floor": floor, "level": 1, "at": at, "symbol": symbol}]}


@pytest.mark.parametrize(
    ("key", "damage", "message"),
    [
        ("kind", "classic", "a map is torn"),
        ("title", "\x1b[2J", "its text is garbled"),
        ("alarm", {"level": 999}, "out of range"),
        ("alarm", reserve("g", [8, 0]), "off its map"),  # in a wall
        ("alarm", reserve("|", [0, 0]), "off its map"),  # on a stair
        ("alarm", reserve("?", [3, 0]), "off its map"),
        ("alarm", reserve("g", [3, 0], floor=3), "off its map"),
        ("kit", {"robbed": -1}, "out of range"),
        ("kit", {"relics": ["awl", "gag", "doll", "page", "milk"]}, "out of range"),
        ("kit", {"offer": ["resin"]}, "a relic is in two places"),
        ("kit", {"relics": ["sword"]}, "sword"),
        ("kit", {"knot": [99, 0]}, "off its map"),
        ("seals", [{"floor": 1, "at": [1, 2], "until": 9, "was": "g"}], "off its map"),
    ],
    ids=range(13),
)
def test_a_damaged_living_save_is_refused_with_its_flaw(key, damage, message):
    game = Kusemono.from_scenario(LIVING_LEVEL)
    for command in HEIST[:5]:
        game.apply(command)
    state = json.loads(game.encode())
    state[key] = state[key] | damage if isinstance(damage, dict) else damage
    with pytest.raises(BadState, match=message):
        Kusemono.decode(json.dumps(state).encode())


def test_a_classic_save_with_relics_is_refused_since_the_next_save_would_drop_them():
    state = json.loads(scene("@").encode()) | {"kit": {"relics": ["awl"]}}
    with pytest.raises(BadState, match="the living hive's things"):
        Kusemono.decode(json.dumps(state).encode())
