"""Runs in a store, and ways to look at what it holds."""

import gzip
import json
import resource
import shutil
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

from kusemono_tui.rules.kusemono.game import RULES
from kusemono_tui.storage import saves
from kusemono_tui.storage.archive import replay_of
from kusemono_tui.storage.replay_file import packed
from kusemono_tui.storage.run import Run
from kusemono_tui.storage.store import Store
from tests.scenes import command


def played(store, game, words, name="Aki", seed=None, daily=None):
    """`words` are keys in a string, or commands in a list."""
    run = Run.begin(store, RULES, game, name, seed, daily)
    for one in map(command, words.split()) if isinstance(words, str) else words:
        run.act(one)
    run.close()
    return run


def sql(store, statement, *values):
    with closing(sqlite3.connect(store.path, isolation_level=None)) as database:
        return database.execute(statement, values).fetchall()


@contextmanager
def after_a_kill(store):
    """A copy of the directory as it is now, which no process has open."""
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(store.directory, folder, dirs_exist_ok=True)
        with closing(Store(Path(folder))) as copy:
            yield copy


def on_disk(store, character):
    """The step and the state that a kill would leave."""
    with after_a_kill(store) as copy, copy.up_to_date() as database:
        return saves.load(database, character.id).progress[:2]


@contextmanager
def files_limited_to(size):
    """Writes beyond it fail, as on a full disk."""
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


def record_of(store, run):
    """Its replay file, as JSON."""
    return json.loads(gzip.decompress(packed(replay_of(store, run.character))))


def views_in(replay, rules):
    rules = replay.rules_in(rules)
    return [rules.from_frame(frame) for _, frame in replay.steps_from(0)]
