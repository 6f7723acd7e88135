"""The flags, and what is wrong with them."""

import argparse
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import NoReturn

from typing_extensions import override

from .. import __version__
from ..catalog import DEFAULT_GAME, GAMES
from ..rules.contract import MAX_SEED, USUAL_DIFFICULTIES, Difficulty, Edition, Ruleset
from ..rules.text import quoted, unknown
from ..storage import config, places

_BEGIN_NO_RUN = ("replay", "scores", "backup", "restore")


class BadInput(Exception):
    """The user's mistake: one plain message, and exit status 2."""


@dataclass
class Options:
    command: str | None = None
    game: str = DEFAULT_GAME
    hive: Edition | None = None
    assassin: str | None = None  # the hero
    seed: int | None = None
    scenario: Path | None = None
    resume: bool = False
    daily: bool = False
    difficulty: Difficulty | None = None
    name: str | None = None
    save_dir: Path | None = None
    theme: config.Theme | None = None
    ascii: bool = False
    screen_reader: bool = False
    bot: str = "expert"
    games: int = 100
    jobs: int | None = None
    json: bool = False
    verify: bool = False
    cast: Path | None = None
    file: Path = Path()

    @property
    def rules(self) -> Ruleset:
        """Of the edition that was asked for."""
        return GAMES[self.game].rules().editions[self.hive or Edition.CLASSIC]

    @property
    def data_dir(self) -> Path:
        return self.save_dir or places.save_directories()[0]

    @property
    def config_file(self) -> Path:
        return (self.save_dir or places.config_directory()) / config.FILE_NAME


class _Parser(argparse.ArgumentParser):
    @override
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message} (see {self.prog} --help)")


def parse(argv: Sequence[str] | None) -> Options:
    options = Options()
    words = list(sys.argv[1:] if argv is None else argv)
    # The manual spells it "-- version".
    if "--" in words and words[(dashes := words.index("--")) + 1 :][:1] == ["version"]:
        words[dashes : dashes + 2] = ["--version"]
    try:
        _parser(options).parse_args(words, options)
    except BadInput:
        _name_any_typo(words)
        raise
    # Checked here because argparse can't see a clash from one side of a subcommand to the other.
    starts = {
        "--seed": options.seed,
        "--scenario": options.scenario,
        "--resume": options.resume or None,
        "--daily": options.daily or None,
    }
    given = [flag for flag, value in starts.items() if value is not None]
    if len(given) > 1:
        raise BadInput(f"{' and '.join(given)} can't be used together")
    if options.command in _BEGIN_NO_RUN and given:
        raise BadInput(f"{options.command} begins no run, so it can't be used with {given[0]}")
    if options.difficulty and options.command not in _BEGIN_NO_RUN:
        entry = GAMES[options.game]
        if options.difficulty not in (offered := entry.rules().difficulties):
            raise BadInput(
                f"{entry.title} has no difficulty '{options.difficulty}'; "
                f"choose from {', '.join(offered)}"
            )
    if options.daily and options.difficulty not in (None, Difficulty.NORMAL):
        raise BadInput("--daily is the same normal run for everyone, so it takes no --difficulty")
    if options.difficulty and given in (["--scenario"], ["--resume"]):
        raise BadInput(f"--difficulty is for a new run, so it can't be used with {given[0]}")
    if options.resume and options.command:
        raise BadInput(f"{options.command} stores nothing, so it has no run to --resume")
    if options.hive is not None:
        _check_edition(options, options.hive)
    if options.assassin is not None:
        _check_hero(options, options.assassin)
    return options


def _check_edition(options: Options, edition: Edition) -> None:
    entry = GAMES[options.game]
    if options.command == "replay":
        raise BadInput("a replay knows its own hive, so it can't be used with --hive")
    if edition not in entry.rules().editions:
        raise BadInput(f"{entry.title} has no {edition} hive, so it takes no --hive {edition}")


def _check_hero(options: Options, name: str) -> None:
    entry = GAMES[options.game]
    casts = {edition: one.heroes for edition, one in entry.rules().editions.items() if one.heroes}
    if not casts:
        raise BadInput(f"{entry.title} has no choice of assassin, so it takes no --assassin")
    edition, heroes = next(iter(casts.items()))
    if name not in heroes:
        raise BadInput(f"--assassin: {unknown('assassin', name, heroes)}")
    if options.command in _BEGIN_NO_RUN:
        raise BadInput(f"{options.command} begins no run, so it can't be used with --assassin")
    if options.daily:
        raise BadInput("--daily has the same assassin for everyone, so it takes no --assassin")
    if options.resume:
        raise BadInput("--assassin is for a new run, so it can't be used with --resume")
    # A scenario may name its own hive, which is checked when it is read.
    if not options.rules.heroes and (options.hive or not options.scenario):
        raise BadInput(f"only the {edition} hive has assassins: use --hive {edition}")


def _name_any_typo(words: list[str]) -> None:
    """argparse would take the value of an unknown flag for a subcommand, and blame that."""
    flags = [f"--{option.name.replace('_', '-')}" for option in fields(Options)[1:-1]]
    flags += ["--help", "--version"]
    for flag in (word.partition("=")[0] for word in words if word.startswith("--")):
        if flag not in flags:
            raise BadInput(unknown("flag", flag, flags))


def _parser(usual: Options) -> argparse.ArgumentParser:
    # No defaults here: a subcommand's would overwrite a flag that was given before it.
    starts = _Parser(add_help=False, argument_default=argparse.SUPPRESS)
    starts.add_argument(
        "--seed", type=_seed, metavar="N", help="begin with seed N, from 0 to 2^64-1"
    )
    starts.add_argument("--scenario", type=_path, metavar="FILE", help="begin from a scenario file")
    starts.add_argument(
        "--difficulty",
        type=_difficulty,
        metavar="|".join(USUAL_DIFFICULTIES),
        help="of a new run (default: normal); Adventure Time also has impossible, "
        "and Enchanter has only normal",
    )
    starts.add_argument(
        "--assassin",
        type=str.lower,
        metavar="NAME",
        help="of a living run: dancer, listener, conjurer or fowler (default: by the seed)",
    )
    starts.add_argument("--daily", action="store_true", help="begin today's run, by UTC date")
    saves = _Parser(add_help=False, argument_default=argparse.SUPPRESS)
    saves.add_argument("--save-dir", type=_path, metavar="DIR", help="where all data is kept")
    where = _Parser(add_help=False, argument_default=argparse.SUPPRESS, parents=[saves])
    where.add_argument("--game", type=_game, metavar="ID", help=f"one of: {', '.join(GAMES)}")
    hives = _Parser(add_help=False, argument_default=argparse.SUPPRESS)
    hives.add_argument(
        "--hive",
        type=_edition,
        metavar="|".join(Edition),
        help="Kusemono by the manual (the default), or with an alarm, vaults and relics",
    )
    looks = _Parser(add_help=False, argument_default=argparse.SUPPRESS)
    looks.add_argument("--theme", type=_theme, help=f"one of: {', '.join(config.Theme)}")
    looks.add_argument("--ascii", action="store_true", help="draw with plain ASCII")
    looks.add_argument("--screen-reader", action="store_true", help="rest the cursor on the player")
    games = "\n".join(f"  {entry.id:<11}{entry.about}" for entry in GAMES.values())
    usual_places = f"The default save directory is:\n  {usual.data_dir}\n"
    usual_places += "Settings are read from config.toml in --save-dir, or else:\n"
    usual_places += f"  {usual.config_file}"

    parser = _Parser(
        prog="kusemono",
        parents=[hives, starts, where, looks],
        argument_default=argparse.SUPPRESS,
        allow_abbrev=False,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        description=f"Games for the terminal, chosen with --game (default: {DEFAULT_GAME}):\n"
        f"{games}\n\nWith no options, the title screen opens.",
        epilog=usual_places.replace("%(", "%%("),
    )
    parser.add_argument("--resume", action="store_true", help="continue the latest suspended run")
    parser.add_argument("--name", help="name a new character; with --resume, choose one")
    parser.add_argument("--version", action="version", version=f"kusemono {__version__}")
    commands = parser.add_subparsers(dest="command", title="commands", metavar="[COMMAND]")

    def command(name: str, does: str, more: str, *flags: _Parser) -> argparse.ArgumentParser:
        return commands.add_parser(
            name,
            parents=flags,
            argument_default=argparse.SUPPRESS,
            allow_abbrev=False,
            help=does,
            description=f"{does[0].upper()}{does[1:]}. {more}",
        )

    replies = "It writes a reply at the start and for each line. Nothing is stored."
    command(
        "agent", "play by JSON lines on standard input and output", replies, where, hives, starts
    )
    seeds = "They play the seeds from --seed up (default: 1). Nothing is stored."
    simulate = command("simulate", "let bots play many runs", seeds, where, hives, starts)
    simulate.add_argument(
        "--bot", metavar="NAME", help="a bot, several with commas between, or all (default: expert)"
    )
    simulate.add_argument("--games", type=_count, metavar="N", help="for each bot (default: 100)")
    simulate.add_argument(
        "--jobs", type=_count, metavar="J", help="processes (default: one a core)"
    )
    simulate.add_argument("--json", action="store_true", help="print a JSON object for each bot")
    replay = command("replay", "watch a run, check it, or film it", "", where, looks)
    replay.add_argument("file", type=_path, metavar="FILE", help="as the end screen named it")
    instead = replay.add_mutually_exclusive_group()
    instead.add_argument(
        "--cast", type=_path, metavar="OUT", help="write it as an asciicast, for asciinema"
    )
    instead.add_argument(
        "--verify", action="store_true", help="check that its commands give its result"
    )
    scores = command("scores", "list the finished runs", "", where, hives)
    scores.add_argument("--json", action="store_true", help="print a JSON list")
    safe = "It is safe while a game is open, and holds every game's runs and scores."
    backup = command("backup", "copy all runs to one file", safe, saves)
    backup.add_argument("file", type=_path, metavar="FILE", help="a new file, or an earlier backup")
    keeps = "It checks the file first, needs every game closed, and keeps what it replaces."
    restore = command("restore", "put a backup in place of all runs", keeps, saves)
    restore.add_argument("file", type=_path, metavar="FILE", help="a backup, or a copy of games.db")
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


def _edition(text: str) -> Edition:
    return Edition(_one_of("hive", text, list(Edition)))


def _theme(text: str) -> config.Theme:
    if theme := config.theme_named(text):
        return theme
    raise argparse.ArgumentTypeError(unknown("theme", text, config.Theme))


def _difficulty(text: str) -> Difficulty:
    return Difficulty(_one_of("difficulty", text, list(Difficulty)))
