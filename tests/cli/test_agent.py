import json
import subprocess
import sys

import pytest

from tests.cli.program import kusemono
from tests.scenes import toml

WAIT = b'{"do": "wait"}\n'


@pytest.fixture
def agent(tmp_path):
    def talk(lines, picture="#@.Q#"):
        path = tmp_path / "level.toml"
        path.write_text(toml(picture))
        result = kusemono("agent", "--scenario", path, stdin=lines)
        assert (result.returncode, result.stderr) == (0, b"")
        return [json.loads(line) for line in result.stdout.splitlines()]

    return talk


def test_a_run_from_the_first_reply_to_a_command_after_the_end(agent):
    east = b'{"do": "move", "dir": "e"}\n'
    first, _, _, won, late = agent(b'{"do": "toggle_mode"}\n' + east * 3)
    assert (first["refused"], first["outcome"]) == (None, None)
    assert won["events"][0] == {"kind": "stabbed", "text": "You stab the Queen."}
    assert (won["outcome"], late["refused"], late["events"]) == ("won", "The run is over.", [])
    assert late["view"] == won["view"]


def test_the_view_has_the_promised_shape(agent):
    view = agent(b"", "#@.t#")[0]["view"]
    promised = {
        "floor": 1,
        "ticks": 0,
        "felt": [],
        "stairs": [],
        "last_known": None,
        "map": ["#...#"],
        "danger": [[1, 0, 3], [2, 0, 3]],
    }
    you = {
        "at": [1, 0],
        "hp": 40,
        "max_hp": 40,
        "shield": 12,
        "max_shield": 12,
        "power": 6,
        "mode": "searching",
        "steps_left": 1,
        "search_range": 0,
        "haste_turns": 0,
        "noticed": False,
    }
    ant = {"id": 1, "at": [3, 0], "caste": "sentry", "attitude": "uninterested", "hp": 18}
    assert promised.items() <= view.items()
    assert you.items() <= view["you"].items()
    assert ant.items() <= view["ants"][0].items()


def test_every_command_is_understood(agent):
    commands = [
        {"do": "swap", "at": [2, 0]},
        {"do": "zap", "at": [2, 0]},
        {"do": "quaff", "potion": "speed"},
        {"do": "climb"},
        {"do": "wait"},
        {"do": "resign"},
    ]
    replies = agent("\n".join(map(json.dumps, commands)).encode(), "#@.#")[1:]
    assert [reply["refused"] or reply["events"][0]["kind"] for reply in replies] == [
        "fizzled",
        "burst",
        "The potion bag needs at least 1 shield. A kill will recharge it.",
        "There is no stair here.",
        "waited",
        "resigned",
    ]


def test_each_malformed_line_is_refused_with_its_cause_and_the_program_goes_on(agent):
    lines = {
        b"": "empty",
        b"wait": "not JSON",
        b'{"do": "\xe9"}': "not JSON",
        b"[" * 60000: "not JSON",
        b"[]": 'an object with "do"',
        b'{"do": ["wait"]}': 'an object with "do"',
        b'{"do": "mvoe"}': "did you mean 'move'?",
        b'{"do": "move"}': 'takes "dir", one of n ne e',
        b'{"do": "move", "dir": "up"}': "'up'",
        b'{"do": "wait", "for": 2}': "takes no arguments",
        b'{"do": "zap", "at": [1.5, 0]}': "a position [x, y]",
        b'{"do": "zap", "at": [true, 0]}': "a position [x, y]",
        b'{"do": "zap", "at": [1, 99999999999999999999999]}': "edge of the map",
        b" " * 65536 + WAIT.strip(): "64 KB",
        b"x" * 1_000_000: "64 KB",
    }
    first, *refusals, last = agent(b"\n".join(lines) + b"\n" + WAIT)
    for reply, cause in zip(refusals, lines.values(), strict=True):
        assert cause in reply["refused"]
        assert (reply["events"], reply["view"]) == ([], first["view"])
    assert last["refused"] is None


def test_a_byte_order_mark_crlf_and_a_line_at_the_limit_are_fine(agent):
    lines = b"\xef\xbb\xbf" + WAIT + WAIT.strip().ljust(65536) + b"\r\n" + WAIT.strip()
    assert [reply["view"]["ticks"] for reply in agent(lines, "@")] == [0, 2, 4, 6]


def test_it_stores_nothing_loads_no_textual_and_keeps_the_seed_whole(tmp_path):
    result = kusemono("agent", "--seed", 2**64 - 1, stdin=WAIT, python=["-X", "importtime"])
    assert json.loads(result.stdout.splitlines()[0])["seed"] == str(2**64 - 1)
    assert b"msgspec" in result.stderr
    assert b"textual" not in result.stderr
    assert list(tmp_path.iterdir()) == []


def test_each_reply_is_flushed_and_a_closed_pipe_shows_no_traceback():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-m", "kusemono_tui", "agent"], **pipes) as process:
        process.stdout.readline()
        process.stdin.write(WAIT)
        process.stdin.flush()
        assert json.loads(process.stdout.readline())["view"]["ticks"] == 2
        process.stdout.close()
        process.stdin.write(WAIT)
        process.stdin.close()
        assert (process.wait(30), process.stderr.read()) == (1, b"")
