"""Whenever the process dies, the run and its replay are whole."""

import cProfile
import shutil
import sqlite3
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kusemono_tui.cli.agent import CommandReader
from kusemono_tui.cli.replay import first_fault
from kusemono_tui.rules import Difficulty
from kusemono_tui.storage import saver, saves
from kusemono_tui.storage.archive import replay_of
from kusemono_tui.storage.patches import patch_for, patched
from kusemono_tui.storage.run import Run
from kusemono_tui.storage.store import Store
from tests.long_runs import SEED, commands_for
from tests.runs import after_a_kill, files_limited_to, on_disk, sql
from tests.scenes import scene
from tests.storage.test_runs import act, begin

STRETCHES = st.lists(st.tuples(st.binary(max_size=3), st.integers(0, 900)), max_size=8)


@given(STRETCHES, st.data())
def test_a_patch_makes_the_one_state_into_the_other(stretches, data):
    new = old = b"".join(bytes_ * count for bytes_, count in stretches)
    for bytes_, count in data.draw(STRETCHES):
        at = data.draw(st.integers(0, len(new)))
        new = new[:at] + bytes_ * count + new[at + data.draw(st.integers(0, 900)) :]
    assert patched(old, patch_for(old, new)) == new


def test_a_patch_has_little_but_what_changed():
    old = b",".join(b"%d" % number for number in range(10_000))
    patch = patch_for(old, old.replace(b",77,", b",") + b"more")
    assert sum(len(added) for added, *_ in patch) < 600


def ended_and_verified(store, rules, character):
    run = Run.resume(store, rules, character)
    state, log = run.game.encode(), list(run.log)
    run.act(CommandReader(rules).read(b'{"do":"resign"}'))
    run.close()
    assert first_fault(replay_of(store, character), rules) is None
    return state, log


def test_a_log_that_is_cut_anywhere_gives_an_earlier_whole_run(store, rules, soak):
    run = Run.begin(store, rules, rules.new(SEED, Difficulty.NORMAL), "Aki", SEED)
    shown = []
    for number, command in enumerate(commands_for(rules, 8, skilled=8)):
        run.act(command)
        if number == 4:
            run.settle()
        (log,) = store.directory.glob("run-*.log")
        shown.append((log.stat().st_size, (run.game.encode(), list(run.log))))
    shown = shown[4:]
    for cut in range(0, shown[-1][0], 97) if soak else (shown[2][0] - 1, shown[2][0]):
        with after_a_kill(store) as killed:
            (killed.directory / log.name).write_bytes(log.read_bytes()[:cut])
            latest = [shown[0][1], *(then for size, then in shown if size <= cut)][-1]
            assert ended_and_verified(killed, rules, run.character) == latest
    run.close()


def test_a_kill_at_any_statement_of_a_pause_loses_nothing(store, tmp_path, monkeypatch):
    run, kills, connect = begin(store), [], sqlite3.connect
    act(run, "l l")

    def kill(_):
        kills.append(shutil.copytree(store.directory, tmp_path / str(len(kills))))

    def traced(*arguments, **more):
        database = connect(*arguments, **more)
        database.set_trace_callback(kill)
        return database

    take_in = saves.take_in
    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", traced)
        patch.setattr(saves, "take_in", lambda *arguments: kill(take_in(*arguments)))
        run.settle()
    assert len(kills) > 10
    for directory in kills:
        with closing(Store(directory)) as killed:
            found = ended_and_verified(killed, run.rules, run.character)
        assert found == (run.game.encode(), list(run.log))


def test_without_a_pause_the_log_is_still_taken_in(store, monkeypatch):
    monkeypatch.setattr(saver, "_MOST_STEPS", 10)
    run = begin(store, game=scene("#@#"))
    act(run, ". " * 25)
    assert (sql(store, "SELECT step FROM runs"), on_disk(store, run.character)[0]) == ([(19,)], 25)


def test_a_log_that_the_database_has_no_room_for_waits_for_the_next_window(store):
    run = begin(store)
    with files_limited_to(5000):
        act(run, "l")
        assert "disk I/O error" in run.settle()
        act(run, "l")
        run.close()
    assert (run.trouble, sql(store, "SELECT step FROM runs")) == (None, [(0,)])
    assert store.suspended("kusemono")[0].summary.endswith("time 2")
    assert [path.name for path in store.directory.iterdir()] == ["games.db"]


@pytest.mark.parametrize("was_stored", [False, True])
def test_an_action_while_saving_fails_does_not_go_over_the_unsaved_ones(store, was_stored):
    def calls_in_an_action():
        with cProfile.Profile() as profile:
            act(run, ". .")
        return sum(entry.callcount for entry in profile.getstats())

    run = begin(store, game=scene("#@#")) if was_stored else None
    with files_limited_to(0):
        run = run or begin(store, game=scene("#@#"))
        act(run, ". " * 15)
        few = calls_in_an_action()
        act(run, ". " * 300)
        assert run.trouble and calls_in_an_action() < 1.2 * few
    run.close()
    assert on_disk(store, run.character) == (319, run.game.encode())
