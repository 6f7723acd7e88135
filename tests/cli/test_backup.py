import os
import shutil
import subprocess
import sys
from contextlib import closing
from types import SimpleNamespace

import pytest

from kusemono_tui.cli import main
from kusemono_tui.storage.records import finished_runs
from kusemono_tui.storage.run import Run
from kusemono_tui.storage.store import Store
from tests.cli.program import kusemono
from tests.long_runs import EDITIONS, commands_for, suspended_after
from tests.released.test_released import HERE
from tests.runs import after_a_kill, files_limited_to, on_disk, played, sql
from tests.scenes import scene
from tests.storage.test_copies import KILLED, contents
from tests.storage.test_runs import act, begin, names, resume


@pytest.fixture
def program(store, capsys):
    def run(*words, status=0, saves=store.directory):
        assert main([*map(str, words), "--save-dir", str(saves)]) == status
        said = "".join(capsys.readouterr())
        assert not status or said.count("\n") == 1
        return said

    return run


@pytest.fixture
def backup(store, program, tmp_path):
    begin(store).close()
    store.close()
    program("backup", tmp_path / "backup.db")
    return tmp_path / "backup.db"


def test_a_backup_of_open_games_has_their_last_actions_and_leaves_them_be(store, program, tmp_path):
    played(store, scene("@Q"), "l", seed=1)
    runs = []
    for rules in EDITIONS.values():
        first, second, third = commands_for(rules, 3)
        run = Run.resume(store, rules, suspended_after(store, rules, [first]).character)
        run.act(second)
        runs.append((run, run.game.encode(), third))
    before = contents(store.directory)
    assert "6 suspended runs and 1 finished" in program("backup", tmp_path / "b")
    assert contents(store.directory) == before
    program("restore", tmp_path / "b", saves=tmp_path / "new")
    with closing(Store(tmp_path / "new")) as new:
        assert len(finished_runs(new, "kusemono")[0]) == 1
        for run, state, third in runs:
            assert on_disk(new, run.character) == (2, state)
            run.act(third)
            assert run.settle() is None
            run.close()


def test_a_restore_after_a_kill_keeps_what_it_replaces_and_can_be_undone(store, program, backup):
    run = resume(store)
    act(run, "l l")
    with after_a_kill(store) as killed:
        said = program("restore", backup, saves=killed.directory)
        (kept,) = killed.directory.glob("replaced-*")
        assert f"kept in {kept}" in said
        assert sorted(path.name for path in killed.directory.iterdir()) == ["games.db", kept.name]
        assert on_disk(killed, run.character)[0] == 0
        program("restore", kept / "games.db", saves=killed.directory)
        assert on_disk(killed, run.character) == (2, run.game.encode())


def test_a_restore_mends_a_damaged_directory_and_keeps_the_pieces(store, program, backup):
    store.path.write_bytes(b"garbled" * 99)
    shutil.copy(KILLED / "games.db-wal", store.directory)
    before = contents(store.directory)
    program("backup", backup, status=2)  # and the good one stays
    program("restore", backup)
    assert (contents(next(store.directory.glob("replaced-*"))), names(store)) == (before, ["Aki"])


def test_a_restore_is_refused_while_a_game_is_open_even_at_its_title(store, program, backup):
    assert names(store) == ["Aki"]
    before = contents(store.directory)
    assert "a game is open" in program("restore", backup, status=1)
    assert contents(store.directory) == before


def test_it_is_refused_while_an_earlier_release_is_open(store, program, backup, tmp_path):
    old = shutil.copytree(KILLED, tmp_path / "old")
    holding = "import sqlite3; db = sqlite3.connect('games.db'); db.execute('PRAGMA user_version')"
    with subprocess.Popen(
        [sys.executable, "-c", f"{holding}; input('open\\n')"],
        cwd=old,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    ) as release:
        release.stdout.readline()
        assert "a game is open" in program("restore", backup, status=1, saves=old)
        with closing(Store(old)) as beside_it:
            assert "open in an earlier release" in begin(beside_it).trouble
        release.communicate(b"\n")


@pytest.mark.parametrize("file", [HERE / "1/games.db", HERE / "2/games.db", KILLED / "games.db"])
def test_a_releases_own_file_restores_and_is_left_as_it_was(store, program, file):
    before = {path: path.read_bytes() for path in file.parent.glob("games.db*")}
    assert "0 suspended" not in program("restore", file)
    assert {path: path.read_bytes() for path in file.parent.glob("games.db*")} == before
    for suspended in store.suspended(*EDITIONS):
        Run.resume(store, EDITIONS[suspended.character.shelf], suspended.character).close()


def edited(path, statement):
    sql(SimpleNamespace(path=path), statement)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.unlink(), "No such file"),
        (lambda path: path.write_bytes(b""), "is empty"),
        (lambda path: path.write_text("Dear diary, " * 20), "is damaged"),
        (lambda path: os.truncate(path, path.stat().st_size - 4096), "is damaged"),
        (lambda path: edited(path, "PRAGMA user_version = 99"), "newer release"),
        (lambda path: edited(path, "PRAGMA application_id = 7"), "another program"),
        (lambda path: edited(path, "DROP TABLE checkpoints"), "is damaged"),
        (lambda path: (path.unlink(), path.mkdir()), "not an ordinary file"),
    ],
    ids=["missing", "empty", "text", "truncated", "newer", "foreign", "no table", "directory"],
)
def test_a_bad_backup_is_named_and_restores_nothing(store, program, backup, spoil, cause):
    spoil(backup)
    before = contents(store.directory)
    said = program("restore", backup, status=2)
    assert (cause in said, str(backup) in said, contents(store.directory)) == (True, True, before)


def test_a_backup_replaces_only_an_earlier_backup(store, program, backup, tmp_path):
    begin(store, "Ren").close()
    (link := tmp_path / "link").symlink_to(backup)
    assert ("2 suspended runs" in program("backup", link), link.is_symlink()) == (True, True)
    (notes := tmp_path / "notes").write_text("Dear diary")
    os.mkfifo(tmp_path / "pipe")
    for target, cause in (
        (notes, "is not a backup"),
        (store.path, "the save file itself"),
        (tmp_path / "pipe", "not an ordinary file"),
        (tmp_path / "no/such", "there is no directory"),
    ):
        assert cause in program("backup", target, status=2)
    assert notes.read_text() == "Dear diary"
    assert "no runs to back up" in program("backup", backup, status=2, saves=tmp_path / "none")
    assert not (tmp_path / "none").exists()


@pytest.mark.parametrize("command", ["backup", "restore"])
def test_a_full_disk_changes_nothing(store, program, backup, command):
    before = (backup.read_bytes(), contents(store.directory))
    with files_limited_to(9000):
        assert "was not done" in program(command, backup, status=1)
    assert (backup.read_bytes(), contents(store.directory)) == before
    assert list(backup.parent.glob(".*")) == []


def test_neither_needs_a_terminal_or_loads_textual(store, backup):
    for command in ("backup", "restore"):
        done = kusemono(command, backup, "--save-dir", store.directory, python=["-X", "importtime"])
        assert (done.returncode, b"textual" in done.stderr) == (0, False)
