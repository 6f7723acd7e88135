"""What the player knows. Released replays must still open: give a new field a default."""

from copy import copy

from msgspec import Struct
from msgspec.structs import replace

from ..contract import Difficulty
from ..formats.stored import Count, Words
from ..map.grid import UNKNOWN, Pos
from . import numbers
from .actives.table import Active
from .body import You
from .modules import Figures, Module
from .places import Doorway, Theme
from .state import (
    Blow,
    Door,
    Dungeon,
    Flash,
    Hall,
    Lying,
    Monster,
    Patch,
    Pile,
    Strike,
    Trap,
    Wound,
)


class View(Struct, frozen=True):
    floor: Count
    last_floor: Count
    difficulty: Difficulty
    turn: Count
    you: You
    figures: Figures
    monsters: tuple[Monster, ...]
    modules: tuple[Lying, ...]
    piles: tuple[Pile, ...]
    traps: tuple[Trap, ...]
    fabricator: Pos | None
    stock: tuple[Module, ...]
    blows: tuple[Blow, ...]
    map: tuple[str, ...]
    sight: frozenset[Pos]
    kills: Count
    deepest: Count
    title: Words
    goal: Words
    fate: Words
    theme: Theme = Theme.SCRAPYARD
    doors: tuple[Door, ...] = ()
    ground: tuple[Patch, ...] = ()
    hall: Hall | None = None
    strikes: tuple[Strike, ...] = ()
    flashes: tuple[Flash, ...] = ()
    bosses: tuple[Words, ...] = ()
    prompt: Words = ""
    ticks: Count = 0  # of this turn that have gone
    # These two are empty until the run is over.
    wounds: tuple[Wound, ...] = ()
    uses: dict[Active, Count] = {}

    def monster_at(self, at: Pos) -> Monster | None:
        return next((monster for monster in self.monsters if monster.at == at), None)

    def modules_at(self, at: Pos) -> list[Module]:
        """The one on top first."""
        return [one.module for one in reversed(self.modules) if one.at == at]


def view_of(dungeon: Dungeon) -> View:
    level, you, seen = dungeon.here, dungeon.you, dungeon.sight
    fabricator, known, is_over = level.fabricator, level.known, dungeon.outcome is not None

    def is_known(at: Pos) -> bool:
        return known[at[1]][at[0]] != UNKNOWN

    doors = tuple(
        Door(door.at) if door.at in level.opened_unseen else door
        for door in level.doors
        if is_known(door.at)
    )
    strikes = (replace(one, cells=tuple(filter(is_known, one.cells))) for one in level.strikes)
    flashes = (replace(one, cells=tuple(filter(is_known, one.cells))) for one in dungeon.flashes)
    return View(
        floor=dungeon.depth,
        last_floor=len(dungeon.levels) + len(dungeon.to_build) - 1,
        difficulty=dungeon.difficulty,
        turn=dungeon.turn,
        you=copy(you),
        figures=you.figures,
        monsters=tuple(copy(monster) for monster in level.monsters if monster.at in seen),
        modules=tuple(one for one in level.modules if one.at in seen),
        piles=tuple(pile for pile in level.piles if pile.at in seen),
        traps=tuple(trap for trap in level.traps if trap.found),
        fabricator=fabricator if fabricator and is_known(fabricator) else None,
        stock=tuple(level.stock) if fabricator == you.at else (),
        blows=dungeon.blows,
        map=tuple(level.known),
        sight=seen,
        kills=dungeon.kills,
        deepest=dungeon.deepest,
        title=dungeon.title,
        goal=dungeon.goal,
        fate=dungeon.fate,
        theme=level.theme,
        doors=doors,
        ground=tuple(one for one in level.ground if is_known(one.at)),
        hall=level.hall if any(door.kind is Doorway.GATE for door in doors) else None,
        strikes=tuple(strikes),
        flashes=tuple(flash for flash in flashes if flash.cells),
        bosses=dungeon.bosses,
        prompt=dungeon.prompt,
        ticks=dungeon.ticks % numbers.TURN,
        wounds=dungeon.wounds if is_over else (),
        uses=dict(dungeon.uses) if is_over else {},
    )
