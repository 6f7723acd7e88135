import signal
import sys
import termios

import pytest

from tests.scenes import ant, toml
from tests.terminal.player import HANG_SECONDS, Player

ROOM = "\n".join(["." * 11] * 5 + [".....@....."] + ["." * 11] * 5)


@pytest.fixture
def launch(tmp_path, store):
    def start(*arguments, level=None, **more):
        if level is not None:
            (tmp_path / "level.toml").write_text(level)
            arguments = (*arguments, "--scenario", tmp_path / "level.toml")
        return Player("--save-dir", store.directory, *arguments, **more)

    return start


def saved(store):
    return [run.summary for run in store.suspended("kusemono")]


def assert_restored(player):
    assert termios.tcgetattr(player.slave) == player.modes_before
    for taken, given_back in (("?1049h", "?1049l"), ("?25l", "?25h"), ("?2004h", "?2004l")):
        assert player.output.rindex(given_back.encode()) > player.output.rindex(taken.encode())
    assert b"Traceback" not in player.output


def test_keys_typed_in_one_read_cross_every_dialog(launch, store):
    with launch(level=toml(ROOM, hp=5)) as player:
        player.wait_for("HP 5/40")
        player.type("xll\x1b.Qc?lcpcmcz\x1blrlloqaQ\x1b1S....")
        assert player.wait_for_exit() == 0
    assert saved(store) == ["floor 1, HP 40/40, time 4"]


def test_keys_typed_before_the_first_frame_count(launch, store):
    with launch() as player:
        player.type("nAki\r..S")
        assert player.wait_for_exit() == 0
        assert "Aki is saved" in player.text
    assert saved(store) == ["floor 1, HP 40/40, time 1"]


@pytest.mark.parametrize(
    "numpad",
    [
        "7 8 9 4 6 1 2 3 5",
        "\x1b[H \x1b[A \x1b[5~ \x1b[D \x1b[C \x1b[F \x1b[B \x1b[6~ \x1b[E",
        "\x1b[1~ \x1b[A \x1b[5~ \x1b[D \x1b[C \x1b[4~ \x1b[B \x1b[6~ \x1b[G",
        " ".join(
            f"\x1b[{code}u" for code in (57423, 57419, 57421, 57417, 57418, 57424, 57420, 57422)
        )
        + " \x1b[57427~",
    ],
    ids=["NumLock", "xterm", "Linux console", "kitty"],
)
def test_the_numpad(launch, numpad):
    with launch(level=toml(ROOM)) as player:
        player.wait_for("Time 0")
        places = []
        for key, time in zip(numpad.split(" "), [*range(1, 9), 8.5], strict=True):
            player.type(key)
            player.wait_for(f"Time {time} ")
            player.show(player.read(0.05))
            places += [
                (row.index("@"), y) for y, row in enumerate(player.screen.display) if "@" in row
            ]
    x, y = places[-1]
    steps = [(-1, -1), (-1, -2), (0, -3), (-1, -3), (0, -3), (-1, -2), (-1, -1), (0, 0), (0, 0)]
    assert places == [(x + dx, y + dy) for dx, dy in steps]


def test_a_save_resumes_once_and_a_finished_run_never(launch):
    with launch("--seed", 2**64 - 1, "--name", "Aki") as player:
        player.type("..S")
        assert player.wait_for_exit() == 0
        assert_restored(player)
    with launch("--resume") as player:
        player.wait_for("Time 1 ")
        with launch("--resume") as second_window:
            assert second_window.wait_for_exit() == 2
            assert "open in another window" in second_window.text
        player.type("Qo")
        player.wait_for(f"Seed {2**64 - 1}")
        player.type("Q")
        assert player.wait_for_exit() == 0
    with launch("--resume") as player:
        assert player.wait_for_exit() == 2
        assert "no suspended run" in player.text


@pytest.mark.parametrize(
    "how", ["\x03", "\x11", signal.SIGTERM], ids=["ctrl+c", "ctrl+q", "SIGTERM"]
)
def test_leaving_from_a_dialog_keeps_the_run_and_restores_the_terminal(launch, store, how):
    with launch(level=toml(ROOM)) as player:
        player.type("llq")
        player.wait_for("Potion bag")
        player.type(how) if isinstance(how, str) else player.process.send_signal(how)
        assert player.wait_for_exit() == 0
        assert_restored(player)
    assert saved(store) == ["floor 1, HP 40/40, time 2"]


@pytest.mark.parametrize("killed", [True, False], ids=["killed", "hung up"])
def test_a_run_outlives_its_window(launch, killed):
    with launch(level=toml(ROOM)) as player:
        player.type("lll")
        player.wait_for("Time 3 ")
        player.process.kill() if killed else player.hang_up()
        player.process.wait(HANG_SECONDS)
    with launch("--resume") as player:
        player.wait_for("Time 3 ")
        assert "HP 40/40" in player.text


def test_killing_the_window_after_a_death_does_not_undo_it(launch, store):
    with launch(level=toml("@A", hp=1, shield=0, A=ant("guard", "active"))) as player:
        player.type(".")
        player.wait_for("You die")
    assert saved(store) == []


def test_the_real_size_counts_and_can_change(launch):
    with launch(level=toml(ROOM), size=(70, 20), COLUMNS="100", LINES="50") as player:
        player.wait_for("This terminal is 70x20")
        player.resize(80, 24)
        player.wait_for("? help")
        assert player.screen.display[23].endswith("? help ")


def test_sixteen_colours_and_ascii(launch):
    level = toml(
        "@..ABC", A=ant("sentry", "concerned"), B=ant("guard", "active"), C=ant("worker", "lost")
    )
    with launch(level=level, TERM="xterm", PYTHONIOENCODING="ascii") as player:
        player.wait_for("? help")
        player.wait_for("@!!tgw")
        y = next(y for y, row in enumerate(player.screen.display) if "@" in row)
        x = player.screen.display[y].index("t")
        assert len({player.screen.buffer[y][x + n].fg for n in range(3)}) == 3
        assert player.output.isascii()
        assert b"38;5;" not in player.output
        assert b"\\u" not in player.output


def test_a_dumb_terminal_is_refused(launch):
    with launch(TERM="dumb") as player:
        assert player.wait_for_exit() == 2
        assert "TERM=dumb" in player.text


@pytest.mark.parametrize(
    ("junk", "message"), [("saves", "not a directory"), ("saves/games.db", "damaged")]
)
def test_an_unusable_save_directory_is_named_and_left_alone(launch, tmp_path, junk, message):
    path = tmp_path / junk
    path.parent.mkdir(exist_ok=True)
    path.write_text("somebody's notes, " * 20)
    with launch("--seed", 1, size=(300, 24)) as player:
        assert player.wait_for_exit() == 2
        assert message in player.text
    assert path.read_text() == "somebody's notes, " * 20


def test_ctrl_z_stops_the_whole_job_and_fg_redraws(tmp_path):
    # sh stands for make: a parent in the same job, which waits for the game.
    game = f"sh -c '{sys.executable} -m kusemono_tui --seed 1 --save-dir {tmp_path}; true'"
    with Player(program=["bash", "--norc", "-i"], PS1="prompt$ ") as player:
        player.type(f"{game}\r")
        player.wait_for("Time 0 ")
        player.type("\x1a")
        player.wait_for("Stopped")
        player.screen.reset()
        player.type("fg\r")
        player.wait_for("Shield 12/12")
        player.type(".S")
        player.wait_for("time 0.5")
