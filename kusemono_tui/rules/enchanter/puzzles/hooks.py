"""The five ways in which a puzzle can have its say."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from ..state import Act, Turn
from ..story.kinds import NOTHING

# By verb or spell, and thing. One that returns True lets the ordinary verb go ahead.
Answers = Mapping[tuple[str, str], Callable[[Turn, Act], bool | None]]
# By room and direction. One that returns True lets you through.
Gates = Mapping[tuple[str, str], Callable[[Turn], bool | None]]
Orders = Mapping[str, Callable[[Turn, Act], None]]


class Hooks(NamedTuple):
    answers: Answers = NOTHING  # here a key may have several verbs, and things with commas between
    gates: Gates = NOTHING
    orders: Orders = NOTHING
    each_turn: Callable[[Turn], None] | None = None
    # For any act of yours, even one with no thing. True means that it is done, and took a turn.
    before: Callable[[Turn, Act], bool] | None = None
