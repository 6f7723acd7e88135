"""Format 3 added the runs' logs, steps in chunks and the compact replay.

Its folder is as a kill left it: each suspended run has five actions that are only in its log.
"""

import shutil

import pytest

from kusemono_tui.catalog import GAMES
from kusemono_tui.cli import main
from kusemono_tui.rules import Edition
from kusemono_tui.storage.archive import replay_of
from kusemono_tui.storage.records import finished_runs
from kusemono_tui.storage.replay_file import read_replay
from kusemono_tui.storage.run import Run
from tests.released.test_format_2 import plainly
from tests.released.test_released import HERE, expected, holds
from tests.runs import views_in

FOLDER = HERE / "3"
WAS = expected(FOLDER)

pytestmark = pytest.mark.parametrize("shelf", WAS)


@pytest.fixture
def rules(shelf):
    id, _, edition = shelf.partition("/")
    return GAMES[id].rules().editions[Edition(edition or "classic")]


@pytest.fixture
def store(store):
    shutil.copytree(FOLDER, store.directory)
    return store


def test_a_save_opens_with_the_actions_in_its_log(store, shelf, rules):
    (suspended,) = store.suspended(shelf)
    run = Run.resume(store, rules, suspended.character)
    assert holds(plainly(run.view), WAS[shelf]["view"])
    assert (run.name, len(run.log), len(list(run.steps()))) == ("曲者", WAS[shelf]["log"], 21)
    run.close()


def test_a_replay_opens_from_its_file_and_from_the_scores(store, shelf, rules):
    (finished,), _ = finished_runs(store, shelf)
    path = FOLDER / f"{shelf.replace('/', '-')}.replay"
    for replay in (read_replay(path), replay_of(store, finished.character)):
        _, *views = views_in(replay, rules)
        assert len(views) == WAS[shelf]["commands"]
        assert holds(plainly(views[-1]), WAS[shelf]["last"])
    if replay.rules == rules.revision:
        assert main(["replay", str(path), "--verify"]) == 0
