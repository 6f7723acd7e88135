"""What a release stored or offered goes on working.

Each folder here was written by the first release of that format. Never change one: when a format
changes, add a migration and a new folder. Rules may be tuned, so only old facts are pinned.
"""

import json
import shutil
from importlib import import_module
from pathlib import Path

import msgspec
import pytest

from kusemono_tui.catalog import GAMES
from kusemono_tui.cli import main
from kusemono_tui.cli.options import parse
from kusemono_tui.rules import slime99
from kusemono_tui.rules.kusemono import Kusemono, Resign, Wait
from kusemono_tui.rules.kusemono.game import RULES
from kusemono_tui.storage.archive import replay_of
from kusemono_tui.storage.config import read_config
from kusemono_tui.storage.database import MIGRATIONS
from kusemono_tui.storage.records import finished_runs, lessons_won
from kusemono_tui.storage.replay_file import read_replay
from kusemono_tui.storage.run import Run
from kusemono_tui.ui.games.kusemono.keys import KEYS
from kusemono_tui.ui.input.keymap import FIXED, SHARED
from tests.cli.program import kusemono
from tests.runs import views_in

HERE = Path(__file__).parent
FORMATS = sorted(path for path in HERE.iterdir() if path.name.isdecimal())


@pytest.fixture
def folder():
    """Each later format has a file of tests for what it added."""
    return HERE / "1"


def holds(new, old):
    """Whether all of the old is in the new. Keys may have been added."""
    if isinstance(old, dict):
        return isinstance(new, dict) and all(k in new and holds(new[k], old[k]) for k in old)
    if isinstance(old, list):
        return isinstance(new, list) and len(new) == len(old) and all(map(holds, new, old))
    return new == old


def shape(value):
    """Its keys and types, without its values."""
    if isinstance(value, dict):
        return {key: shape(inner) for key, inner in value.items()}
    return list(map(shape, value[:1])) if isinstance(value, list) else type(value).__name__


def expected(folder):
    return json.loads((folder / "expected.json").read_text())


def test_the_present_format_has_a_folder():
    assert len(MIGRATIONS) == len(FORMATS)


def test_a_save_opens_whole_and_plays_to_a_replay(folder, store, capsys):
    store.directory.mkdir()
    shutil.copy(folder / "games.db", store.directory)
    was = expected(folder)
    assert main(["scores", "--json", "--save-dir", str(store.directory)]) == 0
    assert holds(json.loads(capsys.readouterr().out), was["scores"])
    assert lessons_won(store, "kusemono") == {"stab"}

    (suspended,) = store.suspended("kusemono")
    run = Run.resume(store, RULES, suspended.character)
    assert (run.name, run.character.seed, len(run.log)) == ("曲者", 2**64 - 1, was["log"])
    view = json.loads(msgspec.json.encode(run.view))
    assert holds(view, was["view"])
    run.act(Wait())
    run.act(Resign())
    run.close()
    runs, damaged = finished_runs(store, "kusemono")
    frames = [len(views_in(replay_of(store, run.character), RULES)) for run in runs]
    assert (sorted(frames), damaged) == (was["frames"], 0)


def test_a_replay_a_config_and_a_scenario_open(folder):
    replay = read_replay(folder / "run.replay")
    last = views_in(replay, RULES)[-1]
    assert [replay.outcome, last.fate, last.ticks] == expected(folder)["replay"]
    if replay.rules == RULES.revision:
        assert main(["replay", str(folder / "run.replay"), "--verify"]) == 0

    config = read_config(folder / "config.toml", {**SHARED, **KEYS}, FIXED)
    assert (config.theme, config.overlay, config.keys["why"]) == ("colour-blind", False, ("W",))
    view = Kusemono.from_scenario((folder / "level.toml").read_bytes()).view()
    assert (view.you.max_hp, view.stairs[0].ants[0].attitude) == (50, "concerned")


def test_the_agent_takes_the_old_commands_and_gives_the_old_keys(folder):
    talk = [json.loads(line) for line in (folder / "agent.jsonl").read_text().splitlines()]
    lines = "".join(json.dumps(turn["command"]) + "\n" for turn in talk[1:])
    replies = kusemono("agent", "--scenario", folder / "level.toml", stdin=lines.encode()).stdout
    for line, turn in zip(replies.splitlines(), talk, strict=True):
        reply, old = json.loads(line), turn["reply"]
        assert holds(shape(reply), shape(old)), turn["command"]
        assert [e["kind"] for e in reply["events"]] == [e["kind"] for e in old["events"]]


@pytest.mark.parametrize(
    "words",
    [
        "--seed 18446744073709551615 --name A --difficulty hard --theme light --game kusemono",
        "--resume --save-dir d --ascii --screen-reader --theme colour-blind",
        "--scenario f --theme monochrome",
        "--daily --theme dark",
        "agent --seed 0 --difficulty easy --game kusemono --save-dir d",
        "agent --scenario f",
        "agent --daily",
        "simulate --bot expert,random --games 2 --seed 3 --jobs 1 --json --difficulty normal",
        "simulate --bot all --scenario f --game kusemono",
        "replay f --verify --game kusemono --save-dir d --theme light --ascii",
        "scores --json --game kusemono --save-dir d",
    ],
)
def test_the_command_line_takes_its_released_flags(words):
    first = words.split()[0]
    assert parse(words.split()).command == (None if first.startswith("-") else first)


def test_simulate_and_the_python_names_stay(folder):
    was = expected(folder)
    printed = kusemono("simulate", "--games", 1, "--scenario", folder / "level.toml", "--json")
    assert holds(shape(json.loads(printed.stdout)), was["simulate"])
    assert GAMES["kusemono"].bots().keys() >= set(was["bots"])
    for module, names in was["names"].items():
        assert set(import_module(module).__all__) >= set(names)


def test_a_slime99_save_and_replay_open(folder, store):
    store.directory.mkdir()
    shutil.copy(folder / "games.db", store.directory)
    rules, (suspended,) = GAMES["slime99"].rules(), store.suspended("slime99")
    run = Run.resume(store, rules, suspended.character)
    assert holds(
        json.loads(msgspec.json.encode(run.view, order="deterministic")),
        expected(folder)["slime99"],
    )
    run.act(slime99.Wait())
    run.close()
    assert len(views_in(read_replay(folder / "slime99.replay"), rules)) == 62
