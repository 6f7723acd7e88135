"""Disks that fail and files that are damaged, under the real program."""

import os
import resource
import signal
import sqlite3
from contextlib import closing

import pytest

from kusemono_tui.storage.run import Run
from tests.terminal.checks import game_after, saved

# A limit on file size fails writes as a full disk does, and can be lifted from outside.
UNLIMITED = resource.RLIM_INFINITY
FULL_FROM_THE_START = game_after(
    f"import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (0, {UNLIMITED}))"
)
# Root may write anywhere, unless it gives up the capability to: CAP_DAC_OVERRIDE is bit 1.
WITHOUT_ROOTS_LICENCE = game_after("""
import ctypes
header, sets = (ctypes.c_uint32 * 2)(0x20080522, 0), (ctypes.c_uint32 * 6)()
assert ctypes.CDLL(None).capset(header, sets) == 0""")

pytestmark = [
    pytest.mark.usefixtures("game"),
    pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux"),
]


def suspend(store, game):
    Run.begin(store, game.rules, game.rules.from_scenario(game.room), "Aki", None).close()


def limit_files(player, size):
    resource.prlimit(player.process.pid, resource.RLIMIT_FSIZE, (size, UNLIMITED))


def wait_until_saved(player, game, time):
    player.wait_for(f"Time {time} ")
    player.type(game.keys("S"))
    assert player.wait_for_exit() == 0


@pytest.mark.every_game
def test_a_disk_that_fills_mid_run_is_reported_and_the_last_good_save_stays_whole(
    launch, store, game
):
    with launch(level=game.room) as player:
        player.type(game.keys("l"))
        player.wait_for("Time 1 ")
        limit_files(player, 0)
        player.type(game.keys("ll"))
        player.wait_for("Time 3 ")
        player.wait_for("Not saved:")
        player.type(game.keys("S"))
        player.wait_for("The run can't be saved")
        player.type(game.keys("o"))
        assert player.wait_for_exit() == 1
    with launch("--resume") as player:
        wait_until_saved(player, game, 1)


def test_a_disk_that_is_full_at_the_start_gets_the_whole_run_once_there_is_room(
    launch, store, game
):
    with launch(level=game.room, program=FULL_FROM_THE_START) as player:
        player.type(game.keys("ll"))
        player.wait_for("Time 2 ")
        player.wait_for("Not saved:")
        limit_files(player, UNLIMITED)
        player.type(game.keys("l"))
        wait_until_saved(player, game, 3)
    assert saved(store) == [3]


@pytest.mark.parametrize("earlier_runs", [0, 1])
def test_a_read_only_directory_at_the_start(launch, store, game, earlier_runs):
    store.directory.mkdir()
    for _ in range(earlier_runs):
        suspend(store, game)
    store.close()
    paths = [store.directory, *store.directory.iterdir()]
    for path in paths:
        path.chmod(0o555)
    with launch(level=game.room, program=WITHOUT_ROOTS_LICENCE) as player:
        player.type(game.keys("ll"))
        player.wait_for("Time 2 ")
        player.wait_for("Not saved:")
        for path in paths:
            path.chmod(0o755)
        player.type(game.keys("l"))
        wait_until_saved(player, game, 3)
    assert len(saved(store)) == 1 + earlier_runs


def test_a_directory_that_turns_read_only_mid_run(launch, store, game):
    with launch(level=game.room, program=WITHOUT_ROOTS_LICENCE) as player:
        player.wait_for("Time 0 ")
        store.directory.chmod(0o555)
        player.type(
            game.keys("lQo")
        )  # Open files can still be written, but no new one can be made.
        player.wait_for("No morgue or replay file was written")
        store.directory.chmod(0o755)
        player.type("x")
        player.wait_for("Morgue and replay:")


def change(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        database.execute(statement)


SPOILT = {
    "truncated": (lambda path: os.truncate(path, 9000), "damaged"),
    "garbled": (lambda path: path.write_bytes(b"notes " * 99 + path.read_bytes()), "damaged"),
    "newer": (lambda path: change(path, "PRAGMA user_version = 99"), "newer release"),
    "garbled run": (lambda path: change(path, "UPDATE states SET state = x'789c'"), "damaged"),
}


@pytest.fixture(params=SPOILT)
def spoilt(request, store, game):
    suspend(store, game)
    store.close()
    spoil, message = SPOILT[request.param]
    spoil(path := store.directory / "games.db")
    before = path.read_bytes()
    yield message
    assert path.read_bytes() == before


def test_a_spoilt_save_is_named_and_its_bytes_are_kept(launch, spoilt):
    with launch("--resume", size=(300, 24)) as player:
        assert player.wait_for_exit() == 2
        assert spoilt in player.text


def test_a_signal_during_a_failed_load_overwrites_nothing(launch, spoilt):
    program = game_after("""
import os, signal
from kusemono_tui.storage import errors
errors.StorageError.__init__ = lambda *_: os.kill(os.getpid(), signal.SIGTERM)""")
    with launch("--resume", program=program) as player:
        assert player.wait_for_exit() == -signal.SIGTERM


def test_a_file_in_place_of_the_save_directory_is_named_and_left_alone(launch, store, game):
    store.directory.write_text("somebody's notes")
    with launch("--seed", 1, size=(300, 24)) as player:
        assert player.wait_for_exit() == 2
        assert "not a directory" in player.text
    assert store.directory.read_text() == "somebody's notes"
