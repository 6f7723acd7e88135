"""Planning a turn: the real rules, played on a hive that holds only what you know."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from ...contract import Refused
from ...map.grid import (
    UNKNOWN,
    WALL,
    Direction,
    Pos,
    direction_to,
    distance,
    neighbours,
    rays,
    step,
    tile,
)
from ...map.paths import Path, short_ways
from .. import numbers
from ..commands import Climb, Command, Move, ToggleMode, Wait
from ..deeds import Deed
from ..events import Kind
from ..living import knacks
from ..living.caskets import take_by_default
from ..living.ground import CASKET, FIXTURES, HUSKS
from ..state import DOWN, UP, Attitude, Hive, Mode
from ..turns import ants_are_due, close_turn, perform
from ..view import AntView, View
from .answers import Answer, answers_in, climbers, most_damage
from .imagining import imagined

_HARMLESS = (False, False, 0, False)


class Plan(NamedTuple):
    commands: tuple[Command, ...]
    end: Pos
    answers: tuple[Answer, ...]
    ants_act: bool  # or else they only glance
    climbers: tuple[AntView, ...]
    damage: int  # at most
    life: int  # HP and shield, before that damage
    wins: bool
    is_open: bool  # the commands leave the turn in hand, and the answers are to a wait after them
    kinds: frozenset[str]  # of the events of your own part
    kills: tuple[Pos, ...]
    ground: dict[Pos, str]  # what grids would turn into
    alarm: int  # how far it would rise or ease, leaving out the ants that only may find you
    path: Path = ()
    victim: Pos | None = None  # the ant, casket or gland that the last move is into
    runs: bool = False
    stabs: tuple[Pos, ...] = ()  # the ants that you could stab from `end` in this same turn

    @property
    def crackles(self) -> bool:
        return Kind.CRACKLED in self.kinds

    @property
    def peril(self) -> tuple[int, ...]:
        """For ranking plans: the least is the safest."""
        return (
            self.damage,
            sum(answer.attitude is Attitude.ACTIVE for answer in self.answers),
            sum(answer.may_find_you for answer in self.answers),
            self.crackles,
            sum(answer.number for answer in self.answers),
        )

    @property
    def is_unseen(self) -> bool:
        """And unheard."""
        is_watched = any(answer.number or answer.may_find_you for answer in self.answers)
        return not (self.damage or self.crackles or is_watched)


def forecast(view: View, *commands: Command) -> Plan:
    """What would come of the commands of one turn, other than a climb. Raises `Refused`."""
    hive = imagined(view)
    places = {ant: ant.at for ant in hive.here.ants}
    deed = _play(hive, commands)
    kinds = frozenset(event.kind for event in deed.events)
    ticks, _ = close_turn(hive, deed if deed.ends_turn else perform(hive, Wait()))
    ants_act, wins = ants_are_due(view.ticks, ticks), hive.outcome is not None
    answers = () if wins else answers_in(hive, view, ants_act)
    in_peril, you = ants_act and not wins, hive.you
    climbing = climbers(view, you.at) if in_peril else ()
    return Plan(
        commands,
        you.at,
        answers,
        ants_act,
        climbing,
        damage=most_damage(hive, answers) + sum(ant.power for ant in climbing) if in_peril else 0,
        life=you.hp + you.shield,
        wins=wins,
        is_open=not deed.ends_turn,
        kinds=kinds,
        kills=tuple(at for ant, at in places.items() if ant not in hive.here.ants),
        ground=dict(_changes(view.tiles, hive.here.rows)),
        alarm=hive.alarm.level - view.alarm,
    )


def _play(hive: Hive, commands: Sequence[Command]) -> Deed:
    """Up to the end of the turn. The deed is the last one, with the events of all."""
    deed = Deed([], ends_turn=False)
    for command in commands:
        events, deed = deed.events, perform(hive, command)
        deed.events[:0] = events
        if deed.ends_turn:
            break
        take_by_default(hive)
    return deed


def _changes(before: Sequence[str], after: Sequence[str]) -> Iterator[tuple[Pos, str]]:
    for y, (old, new) in enumerate(zip(before, after, strict=True)):
        if old != new:
            yield from (((x, y), symbol) for x, symbol in enumerate(new) if symbol != old[x])


def steps_in_hand(view: View) -> int:
    """By running, which you can switch to for free."""
    return 1 if view.you.hurt else numbers.RUNNING_STEPS - view.you.steps_run


def reachable(view: View, shunning: str = "") -> dict[Pos, Path]:
    """The shortest known way to each grid on which this turn could end."""

    def exits(at: Pos) -> list[Pos]:
        return [
            near
            for near in neighbours(at)
            if tile(view.map, near) not in (WALL, UNKNOWN) and tile(view.tiles, near) != shunning
        ]

    return short_ways(exits, view.you.at, steps_in_hand(view), view.occupied)


def plans(view: View) -> dict[Pos, Plan]:
    """For each grid in reach, going there; for each victim in reach, the safest way at it."""
    shortest, quiet = reachable(view), reachable(view, shunning=HUSKS)
    found = {end: plan(view, path) for end, path in (shortest | quiet).items()}
    attacks = defaultdict[Pos, list[Plan]](list)
    for end, path in dict.fromkeys([*shortest.items(), *quiet.items()]):
        for victim in _victims(view, end) if len(path) < steps_in_hand(view) else ():
            # A run may lose the feel of an ant behind a wall, and a gland may be no use.
            with suppress(Refused):
                attack = plan(view, path, victim)
                attacks[victim].append(attack)
    return found | {at: min(attacks[at], key=lambda one: one.peril) for at in sorted(attacks)}


def _victims(view: View, at: Pos) -> Iterator[Pos]:
    ants = view.occupied
    for way in Direction:
        if (grid := step(at, way)) in ants or tile(view.tiles, grid) in FIXTURES:
            yield grid
        elif (behind := knacks.behind_the_wall(view.relics, view.tiles, at, way)) in ants:
            yield behind


def plan(view: View, path: Path, victim: Pos | None = None) -> Plan:
    """Raises `Refused` if the victim can't be got at from the path's end."""
    you, spare = view.you, len(path) < steps_in_hand(view)
    end = (you.at, *path)[-1]
    grids = (you.at, *path, *(rays(end, victim, 1)[0] if victim else ()))
    commands: list[Command] = [Move(direction_to(*pair)) for pair in pairwise(grids)]
    # A searcher keeps the range, if one step or one blow is all that is needed.
    tiptoes = path and not you.steps_run and tile(view.tiles, path[0]) == HUSKS
    runs = len(commands) > 1 or (you.mode is Mode.RUNNING and not tiptoes)
    if not commands or (runs and spare and victim is None):
        commands.append(Wait())
    if runs != (you.mode is Mode.RUNNING):
        # Any command after a robbery would make the choice of relic for you.
        robs = victim is not None and tile(view.tiles, victim) == CASKET
        commands.insert(len(commands) - robs, ToggleMode())
        commands.insert(0, ToggleMode())
    stabs = _stabs(view, end) if spare else ()
    return forecast(view, *commands)._replace(path=path, victim=victim, runs=runs, stabs=stabs)


def _stabs(view: View, end: Pos) -> tuple[Pos, ...]:
    ants = {at: view.known_ant_at(at) for at in (*(ant.at for ant in view.ants), *view.felt)}
    near = (at for at in ants if distance(at, end) == 1)
    return tuple(at for at in near if (ant := ants[at]) is None or view.can_stab(ant))


def dash_to_stair(view: View, stair: Pos) -> tuple[Command, ...]:
    """The commands that run to a stair and climb it in this turn, or none if it is too far."""
    is_a_stair = tile(view.map, stair) in (UP, DOWN)
    path = reachable(view, shunning=HUSKS).get(stair) if is_a_stair else None
    if not path or len(path) >= steps_in_hand(view):
        return ()
    steps = (Move(direction_to(*pair)) for pair in pairwise((view.you.at, *path)))
    run: tuple[Command, ...] = (*steps, Climb())
    return run if view.you.mode is Mode.RUNNING else (ToggleMode(), *run, ToggleMode())


def spoilers(first: Plan, view: View) -> list[Pos]:
    """Partway along a plan's path: the ants that make the rest of it worse than was forecast."""
    if first.is_open and view.you.has_danced:
        return []
    rest = first.path[first.path.index(view.you.at) + 1 :] if view.you.at in first.path else ()
    if in_the_way := sorted(view.occupied.intersection(rest)):
        return in_the_way
    try:
        now = plan(view, rest, first.victim)
    except Refused:
        return [first.victim or first.end]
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
