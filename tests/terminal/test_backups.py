"""Backups, by hand and by command, beside the real program."""

import shutil

import pytest

from tests.cli.program import kusemono
from tests.terminal.checks import saved
from tests.terminal.test_disks import suspend, wait_until_saved


@pytest.mark.parametrize("by", ["hand", "command"])
def test_a_backup_that_is_put_back_after_a_kill_opens_whole(launch, store, game, tmp_path, by):
    file, where = tmp_path / "backup", ("--save-dir", store.directory)
    suspend(store, game)
    store.close()
    shutil.copy(store.path, file)
    with launch("--resume") as player:
        player.type(game.keys("ll"))
        player.wait_for("Time 2 ")
        if by == "command":
            assert kusemono("backup", file, *where).returncode == 0
            assert b"a game is open" in kusemono("restore", file, *where).stderr
        player.type(game.keys("l"))
        player.wait_for("Time 3 ")
    if by == "command":
        assert kusemono("restore", file, *where).returncode == 0
    else:
        shutil.copy(file, store.path)
    then = 2 if by == "command" else 0
    with launch("--resume") as player:
        wait_until_saved(player, game, then)
    assert saved(store) == [then]
