"""Vaults and throne rooms: a picture, and the orders that man it.

In a picture `+` is a way in, `.` is paving, `Q` is the Queen, and ground is its own symbol.
Any other capital or digit is a mark: paving that an order can name.

| order  | does                                                  |
| `A=t`  | posts an ant of that caste on A                       |
| `AB=s` | has it walk a beat, from A to B and back              |
| `1=%`  | lays that ground, or with `1=.` paving, on every 1    |
"""

from typing import NamedTuple

from ...map.grid import FLOOR, UNKNOWN, WALL, Pos, neighbours, orthogonals
from ..castes import BY_SYMBOL, Caste
from ..living.ground import GROUND, PAVING
from ..state import Ant, Reserve
from . import tuning
from .stamp import DOOR, marks_of, rows_of


class Stronghold(NamedTuple):
    name: str
    hint: str
    picture: str
    crews: tuple[str, ...]  # each is some orders, and a hive uses one
    floors: tuple[int, ...] = ()  # on which a vault may lie
    answers: tuple[str, ...] = ()  # a throne room's further orders, as the alarm rises

    @property
    def thick_walled(self) -> str:
        """The picture with a second wall round it, so that the awl reaches no one from outside."""
        rows = rows_of(self.picture)
        inner = marks_of(rows, 1, 1)
        marks = {near: WALL for at in inner for near in neighbours(at)} | inner
        for door in (at for at, mark in inner.items() if mark == DOOR):
            (porch,) = (at for at in orthogonals(door) if at not in inner)
            marks |= {door: FLOOR, porch: DOOR}
        return "\n".join(
            "".join(marks.get((x, y), UNKNOWN) for x in range(len(rows[0]) + 2))
            for y in range(len(rows) + 2)
        )


class Watcher(NamedTuple):
    caste: Caste
    beat: tuple[Pos, ...]  # of one grid, if it stands still

    def brief(self, ant: Ant) -> None:
        if len(self.beat) > 1:
            ant.route = self.beat
        else:
            # The Queen's own guards keep to her, which is more than keeping a post.
            ant.posted = self.caste is not Caste.GUARD


class Site(NamedTuple):
    """A stronghold in its place on a floor, with one of its crews."""

    stronghold: Stronghold
    crew: str
    marks: dict[Pos, str]

    @property
    def doors(self) -> list[Pos]:
        return self.places(DOOR)

    @property
    def inscription(self) -> str:
        return f"{self.stronghold.name}. {self.stronghold.hint}"

    def places(self, marks: str) -> list[Pos]:
        return [at for wanted in marks for at, mark in self.marks.items() if mark == wanted]

    def ground(self) -> dict[Pos, str]:
        ground = {
            at: mark if mark in GROUND else PAVING
            for at, mark in self.marks.items()
            if mark != WALL
        }
        for grids, symbol in self._orders(self.crew):
            if symbol not in BY_SYMBOL:
                ground |= dict.fromkeys(grids, symbol)
        return ground

    def watchers(self, most: int | None = None) -> list[Watcher]:
        return [
            Watcher(BY_SYMBOL[symbol], tuple(grids))
            for grids, symbol in self._orders(self.crew)
            if symbol in BY_SYMBOL
        ][:most]

    def reserves(self, floor: int) -> list[Reserve]:
        return [
            Reserve(floor, level, at, symbol)
            for level, orders in zip(tuning.THRONE_ALARMS, self.stronghold.answers, strict=False)
            for grids, symbol in self._orders(orders)
            for at in grids
        ]

    def _orders(self, orders: str) -> list[tuple[list[Pos], str]]:
        halves = (order.split("=") for order in orders.split())
        return [(self.places(marks), symbol.replace(FLOOR, PAVING)) for marks, symbol in halves]
