import pytest
from platformdirs import user_data_path

from kusemono_tui import __version__
from kusemono_tui.cli import main
from kusemono_tui.cli.options import parse
from kusemono_tui.rules.kusemono import Assassin
from tests.cli.program import kusemono


def test_help_gives_the_default_save_directory():
    result = kusemono("--help")
    assert result.returncode == 0
    assert str(user_data_path("kusemono")) in result.stdout.decode()


@pytest.mark.parametrize("command", [[], ["agent"], ["simulate"], ["replay"], ["scores"]], ids=str)
def test_help_speaks_of_hives_only_where_it_lists_the_games(command, capsys):
    with pytest.raises(SystemExit):
        parse(["--game", "enchanter", *command, "--help"])
    lines = capsys.readouterr().out.splitlines()
    first_words = [line.split()[0] for line in lines if " hive" in line]
    assert first_words == ([] if command else ["kusemono"])


def test_help_names_every_assassin(capsys):
    with pytest.raises(SystemExit):
        parse(["--help"])
    shown = capsys.readouterr().out
    assert [name for name in Assassin if name not in shown] == []


@pytest.mark.parametrize("words", ["--version", "-- version", "--game torpg -- version"])
def test_version_also_as_the_manual_spells_it(words):
    result = kusemono(*words.split())
    assert (result.returncode, result.stdout.decode()) == (0, f"kusemono {__version__}\n")


@pytest.mark.parametrize("words", ["--seed 0 agent", "agent --seed 0"])
def test_a_flag_may_stand_on_either_side_of_the_subcommand(words):
    options = parse(words.split())
    assert (options.command, options.seed) == ("agent", 0)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--seed", "-1"], "'-1' is not a whole number from 0 to 18446744073709551615"),
        (["--seed", str(2**64)], "is not a whole number"),
        (["--seed", "1.5"], "is not a whole number"),
        (["--seed", "9" * 5000], "is not a whole number"),
        (["--seed", "1", "--resume"], "--seed and --resume can't be used together"),
        (["--seed", "0", "agent", "--scenario", "x"], "can't be used together"),
        (["--resume", "agent"], "stores nothing"),
        (["--scenario", "missing.toml"], "missing.toml: No such file"),
        (["--scenario", "tests"], "tests: Is a directory"),
        (["--scenario", "pyproject.toml"], "pyproject.toml: line 1: unknown key 'build-system'"),
        (["--game", "kusemno"], "did you mean 'kusemono'?"),
        (["--name", " "], "--name takes 1 to 40 characters"),
        (["--save-dir", ""], "the path is empty"),
        (["--\x1b[2J"], "unknown flag '--?[2J'"),
        (["--sed", "3"], "unknown flag '--sed': did you mean '--seed'?"),
        (["--difficulty", "hrad"], "did you mean 'hard'?"),
        (["--difficulty", "hard", "--resume"], "can't be used with --resume"),
        (["simulate", "--bot", "expret"], "did you mean 'expert'?"),
        (["simulate", "--games", "0"], "'0' is not a whole number from 1"),
        (["simulate", "--seed", str(2**64 - 1), "--games", "2"], "would pass the last seed"),
        (["simulate", "--scenario", "missing.toml"], "No such file"),
        ([], "needs a terminal"),
        (["--hive", "livng"], "did you mean 'living'?"),
        (["--hive", "living", "--game", "torpg"], "TORPG has no living hive"),
        (["--assassin", "dancer", "--game", "torpg"], "TORPG has no choice of assassin"),
        (["--assassin", "dancer"], "only the living hive has assassins: use --hive living"),
        (["--hive", "living", "agent", "--assassin", "dancr"], "did you mean 'dancer'?"),
        (["--hive", "living", "--assassin", "dancer", "--daily"], "same assassin for everyone"),
        (["--hive", "living", "--assassin", "dancer", "--resume"], "is for a new run"),
        (["--hive", "living", "--assassin", "dancer", "scores"], "scores begins no run"),
        (["--hive", "living", "replay", "x"], "a replay knows its own hive"),
    ],
    ids=range(31),
)
def test_a_mistake_gets_one_plain_line_and_status_2_and_nothing_is_written(
    arguments, message, capsys, tmp_path
):
    assert main(arguments) == 2
    out, error = capsys.readouterr()
    assert (out, error.count("\n")) == ("", 1)
    assert message in error
    assert list(tmp_path.iterdir()) == []
