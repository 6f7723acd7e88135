"""The slimes' half of a turn. Each does what it showed, and then shows what it will do next."""

from ..map.grid import Pos, crow_flight, orthogonals
from . import numbers
from .combat import take_blow
from .commands import Way
from .ground import SLUDGE, ahead
from .items import Sequence
from .source import bud, regrow
from .state import BUD, Sewer, Slime, Turn

_WAYS = tuple(way.value for way in Way)


def strike(turn: Turn) -> None:
    """Only from those that you saw, and before any moves, so that every blow can be foreseen."""
    sewer = turn.sewer
    for slime in list(sewer.here.slimes):
        if slime.next and ahead(slime.at, slime.next) == sewer.at and sewer.outcome is None:
            slime.next = ""
            if slime.at in turn.seen:
                take_blow(turn, slime)


def ooze(turn: Turn) -> None:
    sewer, floor = turn.sewer, turn.sewer.here
    for lobe in [slime for slime in floor.slimes if slime.regrowth]:
        regrow(turn, lobe)
    # The nearest first, so that a queue moves up as one.
    movers = [slime for slime in floor.slimes if slime.next]
    scent = floor.haunt.scent(sewer.at)
    for slime in sorted(movers, key=lambda slime: scent.get(slime.at, numbers.SMELL + 1)):
        to = ahead(slime.at, slime.next)
        if slime.next == BUD:
            bud(turn, slime)
        elif to and not slime.is_rooted and sewer.suits_a_slime(to):
            slime.at = to
            if floor.ground_at(to) == SLUDGE:
                slime.stuck = numbers.WADING_TURNS


def choose_next_moves(sewer: Sewer) -> None:
    scent, slimes = sewer.here.haunt.scent(sewer.at), sewer.here.slimes
    awake = []
    for slime in slimes:
        slime.next = ""
        if slime.stuck:
            slime.stuck -= 1
        elif slime.at in scent:
            awake.append(slime)
    claimed = {slime.at for slime in slimes}
    may_bud = sewer.turn % numbers.SPAWN_TURNS == 0 and _has_room_to_bud(sewer, scent)
    for slime in sorted(awake, key=lambda slime: scent[slime.at]):
        steps = scent[slime.at]
        if steps > 1 and slime.is_rooted:
            # Of the source's parts, only the nearest buds.
            slime.next, may_bud = BUD if may_bud else "", False
        elif steps == 1 or (sewer.turn + slime.id) % numbers.REST_TURNS:
            _aim(slime, sewer.at, scent, claimed)


def _has_room_to_bud(sewer: Sewer, scent: dict[Pos, int]) -> bool:
    """Its parts are puzzles, which a swarm would drown. But a bud may leave you an attack."""
    slimes = sewer.here.slimes
    if sewer.sequences[Sequence.ATTACK] and any(slime.part for slime in slimes):
        return sum(slime.at in scent and not slime.is_rooted for slime in slimes) < numbers.BROOD
    return len(slimes) < numbers.MOST_SLIMES


def _aim(slime: Slime, you: Pos, scent: dict[Pos, int], claimed: set[Pos]) -> None:
    steps = scent[slime.at]
    ways = [
        (crow_flight(to, you), way, to)
        for way, to in zip(_WAYS, orthogonals(slime.at), strict=True)
        if scent.get(to, steps) < steps and to not in claimed
    ]
    if ways:
        _, slime.next, to = min(ways)
        if to != you:
            claimed ^= {slime.at, to}
