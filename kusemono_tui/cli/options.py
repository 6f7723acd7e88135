"""The flags, and what is wrong with them."""

import argparse
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NoReturn

from platformdirs import user_data_path

from .. import __version__
from ..catalog import DEFAULT_GAME, GAMES
from ..rules.contract import MAX_SEED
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
    name: str | None = None
    save_dir: Path = field(default_factory=lambda: user_data_path("kusemono", appauthor=False))


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message} (see {self.prog} --help)")


def parse(argv: Sequence[str] | None) -> Options:
    options = Options()
    _parser(options.save_dir).parse_args(argv, options)
    # Checked here because argparse can't see a clash from one side of a subcommand to the other.
    starts = {
        "--seed": options.seed,
        "--scenario": options.scenario,
        "--resume": options.resume or None,
    }
    given = [flag for flag, value in starts.items() if value is not None]
    if len(given) > 1:
        raise BadInput(f"{' and '.join(given)} can't be used together")
    if options.resume and options.command:
        raise BadInput(f"{options.command} stores nothing, so it has no run to --resume")
    return options


def _parser(save_dir: Path) -> argparse.ArgumentParser:
    # No defaults here: a subcommand's would overwrite a flag that was given before it.
    common = _Parser(add_help=False, argument_default=argparse.SUPPRESS)
    common.add_argument("--seed", type=_seed, metavar="N", help="begin in hive N, from 0 to 2^64-1")
    common.add_argument("--scenario", type=_path, metavar="FILE", help="begin in a hand-made level")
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
    return parser


def _seed(text: str) -> int:
    digits = text.strip()
    if not (
        digits.isascii() and digits.isdecimal() and len(digits) < 99 and int(digits) <= MAX_SEED
    ):
        raise argparse.ArgumentTypeError(
            f"{quoted(text)} is not a whole number from 0 to {MAX_SEED}"
        )
    return int(digits)


def _path(text: str) -> Path:
    if not text:
        raise argparse.ArgumentTypeError("the path is empty")
    try:
        # A shell leaves the tilde of --flag=~/path alone.
        return Path(text).expanduser()
    except RuntimeError:
        return Path(text)


def _game(text: str) -> str:
    if text.lower() not in GAMES:
        raise argparse.ArgumentTypeError(unknown("game", text, GAMES))
    return text.lower()
