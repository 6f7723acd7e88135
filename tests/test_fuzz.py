"""Each reader either accepts its input, which then works, or refuses it with its own error."""

import json
from contextlib import closing, suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kusemono_tui.cli.agent import CommandReader
from kusemono_tui.cli.replay import first_fault
from kusemono_tui.rules import BadScenario, BadState, Refused
from kusemono_tui.rules.kusemono import Direction, Kusemono, Move, Resign, Wait
from kusemono_tui.rules.kusemono.aids.danger import watched
from kusemono_tui.rules.kusemono.game import RULES
from kusemono_tui.storage.config import read_config
from kusemono_tui.storage.errors import BadFile
from kusemono_tui.storage.replay_file import unpack
from kusemono_tui.storage.store import Store
from kusemono_tui.ui.games.kusemono.keys import KEYS
from kusemono_tui.ui.games.kusemono.summary import SUMMARY
from kusemono_tui.ui.input.keymap import FIXED, SHARED, Keymap
from kusemono_tui.ui.lessons import lessons_of
from kusemono_tui.ui.morgue import morgue_text
from tests.games import HEIST, LIVING_LEVEL
from tests.runs import played, record_of, views_in
from tests.scenes import scene

ODD_VALUES = st.sampled_from(
    [None, True, -1, 0, 1, 7, 10**6, 2**70, 0.5, "", "x", "\x1b", [], [0, 0], [-9, 99], [[]], {}]
)


@st.composite
def spliced(draw, clean):
    """Some bytes with a few stretches replaced."""
    data = clean
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(data)))
        bits = st.sampled_from([b'"', b"[", b"]", b"=", b"\n", b"-1", b"@", b"<", b"9", b"\\"])
        patch = draw(st.binary(max_size=4) | bits)
        data = data[:start] + patch + data[start + draw(st.integers(0, 6)) :]
    return data


def with_odd_values(tree, data):
    """Well-formed JSON with one value changed, which gets further than stray bytes do."""
    root = node = json.loads(json.dumps(tree))
    while True:
        key = data.draw(st.sampled_from(list(node) if isinstance(node, dict) else range(len(node))))
        if not (isinstance(node[key], dict | list) and node[key]) or not data.draw(
            st.integers(0, 9)
        ):
            node[key] = data.draw(ODD_VALUES)
            return root
        node = node[key]


@given(st.sampled_from(lessons_of("kusemono")).flatmap(lambda lesson: spliced(lesson.source)))
def test_the_scenario_reader(data):
    try:
        game = Kusemono.from_scenario(data)
    except BadScenario as error:
        assert str(error).isprintable()
    else:
        game.apply(Wait())
        assert Kusemono.decode(game.encode()).view() == game.view()


@given(spliced(Path("examples/config.toml").read_bytes()))
def test_the_config_reader(tmp_path, data):
    (tmp_path / "config.toml").write_bytes(data)
    try:
        config = read_config(tmp_path / "config.toml", {**SHARED, **KEYS}, FIXED)
    except BadFile as error:
        assert str(error).isprintable()
    else:
        assert Keymap(KEYS, config.keys).stroke("escape").action == "cancel"


CLEAN_LINES = [
    {"do": "zap", "at": [1, 0]},
    {"do": "move", "dir": "e"},
    {"do": "use", "relic": "resin", "at": [1, 2]},
    {"do": "take", "relic": "cloak", "drop": "resin"},
]


@given(st.data(), st.sampled_from(CLEAN_LINES))
def test_the_agents_reader(data, clean):
    line = json.dumps(with_odd_values(clean, data)).encode()
    game = scene("@..w")
    if "relic" in clean:
        game = Kusemono.from_scenario(LIVING_LEVEL)
        game.apply(Move(Direction.W))
    for given_line in (line, data.draw(spliced(line))):
        before = game.encode()
        try:
            game.apply(CommandReader(RULES).read(given_line))
        except Refused as refusal:
            assert (str(refusal).isprintable(), game.encode()) == (True, before)


@pytest.fixture(scope="module", params=["classic", "living"])
def record(tmp_path_factory, request):
    with closing(Store(tmp_path_factory.mktemp("saves"))) as store:
        if request.param == "living":
            run = played(store, Kusemono.from_scenario(LIVING_LEVEL), [*HEIST, Resign()])
        else:
            run = played(store, scene("@.>....sd\n.#......r", "<..Q", hp=999), ". . l l > . Q")
        return record_of(store, run)


@given(st.data())
def test_the_replay_reader(record, data):
    changed = record | with_odd_values(
        data.draw(st.sampled_from([record, {"steps": record["steps"]}])), data
    )
    for text in (json.dumps(changed).encode(), data.draw(spliced(json.dumps(record).encode()))):
        try:
            replay = unpack(text)
            views = views_in(replay, RULES)
        except BadState as error:
            assert str(error).isprintable()
            continue
        rules = RULES.editions[replay.score.edition]
        morgue = morgue_text(replay, "Kusemono", rules, SUMMARY)
        assert "\x1b" not in morgue + (first_fault(replay, rules) or "")
        for view in views:
            watched(view)


@given(st.data())
def test_the_save_reader(record, data):
    with suppress(BadState):
        game = Kusemono.decode(
            json.dumps(with_odd_values(json.loads(record["first"]), data)).encode()
        )
        for _ in range(8):
            with suppress(Refused):
                game.apply(Wait())
        assert game.view().floor >= 1
