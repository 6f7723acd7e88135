"""Where each ant is going, as far as you could know from watching it."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from msgspec import Struct

from ...map.grid import Pos, step, tile
from ...map.paths import Steps
from .. import numbers
from ..ballistics import flight
from ..castes import Caste, Habit
from ..commands import Command, Move, Swap, Use, Zap
from ..living import knacks
from ..living.ground import GLAND
from ..living.numbers import GLAND_STEPS, PEBBLE_STEPS
from ..living.relics import Relic
from ..state import CALM, Attitude
from ..view import AntView, View
from ..watching import watched_from
from .ways import known_exits

_BEAT_LENGTH = 60  # grids kept of a patrol, which is more than one round of it


class Aim(Enum):
    WANDERS = auto()
    PATROLS = auto()  # the grids are those of its round on which you have seen it
    KEEPS_POST = auto()
    RETURNS = auto()  # to its post
    INVESTIGATES = auto()
    HUNTS = auto()


class Errand(NamedTuple):
    aim: Aim
    grids: tuple[Pos, ...] = ()  # none if you can't know where


class Errands(Struct):
    """Saved with a run, so give a new field a default. The grids are on the present floor."""

    castes: dict[int, Caste] = {}  # of the ants that keep posts
    homes: dict[int, Pos] = {}
    beats: dict[int, list[Pos]] = {}
    concerns: dict[int, Pos] = {}  # the latest thing that each ant had cause to go and look at
    has_strayed: set[int] = (
        set()
    )  # seen roused or swapped, so where it stands calm may not be its post

    def of(self, ant: AntView, view: View) -> Errand:
        habit = ant.habit
        if habit is Habit.STAND and ant.attitude in CALM:
            return Errand(Aim.KEEPS_POST, (ant.at,))
        if ant.attitude not in CALM:
            return Errand(Aim.HUNTS, _known(view.you.at if view.you.noticed else view.last_known))
        if ant.attitude is Attitude.CONCERNED:
            return Errand(Aim.INVESTIGATES, _known(self.concerns.get(ant.id)))
        if habit is Habit.WANDER:
            return Errand(Aim.WANDERS)
        if habit is Habit.PATROL:
            return Errand(Aim.PATROLS, tuple(self.beats.get(ant.id, ())))
        home = self.homes.get(ant.id)
        return Errand(Aim.KEEPS_POST if home == ant.at else Aim.RETURNS, _known(home))

    def update(self, before: View, command: Command | None, after: View, ants_moved: bool) -> None:
        if after.floor != before.floor:
            self.homes, self.beats, self.concerns, self.has_strayed = {}, {}, {}, set()
            before = after
        elif command is not None:
            self.concerns.update(_new_concerns(before, command, after))
        if isinstance(command, Swap) and (swapped := before.known_ant_at(command.at)):
            self.has_strayed.add(swapped.id)
        were_at = {
            ant.id: ant.at for ant in before.known_ants if ant.attitude is Attitude.UNINTERESTED
        }
        for ant in after.known_ants:
            habit = ant.habit
            if ant.attitude is not Attitude.UNINTERESTED or ant.confused:
                self.has_strayed.add(ant.id)
            elif habit is Habit.PATROL:
                self._note_beat(ant)
            elif habit is not Habit.WANDER:
                self.castes[ant.id] = ant.caste
                self._note_home(ant, were_at.get(ant.id) if ants_moved else None)
            if ant.attitude is not Attitude.CONCERNED:
                self.concerns.pop(ant.id, None)

    def _note_beat(self, ant: AntView) -> None:
        beat = self.beats.setdefault(ant.id, [])
        if ant.at not in beat:
            beat[:] = [*beat[1 - _BEAT_LENGTH :], ant.at]

    def _note_home(self, ant: AntView, was_at: Pos | None) -> None:
        """Where you first saw it calm, unless it then walks on; or where it stands for a round."""
        if was_at == ant.at or (ant.id not in self.homes and ant.id not in self.has_strayed):
            self.homes[ant.id] = ant.at
        elif (
            was_at is not None
            and self.homes.get(ant.id) == was_at
            and ant.id not in self.has_strayed
        ):
            del self.homes[ant.id]
            self.has_strayed.add(ant.id)


def _known(at: Pos | None) -> tuple[Pos, ...]:
    return () if at is None else (at,)


def _new_concerns(before: View, command: Command, after: View) -> Iterator[tuple[int, Pos]]:
    """In the order that the rules rouse them, so that the last for each ant stands."""
    struck, noises = struck_down(before, command, after), _noises(before, command)
    victims = [ant for ant in before.known_ants if ant.at == struck]
    noises += [(one.at, numbers.NOISE_STEPS) for one in victims if one.caste is Caste.BLOATER]
    unconcerned = {ant.id for ant in after.known_ants if ant.attitude is not Attitude.CONCERNED}
    for ant in (ant for ant in before.known_ants if ant.id not in unconcerned):
        watch = watched_from(after.tiles, ant.at)
        yield from ((ant.id, victim.at) for victim in victims if victim.at in watch)
        for noise, steps in noises:
            if Steps(known_exits(after.map), [noise]).at(ant.at, steps) is not None:
                yield ant.id, noise
        if after.ticks > before.ticks and after.you.at in watch and not ant.confused:
            yield ant.id, after.you.at


def struck_down(before: View, command: Command | None, after: View) -> Pos | None:
    """Where your knife killed an ant, if it did."""
    kills = after.tally.stabs + after.tally.other_kills
    if not isinstance(command, Move) or kills == before.tally.stabs + before.tally.other_kills:
        return None
    behind = knacks.behind_the_wall(before.relics, before.tiles, before.you.at, command.dir)
    return behind or step(before.you.at, command.dir)


def _noises(before: View, command: Command) -> list[tuple[Pos, int]]:
    """Those that you made yourself, each with how many steps it carries."""
    match command:
        case Zap(at) if not knacks.ball_stuns(before.relics):
            ball = flight(before.map, before.occupied, before.you.at, at)
            return [(ball.last_open, numbers.NOISE_STEPS)]
        case Use(Relic.PEBBLES, at) if at:
            return [(at, PEBBLE_STEPS)]
        case Move(way) if tile(before.tiles, grid := step(before.you.at, way)) == GLAND:
            return [(grid, GLAND_STEPS)]
    return []
