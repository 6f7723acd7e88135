"""However the process ends, the run goes on from where it was."""

import os
import random
import signal
import sys
import termios
import time

import pytest

from tests.runs import after_a_kill, on_disk
from tests.terminal.checks import assert_restored, game_after, saved
from tests.terminal.player import HANG_SECONDS, Player


def stored(store, game):
    with after_a_kill(store) as copy:  # so that the next process has to recover by itself
        (run,) = copy.suspended(game.id)
        step, state = on_disk(copy, run.character)
    return step, game.rules.decode(state).score().time


def shown_time(player):
    words = player.text.split()
    return float(words[words.index("Time") + 1]) if "Time" in words else 0


@pytest.mark.every_game
def test_killed_at_any_moment_it_resumes_no_further_back_than_the_screen(launch, store, game, soak):
    dice, reached = random.Random(1), 0
    with launch(level=game.crowded) as player:
        player.wait_for("Time 0 ")
    for _ in range(200 if soak else 5):
        with launch("--resume") as player:
            if dice.random() < 0.2:
                time.sleep(dice.uniform(0, 0.7))  # while it starts and loads
            else:
                player.wait_for("? help")
                assert shown_time(player) == reached
                for _ in range(dice.randrange(1, 8)):
                    player.type(game.keys("." * dice.randrange(1, 30)))
                    player.show(player.read(dice.uniform(0, 0.02)))
            player.process.kill()
            player.process.wait()
            while data := player.read(0):
                player.show(data)
            least = max(reached, shown_time(player))
        step, reached = stored(store, game)
        assert least <= reached == step * game.wait
    assert reached > 0


@pytest.mark.parametrize(
    "how",
    ["\x03", "\x11", signal.SIGTERM, signal.SIGHUP],
    ids=["ctrl+c", "ctrl+q", "SIGTERM", "SIGHUP"],
)
def test_leaving_from_a_dialog_keeps_the_run_and_restores_the_terminal(launch, store, game, how):
    with launch(level=game.room) as player:
        player.type(game.keys("llQ"))
        player.wait_for("Resign?")
        player.type(how) if isinstance(how, str) else player.process.send_signal(how)
        assert player.wait_for_exit() == 0
        assert_restored(player)
    assert saved(store) == [2]


def test_when_the_terminal_goes_the_process_ends_and_the_run_is_free(launch, game):
    with launch(level=game.room) as player:
        player.type(game.keys("lll"))
        player.wait_for("Time 3 ")
        player.hang_up()
        player.process.wait(HANG_SECONDS)
    with launch("--resume") as player:
        player.wait_for("Time 3 ")


@pytest.mark.parametrize("moment", ["app.Shell._redraw", "app.Shell.show"])
@pytest.mark.every_game
def test_killing_the_process_as_the_fatal_blow_lands_does_not_undo_it(launch, store, game, moment):
    # It dies at the first chance after the blow: before anything of it could be drawn.
    program = game_after(f"""
import os
from kusemono_tui.ui import app
usual = {moment}
def dying(shell, *more):
    if shell.open_run.game.outcome:
        os.kill(os.getpid(), 9)
    return usual(shell, *more)
{moment} = dying""")
    store.directory.mkdir(exist_ok=True)
    (store.directory / "config.toml").write_text("[options]\nheld_key_guard = false\n")
    with launch(level=game.doomed, program=program) as player:
        player.type(game.last_keys)
        assert player.wait_for_exit() == -signal.SIGKILL
    with launch() as player:
        player.type("s" + "h" * (game.rules.difficulties.index("normal") + 1) + "\r")
        player.wait_for("Replay ")
    assert saved(store) == []


def test_two_windows_play_two_runs_and_never_the_same_one(launch, store, game):
    with launch("--name", "Aki", level=game.room) as one:
        one.wait_for("Time 0 ")
        with launch("--name", "Ren", level=game.room) as other:
            for turn in range(1, 4):
                for player in (one, other):
                    player.type(game.keys("l"))
                for player in (one, other):
                    player.wait_for(f"Time {turn} ")
            with launch("--resume", "--name", "Aki") as third:
                assert third.wait_for_exit() == 2
                assert "open in another window" in third.text
            one.process.kill()
            one.process.wait()
            with launch("--resume", "--name", "Aki") as third:
                third.wait_for("Time 3 ")
    assert saved(store) == [3] * 2


def test_ctrl_z_stops_the_whole_job_and_fg_redraws(tmp_path, game):
    # sh stands for make: a parent in the same job, which waits for the game.
    flags = f"--game {game.id} --seed 1 --save-dir {tmp_path}"
    job = f"sh -c '{sys.executable} -m kusemono_tui {flags}; true'"
    with Player(program=["bash", "--norc", "-i"], PS1="prompt$ ") as player:
        player.type(f"{job}\r")
        player.wait_for("? help")
        player.type(game.begin)
        player.wait_for("Time 0 ")
        player.type("\x1a")
        player.wait_for("Stopped")
        player.screen.reset()
        player.type("fg\r")
        player.wait_for("? help")
        player.type(game.keys(".S"))
        player.wait_for(f"time {game.wait}")


def test_stopped_and_continued_it_goes_on_and_still_restores_the_terminal(launch, store, game):
    with launch(level=game.room) as player:
        player.wait_for("Time 0 ")
        player.process.send_signal(signal.SIGSTOP)
        os.waitpid(player.process.pid, os.WUNTRACED)
        termios.tcsetattr(player.slave, termios.TCSANOW, player.modes_before)  # as a shell does
        player.screen.reset()
        player.process.send_signal(signal.SIGCONT)
        player.wait_for("Time 0 ")
        player.type(game.keys("lS"))
        assert player.wait_for_exit() == 0
        assert_restored(player)
    assert saved(store) == [1]


def test_a_suspended_job_stops_again_in_the_background_and_can_be_killed(tmp_path, game):
    command = f"{sys.executable} -m kusemono_tui --game {game.id} --save-dir {tmp_path}"
    (tmp_path / "level.toml").write_text(game.room)
    with Player(program=["bash", "--norc", "-i", "-b"], PS1="prompt$ ") as player:
        player.type(f"{command} --scenario {tmp_path}/level.toml\r")
        player.wait_for("Time 0 ")
        player.type(game.keys("l") + "\x1a")
        for answer, keys in (("Stopped", "bg\r"), ("Stopped", "kill %1\r"), ("Done", "")):
            player.wait_for(answer)
            player.screen.reset()
            player.type(keys)
        player.type(f"{command} --resume\r")
        player.wait_for("Time 1 ")


def test_it_starts_with_sigchld_ignored(launch):
    program = game_after("import signal; signal.signal(signal.SIGCHLD, signal.SIG_IGN)")
    with launch("--seed", 1, program=program) as player:
        player.type(".S")
        assert player.wait_for_exit() == 0


@pytest.mark.parametrize(("where", "steps"), [("in_the_rules", 1), ("in_drawing", 2)])
@pytest.mark.every_game
def test_a_bug_restores_the_terminal_keeps_the_run_and_leaves_a_report(
    launch, store, game, tmp_path, where, steps
):
    module, _, name = f"kusemono_tui.{getattr(game, where)}".rpartition(".")
    trigger = tmp_path / "trigger"
    program = game_after(f"""
import os, {module} as module
usual = module.{name}
def faulty(*arguments):
    result = usual(*arguments)  # so that the game in memory is left half done
    return 1 / 0 if os.path.exists({str(trigger)!r}) else result
module.{name} = faulty""")
    with launch("--seed", 7, program=program) as player:
        player.type(game.begin)
        player.wait_for("Time 0 ")
        player.type(game.keys("."))
        player.wait_for(f"Time {game.wait} ")
        while player.read(0.2):
            pass
        trigger.touch()
        player.type(game.keys("."))
        assert player.wait_for_exit() == 1
        assert_restored(player)
        (report,) = store.directory.glob("crash-*.txt")
        assert b"run is kept as it was before the fault" in player.output
        assert f"Please send us this report: {report}".encode() in player.output
    assert saved(store) == [steps * game.wait]
    lines = report.read_text().splitlines()
    assert "Seed: 7" in lines
    assert any("in faulty" in line for line in lines)
    assert [line for line in lines if line.startswith('{"do"')][bool(game.begin) :] == [
        game.waiting
    ] * 2
