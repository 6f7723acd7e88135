"""Damage, floating up from where it was done."""

from typing import NamedTuple

from ....rules.torpg.state import Blow

FRAME_SECONDS = 0.22
FRAMES = 3


class Float(NamedTuple):
    blow: Blow
    age: int = 0  # in frames


def merged(blows: tuple[Blow, ...]) -> list[Float]:
    """One number for each grid."""
    totals: dict[object, Blow] = {}
    for blow in sorted(blows, key=lambda blow: blow.amount):
        earlier = totals[blow.at].amount if blow.at in totals else 0
        totals[blow.at] = Blow(blow.at, blow.amount + earlier, blow.harm)
    return list(map(Float, totals.values()))


def aged(floats: list[Float]) -> list[Float]:
    return [Float(blow, age + 1) for blow, age in floats if age + 1 < FRAMES]
