"""A turn: your deed, the slimes' blows, their moves, and what they will do next."""

from typing import assert_never

from ..contract import Event, Outcome, Refused
from ..map.grid import WALL, Pos, tile
from .abilities import use_ability
from .advice import give_advice
from .combat import attack
from .commands import Command, Descend, Move, Resign, UseAbility, UseMeta, Wait, Way
from .events import Deed
from .ground import CURRENTS, SLUDGE, ahead
from .items import Effect, Item, Meta, Operation, Sequence
from .pickups import pass_over, pick_up
from .sequences import put_on_top, spend, use_meta
from .slimes import choose_next_moves, ooze, strike
from .state import STAIR, Sewer, Turn

_MISS = Item(Effect.MISS)


def apply(sewer: Sewer, command: Command) -> list[Event]:
    turn = Turn(sewer)
    if exchange_blows(turn, command):
        finish(turn)
    sewer.look_around()
    give_advice(sewer, turn.events)
    return turn.events


def exchange_blows(turn: Turn, command: Command) -> bool:
    """Your deed and the blows that answer it. Say whether there is more of the turn."""
    sewer = turn.sewer
    if sewer.outcome is not None:
        raise Refused("The run is over.")
    if not _act(turn, command):
        return False
    sewer.turn += 1
    start = sewer.at
    strike(turn)
    _arrive(turn, start)
    return sewer.outcome is None


def finish(turn: Turn) -> None:
    ooze(turn)
    choose_next_moves(turn.sewer)


def _act(turn: Turn, command: Command) -> bool:
    """Say whether the slimes get to answer."""
    start = turn.sewer.at
    match command:
        case Move():
            takes_time = _move(turn, Way(command.dir))
            _arrive(turn, start, command.take)
            return takes_time
        case Wait():
            turn.tell(Deed.WAITED, "")
            pick_up(turn)  # what you crossed, or had no room for
        case UseAbility(at):
            use_ability(turn, at and (at[0], at[1]))
            _arrive(turn, start)
        case UseMeta(operation, sequence):
            use_meta(turn, Operation(operation), Sequence(sequence))
        case Descend(choice):
            _descend(turn, choice)
        case Resign():
            turn.sewer.end(Outcome.RESIGNED, "Gave up")
            turn.tell(Deed.RESIGNED, "You give up, and the slime rises.")
        case _:
            assert_never(command)
    return isinstance(command, Wait | UseAbility)


def _move(turn: Turn, way: Way) -> bool:
    """Say whether it takes time."""
    sewer, floor = turn.sewer, turn.sewer.here
    to = ahead(sewer.at, way)
    assert to is not None
    if slime := floor.slime_at(to):
        attack(turn, slime)
        return True
    if tile(floor.rows, to) == WALL:
        raise Refused("A wall is in the way.")
    rides = CURRENTS.get(floor.ground_at(sewer.at)) is way
    sewer.at = to
    turn.tell(Deed.MOVED, "")
    if rides:
        turn.tell(Deed.RODE, "")
    return not rides


def _arrive(turn: Turn, start: Pos, take: bool = True) -> None:
    """However you came here from `start`, if you did."""
    sewer, floor = turn.sewer, turn.sewer.here
    if sewer.at == start or sewer.outcome is not None:
        return
    if floor.ground_at(sewer.at) == SLUDGE and floor.ground_at(start) != SLUDGE:
        put_on_top(sewer, _MISS)
        turn.tell(Deed.FOULED, "Sludge fouls your blade: a miss goes on top.")
    elif floor.ground_at(sewer.at) in CURRENTS and sewer.sequences[Sequence.ATTACK][:1] == (_MISS,):
        spend(sewer, Sequence.ATTACK)
        turn.tell(Deed.RINSED, "The current rinses a miss off your blade.")
    if take:
        pick_up(turn)
    else:
        pass_over(turn)


def _descend(turn: Turn, choice: int) -> None:
    sewer, offer = turn.sewer, turn.sewer.offer
    if tile(sewer.here.rows, sewer.at) != STAIR or len(sewer.floors) == 1:
        raise Refused("There is no stair here.")
    if choice not in range(max(1, len(offer))):
        raise Refused(f"The choice is a number from 0 to {max(0, len(offer) - 1)}.")
    sewer.floors = sewer.floors[1:]
    sewer.at, sewer.depth, sewer.turn = sewer.here.start, sewer.depth + 1, sewer.turn + 1
    name = sewer.here.name and f", the {sewer.here.name}"
    turn.tell(Deed.DESCENDED, f"You climb down to floor {sewer.depth}{name}.")
    if offer:
        turn.tell(Deed.GAINED, f"You gain {offer[choice]}.")
        passed_over = offer[:choice] + offer[choice + 1 :]
        sewer.metas = (*sewer.metas, offer[choice])
        later = sewer.to_gain[len(offer) :]
        sewer.to_gain = later if sewer.has_fresh_offers else passed_over + later
    sewer.metas = tuple(Meta(meta.operation, meta.sequence) for meta in sewer.metas)
    choose_next_moves(sewer)
