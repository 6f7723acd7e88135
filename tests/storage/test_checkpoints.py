import sqlite3
from contextlib import closing

import pytest

from kusemono_tui.cli.replay import first_fault
from kusemono_tui.rules import Refused
from kusemono_tui.rules import adventure as do
from kusemono_tui.rules.adventure.game import RULES
from kusemono_tui.rules.checkpoints import MOST_SAVES
from kusemono_tui.storage.archive import replay_of
from kusemono_tui.storage.records import finished_runs
from kusemono_tui.storage.run import Run
from tests.quests import quest


def begun(store, *commands):
    run = Run.begin(store, RULES, quest(), "Aki", None)
    for command in commands:
        run.act(command)
    return run


def resumed(store, run):
    run.close()
    return Run.resume(store, RULES, run.character)


def test_saves_outlast_the_process_and_a_restored_run_is_marked_and_verifies(store):
    run = resumed(store, begun(store, do.Wait(), do.Save("[b]one"), do.Wait(), do.Save("two")))
    run.act(do.Load("[b]one"))
    assert (run.view.minutes, len(run.view.saves)) == (1, 2)
    run.act(do.Resign())
    run.close()
    assert str(finished_runs(store, "adventure")[0][0].result).endswith("points, restored")
    replay = replay_of(store, run.character)
    assert first_fault(replay, RULES) is None


def test_one_damaged_save_is_refused_and_kept_and_the_others_open(store):
    run = begun(store, do.Save("bad"), do.Save("good"))
    run.settle()
    with closing(sqlite3.connect(store.directory / "games.db", isolation_level=None)) as database:
        database.execute("UPDATE checkpoints SET state = x'00' WHERE name = 'bad'")
        run = resumed(store, run)
        with pytest.raises(Refused, match="can't be opened, and is kept"):
            run.act(do.Load("bad"))
        run.act(do.Load("good"))
        assert database.execute("SELECT state FROM checkpoints WHERE name = 'bad'").fetchone() == (
            b"\0",
        )
    run.close()


def test_saves_are_written_again_if_the_database_is_deleted(store):
    run = begun(store, do.Save("one"))
    for path in store.directory.glob("games.db*"):
        path.unlink()
    run.act(do.Wait())
    run = resumed(store, run)
    assert [name for name, _ in run.view.saves] == ["one"]
    run.close()


def test_the_limits_are_named():
    game = quest()
    for number in range(MOST_SAVES):
        game.apply(do.Save(str(number)))
    game.apply(do.Save("0"))
    for name, words in (("more", "up to 30"), ("", "1 to 40"), ("x" * 41, "1 to 40")):
        with pytest.raises(Refused, match=words):
            game.apply(do.Save(name))
