"""You, and what your level and your modules add up to."""

from functools import lru_cache
from typing import Annotated

from msgspec import Meta, Struct, structs

from ..formats.stored import Count, Positive
from ..map.grid import Pos
from . import numbers
from .actives.table import ZOOM_SPEED, Active
from .modules import Figures, Module, Slot

MOST_LEVELS = 40
Rank = Annotated[int, Meta(ge=1, le=MOST_LEVELS)]


class You(Struct):
    at: Pos
    worn: tuple[Module, ...] = ()
    pack: tuple[Module, ...] = ()
    level: Rank = 1
    xp: Count = 0
    bits: Count = 0
    integrity: Count = 0
    charge: Count = 0
    energy: Count = 0
    rage: Count = 0
    rage_level: Rank = 1
    ring: Annotated[int, Meta(ge=0, le=numbers.RINGS)] = 0  # its radius; at 1 it meets you
    raging: Count = 0  # turns left
    # Views share these two, so they are replaced and never changed.
    cooling: dict[Active, Positive] = {}  # turns until each is ready
    boosts: dict[Active, Positive] = {}  # turns left
    barrier: Count = 0  # what an exoshell can still absorb
    surge: Count = 0  # the percentage that an overcharge adds

    @property
    def figures(self) -> Figures:
        return figures_of(
            self.level, self.worn, self.pack, self.energy > 0, Active.ZOOM in self.boosts
        )

    @property
    def max_integrity(self) -> int:
        first, each = numbers.INTEGRITY
        return first + each * (self.level - 1)

    @property
    def next_level_xp(self) -> int:
        return numbers.SECOND_LEVEL_XP << self.level - 1

    @property
    def gauge(self) -> int:
        first, each = numbers.GAUGE
        return first + each * (self.rage_level - 1)

    @property
    def blasters(self) -> list[Module]:
        return [module for module in self.worn if module.figures.blast]

    @property
    def actives(self) -> list[Module]:
        """The worn modules that you can activate, in slot order. Of two alike, the stronger."""
        return list(_actives_among(self.worn))

    def within(self, slot: Slot) -> list[Module]:
        if slot is Slot.INVENTORY:
            return list(self.pack)
        return [module for module in self.worn if module.kind.slot is slot]

    def fill_up(self) -> None:
        self.energy = max(1, self.figures.energy)
        self.integrity, self.charge = self.max_integrity, self.figures.charge
        self.spill()

    def spill(self) -> None:
        """Lose what the modules that you now wear can't hold."""
        figures = self.figures
        self.charge = min(self.charge, figures.charge)
        self.energy = min(self.energy, figures.energy)


@lru_cache(maxsize=16)
def _actives_among(worn: tuple[Module, ...]) -> tuple[Module, ...]:
    by_force = sorted(worn, key=lambda module: module.active.force if module.active else 0)
    best = {module.active.name: module for module in by_force if module.active}
    return tuple(sorted(best.values(), key=lambda one: (list(Slot).index(one.kind.slot), one.id)))


@lru_cache(maxsize=256)
def figures_of(
    level: int,
    worn: tuple[Module, ...],
    pack: tuple[Module, ...],
    has_energy: bool = True,
    is_zooming: bool = False,
) -> Figures:
    """The speed is what is left of it under the load."""
    total = dict.fromkeys(Figures.__struct_fields__, 0) | numbers.BODY
    for name, each in numbers.GROWTH.items():
        total[name] += each * (level - 1)
    for module in worn:
        for name, value in structs.asdict(module.figures).items():
            total[name] += value if has_energy or name not in ("speed", "sight") else min(0, value)
    total["weight"] += sum(module.figures.weight for module in pack)
    total = {name: value if name == "power" else max(0, value) for name, value in total.items()}
    total["speed"] += ZOOM_SPEED if is_zooming else 0
    total["sight"] = max(1, min(total["sight"], numbers.MOST_SIGHT))
    capacity = max(1, total["capacity"])
    ease = max(0, min(capacity, 2 * capacity - total["weight"]))
    # Rounded up, so that it is 0 at double the capacity and no sooner.
    total["speed"] = -(-total["speed"] * ease // capacity)
    return Figures(**total | {"cost": 0, "blast": 0, "reach": 0})
