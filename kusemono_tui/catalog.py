"""The games by id. Nothing of a game is imported until it is chosen."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from .bots import Bots
from .rules.contract import Ruleset

if TYPE_CHECKING:
    from .ui.front import Front


class Entry(NamedTuple):
    rules: Callable[[], Ruleset]
    front: Callable[[], "Front"]
    bots: Callable[[], Bots]


def _kusemono_rules() -> Ruleset:
    from .rules.kusemono.game import RULES

    return RULES


def _kusemono_front() -> "Front":
    from .ui.kusemono.front import FRONT

    return FRONT


def _kusemono_bots() -> Bots:
    from .bots.kusemono import BOTS

    return BOTS


DEFAULT_GAME = "kusemono"
GAMES = {"kusemono": Entry(_kusemono_rules, _kusemono_front, _kusemono_bots)}
