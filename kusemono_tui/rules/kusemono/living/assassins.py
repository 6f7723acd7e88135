"""Who can be sent into the living hive."""

from enum import StrEnum
from typing import NamedTuple

from . import numbers
from .relics import Device, Relic


class Assassin(StrEnum):
    DANCER = "dancer"
    LISTENER = "listener"
    CONJURER = "conjurer"
    FOWLER = "fowler"

    @property
    def label(self) -> str:
        return f"the {self.value.title()}"


class Weakness(NamedTuple):
    text: str = ""
    hp_percent: int = 100
    lacks: Device | None = None
    infamy: int = numbers.ALARM_FOR_A_FINDING  # the alarm that a finding raises


class Calling(NamedTuple):
    relic: Relic
    weakness: Weakness


CALLINGS = {
    Assassin.DANCER: Calling(
        Relic.SANDALS,
        Weakness(
            f"Frail: has {numbers.FRAIL_PERCENT}% of the usual HP.",
            hp_percent=numbers.FRAIL_PERCENT,
        ),
    ),
    Assassin.LISTENER: Calling(
        Relic.AWL, Weakness("Can't bear noise: carries no rod.", lacks=Device.ROD)
    ),
    Assassin.CONJURER: Calling(
        Relic.PAGE, Weakness("Sworn off drink: carries no potion bag.", lacks=Device.POTION_BAG)
    ),
    Assassin.FOWLER: Calling(
        Relic.BLOWPIPE,
        Weakness(
            f"Infamous: each ant that finds you raises the alarm by {numbers.INFAMY}.",
            infamy=numbers.INFAMY,
        ),
    ),
}
_NONE = Weakness()


def weakness_of(assassin: Assassin | None) -> Weakness:
    return CALLINGS[assassin].weakness if assassin else _NONE
