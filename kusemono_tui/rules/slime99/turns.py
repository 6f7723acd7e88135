"""A turn: your deed, the slimes' blows, their moves, and what they will do next."""

from typing import assert_never

from ..contract import Event, Outcome, Refused
from ..map.grid import WALL, tile
from .abilities import use_ability
from .combat import attack
from .commands import Command, Descend, Move, Resign, UseAbility, UseMeta, Wait, Way
from .events import Deed
from .items import Operation, Sequence
from .sequences import cool_down, pick_up, use_meta
from .slimes import ahead, choose_next_moves, ooze, strike
from .state import STAIR, Sewer, Turn


def apply(sewer: Sewer, command: Command) -> list[Event]:
    turn = Turn(sewer)
    if exchange_blows(turn, command):
        finish(turn)
    sewer.look_around()
    return turn.events


def exchange_blows(turn: Turn, command: Command) -> bool:
    """The part of a turn that a precog foresees. Say whether there is more of it."""
    sewer = turn.sewer
    if sewer.outcome is not None:
        raise Refused("The run is over.")
    start = sewer.at
    if not _act(turn, command):
        return False
    sewer.turn += 1
    if sewer.at != start and sewer.outcome is None:
        pick_up(turn)
    start = sewer.at
    strike(turn)
    if sewer.at != start and sewer.outcome is None:
        pick_up(turn)
    return sewer.outcome is None


def finish(turn: Turn) -> None:
    ooze(turn)
    choose_next_moves(turn.sewer)


def _act(turn: Turn, command: Command) -> bool:
    """Say whether the slimes get to answer."""
    match command:
        case Move(way):
            _move(turn, Way(way))
        case Wait():
            turn.tell(Deed.WAITED, "")
            pick_up(turn)  # There may be room for it by now.
        case UseAbility(at):
            use_ability(turn, at and (at[0], at[1]))
        case UseMeta(operation, sequence):
            use_meta(turn, Operation(operation), Sequence(sequence))
        case Descend():
            _descend(turn)
        case Resign():
            turn.sewer.end(Outcome.RESIGNED, "Gave up")
            turn.tell(Deed.RESIGNED, "You give up, and the slime rises.")
        case _:
            assert_never(command)
    return isinstance(command, Move | Wait | UseAbility)


def _move(turn: Turn, way: Way) -> None:
    sewer = turn.sewer
    to = ahead(sewer.at, way)
    assert to is not None
    if slime := sewer.here.slime_at(to):
        attack(turn, slime)
    elif tile(sewer.here.rows, to) == WALL:
        raise Refused("A wall is in the way.")
    else:
        sewer.at = to
        turn.tell(Deed.MOVED, "")


def _descend(turn: Turn) -> None:
    sewer = turn.sewer
    if tile(sewer.here.rows, sewer.at) != STAIR or len(sewer.floors) == 1:
        raise Refused("There is no stair here.")
    sewer.floors = sewer.floors[1:]
    sewer.at, sewer.depth, sewer.turn = sewer.here.start, sewer.depth + 1, sewer.turn + 1
    turn.tell(Deed.DESCENDED, f"You climb down to floor {sewer.depth}.")
    cool_down(sewer)
    if sewer.to_gain:
        turn.tell(Deed.GAINED, f"You gain a meta-ability: {sewer.to_gain[0]}.")
        sewer.metas, sewer.to_gain = (*sewer.metas, sewer.to_gain[0]), sewer.to_gain[1:]
    choose_next_moves(sewer)
