"""The game that the flags ask for."""

import secrets

from ..rules.contract import MAX_SEED, AnyGame, BadScenario, Difficulty, Ruleset
from ..rules.formats.toml import MAX_FILE_BYTES
from ..storage.daily import daily_seed, today
from .options import BadInput, Options


def first_seed(options: Options, otherwise: int) -> int:
    if options.daily:
        return daily_seed(options.game, today())
    return otherwise if options.seed is None else options.seed


def new_game(rules: Ruleset, options: Options) -> tuple[AnyGame, int | None]:
    """A game and its seed. A scenario has no seed."""
    if options.scenario is None:
        seed = first_seed(options, secrets.randbelow(MAX_SEED + 1))
        return rules.new(seed, options.difficulty or Difficulty.NORMAL), seed
    try:
        with options.scenario.open("rb") as file:
            return rules.from_scenario(file.read(MAX_FILE_BYTES + 1)), None
    except OSError as error:
        raise BadInput(f"can't read the scenario {options.scenario}: {error.strerror}") from error
    except BadScenario as error:
        raise BadInput(f"{options.scenario}: {error}") from error
