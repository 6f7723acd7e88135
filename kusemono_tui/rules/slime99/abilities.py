"""The ability sequence."""

from ..contract import Refused
from ..map.grid import Pos, crow_flight, distance, orthogonals
from . import numbers
from .combat import anywhere
from .items import Effect, Item, Kind, Operation, Sequence
from .sequences import cool_down, operate, put_on_top, spend
from .state import Turn


def use_ability(turn: Turn, at: Pos | None) -> None:
    sewer = turn.sewer
    if not sewer.sequences[Sequence.ABILITY]:
        raise Refused("You have no ability left.")
    if sewer.sequences[Sequence.ABILITY][0].effect is Effect.BLINK:
        _need_landing(turn, at)
    item = spend(sewer, Sequence.ABILITY)
    turn.tell(item.effect, f"{str(item).capitalize()}.")
    match item.effect:
        case Effect.TELEPORT:
            sewer.at = anywhere(sewer) or sewer.at
        case Effect.BLINK:
            sewer.at = at or sewer.at
        case Effect.REPEL:
            _shift_slimes(turn, numbers.FIELD_REACH, away=1)
        case Effect.ATTRACT:
            _shift_slimes(turn, numbers.SIGHT, away=-1)
        case Effect.ADD_MISS:
            put_on_top(sewer, Item(Effect.MISS))
        case Effect.ADD_CRIT:
            put_on_top(sewer, Item(Effect.CRIT))
        case Effect.SHUFFLE:
            operate(sewer, Operation.SHUFFLE, item.of or Sequence.ATTACK)
        case Effect.SHED:
            operate(sewer, Operation.SKIP, Sequence.HEALTH)
        case Effect.RECHARGE:
            cool_down(sewer)


def _need_landing(turn: Turn, at: Pos | None) -> None:
    if at is None or at not in turn.seen or distance(at, turn.sewer.at) > numbers.BLINK_REACH:
        raise Refused(f"A blink needs a cell that you see, within {numbers.BLINK_REACH}.")
    if not turn.sewer.is_free(at):
        raise Refused("A blink needs a free cell.")


def _shift_slimes(turn: Turn, reach: int, away: int) -> None:
    sewer = turn.sewer

    def gain(at: Pos) -> int:
        return away * crow_flight(at, sewer.at)

    near = [
        slime
        for slime in sewer.here.slimes
        if slime.at in turn.seen and distance(slime.at, sewer.at) <= reach
    ]
    # Those in front go first, to make room for the rest.
    for slime in sorted(near, key=lambda slime: -gain(slime.at)):
        if slime.kind is Kind.SOURCE:
            continue
        for _ in range(numbers.FIELD_STEPS):
            slime.at = max([slime.at, *filter(turn.has_room, orthogonals(slime.at))], key=gain)
