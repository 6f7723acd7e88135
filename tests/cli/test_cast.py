import asyncio
import json
import subprocess

import pyte
import pytest

from kusemono_tui.catalog import GAMES
from kusemono_tui.cli import main
from kusemono_tui.storage.config import Config
from kusemono_tui.storage.replay_file import packed
from kusemono_tui.ui.app import Shell
from kusemono_tui.ui.session import ReplaySession
from tests.cli.program import kusemono
from tests.long_runs import EDITIONS, commands_for, finished_after
from tests.released.test_released import HERE
from tests.runs import played, record_of
from tests.scenes import scene
from tests.terminal.checks import game_after
from tests.ui.driving import burst, rows


def shown_by(cast):
    """Its heading, and the time and the screen after each event."""
    heading, *events = map(json.loads, cast.read_text().splitlines())
    screen = pyte.Screen(heading["width"], heading["height"])
    stream, screens = pyte.Stream(screen), []
    for time, kind, text in events:
        assert kind == "o"
        stream.feed(text)
        screens.append((time, screen.display))
    return heading, screens


@pytest.mark.parametrize("shelf", EDITIONS)
def test_a_cast_shows_what_the_replay_screen_does(store, tmp_path, shelf):
    rules, ui = EDITIONS[shelf], GAMES[EDITIONS[shelf].id].ui()
    replay = finished_after(store, rules, commands_for(rules, 19, skilled=19))
    (path := tmp_path / "run.replay").write_bytes(packed(replay))
    assert main(["replay", str(path), "--cast", str(tmp_path / "run.cast")]) == 0
    heading, screens = shown_by(tmp_path / "run.cast")
    assert (heading["version"], "Aki" in heading["title"]) == (2, True)
    times = [time for time, _ in screens]
    assert (times, times[-1] >= 20 / ui.MARKS.speed) == (sorted(times), True)

    async def at_the_end():
        session = ReplaySession(replay, rules, ui.MARKS.keys)
        session.playing = False
        async with Shell(ui, store, Config(effects=False), session).run_test() as pilot:
            await burst(pilot, ["right"] * 20)
            return rows(pilot.app)

    assert screens[-2][1][:-1] == asyncio.run(at_the_end())[:-1]  # all but the line of keys


def test_a_released_replay_is_filmed_with_no_terminal_in_any_locale(tmp_path, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")
    done = kusemono("replay", HERE / "2/enchanter.replay", "--cast", tmp_path / "out")
    assert (done.returncode, done.stderr, b"\x1b" in done.stdout) == (0, b"", False)
    assert "━" in (tmp_path / "out").read_text()


def test_a_name_stays_text_and_a_bad_replay_or_target_writes_nothing(store, tmp_path, capsys):
    record = record_of(store, played(store, scene("@.."), "l l Q"))
    path, out = tmp_path / "run.replay", tmp_path / "run.cast"

    def cast(to):
        path.write_text(json.dumps(record))
        return main(["replay", str(path), "--cast", str(to)]), capsys.readouterr().err

    record["name"] = "\x1b]0;x\x07[/]"
    assert cast(out) == (0, "")
    assert "Kusemono: ?]0;x?[/]" in shown_by(out)[1][-2][1][-1]
    good = out.read_bytes()
    record["steps"][2]["frame"]["floor"] = 99
    for to, cause in (
        (out, "step 2 is damaged"),
        (path, "the replay itself"),
        (tmp_path, "not an ordinary file"),
        (tmp_path / "no/such", "there is no directory"),
    ):
        status, said = cast(to)
        assert (status, cause in said) == (2, True)
    assert (out.read_bytes(), list(tmp_path.glob(".*"))) == (good, [])


def test_ctrl_c_stops_it_and_leaves_no_half_of_a_cast(tmp_path):
    command = ["replay", HERE / "2/adventure.replay", "--cast", tmp_path / "out"]
    interrupting = """
import signal
from kusemono_tui.ui.session import ReplaySession
seek = ReplaySession.seek
ReplaySession.seek = lambda self, to: (to == 3 and signal.raise_signal(2), seek(self, to))"""
    done = subprocess.run([*game_after(interrupting), *command], capture_output=True)
    assert (done.returncode, done.stderr, list(tmp_path.glob("*out*"))) == (1, b"", [])
