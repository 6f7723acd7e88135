"""A fight: the real rules, played a few turns ahead on the sewer as the expert knows it."""

from collections.abc import Container, Iterator, Mapping
from typing import NamedTuple

from ...rules.contract import Outcome, Refused
from ...rules.map.grid import Pos, distance, orthogonals
from ...rules.map.paths import Steps
from ...rules.slime99 import Command, Move, UseAbility, UseMeta, Wait, Way, numbers
from ...rules.slime99.items import Effect, Item, Kind, Operation, Part, Sequence
from ...rules.slime99.sequences import hindrance, rearranged
from ...rules.slime99.state import Sewer, Turn
from ...rules.slime99.turns import exchange_blows, finish
from . import worth

Deed = tuple[Command, ...]  # a meta-ability, perhaps, and then what takes the turn

_STRIDE = 2.0  # the worth of a step towards the goal
_SLIME = 11  # what it is worth to be rid of one
_TAKING, _CROSSING = ([Move(way, take) for way in Way] for take in (True, False))


class Aims(NamedTuple):
    steps: Steps  # to the goal
    far: int  # steps beyond which all places are as bad
    wanted: Container[Pos]  # pickups and lockers
    trodden: Mapping[Pos, int]  # how often, since it last got anywhere
    thrift: float  # how much attacks are worth: little, if a locker will replace them
    uses_metas: bool
    urgency: int  # from 1: the longer it has got nowhere, the more it will pay to get on


class _Line(NamedTuple):
    worth: float
    sewer: Sewer
    first: Deed


def step_to(you: Pos, to: Pos, wanted: Container[Pos]) -> Move:
    return (_TAKING if to in wanted else _CROSSING)[orthogonals(you).index(to)]


def played(sewer: Sewer, deed: Deed, seen: frozenset[Pos]) -> Sewer | None:
    """None if it is refused."""
    turn = Turn(worth.branch(sewer), seen)
    try:
        for command in deed:
            if exchange_blows(turn, command):
                finish(turn)
    except Refused:
        return None
    return turn.sewer


class Fight:
    def __init__(self, aims: Aims, seen: frozenset[Pos]) -> None:
        self._aims, self._seen = aims, seen
        self._holdings: dict[int, tuple[tuple[Item, ...], float]] = {}

    def best_deed(self, sewer: Sewer, beams: tuple[int, ...]) -> Deed:
        """`beams` has how many lines are kept after each turn."""
        lines = [_Line(0, sewer, ())]
        for beam in beams:
            after: dict[object, _Line] = {}
            for line in lines:
                for child in self._children(line):
                    now = child.sewer
                    key = (now.at, now.kills, *map(len, now.sequences.values()))
                    if key not in after or child.worth > after[key].worth:
                        after[key] = child
            lines = sorted(after.values(), key=lambda line: -line.worth)[:beam]
        return lines[0].first

    def _children(self, line: _Line) -> Iterator[_Line]:
        # Earlier turns count a little, so that of two ways to one end it takes the quicker.
        if line.sewer.outcome:
            yield line._replace(worth=line.worth / 4 + self._worth(line.sewer))
            return
        for deed in self._deeds(line.sewer, is_first=not line.first):
            if sewer := played(line.sewer, deed, self._seen):
                yield _Line(line.worth / 4 + self._worth(sewer), sewer, line.first or deed)

    def _deeds(self, sewer: Sewer, is_first: bool) -> Iterator[Deed]:
        floor, you, aims = sewer.here, sewer.at, self._aims
        attacks: list[Command] = []
        is_beset = False
        for to in orthogonals(you):
            if slime := floor.slime_at(to):
                is_beset = True
                if not slime.part or slime.part is Part.MAW:  # The siege sees to the rest.
                    attacks.append(step_to(you, to, (to,)))
            elif sewer.is_free(to):
                yield (step_to(you, to, aims.wanted),)
        yield from ((attack,) for attack in attacks)
        yield (Wait(),)
        if is_beset or is_first:
            yield from ((use,) for use in self._uses(sewer, sewer.sequences[Sequence.ABILITY]))
        if is_beset and aims.uses_metas:
            yield from self._with_metas(sewer, attacks, is_first)

    def _with_metas(self, sewer: Sewer, attacks: list[Command], is_first: bool) -> Iterator[Deed]:
        """Only those that bring something new to the top."""
        tried = {items[:1] for items in sewer.sequences.values()}
        for meta in sewer.metas:
            held = sewer.sequences[meta.sequence]
            if meta.cooldown or meta.operation is Operation.SHUFFLE or hindrance(meta, held):
                continue
            items = rearranged(held, meta.operation, meta.sequence)
            if items[:1] in tried or not (is_first or meta.sequence is Sequence.ATTACK):
                continue
            tried.add(items[:1])
            if meta.sequence is Sequence.ABILITY:
                follow_ups = self._uses(sewer, items)
            else:
                follow_ups = attacks if meta.sequence is Sequence.ATTACK else attacks or [Wait()]
            yield from ((UseMeta(meta.operation, meta.sequence), then) for then in follow_ups)

    def _uses(self, sewer: Sewer, abilities: tuple[Item, ...]) -> list[Command]:
        if not abilities:
            return []
        if abilities[0].effect is not Effect.BLINK:
            return [UseAbility()]
        if sum(map(sewer.is_free, orthogonals(sewer.at))) > 1:
            return []
        cells = [at for at in self._seen if distance(at, sewer.at) <= numbers.BLINK_REACH]
        landings = sorted(sorted(filter(sewer.is_free, cells)), key=self._way_left)
        return [UseAbility(at) for at in landings[:9:3]]

    def _way_left(self, at: Pos) -> int:
        steps = self._aims.steps.at(at, self._aims.far)
        return self._aims.far if steps is None else steps

    def _held(self, items: tuple[Item, ...]) -> float:
        """Most lines share their sequences, and a sequence is slow to hash."""
        if id(items) not in self._holdings:
            if items and items[0].sequence is Sequence.ATTACK:
                total = sum([worth.of_attack(item, self._aims.thrift) for item in items])
            else:
                total = sum([worth.ABILITIES.get(item.effect, -1) for item in items])
            self._holdings[id(items)] = (items, total)
        return self._holdings[id(items)][1]

    def _worth(self, sewer: Sewer) -> float:
        if sewer.outcome:
            return 10_000 if sewer.outcome is Outcome.WON else -10_000
        aims, (health, attack, ability) = self._aims, sewer.sequences.values()
        total = worth.HEALTH[len(health)] + self._held(attack) + self._held(ability)
        total -= sum([meta.cooldown for meta in sewer.metas]) / 3
        total -= _STRIDE * aims.urgency * self._way_left(sewer.at) + 0.8 * aims.trodden.get(
            sewer.at, 0
        )
        (x, y), crowd = sewer.at, 0
        for slime in sewer.here.slimes:
            if slime.kind is Kind.SOURCE:
                total -= 20 + 2 * slime.hp
            else:
                total -= (_SLIME + aims.urgency * slime.hp / 3) * (0.6 if slime.stuck > 1 else 1)
            crowd += abs(slime.at[0] - x) + abs(slime.at[1] - y) <= 2
        if crowd:
            exits = sum(map(sewer.is_free, orthogonals(sewer.at)))
            total -= crowd + (25, 3, 0, 0, 0)[exits]
        return total
