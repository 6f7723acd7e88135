"""Save directories of every sort, and where the usual one is."""

import errno
import os
import shutil
import stat
import sys
from contextlib import closing
from pathlib import Path

import pytest

from kusemono_tui.cli import main
from kusemono_tui.cli.options import parse
from kusemono_tui.storage import places
from kusemono_tui.storage.store import Store
from tests.storage.test_copies import KILLED
from tests.storage.test_runs import act, begin, names, resume


@pytest.mark.parametrize("name", ["file:x", "file:x?mode=memory", ":memory:", "a%20b#c"])
def test_a_directory_is_never_taken_for_a_uri(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with closing(Store(parse(["--save-dir", name]).data_dir)) as store:
        run = begin(store)
        act(run, "l")
        run.close()
        assert (run.trouble, resume(store).game.encode()) == (None, run.game.encode())
    assert list(tmp_path.rglob("games.db")) == [tmp_path / name / "games.db"]
    assert main(["backup", "file:y", "--save-dir", name]) == 0
    assert main(["restore", "file:y", "--save-dir", name]) == 0


@pytest.mark.parametrize("is_released", [False, True])
def test_no_shared_memory_is_needed(store, is_released):
    shutil.copytree(KILLED, store.directory) if is_released else store.directory.mkdir()
    (store.directory / "games.db-shm").mkdir()  # SQLite can't map this.
    run = begin(store, "Ren")
    act(run, "l")
    assert (run.trouble, run.settle()) == (None, None)
    assert names(store) == ["Ren", "Aki"][: 1 + is_released]


def test_a_folder_that_cannot_sync_a_directory_still_saves(store, tmp_path, monkeypatch):
    def fsync(descriptor):
        if stat.S_ISDIR(os.fstat(descriptor).st_mode):
            raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(os, "fsync", fsync)
    run = begin(store)
    assert (run.trouble, run.settle()) == (None, None)
    assert main(["backup", str(tmp_path / "b"), "--save-dir", str(store.directory)]) == 0


def test_a_pause_waits_for_the_drive_itself_on_macos_too(store):
    with store.open() as database:
        asked = ("fullfsync", "checkpoint_fullfsync", "synchronous")
        assert [database.execute(f"PRAGMA {name}").fetchone()[0] for name in asked] == [1, 1, 2]


@pytest.fixture(params=["library", "xdg"], ids=["before platformdirs 4.6", "since"])
def mac(request, tmp_path, monkeypatch):
    """The two places of a Mac that sets the XDG variables, with platformdirs' choice first."""
    both = {
        "library": Path.home() / "Library/Application Support/kusemono",
        "xdg": tmp_path / "data/kusemono",
    }
    usual = both.pop(request.param)
    monkeypatch.setattr(places, "sys", type(sys)("sys"))
    places.sys.platform = "darwin"
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "data"))
    for name in ("user_data_path", "user_config_path"):
        monkeypatch.setattr(places, name, lambda *_, **__: usual)
    return usual, *both.values()


def suspend_in(directory):
    with closing(Store(directory)) as store:
        begin(store).close()


def test_another_version_of_platformdirs_hides_no_runs_or_settings(mac, capsys):
    usual, other = mac
    assert (parse([]).data_dir, parse([]).config_file.parent) == (usual, usual)
    suspend_in(other)
    (other / "config.toml").touch()
    assert (parse([]).data_dir, parse([]).config_file.parent) == (other, other)
    assert (main(["scores"]), capsys.readouterr().err) == (0, "")
    suspend_in(usual)
    assert (parse([]).data_dir, main(["scores"])) == (usual, 0)
    assert f"there are also runs in {other}" in capsys.readouterr().err


def test_runs_under_a_relative_xdg_directory_are_still_found(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", "here")
    suspend_in(tmp_path / "here/kusemono")
    assert parse([]).data_dir.resolve() == tmp_path / "here/kusemono"
