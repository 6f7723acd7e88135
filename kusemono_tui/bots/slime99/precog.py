"""The expert: it plays the real rules a few turns ahead, on the sewer as it knows it."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from copy import copy
from typing import NamedTuple

from ...rules.contract import Outcome, Refused
from ...rules.map.grid import Pos, distance, orthogonals
from ...rules.map.paths import Steps
from ...rules.rng import Rng
from ...rules.slime99 import Command, Descend, Move, UseAbility, UseMeta, View, Wait, Way, numbers
from ...rules.slime99.items import Effect, Item, Kind, Operation, Sequence
from ...rules.slime99.prophecy import imagine
from ...rules.slime99.slimes import ahead
from ...rules.slime99.state import Sewer, Turn
from ...rules.slime99.turns import exchange_blows, finish
from .simple import has_room
from .ways import Chart

_DEPTH, _BEAM = 3, 3
_MOVES = [Move(way) for way in Way]
_PATIENCE = 160  # turns on a floor, after which it stops gathering
_ABILITY_WORTH = {Effect.BLINK: 30, Effect.TELEPORT: 24, Effect.REPEL: 8, Effect.ADD_CRIT: 12}
_STRIDE = 1.5  # the worth of a step towards the goal
# The last few items of health are worth most.
_HEALTH_WORTH = [sum(7 + 50 // n for n in range(1, count)) for count in range(18)]


class _Line(NamedTuple):
    worth: float
    sewer: Sewer
    first: Command | None


class Precog:
    def __init__(self) -> None:
        self._charts: dict[int, Chart] = defaultdict(Chart)
        self._arrived: dict[int, int] = {}
        self._trodden: Counter[Pos] = Counter()  # since it last got anywhere
        self._progress: object = None
        self._steps = Steps({}, [])
        self._far = 0

    def choose(self, view: View) -> Command:
        chart = self._charts[view.floor]
        chart.update(view)
        progress = (view.map, view.kills, len(view.pickups))
        if progress != self._progress:
            self._progress, self._trodden = progress, Counter()
        self._trodden[view.at] += 1
        wanted = self._wanted(view, chart)
        self._steps = steps = chart.first_in_reach(view.at, *wanted, chart.way_on, chart.frontier)
        if view.at == chart.stair and (steps.at(view.at) == 0 or len(view.slimes) > 2):
            return Descend()
        self._far = (steps.at(view.at) or 0) + 8
        if not view.slimes and _is_in_the_way(view):
            return UseAbility()
        is_quiet = all(_apart(slime.at, view.at) > _DEPTH + 1 for slime in view.slimes)
        if is_quiet and (ways := steps.ways(view.at)):
            return _MOVES[orthogonals(view.at).index(ways[0])]
        # If there is a way round the slimes, and not too long a one, it is the better guide.
        around = chart.avoiding({s.at for s in view.slimes if s.kind is not Kind.SOURCE}, steps)
        if (detour := around.at(view.at, self._far + 12)) is not None:
            self._steps, self._far = around, detour + 8
        choice = self._look_ahead(sewer := imagine(view))
        # Walled in, waiting only bleeds: spend attacks, in case a better one lies deeper.
        if choice == Wait() and view.attack and not any(map(sewer.is_free, orthogonals(view.at))):
            beside = [slime for slime in view.slimes if _apart(slime.at, view.at) == 1]
            weakest = min(beside, key=lambda s: (s.kind is Kind.EXACTER, s.hp), default=None)
            return _MOVES[orthogonals(view.at).index(weakest.at)] if weakest else choice
        return choice

    def _wanted(self, view: View, chart: Chart) -> list[list[Pos]]:
        """Goals that come before the way on, the best first."""
        spent = view.turn - self._arrived.setdefault(view.floor, view.turn)
        near = chart.steps_to([view.at])
        items = [one for one in view.pickups if has_room(view, one.item.sequence)]
        if chart.source and not _can_finish(view, chart.source.hp):
            return [
                [one.at for one in items if one.item.sequence is not Sequence.HEALTH],
                chart.frontier,
            ]
        # A pickup is worth a longer walk the more it is needed, and a shorter one under pursuit.
        keenness = max(0, 1 - spent / _PATIENCE) / (1 + len(view.slimes) / 2)
        close = [
            one.at
            for one in items
            if near.at(one.at, 2 + keenness * _need_for(view, one.item)) is not None
            and (one.item.sequence is not Sequence.ABILITY or one.item.effect in _ABILITY_WORTH)
        ]
        is_short = len(view.health) < 10 and spent < _PATIENCE / 2 and len(view.slimes) < 2
        return [close, chart.frontier if is_short else []]

    def _look_ahead(self, sewer: Sewer) -> Command:
        lines = [_Line(0, sewer, None)]
        for _ in range(_DEPTH):
            after: dict[object, _Line] = {}
            for line in lines:
                for child in self._children(line):
                    now = child.sewer
                    key = (now.at, *map(len, now.sequences.values()), now.metas, now.outcome)
                    if key not in after or child.worth > after[key].worth:
                        after[key] = child
            lines = sorted(after.values(), key=lambda line: -line.worth)[:_BEAM]
        return lines[0].first or Wait()

    def _children(self, line: _Line) -> Iterator[_Line]:
        if line.sewer.outcome:
            yield line._replace(worth=line.worth / 4 + self._worth(line.sewer))
            return
        for commands in self._options(line.sewer):
            sewer = _branch(line.sewer)
            try:
                for command in commands:
                    if exchange_blows(turn := Turn(sewer), command):
                        finish(turn)
            except Refused:
                continue
            # Earlier turns count a little, so that of two ways to one end it takes the quicker.
            yield _Line(line.worth / 4 + self._worth(sewer), sewer, line.first or commands[0])

    def _options(self, sewer: Sewer) -> Iterator[tuple[Command, ...]]:
        yield from ((move,) for move in _MOVES)
        yield (Wait(),)
        beside = [
            move for move in _MOVES if sewer.here.slime_at(ahead(sewer.at, move.dir) or sewer.at)
        ]
        for meta in sewer.metas:
            if meta.cooldown or meta.operation is Operation.SHUFFLE or not beside:
                continue
            follow_ups = [UseAbility()] if meta.sequence is Sequence.ABILITY else beside
            yield from ((UseMeta(meta.operation, meta.sequence), then) for then in follow_ups)
        abilities = sewer.sequences[Sequence.ABILITY]
        if abilities and abilities[0].effect is not Effect.BLINK:
            yield (UseAbility(),)
        elif abilities and beside:
            cells = [
                at for at in sorted(sewer.sight) if distance(at, sewer.at) <= numbers.BLINK_REACH
            ]
            landings = sorted(filter(sewer.is_free, cells), key=self._way_left)
            yield from ((UseAbility(at),) for at in landings[:9:3])

    def _way_left(self, at: Pos) -> int:
        steps = self._steps.at(at, self._far)
        return self._far if steps is None else steps

    def _worth(self, sewer: Sewer) -> float:
        if sewer.outcome:
            return 10_000 if sewer.outcome is Outcome.WON else -10_000
        sequences = sewer.sequences
        worth = _HEALTH_WORTH[len(sequences[Sequence.HEALTH])] + 0.0
        worth += sum(map(_attack_worth, sequences[Sequence.ATTACK]))
        worth += sum(_ABILITY_WORTH.get(item.effect, -1) for item in sequences[Sequence.ABILITY])
        worth -= sum(meta.cooldown for meta in sewer.metas) / 2
        worth -= _STRIDE * self._way_left(sewer.at) + 0.7 * self._trodden[sewer.at]
        crowd = 0
        for slime in sewer.here.slimes:
            worth -= 6 * slime.hp if slime.kind is Kind.SOURCE else 9 + slime.hp / 3
            crowd += distance(slime.at, sewer.at) == 1
        exits = sum(map(sewer.is_free, orthogonals(sewer.at)))
        cornered = (25, 3, 0, 0, 0)[exits] if crowd else 0
        return worth - crowd - cornered


def _is_in_the_way(view: View) -> bool:
    """Whether to spend the top ability for nothing, to get at those below it."""
    if not view.ability or view.ability[0].effect in _ABILITY_WORTH:
        return False
    return view.ability[0].effect is not Effect.SHED or len(view.health) > 11


def _need_for(view: View, item: Item) -> int:
    """In steps."""
    return 8 + 3 * (numbers.CAP[item.sequence] - len(view.sequences[item.sequence]))


def _apart(one: Pos, other: Pos) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def _attack_worth(item: Item) -> float:
    return {Effect.MISS: -1, Effect.CRIT: 14}.get(item.effect, 3 + item.n / 4)


def _can_finish(view: View, hp: int) -> bool:
    damage = sum(
        numbers.SOURCE_HP if item.effect is Effect.CRIT else item.n for item in view.attack
    )
    return damage >= hp or any(item.effect is Effect.ADD_CRIT for item in view.ability[:1])


def _branch(sewer: Sewer) -> Sewer:
    twin, floor = copy(sewer), copy(sewer.here)
    floor.slimes, floor.pickups = list(map(copy, floor.slimes)), floor.pickups[:]
    twin.floors, twin.sequences, twin.rng = [floor], dict(sewer.sequences), Rng(sewer.turn)
    return twin
