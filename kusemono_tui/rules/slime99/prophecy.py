"""Precognition: the real rules, played on a sewer that holds only what you know."""

from copy import copy
from typing import NamedTuple

from msgspec.structs import replace

from ..contract import Event, Outcome
from ..map.grid import UNKNOWN, WALL
from ..rng import Rng
from .commands import Command, UseMeta, Wait
from .events import Deed
from .items import Effect, Operation
from .slimes import ahead
from .state import Floor, Sewer, Turn
from .turns import exchange_blows
from .view import View, view_of

_CHANCE = (Effect.TELEPORT, Effect.SHUFFLE, Deed.JUMPED, Deed.MIXED)
_FUTURES = 32  # that are tried for a death, where chance has a hand


class Prophecy(NamedTuple):
    """Your deed and the blows that answer it, as far as the first thing that chance decides."""

    events: list[Event]
    after: View | None  # before the other slimes move; None if chance has a hand in it
    outcome: Outcome | None
    may_kill: bool  # even by what chance decides


def imagine(view: View) -> Sewer:
    rows = tuple(row.replace(UNKNOWN, WALL) for row in view.map)
    floor = Floor(rows, view.at, list(map(copy, view.slimes)), list(view.pickups), list(view.map))
    sewer = Sewer([floor], view.at, view.sequences, view.metas, Rng(0), depth=view.floor)
    sewer.turn, sewer.kills = view.turn, view.kills
    sewer.last_id = max((slime.id for slime in view.slimes), default=0)
    return sewer


def foresee(view: View, command: Command) -> Prophecy:
    """Raises `Refused` just as the command would. It can't see down a stair."""
    turn = _played(view, command, 0)
    sewer, events = turn.sewer, turn.events
    if isinstance(command, UseMeta) and command.operation is Operation.SHUFFLE:
        return Prophecy(events, None, None, False)
    for count, event in enumerate(events, 1):
        if event.kind in _CHANCE:
            ends = (_played(view, command, luck).sewer.outcome for luck in range(_FUTURES))
            may_kill = Outcome.DIED in ends or (
                event.kind == Effect.TELEPORT and _may_land_ill(view)
            )
            return Prophecy(events[:count], None, None, may_kill)
    after = replace(
        view_of(sewer),
        floors=view.floors,
        difficulty=view.difficulty,
        slimes=tuple(sewer.here.slimes),
        sight=view.sight,
    )
    return Prophecy(events, after, sewer.outcome, sewer.outcome is Outcome.DIED)


def _may_land_ill(view: View) -> bool:
    """There are too many landings to sample, so try those that a slime points at."""
    aims = {ahead(slime.at, slime.next) for slime in view.slimes} - {view.at}
    landings = (at for at in aims if at and not view.slime_at(at))
    return any(foresee(replace(view, at=at), Wait()).may_kill for at in landings)


def _played(view: View, command: Command, luck: int) -> Turn:
    turn = Turn(imagine(view))
    turn.seen, turn.sewer.rng = view.sight, Rng(luck)
    exchange_blows(turn, command)
    return turn
