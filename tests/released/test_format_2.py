"""Format 2 added checkpoints, preferences and notes, with TORPG, Adventure Time and Enchanter."""

import json
import shutil
from importlib import import_module

import msgspec
import pytest

from kusemono_tui.catalog import GAMES
from kusemono_tui.cli import main
from kusemono_tui.cli.agent import CommandReader
from kusemono_tui.rules.kusemono.aids.memory import Memory
from kusemono_tui.storage.archive import replay_of
from kusemono_tui.storage.records import preferences
from kusemono_tui.storage.replay_file import read_replay
from kusemono_tui.storage.run import Run
from kusemono_tui.ui.session import ReplaySession
from tests.released.test_released import HERE, expected, holds
from tests.runs import sql, views_in
from tests.scenes import scene

FOLDER = HERE / "2"
WAS = expected(FOLDER)
each_game = pytest.mark.parametrize("id", WAS["games"])


@pytest.fixture
def store(store):
    store.directory.mkdir()
    shutil.copy(FOLDER / "games.db", store.directory)
    return store


def plainly(view):
    return json.loads(msgspec.json.encode(view, order="deterministic"))


@each_game
def test_a_save_opens_whole_and_takes_its_old_commands(store, id):
    was, rules, (suspended,) = WAS["games"][id], GAMES[id].rules(), store.suspended(id)
    run = Run.resume(store, rules, suspended.character)
    assert holds(plainly(run.view), was["view"])
    for command in was["commands"]:
        run.act(CommandReader(rules).read(json.dumps(command).encode()))
    assert holds(plainly(run.view), was["after"])
    run.close()


@each_game
def test_a_replay_a_scenario_and_the_scores_open(store, id, capsys):
    was, rules = WAS["games"][id], GAMES[id].rules()
    assert len(views_in(read_replay(FOLDER / f"{id}.replay"), rules)) == was["frames"]
    assert rules.from_scenario((FOLDER / f"{id}.toml").read_bytes()).outcome is None
    assert main(["scores", "--json", "--game", id, "--save-dir", str(store.directory)]) == 0
    assert holds(json.loads(capsys.readouterr().out), was["scores"])


@each_game
def test_the_names_the_bots_the_commands_and_the_actions_stay(id):
    was, entry = WAS["games"][id], GAMES[id]
    fields = {kind.__struct_config__.tag: kind.__struct_fields__ for kind in entry.rules().commands}
    assert all(fields[tag][: len(names)] == tuple(names) for tag, names in was["fields"].items())
    assert set(import_module(f"kusemono_tui.rules.{id}").__all__) >= set(was["names"])
    assert {*entry.bots(), *entry.bindings()} >= {*was["bots"], *was["actions"]}


def test_the_preferences_open(store):
    assert preferences(store, "adventure") == {"decimals": True}


def test_the_notes_of_kusemonos_aids():
    notes = b'{"round":[1,0],"ants":[],"felt":[[9,0]],"posts":{"1":[1,[11,0]]}}'
    view = scene("@.#.........", mode="running").view()
    assert Memory(view, notes).view.felt == ((9, 0), (11, 0))


def test_a_replay_that_its_own_release_found_too_large_opens():
    """It has 99 MB when unpacked: the expert's start, and then one thing dropped and taken."""
    session = ReplaySession(read_replay(FOLDER / "long.replay"), GAMES["adventure"].rules())
    session.seek(session.last - 2)
    assert [len(session.view.ground), session.log[-1][0].kind] == [1, "dropped"]
    session.seek(session.last - 1)
    assert (session.index, session.view.ground, session.notice) == (30_001, (), "")


@each_game
def test_a_run_that_its_release_left_as_steps_has_a_replay(store, id):
    """So it left one whose replay was too large, or whose end screen never came."""
    (suspended,) = store.suspended(id)
    sql(store, "UPDATE runs SET outcome = 'resigned' WHERE id = ?", suspended.character.id)
    views = views_in(replay_of(store, suspended.character), GAMES[id].rules())
    assert holds(plainly(views[-1]), WAS["games"][id]["view"])
