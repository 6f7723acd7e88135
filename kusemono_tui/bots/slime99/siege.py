"""The source: which attack to spend on which part, leaving aside the walk between them."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from ...rules.contract import Outcome, Refused
from ...rules.map.grid import Pos, distance
from ...rules.slime99 import Effect, Operation, Part, Pickup, Sequence, Slime, UseMeta, numbers
from ...rules.slime99.combat import wound
from ...rules.slime99.deaths import kill
from ...rules.slime99.sequences import cool_down, put_on_top, spend, use_meta
from ...rules.slime99.state import Sewer, Turn
from . import worth

_BEAM, _BLOWS = 4, 4


class Blow(NamedTuple):
    """A pickup to fetch or a meta-ability to use, perhaps, and then the part to attack."""

    first: Pickup | UseMeta | None
    part: int  # its id


class _Line(NamedTuple):
    worth: float
    cost: float
    sewer: Sewer
    blows: tuple[Blow, ...]


def plan(sewer: Sewer, uses_metas: bool, seen: frozenset[Pos]) -> tuple[Blow, ...]:
    """The next few blows. It uses up `sewer`."""
    floor = sewer.here
    floor.slimes = [slime for slime in floor.slimes if slime.part and slime.is_rooted]
    floor.pickups = [one for one in floor.pickups if one.item.sequence is Sequence.ATTACK]
    floor.pickups.sort(key=lambda one: distance(one.at, sewer.at))
    lines = [_Line(0, 0, sewer, ())]
    for _ in range(_BLOWS):
        after: dict[float, _Line] = {}
        for line in lines:
            for child in list(_children(line, uses_metas, seen)) or [line]:
                after.setdefault(child.worth, child)
        lines = sorted(after.values(), key=lambda line: -line.worth)[:_BEAM]
    return lines[0].blows


def _children(line: _Line, uses_metas: bool, seen: frozenset[Pos]) -> Iterator[_Line]:
    if line.sewer.outcome:
        return
    for first, cost, ready in _preparations(line.sewer, uses_metas):
        parts = ready.here.slimes if ready.sequences[Sequence.ATTACK] else []
        due = [part for part in parts if part.regrowth]
        for part in due or {(part.part, part.hp): part for part in parts}.values():
            turn = Turn(worth.branch(ready), seen)
            spent, health = line.cost + cost, len(ready.sequences[Sequence.HEALTH])
            if _strike(turn, part):
                if health == 1:
                    continue
                spend(turn.sewer, Sequence.HEALTH)
                spent += (worth.HEALTH[health] - worth.HEALTH[health - 1]) / 2
            blows = (*line.blows, Blow(first, part.id))
            yield _Line(_worth(turn.sewer) - spent, spent, turn.sewer, blows)


def _preparations(
    sewer: Sewer, uses_metas: bool
) -> Iterator[tuple[Pickup | UseMeta | None, float, Sewer]]:
    yield None, 0, sewer
    for meta in sewer.metas if uses_metas else ():
        is_sure = meta.operation is not Operation.SHUFFLE
        if meta.sequence is Sequence.ATTACK and is_sure and not meta.cooldown:
            with suppress(Refused):
                use_meta(turn := Turn(worth.branch(sewer)), meta.operation, meta.sequence)
                yield UseMeta(meta.operation, meta.sequence), 1.5, turn.sewer
    is_full = len(sewer.sequences[Sequence.ATTACK]) >= numbers.CAP[Sequence.ATTACK]
    if is_full or any(part.regrowth for part in sewer.here.slimes):
        return
    for pickup in {one.item: one for one in sewer.here.pickups[:3]}.values():
        turn = Turn(worth.branch(sewer))
        turn.sewer.here.pickups.remove(pickup)
        put_on_top(turn.sewer, pickup.item)
        cool_down(turn)
        yield pickup, 3 + distance(pickup.at, sewer.at), turn.sewer


def _strike(turn: Turn, model: Slime) -> bool:
    """Say whether the part will strike back."""
    sewer = turn.sewer
    part, item = sewer.here.slime_at(model.at), spend(sewer, Sequence.ATTACK)
    assert part is not None
    if item.effect is Effect.CRIT:
        kill(turn, part)
    elif item.n:
        wound(turn, part, item.n)
    is_alive = any(other is part for other in sewer.here.slimes)
    if is_alive and part.regrowth:  # Its twin would be back.
        sewer.add_slime(part.kind, part.regrowth[0], part.full, Part.LOBE)
        part.regrowth = None
    is_staggered = part.part in (Part.CROWN, Part.VALVE) and part.hp < model.hp
    return is_alive and not is_staggered


def _worth(sewer: Sewer) -> float:
    attacks = sewer.sequences[Sequence.ATTACK]
    if sewer.outcome is Outcome.WON:
        return 1000
    total = sum(map(worth.of_attack, attacks)) - 60 * bool(sewer.here.heart)
    for part in sewer.here.slimes:
        if part.part is Part.HEART:
            total -= 45 + 15 * (part.hp not in [item.n for item in attacks])
        elif part.part is Part.CROWN:  # The larger its last blow, the harder the next.
            total -= 15 + part.hp + part.last / 2
        else:
            total -= 15 + part.hp
    return total
