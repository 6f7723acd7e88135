"""The ability sequence."""

from ..contract import Refused
from ..map.grid import Pos, crow_flight, distance, orthogonals
from . import numbers
from .combat import anywhere
from .ground import PLAIN
from .items import Effect, Item, Operation, Sequence
from .sequences import cool_down, operate, put_on_top, spend
from .shoving import shove
from .state import Turn

_TOLD = {
    Effect.TELEPORT: "You teleport.",
    Effect.BLINK: "You blink.",
    Effect.REPEL: "You repel the slimes.",
    Effect.ATTRACT: "You attract the slimes.",
    Effect.ADD_MISS: "A miss goes on top of your attacks.",
    Effect.ADD_CRIT: "A crit goes on top of your attacks.",
    Effect.SHUFFLE: "Your {of} sequence is shuffled.",
    Effect.SHED: "You shed the top of your health.",
    Effect.RECHARGE: "You recharge, and your cooldowns fall.",
}


def use_ability(turn: Turn, at: Pos | None) -> None:
    sewer = turn.sewer
    if not sewer.sequences[Sequence.ABILITY]:
        raise Refused("You have no ability left.")
    if sewer.sequences[Sequence.ABILITY][0].effect is Effect.BLINK:
        _need_landing(turn, at)
    item = spend(sewer, Sequence.ABILITY)
    turn.tell(item.effect, _TOLD[item.effect].format(of=item.of))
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
            cool_down(turn)


def _need_landing(turn: Turn, at: Pos | None) -> None:
    if at is None or at not in turn.seen or distance(at, turn.sewer.at) > numbers.BLINK_REACH:
        raise Refused(f"A blink needs a cell that you see, within {numbers.BLINK_REACH}.")
    if not turn.sewer.is_free(at):
        raise Refused("A blink needs a free cell.")


def _shift_slimes(turn: Turn, reach: int, away: int) -> None:
    sewer = turn.sewer
    near = [
        slime
        for slime in sewer.here.slimes
        if not slime.is_rooted and slime.at in turn.seen and distance(slime.at, sewer.at) <= reach
    ]
    # Those in front go first, to make room for the rest.
    for slime in sorted(near, key=lambda slime: -away * crow_flight(slime.at, sewer.at)):
        for _ in range(numbers.FIELD_STEPS):
            to = _shifted(turn, slime.at, away) if sewer.outcome is None else None
            if to is None or not shove(turn, slime, to):
                break


def _shifted(turn: Turn, start: Pos, away: int) -> Pos | None:
    """The cell that gains most. Any ground that it can be shoved into on the way comes first."""
    you, floor = turn.sewer.at, turn.sewer.here

    def gain(at: Pos) -> int:
        return away * (crow_flight(at, you) - crow_flight(start, you))

    def catches(at: Pos) -> bool:
        # A step aside from a straight line gains just 1.
        return floor.ground_at(at) != PLAIN and (away < 0 or gain(at) > 1)

    cells = [at for at in orthogonals(start) if gain(at) > 0 and turn.has_room(at)]
    return max(cells, key=lambda at: (catches(at), gain(at)), default=None)
