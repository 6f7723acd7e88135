"""What players do to the save directory by hand: copying games.db, moving it, and deleting it."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from kusemono_tui.storage.errors import CannotResume, Unusable
from kusemono_tui.storage.run import Run
from kusemono_tui.storage.store import Store
from tests.long_runs import commands_for, suspended_after
from tests.released.test_released import HERE
from tests.runs import after_a_kill, on_disk, sql
from tests.storage.test_runs import act, begin, names, resume

KILLED = HERE / "2" / "killed"  # older.db is at time 1, games.db at 101, and its log at 102


def contents(directory):
    return {path.name: path.read_bytes() for path in directory.iterdir()}


@pytest.fixture
def copied(store, rules, tmp_path):
    """A run that was copied with the game closed, and has been played on."""
    commands = commands_for(rules, 12)
    old = suspended_after(store, rules, commands[:3])
    backup = Path(shutil.copy(store.path, tmp_path / "copy.db"))
    run = Run.resume(store, rules, old.character)
    for command in commands[3:6]:
        run.act(command)
    yield backup, (3, old.game.encode()), run, commands[6:]
    run.close()


@pytest.mark.parametrize("pauses", [False, True])
def test_a_copy_that_is_put_back_after_a_kill_opens_as_it_was(store, copied, pauses):
    backup, then, run, commands = copied
    if pauses:
        run.settle()
    run.act(commands[0])
    with after_a_kill(store) as killed:
        later = killed.path.read_bytes()
        shutil.copy(backup, killed.path)
        assert (len(killed.suspended(run.rules.shelf)), on_disk(killed, run.character)) == (1, then)
        killed.path.write_bytes(later)  # The log was kept, so the player can think again.
        assert on_disk(killed, run.character) == (7, run.game.encode())


@pytest.mark.parametrize("put", [shutil.copy, shutil.move])
def test_a_copy_that_is_put_back_mid_run_is_left_whole_and_the_player_is_told(store, copied, put):
    backup, then, run, commands = copied
    run.settle()
    before = backup.read_bytes()
    put(backup, store.path)
    run.act(commands[0])
    assert "another save of this run" in run.trouble
    run.close()
    assert (store.path.read_bytes(), on_disk(store, run.character)) == (before, then)


def test_a_run_goes_on_in_a_copy_that_lacks_it(store, tmp_path):
    begin(store, "Ren").close()
    shutil.copy(store.path, tmp_path / "copy.db")
    run = begin(store)
    act(run, "l")
    shutil.move(tmp_path / "copy.db", store.path)
    act(run, "l")
    run.close()
    assert (names(store), resume(store).game.encode()) == (["Aki", "Ren"], run.game.encode())


@pytest.mark.parametrize("how", ["deleted", "moved", "log deleted"])
def test_a_run_whose_directory_goes_is_still_open_in_only_one_window(store, copied, how):
    _, _, run, commands = copied
    if how == "deleted":
        shutil.rmtree(store.directory)
    elif how == "moved":
        store.directory.rename(store.directory.with_name("elsewhere"))
    else:
        next(store.directory.glob("run-*.log")).unlink()
    run.act(commands[0])
    with closing(Store(store.directory)) as other, pytest.raises(CannotResume, match="another win"):
        Run.resume(other, run.rules, other.suspended(run.rules.shelf)[0].character)
    assert (run.trouble, on_disk(store, run.character)) == (None, (7, run.game.encode()))


def test_a_window_that_took_in_an_unlocked_log_costs_the_run_nothing(store):
    run = begin(store)
    act(run, "l l")
    (log,) = store.directory.glob("run-*.log")
    Path(shutil.copy(log, log.with_suffix(".new"))).replace(log)  # as if the lock were ignored
    with closing(Store(store.directory)) as other:
        assert other.suspended("kusemono")[0].summary.endswith("time 2")
    act(run, "l")
    assert (run.trouble, on_disk(store, run.character)) == (None, (3, run.game.encode()))
    assert len(list(run.steps())) == 4


@pytest.mark.parametrize("when", ["before", "mid-run"])
def test_a_database_with_a_damaged_page_is_never_written_to(store, when):
    run = begin(store)
    if when == "before":
        run.close()
    ((page,),) = sql(store, "SELECT rootpage FROM sqlite_master WHERE name = 'pars'")
    with store.path.open("r+b") as file:  # No run ever reads this one.
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 8)
    store.close()
    before = store.path.read_bytes()
    run = begin(store) if when == "before" else run
    act(run, "l")
    assert "is damaged" in run.trouble
    run.close()
    assert store.path.read_bytes() == before


def test_the_log_of_a_killed_release_is_applied_to_its_own_database(store):
    shutil.copytree(KILLED, store.directory)
    assert resume(store).game.summary().endswith("time 102")
    assert list(store.directory.glob("games.db-*")) == []


@pytest.mark.parametrize("is_upgraded", [False, True])
def test_it_is_named_and_not_applied_to_an_older_copy(store, is_upgraded):
    store.directory.mkdir()
    shutil.copy(KILLED / "older.db", store.path)
    if is_upgraded:
        assert names(store) == ["Aki"]
        store.close()
    shutil.copy(KILLED / "games.db-wal", store.directory)
    before = contents(store.directory)
    with pytest.raises(Unusable, match=r"games\.db-wal was left by a game that was killed"):
        names(store)
    assert "games.db-wal" in begin(store).trouble
    assert contents(store.directory) == before
    (store.directory / "games.db-wal").unlink()
    assert resume(store).game.summary().endswith("time 1")


def test_a_half_done_write_is_undone_only_in_its_own_database(store, tmp_path):
    begin(store).close()
    older = store.path.read_bytes()
    begin(store, "Ren").close()
    with closing(sqlite3.connect(store.path, isolation_level=None)) as writer:
        writer.executescript(
            "PRAGMA cache_size = 1; BEGIN; UPDATE runs SET name = 'torn';"
            "UPDATE states SET state = zeroblob(99999);"
        )
        for name in ("own", "other"):
            shutil.copytree(store.directory, tmp_path / name)
    with closing(Store(tmp_path / "own")) as own:
        assert names(own) == ["Ren", "Aki"]
    with closing(Store(tmp_path / "other")) as other:
        other.path.write_bytes(older)
        with pytest.raises(Unusable, match=r"games\.db-journal was left"):
            names(other)
        assert other.path.read_bytes() == older
