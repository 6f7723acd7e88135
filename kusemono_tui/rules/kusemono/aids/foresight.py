"""Planning a turn: the real rules, played on a hive that holds only what you know."""

from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from ...map.grid import UNKNOWN, WALL, Pos, direction_to, distance, neighbours, tile
from ...map.paths import Path, short_ways
from ...rng import Rng
from .. import numbers
from ..behaviour.hunting import actions_of, attack_on
from ..castes import Caste
from ..combat import attack, is_a_stab
from ..commands import Climb, Command, Move, Swap, ToggleMode, Wait
from ..detection import after_seeing, glance, look, patience
from ..senses import sight_number
from ..state import CALM, DOWN, UP, Ant, Attitude, Floor, Hive, Mode, You
from ..turns import ants_are_due, turn_length
from ..view import AntView, View

_FELT_IDS = 10**9  # a felt ant's place in the order of turns is unknown
_HARMLESS = (False, False, 0, False)


class Answer(NamedTuple):
    """How one ant would answer your turn."""

    at: Pos
    seen: AntView | None  # None if it is only felt, and so taken to be uninterested
    number: int
    attitude: Attitude  # once it has looked
    suspicion: int
    hears: bool  # a shout later in the round would set it hunting
    may_find_you: bool  # it is lost, and the glance after its step could make it active
    sure: bool  # nothing that you can't foresee comes before its look

    @property
    def threat(self) -> tuple[bool, bool, int, bool]:
        """For comparing answers: the least is the best for you."""
        was_calm = self.seen is None or self.seen.attitude in CALM
        starts_to_hunt = was_calm and self.attitude is Attitude.LOST
        finds_you = self.attitude is Attitude.ACTIVE and self.number > 0
        return finds_you, self.may_find_you, self.number, starts_to_hunt


class Plan(NamedTuple):
    path: Path
    end: Pos
    victim: Pos | None  # the ant that the turn ends by attacking
    runs: bool
    commands: tuple[Command, ...]
    answers: tuple[Answer, ...]
    ants_act: bool  # or else they only glance
    climbers: tuple[AntView, ...]
    damage: int  # at most
    wins: bool
    stabs: tuple[Pos, ...]  # the ants that you could stab from `end` in this same turn

    @property
    def peril(self) -> tuple[int, ...]:
        """For ranking plans: the least is the safest."""
        return (
            self.damage,
            sum(answer.attitude is Attitude.ACTIVE for answer in self.answers),
            sum(answer.may_find_you for answer in self.answers),
            sum(answer.number for answer in self.answers),
        )

    @property
    def is_unseen(self) -> bool:
        return not (self.damage or any(a.number or a.may_find_you for a in self.answers))


def steps_in_hand(view: View) -> int:
    """By running, which you can switch to for free."""
    return 1 if view.you.hurt else numbers.RUNNING_STEPS - view.you.steps_run


def reachable(view: View) -> dict[Pos, Path]:
    """The shortest known way to each grid on which this turn could end."""

    def exits(at: Pos) -> list[Pos]:
        return [near for near in neighbours(at) if tile(view.map, near) not in (WALL, UNKNOWN)]

    return short_ways(exits, view.you.at, steps_in_hand(view), view.occupied)


def plans(view: View) -> dict[Pos, Plan]:
    """For each grid in reach, going there; for each ant in reach, the safest attack on it."""
    paths = reachable(view)
    found = {end: plan(view, path) for end, path in paths.items()}
    for victim in sorted(view.occupied):
        attacks = [
            plan(view, path, victim)
            for end, path in paths.items()
            if distance(end, victim) == 1 and len(path) < steps_in_hand(view)
        ]
        if attacks:
            found[victim] = min(attacks, key=lambda attack: attack.peril)
    return found


def plan(view: View, path: Path, victim: Pos | None = None) -> Plan:
    you, spare = view.you, len(path) < steps_in_hand(view)
    grids = (you.at, *path, *([victim] if victim else []))
    commands: list[Command] = [Move(direction_to(*pair)) for pair in pairwise(grids)]
    # A searcher keeps the range, if one step or one blow is all that is needed.
    runs = you.mode is Mode.RUNNING or len(commands) > 1
    waits = not commands or (runs and spare and victim is None)
    if waits:
        commands.append(Wait())
    if runs and you.mode is Mode.SEARCHING:
        commands = [ToggleMode(), *commands, ToggleMode()]

    end = (you.at, *path)[-1]
    hive = _imagined(view, end)
    floor = hive.here
    stabs = [a.at for a in floor.ants if distance(a.at, end) == 1 and is_a_stab(hive, a)]
    if victim and (target := floor.ant_at(victim)):
        attack(hive, floor, target)
    steps_run = you.steps_run + len(path) if runs else you.steps_run
    ticks = turn_length(waits, steps_run, you.haste_turns)
    ants_act, wins = ants_are_due(view.ticks, ticks), hive.outcome is not None
    answers = () if wins else _answers(view, hive, ants_act)
    in_peril = ants_act and not wins
    climbing = climbers(view, end) if in_peril else ()
    return Plan(
        path,
        end,
        victim,
        runs,
        tuple(commands),
        answers,
        ants_act,
        climbing,
        _damage(hive, answers) + sum(ant.power for ant in climbing) if in_peril else 0,
        wins,
        tuple(stabs) if spare else (),
    )


def dash_to_stair(view: View, stair: Pos) -> tuple[Command, ...]:
    """The commands that run to a stair and climb it in this turn, or none if it is too far."""
    path = reachable(view).get(stair) if tile(view.map, stair) in (UP, DOWN) else None
    if not path or len(path) >= steps_in_hand(view):
        return ()
    steps = (Move(direction_to(*pair)) for pair in pairwise((view.you.at, *path)))
    run: tuple[Command, ...] = (*steps, Climb())
    return run if view.you.mode is Mode.RUNNING else (ToggleMode(), *run, ToggleMode())


def swap_forecast(view: View, target: Pos) -> Plan:
    """What would come of trading places with the ant on a grid."""
    hive = _imagined(view, target)
    if swapped := hive.here.ant_at(target):
        swapped.at, swapped.confused = view.you.at, True
    ticks = turn_length(True, view.you.steps_run, view.you.haste_turns)
    ants_act = ants_are_due(view.ticks, ticks)
    answers = _answers(view, hive, ants_act)
    climbing = climbers(view, target) if ants_act else ()
    damage = _damage(hive, answers) + sum(ant.power for ant in climbing) if ants_act else 0
    commands = (Swap(target),)
    return Plan((), target, None, False, commands, answers, ants_act, climbing, damage, False, ())


def spoilers(first: Plan, view: View) -> list[Pos]:
    """Partway along a plan's path: the ants that make the rest of it worse than was forecast."""
    rest = first.path[first.path.index(view.you.at) + 1 :] if view.you.at in first.path else ()
    if in_the_way := sorted(view.occupied.intersection(rest)):
        return in_the_way
    now = plan(view, rest, first.victim)
    if now.wins:
        return []
    before = {answer.at: answer.threat for answer in first.answers}
    worse = [one.at for one in now.answers if one.threat > before.get(one.at, _HARMLESS)]
    # A felt victim that turns out to be active would be hit, and not stabbed.
    if (
        first.victim
        and first.victim not in before
        and any(a.at == first.victim for a in now.answers)
    ):
        worse.insert(0, first.victim)
    if not worse and now.damage > first.damage:
        return sorted(view.occupied, key=lambda at: (at in before, distance(at, first.end)))[:1]
    return worse


def _imagined(view: View, you_at: Pos) -> Hive:
    """Unknown grids count as open, which errs on the safe side."""
    ants = [_as_seen(ant) for ant in view.ants]
    ants += [Ant.hatch(_FELT_IDS + n, Caste.WORKER, 1, at) for n, at in enumerate(view.felt)]
    floor = Floor(1, "", view.map, list(view.map), ants=ants)
    floor.last_known = view.you.at if view.you.noticed else view.last_known
    you = You(1, you_at, power=view.you.power)
    return Hive([floor], you, Rng(0), ticks=view.ticks)


def _as_seen(seen: AntView) -> Ant:
    ant = Ant.hatch(seen.id, seen.caste, 1, seen.at)
    ant.hp, ant.max_hp, ant.confused = seen.hp, seen.max_hp, seen.confused
    ant.attitude, ant.suspicion = seen.attitude, seen.suspicion
    ant.quiet = patience(ant) - seen.patience
    return ant


def _answers(view: View, hive: Hive, ants_act: bool) -> tuple[Answer, ...]:
    floor, you = hive.here, hive.you.at
    answers, sure = [], True
    for ant in floor.ants:
        number = 0 if ant.confused else sight_number(floor, ant, you)
        if not ant.confused:
            (look if ants_act else glance)(hive, floor, ant)
        acts = ants_act and not ant.confused
        may_find_you = acts and ant.attitude is Attitude.LOST and _may_step_into_view(hive, ant)
        seen = view.ant_at(ant.at)
        known = sure and seen is not None
        answers.append(
            Answer(ant.at, seen, number, ant.attitude, ant.suspicion, False, may_find_you, known)
        )
        # Such an ant may shout, or open a wall, before the next one looks.
        digs = acts and ant.caste is Caste.DIGGER and ant.attitude not in CALM
        sure = sure and not (may_find_you or digs)
    return tuple(
        answer._replace(hears=ant.attitude is not answer.attitude)
        for answer, ant in zip(answers, floor.ants, strict=True)
    )


def _may_step_into_view(hive: Hive, ant: Ant) -> bool:
    floor, you = hive.here, hive.you.at
    sight_numbers = (
        sight_number(floor, replace(ant, at=way), you) for way in floor.terrain.exits[ant.at]
    )
    return any(
        after_seeing(ant.attitude, ant.suspicion, number)[0] is Attitude.ACTIVE
        for number in sight_numbers
        if number
    )


def _damage(hive: Hive, answers: tuple[Answer, ...]) -> int:
    """The most that could be dealt: which way an ant steps depends on those around it."""
    terrain, you, damage = hive.here.terrain, hive.you.at, 0
    for ant, answer in zip(hive.here.ants, answers, strict=True):
        # A shout that you can't foresee would make a calm ant lost, and so sharper.
        sharper = after_seeing(Attitude.LOST, ant.suspicion, answer.number)[0] is Attitude.ACTIVE
        is_active = ant.attitude is Attitude.ACTIVE or (answer.seen and not answer.sure and sharper)
        stands = [ant.at, *(terrain.exits[ant.at] if actions_of(ant) > 1 else ())]
        if is_active and not ant.confused:
            attacks = (attack_on(you, ant.caste, at, terrain.open.__contains__) for at in stands)
            if any(attacks):
                damage += ant.power
    return damage


def climbers(view: View, end: Pos) -> tuple[AntView, ...]:
    """The ants that could climb into you, if your turn ended on a stair."""
    stair = view.stair_at(end)
    if stair is None:
        return ()
    return tuple(
        ant
        for ant in stair.ants
        if ant.at == stair.to or (ant.attitude is Attitude.ACTIVE and actions_of(_as_seen(ant)) > 1)
    )
