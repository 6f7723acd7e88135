"""The expert. It runs errands, looks ahead in a fight, and plans its blows against the source."""

from collections import Counter

from ...rules.map.grid import Pos, orthogonals
from ...rules.map.paths import Steps
from ...rules.slime99 import Command, Descend, Pickup, Resign, UseAbility, UseMeta, View, Wait
from ...rules.slime99.items import Effect, Kind, Operation, Sequence
from ...rules.slime99.prophecy import imagine
from ...rules.slime99.sequences import hindrance
from . import siege, worth
from .errands import Errands
from .tactics import Aims, Deed, Fight, played, step_to

_BESIDE, _NEAR = (3, 2, 1), (2, 1)  # the beams of a search, by how close a slime is
_HOPELESS = 600  # turns with no new floor and no wound to the source, after which it resigns
_HOARDERS_THRIFT = 2.5
_DITHERING, _GIVING_UP = 6, 24  # returns to one cell
_SIEGE_REACH = 7  # steps from a part, within which it plans its blows


class Precog:
    def __init__(self, uses_metas: bool = True, hoards: bool = False) -> None:
        self._uses_metas, self._hoards = uses_metas, hoards
        self._errands: dict[int, Errands] = {}
        self._trodden: Counter[Pos] = Counter()  # since it last got anywhere
        self._progress: object = None
        self._advanced: tuple[object, int] = (None, 0)  # how far the run has got, and since when
        self._queued: Deed = ()
        self._siege: tuple[object, tuple[siege.Blow, ...]] = (None, ())  # and what it rests on

    def choose(self, view: View) -> Command:
        deed = self._queued or self._deed(view)
        self._queued = deed[1:]
        return deed[0]

    def _deed(self, view: View) -> Deed:
        if view.floor not in self._errands:
            self._errands[view.floor] = Errands(view, self._hoards)
        errands = self._errands[view.floor]
        chart = errands.chart
        chart.update(view)
        self._note_progress(view)
        if view.turn - self._advanced[1] > _HOPELESS:
            return (Resign(),)
        if chore := self._chore(view):
            return (chore,)
        goals = errands.goals(view)
        if self._trodden[view.at] > _GIVING_UP and (futile := goals[0] or goals[1]):
            errands.shunned.update(futile)
            self._trodden.clear()
            return self._deed(view)
        if view.parts and not goals[0]:
            goals, deed = self._besiege(view, errands, goals)
            if deed:
                return deed
        steps = chart.first_in_reach(view.at, *goals, chart.way_on, chart.frontier)
        is_there = steps.at(view.at) == 0
        if view.at == chart.stair and (is_there or len(view.slimes) > 2):
            return (Descend(worth.best_of(view.offer)),)
        if is_there and view.at in errands.wanted:
            return self._fight(view, errands, steps, _NEAR) if view.slimes else (Wait(),)
        ways = steps.ways(view.at)
        gap = min((_apart(slime.at, view.at) for slime in view.slimes), default=99)
        # It need not think while it walks away from every slime that is near.
        for way in ways if gap > 1 else ():
            if all(_apart(slime.at, way) > 2 for slime in view.slimes):
                return (step_to(view.at, way, errands.wanted),)
        return self._fight(view, errands, steps, _BESIDE if gap <= 2 else _NEAR)

    def _note_progress(self, view: View) -> None:
        progress = (view.map, view.kills, len(view.pickups), len(view.lockers))
        if progress != self._progress:
            self._progress, self._trodden = progress, Counter()
        self._trodden[view.at] += 1
        advance = (view.floor, [part.hp for part in view.parts if part.is_rooted])
        if advance != self._advanced[0]:
            self._advanced = (advance, view.turn)

    def _chore(self, view: View) -> Command | None:
        """Copy what is worth having twice, and spend an ability that is only in the way."""
        for meta in view.metas if self._uses_metas else ():
            held = view.sequences[meta.sequence]
            if meta.operation is Operation.COPY and not (meta.cooldown or hindrance(meta, held)):
                is_prized = held[0].effect in (Effect.BLINK, Effect.REPEL)
                if is_prized or meta.sequence is Sequence.HEALTH:
                    return UseMeta(meta.operation, meta.sequence)
        if view.slimes or not view.ability:
            return None
        top = view.ability[0].effect
        if top is Effect.ADD_CRIT:
            return UseAbility() if view.parts else None
        is_costly = top is Effect.SHED and len(view.health) < 12
        is_kept = is_costly or worth.ABILITIES.get(top, 0) > 1
        return None if is_kept else UseAbility()

    def _besiege(
        self, view: View, errands: Errands, goals: list[list[Pos]]
    ) -> tuple[list[list[Pos]], Deed]:
        """Where to go for the next blow, and the blow itself if it can be struck now."""
        parts = {part.id: part for part in view.parts if part.is_rooted}
        is_near = any(_apart(part.at, view.at) <= _SIEGE_REACH for part in parts.values())
        if goals[1] and (not is_near or len(view.health) <= 2):
            return goals, ()
        attacks = [one.at for one in view.pickups if one.item.sequence is Sequence.ATTACK]
        attacks += [one.at for one in view.lockers if one.sequence is Sequence.ATTACK]
        basis = (view.sequences, view.metas, [(p.id, p.hp) for p in parts.values()], attacks)
        if basis != self._siege[0]:
            self._siege = (basis, siege.plan(imagine(view), self._uses_metas, view.sight))
        if not (blows := self._siege[1]):
            errands.wanted.update(attacks)
            return [attacks, errands.chart.frontier, [part.at for part in parts.values()]], ()
        first, part = blows[0].first, parts[blows[0].part]
        if isinstance(first, Pickup):
            errands.wanted.add(first.at)
            return [[first.at], errands.chart.frontier], ()
        errands.wanted.difference_update(attacks)
        # A lobe is struck from where its twin can be struck next.
        twins = [one.at for one in parts.values() if one.part is part.part]
        stands = [at for at in orthogonals(part.at) if all(_apart(at, one) == 1 for one in twins)]
        stands = stands or list(orthogonals(part.at))
        if view.at in stands:
            blow = step_to(view.at, part.at, (part.at,))
            deed: Deed = (first, blow) if first else (blow,)
            after = played(imagine(view), deed, view.sight)
            if after and _is_bearable(view, after.outcome, len(after.sequences[Sequence.HEALTH])):
                return [], deed
        known = [at for at in stands if view.map[at[1]][at[0]] == "."]
        nearest = sorted(errands.chart.frontier, key=lambda at: _apart(at, part.at))
        return [known, nearest[:1]], ()

    def _fight(self, view: View, errands: Errands, steps: Steps, beams: tuple[int, ...]) -> Deed:
        far = (steps.at(view.at) or 0) + 8
        # If there is a way round the slimes, and not too long a one, it is the better guide.
        around = errands.chart.avoiding({slime.at for slime in view.slimes}, steps)
        urgency = min(1 + self._trodden.most_common(1)[0][1] // _DITHERING, 8)
        if urgency == 1 and (detour := around.at(view.at, far + 6)) is not None:
            steps, far = around, detour + 8
        thrift = 0.3 if errands.has_refill(view, Sequence.ATTACK) else 2.5 if view.parts else 1.3
        thrift = _HOARDERS_THRIFT if self._hoards else thrift
        plugs = [way for way in steps.ways(view.at)[:1] if view.slime_at(way)]
        if urgency > 2 and plugs and view.attack and len(view.health) > 2:
            return (step_to(view.at, plugs[0], plugs),)
        aims = Aims(steps, far, errands.wanted, self._trodden, thrift, self._uses_metas, urgency)
        deed = Fight(aims, view.sight).best_deed(sewer := imagine(view), beams)
        # Walled in, waiting only bleeds: spend attacks, in case a better one lies deeper.
        is_walled_in = not any(map(sewer.is_free, orthogonals(view.at)))
        beside = [slime for slime in view.slimes if _apart(slime.at, view.at) == 1]
        if deed == (Wait(),) and view.attack and is_walled_in and beside:
            weakest = min(beside, key=lambda slime: (slime.kind is Kind.EXACTER, slime.hp))
            return (step_to(view.at, weakest.at, (weakest.at,)),)
        return deed


def _is_bearable(view: View, outcome: object, health: int) -> bool:
    return outcome == "won" or (outcome is None and len(view.health) - health <= 2)


def _apart(one: Pos, other: Pos) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])
