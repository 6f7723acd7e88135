"""The slimes' half of a turn. Each does what it showed, and then shows what it will do next."""

from functools import lru_cache

from ..map.grid import Pos, crow_flight, orthogonals
from ..map.paths import Exits, Steps
from ..map.terrain import terrain_of
from . import numbers
from .combat import take_blow
from .commands import Way
from .events import Deed
from .items import Kind, Sequence
from .state import BUD, Pickup, Sewer, Slime, Turn
from .stock import a_slime, an_item

_WAYS = {way.value: index for index, way in enumerate(Way)}


def ahead(at: Pos, way: str) -> Pos | None:
    return orthogonals(at)[_WAYS[way]] if way in _WAYS else None


def strike(turn: Turn) -> None:
    """Blows come before any slime moves, so one that you can't see never alters them."""
    sewer = turn.sewer
    for slime in list(sewer.here.slimes):
        if slime.next and sewer.outcome is None and ahead(slime.at, slime.next) == sewer.at:
            slime.next = ""
            take_blow(turn, slime)


def ooze(turn: Turn) -> None:
    sewer = turn.sewer
    # The nearest first, so that a queue moves up as one.
    movers = [slime for slime in sewer.here.slimes if slime.next]
    scent = _scent(sewer.here.rows, sewer.at)
    for slime in sorted(movers, key=lambda slime: scent.get(slime.at, numbers.SMELL + 1)):
        to = ahead(slime.at, slime.next)
        if slime.next == BUD:
            _bud(turn, slime)
        elif to and slime.kind is not Kind.SOURCE and sewer.is_free(to):
            slime.at = to


def choose_next_moves(sewer: Sewer) -> None:
    scent, slimes = _scent(sewer.here.rows, sewer.at), sewer.here.slimes
    for slime in slimes:
        slime.next = ""
    claimed = {slime.at for slime in slimes}
    for slime in sorted((s for s in slimes if s.at in scent), key=lambda slime: scent[slime.at]):
        ways = [
            (scent[to], crow_flight(to, sewer.at), way, to)
            for way, to in zip(_WAYS, orthogonals(slime.at), strict=True)
            if to in scent and to not in claimed and scent[to] < scent[slime.at]
        ]
        if slime.kind is Kind.SOURCE and scent[slime.at] > 1:
            is_due = sewer.turn % numbers.SPAWN_TURNS == 0 and len(slimes) < numbers.MOST_SLIMES
            slime.next = BUD if is_due else ""
        elif ways and (scent[slime.at] == 1 or (sewer.turn + slime.id) % numbers.REST_TURNS):
            _, _, slime.next, to = min(ways)
            if to != sewer.at:
                claimed ^= {slime.at, to}


def _bud(turn: Turn, source: Slime) -> None:
    sewer, floor = turn.sewer, turn.sewer.here
    rooms = list(filter(sewer.is_free, orthogonals(source.at)))
    if not rooms:
        return
    at = sewer.rng.choice(rooms)
    kind, hp = a_slime(sewer.rng, sewer.depth)
    sewer.add_slime(kind, at, hp)
    # Without this, a soldier who ran out of attacks could neither win nor leave.
    if not any(p.item.sequence is Sequence.ATTACK or p.at == at for p in floor.pickups):
        floor.pickups.append(Pickup(at, an_item(sewer.rng, Sequence.ATTACK, sewer.depth)))
    if at in sewer.sight:
        turn.tell(Deed.BUDDED, f"The source buds {kind.one}.")


@lru_cache(maxsize=8)
def exits_of(rows: tuple[str, ...]) -> Exits:
    return Exits(terrain_of(rows).open, orthogonals)


@lru_cache(maxsize=256)
def _scent(rows: tuple[str, ...], you: Pos) -> dict[Pos, int]:
    return Steps(exits_of(rows), [you]).within(numbers.SMELL)
