"""One bot playing one run to its end."""

from contextlib import suppress

from msgspec import Struct

from ..rules.contract import AnyGame, Refused, Ruleset, Score, digest
from . import Bot

STALLED = "stalled"


class Trial(Struct, frozen=True):
    seed: int
    outcome: str
    commands: int  # refused ones too, or a bot that insists on one would never stop
    digest: str
    place: str
    score: Score


def play_out(game: AnyGame, bot: Bot, seed: int, cap: int = Ruleset.command_cap) -> Trial:
    commands = 0
    while game.outcome is None and commands < cap:
        commands += 1
        with suppress(Refused):
            game.apply(bot.choose(game.view()))
    outcome = str(game.outcome or STALLED)
    return Trial(seed, outcome, commands, digest(game.encode()), game.place(), game.score())
