import shutil
import zlib
from contextlib import closing

import pytest

from kusemono_tui.rules import Outcome, Refused
from kusemono_tui.rules.kusemono import Kusemono
from kusemono_tui.rules.kusemono.game import RULES
from kusemono_tui.storage.errors import CannotResume, Unusable
from kusemono_tui.storage.run import Run
from kusemono_tui.storage.store import Store
from tests.runs import after_a_kill, files_limited_to, on_disk, sql
from tests.scenes import ant, command, scene


def begin(store, name="Aki", game=None, seed=None):
    return Run.begin(store, RULES, game or scene("#@w........#"), name, seed)


def act(run, words):
    for word in words.split():
        run.act(command(word))


def resume(store, index=0):
    return Run.resume(store, RULES, store.suspended("kusemono")[index].character)


def names(store):
    return [run.character.name for run in store.suspended("kusemono")]


@pytest.fixture
def other_window(store):
    with closing(Store(store.directory)) as other:
        yield other


def test_every_action_is_on_disk_before_it_is_shown(store):
    run = begin(store)
    for number, word in enumerate(["l", "s", "l", "l"], 1):
        act(run, word)
        assert on_disk(store, run.character) == (number, run.game.encode())


def test_a_run_resumes_with_its_state_log_name_and_whole_seed(store):
    run = begin(store, "曲者 [b]", Kusemono.new(2**64 - 1), 2**64 - 1)
    act(run, "qb . s")
    run.close()
    again = resume(store)
    assert (again.character.name, again.character.seed) == ("曲者 [b]", 2**64 - 1)
    assert (again.game.encode(), again.log) == (run.game.encode(), run.log)


def test_a_refused_command_stores_nothing(store):
    run = begin(store)
    with pytest.raises(Refused):
        act(run, "h")
    assert on_disk(store, run.character)[0] == 0


def test_the_stored_commands_lead_from_the_first_state_to_the_latest(store):
    run = begin(store)
    act(run, "l z5,0")
    run.close()
    ((first,),) = sql(store, "SELECT state FROM states WHERE moment = 'first'")
    assert zlib.decompress(first) == scene("#@w........#").encode()
    assert [step.command for step in resume(store).steps()] == [
        b"null",
        b'{"do":"move","dir":"e"}',
        b'{"do":"zap","at":[5,0]}',
    ]


def test_runs_are_listed_latest_first_and_a_name_can_be_used_twice(store):
    first = begin(store, "Aki")
    begin(store, "Ren")
    begin(store, "Aki")
    assert names(store) == ["Aki", "Ren", "Aki"]
    act(first, ".")
    first.settle()
    assert names(store) == ["Aki", "Aki", "Ren"]


@pytest.mark.parametrize(("ending", "outcome"), [("l", "won"), ("Q", "resigned"), (".", "died")])
def test_a_run_that_ended_is_never_resumed(store, ending, outcome):
    run = begin(store, game=scene("A@Q", hp=1, shield=0, A=ant("soldier", "active")))
    act(run, ending)
    with after_a_kill(store) as copy:
        assert names(copy) == []
        assert sql(copy, "SELECT outcome FROM runs") == [(Outcome(outcome),)]
    run.close()
    assert names(store) == []
    with pytest.raises(CannotResume, match="has ended"):
        Run.resume(store, RULES, run.character)


def test_a_run_is_open_in_one_window_at_a_time(store, other_window):
    run = begin(store)
    with pytest.raises(CannotResume, match="open in another window"):
        resume(other_window)
    act(begin(other_window, "Ren"), "l")
    act(run, "l l")
    run.close()
    assert resume(other_window).game.view().you.at == (2, 0)


def test_even_without_locks_a_run_cannot_fork(store, other_window):
    run = begin(store)
    for lock in store.directory.glob("run-*.log"):
        lock.unlink()
    twin = resume(other_window)
    act(twin, "l")
    act(run, ".")
    assert "another window" in run.trouble
    assert on_disk(store, run.character) == (1, twin.game.encode())


def test_while_the_disk_is_full_play_goes_on_and_each_action_tries_again(store):
    run = begin(store, game=scene("#@#"))
    with files_limited_to(5000):  # so that one action is left half written
        while run.trouble is None:
            good = run.game.encode()
            act(run, ".")
        act(run, ". . .")
    assert "File too large" in run.trouble
    assert on_disk(store, run.character)[1] == good

    act(run, ".")
    step, state = on_disk(store, run.character)
    assert (run.trouble, state) == (None, run.game.encode())
    run.close()
    assert len(list(resume(store).steps())) == step + 1


def test_a_run_begun_while_writing_fails_is_stored_once_it_works(store):
    store.directory.write_text("in the way")
    run = begin(store)
    act(run, "l")
    assert "not a directory" in run.trouble
    store.directory.unlink()
    act(run, "l")
    run.close()
    assert resume(store).game.encode() == run.game.encode()


@pytest.mark.parametrize(
    ("state", "message"),
    [
        (b"junk", "damaged"),
        ("text", "damaged"),
        (zlib.compress(b'{"format": 1}'), "damaged"),
        (zlib.compress(scene("@").encode())[:-1], "damaged"),
        (zlib.compress(b'{"format": 99}'), "newer release"),
    ],
    ids=range(5),
)
def test_one_bad_run_is_reported_kept_and_hides_no_other(store, state, message):
    begin(store, "Good").close()
    bad = begin(store, "Bad")
    bad.close()
    sql(store, "UPDATE states SET state = ? WHERE run = ?", state, bad.character.id)
    for _ in range(2):
        with pytest.raises(CannotResume, match=f"Bad's run.*{message}"):
            resume(store)
    assert resume(store, 1).character.name == "Good"
    assert sql(store, "SELECT DISTINCT state FROM states WHERE run = ?", bad.character.id) == [
        (state,)
    ]


def test_a_garbled_row_or_log_hides_nothing(store):
    begin(store).close()
    sql(store, "UPDATE runs SET name = CAST(x'1bff' AS TEXT), seed = 'x'")
    sql(store, "UPDATE chunks SET steps = 'x'")
    assert names(store) == ["?\ufffd"]
    assert resume(store).log[0][0].kind == "damaged"


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (
            lambda store, path: path.write_bytes(b"not a database, though long enough to be one"),
            "damaged",
        ),
        (lambda store, path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
        (lambda store, path: sql(store, "PRAGMA user_version = 99"), "newer release"),
        (lambda store, path: sql(store, "PRAGMA application_id = 7"), "another program"),
        (
            lambda store, path: path.write_bytes(path.read_bytes().replace(b"pars", b"p\xffrs", 2)),
            "damaged",
        ),
    ],
    ids=["garbled", "truncated", "newer", "foreign", "garbled schema"],
)
def test_a_database_that_we_do_not_understand_is_reported_and_never_written(store, spoil, message):
    begin(store).close()
    store.close()
    path = store.directory / "games.db"
    spoil(store, path)
    before = path.read_bytes()
    with pytest.raises(Unusable, match=message):
        names(store)
    assert message in begin(store).trouble
    store.close()
    assert path.read_bytes() == before


def test_a_clean_exit_leaves_one_file(tmp_path):
    with closing(Store(tmp_path / "odd ?#% name")) as store:
        begin(store).close()
        store.close()
        resume(store).close()
    assert [path.name for path in store.directory.iterdir()] == ["games.db"]


@pytest.mark.parametrize("words", ["l l", ""])
def test_a_run_outlives_the_deletion_of_its_directory(store, words):
    run = begin(store)
    act(run, ".")
    shutil.rmtree(store.directory)
    act(run, words)
    run.close()
    assert (run.trouble, resume(store).game.encode()) == (None, run.game.encode())
