"""Holding your ground while the slimes come to you."""

from typing_extensions import override

from ...journeys.routine import Halt, Routine
from ...map.grid import Pos, crow_flight
from .. import numbers
from ..commands import Command, Wait
from ..prophecy import foresee
from ..view import View
from .guide import SewerGuide

_MOST_TURNS = 4 * numbers.SMELL


class Ambush(Routine[Command]):
    """It waits until a slime is beside you, and so it never costs a blow."""

    def __init__(self, guide: SewerGuide) -> None:
        super().__init__()
        self._guide, self._before = guide, guide.view
        self._places: list[object] = []  # of the slimes, at each turn

    @override
    def next_command(self) -> Command:
        view, has_begun = self._guide.view, bool(self._places)
        if beside := _beside_you(view):
            raise Halt("" if has_begun else "A slime is beside you already.", beside)
        if halt := self._halt or (has_begun and self._guide.news(self._before)):
            raise halt
        if view.has_goods_at(view.at):
            raise Halt("Waiting here would take what you stand on. {wait} does that.")
        if has_begun and (then := foresee(view, Wait()).after) and len(_beside_you(then)) > 1:
            raise Halt("You stop: several slimes are about to reach you together.")
        self._before = view
        self._places.append([slime.at for slime in view.slimes])
        is_still = self._places[-4:] == self._places[-1:] * 4
        if not view.slimes or is_still or len(self._places) > _MOST_TURNS:
            raise Halt("No slime that you see is coming.")
        return Wait()

    @override
    def may_pause_after(self, command: Command) -> bool:
        """It is over in a few turns, and the attack that follows may be typed ahead."""
        return False


def _beside_you(view: View) -> list[Pos]:
    return [slime.at for slime in view.slimes if crow_flight(slime.at, view.at) == 1]
