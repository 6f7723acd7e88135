"""Precognition: the real rules, played on a sewer that holds only what you know."""

from copy import copy
from typing import NamedTuple

from msgspec.structs import replace

from ..contract import Event, Outcome
from ..map.grid import FLOOR, UNKNOWN, WALL, Pos, with_tile
from ..rng import Rng
from .combat import wound
from .commands import Command, UseMeta, Wait
from .deaths import kill
from .events import Deed
from .ground import ahead
from .items import Effect, Operation
from .state import Floor, Sewer, Slime, Turn
from .turns import exchange_blows, finish
from .view import View, view_of

_CHANCE = (Effect.TELEPORT, Effect.SHUFFLE, Deed.JUMPED, Deed.MIXED)
_FUTURES = 32  # that are tried for a death, where chance has a hand


class Prophecy(NamedTuple):
    """One command's whole turn, as far as the first thing that chance decides."""

    events: list[Event]
    after: View | None  # to foresee further from; None if chance has a hand in it
    outcome: Outcome | None
    may_kill: bool  # even by what chance decides


def imagine(view: View) -> Sewer:
    """Unexplored ground is wall, apart from where a slime is or shows that it will go."""
    rows, slimes = [row.replace(UNKNOWN, WALL) for row in view.map], view.known_slimes
    for x, y in {one.at for one in (*slimes, view.heart) if one} | struck_cells(view):
        if rows[y][x] == WALL:
            rows[y] = with_tile(rows[y], x, FLOOR)
    floor = Floor(tuple(rows), view.at, list(map(copy, slimes)), list(view.pickups), list(view.map))
    floor.ground, floor.lockers, floor.heart = view.ground, list(view.lockers), view.heart
    sewer = Sewer([floor], view.at, view.sequences, view.metas, Rng(0), depth=view.floor)
    sewer.turn, sewer.kills = view.turn, view.kills
    sewer.last_id = max([view.last_id, *(slime.id for slime in slimes)])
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
    known = view_of(sewer)
    after = replace(
        view,
        turn=sewer.turn,
        at=sewer.at,
        health=known.health,
        attack=known.attack,
        ability=known.ability,
        metas=sewer.metas,
        # A slime that you have seen stays in mind, wherever the two of you go.
        slimes=tuple(one for one in sewer.here.slimes if not one.part or one.at in known.sight),
        pickups=known.pickups,
        lockers=known.lockers,
        sight=view.sight if sewer.at == view.at else known.sight,
        kills=sewer.kills,
        fate=sewer.fate,
        parts=known.parts,
        heart=known.heart,
        last_id=sewer.last_id,
    )
    return Prophecy(events, after, sewer.outcome, sewer.outcome is Outcome.DIED)


def answer_to_a_blow(view: View, slime: Slime) -> Event | None:
    """What your top attack would do to a slime, if you stood beside it."""
    if not view.attack:
        return None
    turn = Turn(imagine(view), view.sight)
    victim, item = turn.sewer.here.slime_at(slime.at), view.attack[0]
    if victim and item.effect is Effect.CRIT:
        kill(turn, victim)
    elif victim and item.n:
        wound(turn, victim, item.n)
    return next(iter(turn.events), None)


def struck_cells(view: View) -> set[Pos]:
    """Where a blow will land if you end your next move there."""
    return {at for slime in view.slimes if (at := ahead(slime.at, slime.next))}


def _may_land_ill(view: View) -> bool:
    """There are too many landings to sample, so try those that a slime points at."""
    landings = (at for at in struck_cells(view) - {view.at} if not view.slime_at(at))
    return any(foresee(replace(view, at=at), Wait()).may_kill for at in landings)


def _played(view: View, command: Command, luck: int) -> Turn:
    turn = Turn(imagine(view), view.sight)
    turn.sewer.rng = Rng(luck)
    if exchange_blows(turn, command):
        finish(turn)
    return turn
