"""The living hive through each subcommand."""

import asyncio
import io
import json
from types import SimpleNamespace

import msgspec
import pytest

from kusemono_tui.cli import main
from kusemono_tui.cli.par import par_for
from kusemono_tui.rules import Edition
from kusemono_tui.rules.kusemono import Assassin, Kusemono, Resign
from kusemono_tui.rules.kusemono.game import LIVING_RULES, RULES
from kusemono_tui.storage.archive import replay_of
from kusemono_tui.storage.crash import report_of
from kusemono_tui.storage.daily import daily_seed, today
from kusemono_tui.storage.records import pars
from kusemono_tui.storage.replay_file import packed, unpack
from kusemono_tui.storage.run import Run
from kusemono_tui.storage.store import Character
from tests.games import HEIST, LIVING_LEVEL
from tests.runs import played, record_of, views_in
from tests.scenes import command, scene, toml

LIVING = 'hive = "living"\n'


@pytest.fixture
def program(capsys, monkeypatch):
    def program(*words, stdin="", status=0):
        monkeypatch.setattr("sys.stdin", SimpleNamespace(buffer=io.BytesIO(stdin.encode())))
        assert main(list(map(str, words))) == status
        out, error = capsys.readouterr()
        return error if status else out

    return program


@pytest.fixture
def level(tmp_path):
    def level(source):
        (tmp_path / "level.toml").write_text(source)
        return "--scenario", tmp_path / "level.toml"

    return level


def replies(printed):
    return [json.loads(line) for line in printed.splitlines()]


def as_lines(commands):
    return "".join(msgspec.json.encode(one).decode() + "\n" for one in commands)


def test_the_agent_robs_takes_and_uses(program, level):
    talk = replies(program("agent", *level(LIVING_LEVEL), stdin=as_lines(HEIST)))
    assert [reply["refused"] for reply in talk] == [None] * len(talk)
    assert talk[2]["view"]["offer"] == ["pebbles", "antennae", "cloak"]
    assert talk[3]["view"]["relics"] == ["blowpipe", "resin", "thread", "pebbles"]
    view = talk[5]["view"]
    assert (view["knot"], view["seals"][0]["at"]) == ([1, 1], [1, 2])
    assert (view["ground"][2][1], view["map"][2][1]) == ("-", "#")
    assert set("".join(view["map"])) <= set("#.<> ")


def test_a_program_that_knows_only_the_released_commands_robs_a_casket_and_wins(program, level):
    lines = as_lines(map(command, "hslll"))
    last = replies(program("agent", *level(LIVING + toml("$@%%Q")), stdin=lines))[-1]
    assert (last["outcome"], last["view"]["relics"]) == ("won", ["sandals"])


@pytest.mark.parametrize(
    ("line", "refusal"),
    [
        ('{"do": "take"}', "No relic is on offer"),
        ('{"do": "use", "relic": "resin"}', "You carry no Resin pot"),
        ('{"do": "take", "relic": "clok"}', 'take takes "relic", one of sandals awl'),
    ],
)
def test_the_classic_hive_refuses_the_living_commands(program, level, line, refusal):
    assert refusal in replies(program("agent", *level(toml("@")), stdin=line))[1]["refused"]


@pytest.mark.parametrize(
    ("source", "flags", "wanted"),
    [
        (toml("@"), "", ("classic", None)),
        (toml("@"), "--hive living", ("living", None)),
        (toml("@"), "--hive Living --assassin Fowler", ("living", "fowler")),
        (LIVING + toml("@"), "--assassin fowler", ("living", "fowler")),
        (LIVING_LEVEL, "--hive living --assassin fowler", ("living", "fowler")),
    ],
    ids=range(5),
)
def test_the_flags_fill_in_what_a_scenario_leaves_out(program, level, source, flags, wanted):
    (reply,) = replies(program("agent", *level(source), *flags.split()))
    assert (reply["view"]["hive"], reply["view"]["assassin"]) == wanted


@pytest.mark.parametrize(
    ("source", "flags", "message"),
    [
        (LIVING_LEVEL, "--hive classic", "it is set in the living hive"),
        (LIVING_LEVEL, "--assassin dancer", "its assassin is the fowler"),
        ('hive = "classic"\n' + toml("@"), "--hive living", "it is set in the classic hive"),
        (toml("@"), "--assassin dancer", "which has no choice of --assassin"),
    ],
    ids=range(4),
)
def test_the_flags_must_not_contradict_a_scenario(program, level, source, flags, message):
    assert message in program("agent", *level(source), *flags.split(), status=2)


def test_simulate_takes_the_assassins_in_turn_or_keeps_to_one(program):
    words = ("simulate", "--hive", "living", "--bot", "random", "--jobs", 1, "--seed", 3)
    report = json.loads(program(*words, "--games", 2, "--json"))
    assert [run["score"]["hero"] for run in report["runs"]] == ["fowler", "dancer"]
    assert report["assassins"] == {name: {"games": 1, "wins": 0} for name in ("dancer", "fowler")}
    shown = program(*words, "--games", 1, "--assassin", "listener")
    assert shown.startswith("kusemono, living hive, listener, normal, seeds 3 to 3")


def test_living_runs_rank_apart_by_victory_depth_least_alarm_and_time(program, store):
    def hive(alarm):
        source = toml("@#\n#Q", "<", on=">", mode="running", assassin="listener")
        game = Kusemono.from_scenario(f"{LIVING}alarm = {alarm}\n{source}")
        game._hive.here.ants[0].confused = True
        return game

    played(store, hive(0), "Q", "shallow", 1)
    played(store, hive(9), "> Q", "loud", 1)
    played(store, hive(0), "> . . Q", "quiet and slow", 1)
    played(store, hive(0), "> Q", "quiet", 1)
    played(store, hive(20), "n", "winner", 1)
    played(store, scene("@"), "Q", "classic", 1)
    words = ("scores", "--save-dir", store.directory)
    runs = json.loads(program(*words, "--hive", "living", "--json"))
    assert [run["name"] for run in runs] == ["winner", "quiet", "quiet and slow", "loud", "shallow"]
    living = {"hive": "living", "assassin": "listener", "alarm": 20, "robbed": 0, "relics": ["awl"]}
    assert runs[0].items() >= (living | {"game": "kusemono", "rank": 1}).items()
    table = " ".join(program(*words, "--hive", "living").split())
    assert "1 winner listener won 1 20 1 0 awl seed 1" in table
    (classic,) = json.loads(program(*words, "--json"))
    assert (classic["name"], classic["rank"], classic.keys() & living) == ("classic", 1, set())


def test_par_is_asked_of_the_living_hive_and_kept_with_its_scores(store, monkeypatch):
    real = asyncio.create_subprocess_exec
    monkeypatch.setattr(  # The expert would take seconds.
        asyncio, "create_subprocess_exec", lambda *a, **k: real(*a, "--bot", "random", **k)
    )
    character = Character("id", "kusemono", "Aki", 3, "2026-01-02", Edition.LIVING)
    par = asyncio.run(par_for(store, character))
    assert (par.score.edition, par.score.hero) == ("living", "fowler")
    assert (pars(store, LIVING_RULES.shelf), pars(store, RULES.shelf)) == ({"2026-01-02": par}, {})


def test_the_living_daily_seed_never_changes():
    assert daily_seed(LIVING_RULES.shelf, "2026-01-02") == 4935248724090322076


def test_a_replay_with_a_break_in_it_shows_all_that_the_player_saw(program, store, tmp_path):
    run = Run.begin(store, RULES, Kusemono.from_scenario(LIVING_LEVEL), "Aki", None)
    views = [run.view]
    for one in [*HEIST, Resign()]:
        if run.view.offer:
            run.close()
            run = Run.resume(store, RULES, store.suspended(LIVING_RULES.shelf)[0].character)
        run.act(one)
        views.append(run.view)
    run.close()
    (tmp_path / "run.replay").write_bytes(data := packed(replay_of(store, run.character)))
    replay = unpack(data)
    seen = views_in(replay, RULES)
    assert seen == [msgspec.structs.replace(view, danger=()) for view in views]
    assert (replay.format, replay.rules) == (3, LIVING_RULES.revision)
    said = program("replay", tmp_path / "run.replay", "--verify")
    assert ("Aki the Fowler resigned" in said, "other rules" in said) == (True, False)


def test_a_daily_replay_verifies_only_with_the_days_assassin_and_its_true_alarm(
    program, store, tmp_path
):
    def verify(run, status=0, **changes):
        record = record_of(store, run)
        record["score"] |= changes
        (tmp_path / "run.replay").write_text(json.dumps(record))
        return program("replay", tmp_path / "run.replay", "--verify", status=status)

    daily = Run.daily(store, LIVING_RULES, "Aki")
    daily.act(Resign())
    daily.close()
    assert "Verified" in verify(daily)
    assert "don't give its result" in verify(daily, 1, alarm=-1)
    assert "no such hive or assassin" in verify(daily, 2, hero="ninja")
    seed, other = daily.character.seed, next(a for a in Assassin if a != daily.view.assassin)
    game = Kusemono.new(seed, hive="living", assassin=other)
    assert "doesn't begin as seed" in verify(played(store, game, "Q", "Ren", seed, today()), 1)


def test_a_crash_reports_line_plays_the_run_again(program, store):
    run = played(store, Kusemono.new(1, hive="living", assassin="fowler"), ". s .", seed=1)
    report = report_of(RuntimeError(), run).splitlines()
    (line,) = (line for line in report if "| kusemono " in line)
    commands = "\n".join(line for line in report if line.startswith('{"do"'))
    last = replies(program(*line.partition("| kusemono ")[2].split(), stdin=commands))[-1]
    assert last["view"] == json.loads(msgspec.json.encode(run.view, order="deterministic"))
