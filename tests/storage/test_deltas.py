"""The replay's notation, and how small and quick to seek in it is."""

import json

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kusemono_tui.cli.replay import first_fault
from kusemono_tui.rules import BadState, Difficulty, adventure
from kusemono_tui.storage import steps
from kusemono_tui.storage.deltas import DeltaReader, DeltaWriter
from kusemono_tui.storage.replay_file import packed, unpack
from kusemono_tui.storage.run import Run
from kusemono_tui.ui.session import ReplaySession
from tests.long_runs import EDITIONS, SEED, commands_for, finished_after
from tests.quests import quest
from tests.runs import record_of

TEXTS = st.sampled_from(["", "a", "the guard has seen you, twice", "the sentry has seen you, once"])
VALUES = st.recursive(
    st.none() | st.integers(2, 4) | TEXTS | TEXTS.map(lambda text: text * 12),
    lambda inner: (
        st.lists(inner, max_size=5)
        | st.dictionaries(st.sampled_from(["a", "b", "a~", "0", "1:2"]), inner, max_size=4)
    ),
    max_leaves=12,
)


@given(st.lists(st.tuples(st.fixed_dictionaries({"x": VALUES}), st.lists(TEXTS)), max_size=8))
def test_any_series_of_frames_comes_back_as_it_was(series):
    writer, reader = DeltaWriter(), DeltaReader()
    for frame, texts in series + series[::-1]:
        assert reader.apply(json.loads(json.dumps(writer.delta(frame, texts))), texts) == frame


@pytest.mark.parametrize("count", [30, 3000])
def test_a_thing_that_leaves_or_joins_a_long_list_costs_only_itself(count):
    writer, pack = DeltaWriter(), [{"id": number} for number in range(count)]
    writer.delta({"pack": pack}, [])
    assert writer.delta({"pack": pack[:9] + pack[10:]}, []) == {"pack~": {"9:10": []}}
    assert writer.delta({"pack": pack}, []) == {"pack~": {"9:9": [{"id": 9}]}}


def test_the_notation_is_as_the_docs_give_it():
    reader = DeltaReader()
    reader.apply({"map": ["#..#", "####"], "you": {"hp": 9, "pack": [1, 2, 3]}, "shop": [7]}, [])
    edits = {"map~": {"0~": {"1:2": "@"}}, "you~": {"hp": 8, "pack~": {"0:1": [], "2": 5}}}
    reader.apply(edits | {"shop": []}, [])
    assert reader.apply({"shop^": [1, {"1:1": [8]}], "reply=": 1}, ["> z", "Time passes."]) == {
        "map": ["#@.#", "####"],
        "you": {"hp": 8, "pack": [2, 5]},
        "shop": [7, 8],
        "reply": ["Time passes."],
    }


@pytest.mark.parametrize(
    "delta",
    [{"no~": {}}, {"x~": {"9": 1}}, {"x~": 1}, {"x^": [5, {}]}, {"x=": "a"}, {"s~": {"2:0": ""}}],
    ids=str,
)
def test_an_edit_of_what_is_not_there_is_refused(delta):
    reader = DeltaReader()
    reader.apply({"x": [1], "s": "ab"}, [])
    with pytest.raises(BadState, match="damaged"):
        reader.apply(delta, [])


def test_a_run_of_many_chunks_is_small_verifies_and_seeks_to_what_was_seen(
    store, rules, monkeypatch, soak
):
    if not soak:
        monkeypatch.setattr(steps, "CHUNK_STEPS", 100)
    commands = commands_for(rules, 5000 if soak else 250, skilled=1500 if soak else 60)
    replay = unpack(packed(finished_after(store, rules, commands)))
    assert len(replay.chunks) > 2
    assert sum(len(chunk.text()) for chunk in replay.chunks) < 500 * len(commands)
    assert first_fault(replay, rules) is None

    run = Run.begin(None, rules, rules.new(SEED, Difficulty.NORMAL), "Aki", SEED)
    seen = [(run.view, list(run.log))]
    for command in commands[:250]:
        run.act(command)
        seen.append((run.view, list(run.log)))
    session = ReplaySession(replay, rules)
    for number in (250, 199, 200, 201, 99, 0, 1, 130):
        session.seek(number)
        view, log = seen[number]
        as_framed = rules.from_frame(json.loads(msgspec.json.encode(rules.to_frame(view))))
        assert (session.view, list(session.log)) == (as_framed, log)


def test_going_in_and_out_of_a_shop_stores_its_stock_once(store):
    rules = EDITIONS["adventure"]
    game = quest("A-B", npcs=["shopkeeper", "blacksmith", "alchemist"])
    run = Run.begin(store, rules, game, "Aki", None)
    for way in "ew" * 20:
        run.act(adventure.Move(adventure.Way(way)))
    run.act(adventure.Resign())
    run.close()
    frames = [json.dumps(step["frame"]) for step in record_of(store, run)["steps"]]
    assert [number for number, frame in enumerate(frames) if '"stock"' in frame] == [0]
