"""The flags, and what is wrong with them."""

import argparse
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import NoReturn

from platformdirs import user_data_path

from .. import __version__
from ..catalog import DEFAULT_GAME, GAMES
from ..rules.contract import MAX_SEED, Difficulty
from ..rules.text import quoted, unknown


class BadInput(Exception):
    """The user's mistake: one plain message, and exit status 2."""


@dataclass
class Options:
    command: str | None = None
    game: str = DEFAULT_GAME
    seed: int | None = None
    scenario: Path | None = None
    resume: bool = False
    difficulty: Difficulty | None = None
    name: str | None = None
    save_dir: Path = field(default_factory=lambda: user_data_path("kusemono", appauthor=False))
    bot: str = "expert"
    games: int = 100
    jobs: int | None = None
    json: bool = False


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message} (see {self.prog} --help)")


def parse(argv: Sequence[str] | None) -> Options:
    options = Options()
    words = list(sys.argv[1:] if argv is None else argv)
    try:
        _parser(options.save_dir).parse_args(words, options)
    except BadInput:
        _name_any_typo(words)
        raise
    # Checked here because argparse can't see a clash from one side of a subcommand to the other.
    starts = {
        "--seed": options.seed,
        "--scenario": options.scenario,
        "--resume": options.resume or None,
    }
    given = [flag for flag, value in starts.items() if value is not None]
    if len(given) > 1:
        raise BadInput(f"{' and '.join(given)} can't be used together")
    if options.difficulty and given and given != ["--seed"]:
        raise BadInput(f"--difficulty is for a new hive, so it can't be used with {given[0]}")
    if options.resume and options.command:
        raise BadInput(f"{options.command} stores nothing, so it has no run to --resume")
    return options


def _name_any_typo(words: list[str]) -> None:
    """argparse would take the value of an unknown flag for a subcommand, and blame that."""
    flags = [f"--{option.name.replace('_', '-')}" for option in fields(Options)[1:]]
    flags += ["--help", "--version"]
    for flag in (word.partition("=")[0] for word in words if word.startswith("--")):
        if flag not in flags:
            raise BadInput(unknown("flag", flag, flags))


def _parser(save_dir: Path) -> argparse.ArgumentParser:
    # No defaults here: a subcommand's would overwrite a flag that was given before it.
    common = _Parser(add_help=False, argument_default=argparse.SUPPRESS)
    common.add_argument("--seed", type=_seed, metavar="N", help="begin in hive N, from 0 to 2^64-1")
    common.add_argument("--scenario", type=_path, metavar="FILE", help="begin in a hand-made level")
    common.add_argument(
        "--difficulty",
        type=_difficulty,
        metavar="|".join(Difficulty),
        help="of a new hive (default: normal)",
    )
    common.add_argument("--game", type=_game, metavar="ID", help=f"one of: {', '.join(GAMES)}")
    common.add_argument("--save-dir", type=_path, metavar="DIR", help="where runs are kept")

    parser = _Parser(
        prog="kusemono",
        parents=[common],
        argument_default=argparse.SUPPRESS,
        allow_abbrev=False,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        description="Sneak into a hive of mutant ants and stab the Queen.\n"
        "With no options, the title screen opens.",
        epilog=f"The default save directory is:\n  {str(save_dir).replace('%', '%%')}",
    )
    parser.add_argument("--resume", action="store_true", help="continue the latest suspended run")
    parser.add_argument("--name", help="name a new character; with --resume, choose one")
    parser.add_argument("--version", action="version", version=f"kusemono {__version__}")
    commands = parser.add_subparsers(dest="command", title="commands", metavar="[COMMAND]")
    commands.add_parser(
        "agent",
        parents=[common],
        allow_abbrev=False,
        help="play by JSON lines on standard input and output",
        description="Write a reply at the start and for each JSON line read. Nothing is stored.",
    )
    simulate = commands.add_parser(
        "simulate",
        parents=[common],
        argument_default=argparse.SUPPRESS,
        allow_abbrev=False,
        help="let bots play many runs",
        description="Bots play the seeds from --seed up (default: 1). Nothing is stored.",
    )
    simulate.add_argument(
        "--bot", metavar="NAME", help="a bot, several with commas between, or all (default: expert)"
    )
    simulate.add_argument("--games", type=_count, metavar="N", help="for each bot (default: 100)")
    simulate.add_argument(
        "--jobs", type=_count, metavar="J", help="processes (default: one a core)"
    )
    simulate.add_argument("--json", action="store_true", help="print a JSON object for each bot")
    return parser


def _whole_number(text: str, low: int, high: int) -> int:
    digits = text.strip()
    if digits.isascii() and digits.isdecimal() and len(digits) < 99 and low <= int(digits) <= high:
        return int(digits)
    raise argparse.ArgumentTypeError(f"{quoted(text)} is not a whole number from {low} to {high}")


def _seed(text: str) -> int:
    return _whole_number(text, 0, MAX_SEED)


def _count(text: str) -> int:
    return _whole_number(text, 1, 1_000_000)


def _path(text: str) -> Path:
    if not text:
        raise argparse.ArgumentTypeError("the path is empty")
    try:
        # A shell leaves the tilde of --flag=~/path alone.
        return Path(text).expanduser()
    except RuntimeError:
        return Path(text)


def _one_of(what: str, text: str, names: Iterable[str]) -> str:
    if text.lower() not in names:
        raise argparse.ArgumentTypeError(unknown(what, text, names))
    return text.lower()


def _game(text: str) -> str:
    return _one_of("game", text, GAMES)


def _difficulty(text: str) -> Difficulty:
    return Difficulty(_one_of("difficulty", text, list(Difficulty)))
