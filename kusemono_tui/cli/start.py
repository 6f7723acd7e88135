"""The game that the flags ask for."""

import secrets
from pathlib import Path

from ..rules.contract import MAX_SEED, AnyGame, BadScenario, Difficulty
from ..rules.formats.toml import MAX_FILE_BYTES
from ..storage.daily import daily_seed, today
from .options import BadInput, Options


def first_seed(options: Options, otherwise: int) -> int:
    if options.daily:
        return daily_seed(options.rules.shelf, today())
    return otherwise if options.seed is None else options.seed


def new_game(options: Options) -> tuple[AnyGame, int | None]:
    """A game and its seed. A scenario has no seed."""
    if options.scenario is not None:
        return _scenario(options.scenario, options), None
    rules = options.rules.with_hero(options.assassin)
    seed = first_seed(options, secrets.randbelow(MAX_SEED + 1))
    return rules.new(seed, options.difficulty or Difficulty.NORMAL), seed


def _scenario(path: Path, options: Options) -> AnyGame:
    try:
        with path.open("rb") as file:
            return _as_the_flags_ask(file.read(MAX_FILE_BYTES + 1), options)
    except OSError as error:
        raise BadInput(f"can't read the scenario {path}: {error.strerror}") from error
    except BadScenario as error:
        raise BadInput(f"{path}: {error}") from error


def _as_the_flags_ask(source: bytes, options: Options) -> AnyGame:
    """The flags fill in what the file leaves out, and must not contradict it."""
    game = options.rules.from_scenario(source)
    edition, hero = game.score().edition, game.score().hero
    if options.hive not in (None, edition):
        raise BadScenario(f"it is set in the {edition} hive, so it takes no --hive {options.hive}")
    if options.assassin in (None, hero):
        return game
    if hero is not None:
        raise BadScenario(f"its assassin is the {hero}, so it takes no other --assassin")
    rules = options.rules.editions[edition]
    if not rules.heroes:
        raise BadScenario(f"it is set in the {edition} hive, which has no choice of --assassin")
    return rules.with_hero(options.assassin).from_scenario(source)
