"""Damage, floating up from where it was done."""

from typing import NamedTuple

from ....rules.torpg.state import Blow

FRAME_SECONDS = 0.22
FRAMES = 3


class Float(NamedTuple):
    blow: Blow
    age: int  # in frames


def frames_of(blows: tuple[Blow, ...]) -> list[list[Float]]:
    """One number for each grid, a row higher in each frame."""
    totals: dict[object, Blow] = {}
    for blow in sorted(blows, key=lambda blow: blow.amount):
        earlier = totals[blow.at].amount if blow.at in totals else 0
        totals[blow.at] = Blow(blow.at, blow.amount + earlier, blow.harm)
    return [[Float(blow, age) for blow in totals.values()] for age in range(FRAMES) if totals]
