"""What a journey through the dungeon goes round, makes for, and stops at."""

from collections import defaultdict
from collections.abc import Collection, Mapping

from typing_extensions import override

from ...journeys.guide import Guide
from ...journeys.routine import Halt
from ...map.grid import Direction, Pos
from ...map.paths import Path
from ...text import counted, listed
from ..body import You
from ..commands import Command, Move, Rest
from ..state import DOWN, UP, Harm, stair_in
from ..view import View
from ..wording import tallied
from .fitting import is_worth_a_look
from .targets import by_nearness

_MOST_NAMED = 3  # kinds of monster
_TRAP_TOLL = 30
_SEAL_TOLL = 60
_RESTS_BELOW = 90  # percent of your integrity or your energy


class DungeonGuide(Guide[View, Command]):
    EXPLORED = "This level is explored."

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self._lures = defaultdict[int, set[Pos]](set)
        self._offered = defaultdict[int, set[Pos]](set)
        self._looked_at: set[int] = set()  # modules that you have stood on
        self._has_sighted = True  # any monsters in sight, with the latest command
        self._is_a_find = False  # where you stand
        self._take_in()

    @property
    @override
    def you(self) -> Pos:
        return self.view.you.at

    @property
    def offered(self) -> set[Pos]:
        """The vaults and the fabricator that explore has brought you to. It does so once."""
        return self._offered[self.view.floor]

    @override
    def update(self, view: View) -> None:
        self._is_a_find = view.you.at in self._lures[view.floor]
        self._has_sighted = not self.view.monsters
        super().update(view)
        self._take_in()

    @override
    def step(self, way: Direction) -> Command:
        return Move(way)

    @override
    def toll(self, at: Pos) -> int | None:
        return self._tolls.get(at, 0)

    @override
    def lures(self) -> Collection[Pos]:
        return self._lures[self.view.floor]

    @override
    def chore(self) -> Command | None:
        return Rest() if _is_worn_down(self.view.you) and not self.view.you.raging else None

    @override
    def places(self) -> Mapping[Pos, str]:
        view = self.view
        places = [
            (stair_in(view.map, DOWN), "stair down"),
            *((door.at, door.kind) for door in view.doors if door.is_sealed),
            (view.fabricator, "fabricator"),
            *((one.at, one.module.name) for one in view.modules),
            (stair_in(view.map, UP), "stair up"),
        ]
        return {at: f"the {name}" for at, name in places if at is not None}

    @override
    def threat(self, path: Path) -> Halt | None:
        if monsters := by_nearness(self.view):
            names = tallied(monster.form for monster in monsters)
            names = names if len(names) <= _MOST_NAMED else [counted(len(monsters), "monster")]
            words = "You see {}." if self._has_sighted else "Not with {} in sight."
            return Halt(words.format(listed(names)), [monster.at for monster in monsters])
        return Halt("An attack is about to land.") if self.view.strikes else None

    @override
    def news(self, before: View) -> Halt | None:
        view = self.view
        was_trapped = view.you.at != before.you.at and any(t.at == self.you for t in view.traps)
        if was_trapped or any(blow.harm is not Harm.DEALT for blow in view.blows):
            return self.threat(()) or Halt()
        if self._is_a_find and view.modules_at(self.you):
            return self.threat(()) or Halt()
        return None

    def _take_in(self) -> None:
        view = self.view
        self._tolls: dict[Pos, int | None] = {
            **{trap.at: _TRAP_TOLL for trap in view.traps},
            **{door.at: _SEAL_TOLL for door in view.doors if door.is_sealed},
            **{monster.at: None for monster in view.monsters},
        }
        self._looked_at.update(module.id for module in view.modules_at(self.you))
        fresh = [one for one in view.modules if one.module.id not in self._looked_at]
        lures = self._lures[view.floor] - view.sight
        lures |= {pile.at for pile in view.piles}
        lures |= {one.at for one in fresh if is_worth_a_look(view.you, one.module)}
        self._lures[view.floor] = lures - {self.you}
        self.trodden.difference_update(lures - {self.you})  # A boss may fall where you have stood.


def _is_worn_down(you: You) -> bool:
    """Only by what waiting would bring back."""
    figures = you.figures
    is_hurt = 100 * you.integrity < _RESTS_BELOW * you.max_integrity
    is_drained = 100 * you.energy < _RESTS_BELOW * figures.energy
    return (is_hurt and figures.repair > 0) or (is_drained and figures.power > 0)
