import sys
import termios

from kusemono_tui.catalog import GAMES


def saved(store):
    """The time in each suspended run, of any game."""
    return [float(run.summary.split()[-1]) for id in GAMES for run in store.suspended(id)]


def assert_restored(player):
    assert termios.tcgetattr(player.slave) == player.modes_before
    modes = (("?1049h", "?1049l"), ("?25l", "?25h"), ("?2004h", "?2004l"), ("?1007l", "?1007h"))
    for taken, given_back in modes:
        assert player.output.rindex(given_back.encode()) > player.output.rindex(taken.encode())
    assert b"Traceback" not in player.output


def game_after(preamble):
    """The real program, with a fault set up in its process first."""
    start = "from kusemono_tui.cli import main; raise SystemExit(main())"
    return [sys.executable, "-c", f"{preamble}\n{start}"]
