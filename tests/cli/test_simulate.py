import json
import os
import signal
from pathlib import Path

import pytest

from kusemono_tui.cli.report import wilson_interval
from tests.cli.program import kusemono
from tests.scenes import toml
from tests.terminal.player import Player


def simulate(*arguments):
    result = kusemono("simulate", *arguments)
    assert (result.returncode, result.stderr) == (0, b"")
    return result.stdout.decode()


def test_the_json_has_the_promised_shape_whatever_the_number_of_jobs(tmp_path):
    last = 2**64 - 1
    one, two = (
        json.loads(
            simulate("--bot", "random", "--games", 3, "--seed", last - 2, "--jobs", jobs, "--json")
        )
        for jobs in (1, 2)
    )
    assert one["runs"] == two["runs"]
    assert [run["seed"] for run in one["runs"]] == [last - 2, last - 1, last]
    assert len({run["digest"] for run in one["runs"]}) == 3
    assert (one["game"], one["bot"], one["games"]) == ("kusemono", "random", 3)
    assert one["wins"] == sum(run["outcome"] == "won" for run in one["runs"])
    assert one["commands"] == sum(run["commands"] for run in one["runs"])
    assert one["seconds"] > 0
    assert list(tmp_path.iterdir()) == []


def test_the_table_and_the_chart(tmp_path):
    (tmp_path / "near.toml").write_text(toml("@.Q"))
    shown = " ".join(
        simulate("--bot", "Expert", "--games", 4, "--scenario", tmp_path / "near.toml").split()
    )
    assert "expert 4/4 100.0% 51.0% to 100.0% 0 3" in shown
    assert f"won {'█' * 40} 4" in shown


def test_a_run_that_cannot_end_is_stalled(tmp_path):
    (tmp_path / "sealed.toml").write_text(toml("@#######Q".replace("#", "##")))
    report = json.loads(simulate("--games", 1, "--scenario", tmp_path / "sealed.toml", "--json"))
    assert [(run["outcome"], run["commands"]) for run in report["runs"]] == [("stalled", 10_000)]


def test_it_loads_no_textual():
    result = kusemono("simulate", "--bot", "random", "--games", 1, python=["-X", "importtime"])
    assert b"rich" in result.stderr
    assert b"textual" not in result.stderr


def workers_of(process):
    children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
    return [int(id) for id in children if b"spawn_main" in Path(f"/proc/{id}/cmdline").read_bytes()]


@pytest.mark.parametrize("how", ["ctrl+c", "SIGTERM", "a killed worker"])
def test_a_terminal_gets_a_progress_bar_and_any_stop_is_quiet_and_whole(how):
    flags = ("--bot", "random", "--games", 200, "--jobs", 2)
    with Player("simulate", *flags, LC_ALL="", LC_CTYPE="", LANG="C") as player:
        player.wait_for("1%")
        first, second = workers_of(player.process)
        if how == "ctrl+c":
            player.type("\x03")
        elif how == "SIGTERM":
            player.process.terminate()
        else:
            os.kill(first, signal.SIGKILL)
        assert player.wait_for_exit() == 1
        assert ("was killed by signal 9" in player.text) == (how == "a killed worker")
        assert (b"Traceback" in player.output, player.screen.cursor.hidden) == (False, False)
        assert player.output.isascii()
        assert not Path(f"/proc/{second}").exists()


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(0, 200, (0, 0.0188)), (81, 263, (0.2553, 0.3662)), (20, 20, (0.8389, 1))],
)
def test_the_confidence_interval(wins, games, interval):
    assert wilson_interval(wins, games) == pytest.approx(interval, abs=1e-4)
