import gzip
import json

import pytest
from msgspec.structs import replace

from kusemono_tui.cli import main
from kusemono_tui.rules.kusemono import Kusemono, numbers
from kusemono_tui.rules.kusemono.game import RULES
from kusemono_tui.storage.archive import replay_of
from kusemono_tui.storage.config import Config
from kusemono_tui.storage.replay_file import packed, unpack
from kusemono_tui.storage.run import Run
from kusemono_tui.ui.app import Shell
from kusemono_tui.ui.games.kusemono.ui import UI
from kusemono_tui.ui.session import ReplaySession
from tests.cli.program import kusemono
from tests.keystrokes import first_victory
from tests.runs import played, record_of, views_in
from tests.terminal.player import Player
from tests.ui.driving import burst, text


@pytest.fixture
def record(store):
    run = played(store, Kusemono.new(2**64 - 1), ". qb s . . Q", "曲者", 2**64 - 1)
    return record_of(store, run)


@pytest.fixture
def verify(tmp_path, capsys):
    def verify(data):
        path = tmp_path / "run.replay"
        data = data if isinstance(data, bytes) else gzip.compress(json.dumps(data).encode())
        path.write_bytes(data)
        status = main(["replay", str(path), "--verify"])
        assert path.read_bytes() == data
        return status, "".join(capsys.readouterr())

    return verify


def test_a_whole_run_with_a_break_in_it_shows_what_the_player_saw_and_verifies(store, verify):
    seed, _, commands, _ = first_victory()
    run = Run.begin(store, RULES, Kusemono.new(seed), "Aki", seed)
    views = [run.view]
    for number, command in enumerate(commands):
        if number == 500:
            run.close()
            run = Run.resume(store, RULES, run.character)
        run.act(command)
        views.append(run.view)
    run.close()
    replay = replay_of(store, run.character)
    for view, seen in zip(views, views_in(replay, RULES), strict=True):
        assert replace(seen, danger=view.danger) == view
    status, said = verify(packed(replay))
    assert (status, "Aki won in" in said) == (0, True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_replay_that_was_unpacked_and_saved_by_an_editor_reads_the_same(record, verify, encoding):
    saved = json.dumps(record, indent=1, ensure_ascii=False, sort_keys=True).replace("\n", "\r\n")
    assert verify(saved.encode(encoding)) == verify(record)
    assert verify(record)[0] == 0


@pytest.mark.parametrize(
    ("tamper", "fault"),
    [
        (lambda r: r.update(outcome="won"), "don't give its result"),
        (lambda r: r["score"].update(time=0.5), "don't give its result"),
        (lambda r: r.update(seed=1), "doesn't begin as seed 1 does"),
        (lambda r: r.update(daily="2026-01-02"), "not that of 2026-01-02"),
        (lambda r: r.update(first=r["first"].replace('"hp":40', '"hp":999')), "out of range"),
        (lambda r: r.update(digest="0"), "its last state"),
        (lambda r: r["steps"][1].update(command={"do": "climb"}), "command 1 is refused"),
        (lambda r: r["steps"][1]["frame"].update(ticks=3), "after command 1"),
        (lambda r: r["steps"].pop(), "don't give its result"),
    ],
    ids=range(9),
)
def test_a_doctored_replay_does_not_verify(record, verify, tamper, fault):
    tamper(record)
    status, said = verify(record)
    assert (status, fault in said, "other rules" in said) == (1, True, False)


def test_under_other_rules_it_still_opens_and_verifying_says_so(record, verify, monkeypatch):
    record["rules"] = "0.old"
    assert verify(record)[0] == 0
    monkeypatch.setattr(numbers, "QUICK_SEARCH_GAIN", 5)
    status, said = verify(record)
    assert (status, "other rules" in said) == (1, True)
    views = views_in(unpack(json.dumps(record).encode()), RULES)
    assert views[1].you.search_range == 1


def test_a_bad_file_gets_one_clear_line(record, verify):
    whole = gzip.compress(json.dumps(record).encode())
    lost = record | {"steps": record["steps"][1:]}
    for data, cause in [
        (b"", "it is empty"),
        (b"Dear diary", "not a replay"),
        (whole[:-9], "damaged"),
        (whole[:99] + bytes(9) + whole[108:], "damaged"),
        (lost, "damaged"),
        ({"format": 99}, "newer release"),
        (record | {"game": "chess"}, "a game that this release lacks"),
        (gzip.compress(b" " * (64 * 2**20 + 1), 1), "limit of 64 MB"),
    ]:
        status, said = verify(data)
        assert (status, cause in said, said.count("\n")) == (2, True, 1), said


def test_verifying_loads_no_textual_and_watching_plays_on_a_terminal(record, tmp_path):
    path = tmp_path / "run.replay"
    path.write_text(json.dumps(record | {"name": "\x1b[2J[/]"}))
    result = kusemono("replay", path, "--verify", python=["-X", "importtime"])
    assert (result.returncode, b"textual" in result.stderr) == (0, False)
    with Player("replay", path) as player:
        player.wait_for("Replay 6/6")
        assert "?[2J[/]" in player.text
        player.type("c")
        assert player.wait_for_exit() == 0
    assert list(tmp_path.glob("data/*")) == []


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda whole: whole[:-9], "damaged"),
        (lambda whole: whole[:99] + bytes(9) + whole[108:], "damaged"),
        (lambda whole: gzip.compress(b'{"format": 99}'), "newer release"),
    ],
    ids=["truncated", "garbled", "newer"],
)
def test_on_a_terminal_a_bad_file_is_named_and_kept(record, tmp_path, spoil, cause):
    path, data = tmp_path / "run.replay", spoil(gzip.compress(json.dumps(record).encode()))
    path.write_bytes(data)
    with Player("replay", path, size=(400, 24)) as player:
        assert player.wait_for_exit() == 2
        assert cause in player.text
    assert path.read_bytes() == data


async def test_a_damaged_frame_is_named_when_it_is_reached_and_the_rest_still_shows(store, record):
    record["steps"][2]["frame"]["floor"] = 99
    record["steps"][3]["frame"]["floor"] = 1
    session = ReplaySession(unpack(json.dumps(record).encode()), RULES, UI.MARKS.keys)
    async with Shell(UI, store, Config(), session).run_test() as pilot:
        await burst(pilot, ["home", "l", "l"])
        assert "This step can't be shown" in text(pilot.app)
        await burst(pilot, "l")
        assert ("can't be shown" in text(pilot.app), session.view.ticks > 0) == (False, True)
