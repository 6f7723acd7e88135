"""The `random` bot."""

from ...rules.kusemono.commands import (
    Climb,
    Command,
    Move,
    Potion,
    Quaff,
    Swap,
    ToggleMode,
    Wait,
    Zap,
)
from ...rules.kusemono.view import View
from ...rules.map.grid import Direction
from ...rules.rng import Rng

_SPREAD = 14  # past the spellbook's reach and the map's edge, so that refusals are tried too


class Flailer:
    """Any command but resigning, which would end most runs before they had tried anything."""

    def __init__(self, seed: int) -> None:
        self._rng = Rng(seed).split()

    def choose(self, view: View) -> Command:
        rng = self._rng
        x, y = (centre + rng.between(-_SPREAD, _SPREAD) for centre in view.you.at)
        at = rng.choice([(x, y), *view.felt, *(ant.at for ant in view.ants)])
        commands: list[Command] = [Wait(), ToggleMode(), Climb(), Swap(at), Zap(at)]
        return rng.choice([*commands, *map(Quaff, Potion), *map(Move, Direction)])
