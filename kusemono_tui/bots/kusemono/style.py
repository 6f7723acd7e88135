"""How a bot weighs things. A step towards the way on is worth 1."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Style:
    searches: bool = True
    swaps: bool = True
    zaps: bool = True
    quaffs: bool = True

    stealth: float = 1  # scales every cost of being seen
    alarm: float = 50
    suspicion: float = 0.6
    blind_step: float = 2.5
    bitten: float = 25
    damage: float = 5
    flight: float = 4

    stab: float = 9
    shield: float = 22
    hp: float = 1.6
    blast: float = 0  # added for each ant that the rod hits
    blow: float = 0  # added for each blow
    speed: float = 0  # added for a potion of speed
    search: float = 3.5
