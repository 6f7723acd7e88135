"""A search over the real rules for a way to rob a vault, or stab a Queen, with no ant hunting.

`python -m tests.heists lodge` shows a way for each crew of each stronghold with that in its name.
"""

import sys
from copy import copy
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from kusemono_tui.rules import Refused
from kusemono_tui.rules.kusemono import Attitude, Caste, Mode, Move, ToggleMode, Wait, numbers
from kusemono_tui.rules.kusemono.castes import TRAITS
from kusemono_tui.rules.kusemono.hive.stamp import marks_of, rows_of
from kusemono_tui.rules.kusemono.hive.strongholds import Site
from kusemono_tui.rules.kusemono.hive.thrones import THRONES
from kusemono_tui.rules.kusemono.hive.vaults import VAULTS
from kusemono_tui.rules.kusemono.living.ground import CASKET, HUSKS
from kusemono_tui.rules.kusemono.living.muster import muster
from kusemono_tui.rules.kusemono.living.outfit import bring_to_life
from kusemono_tui.rules.kusemono.senses import PLAIN_SIGHT, sight_number
from kusemono_tui.rules.kusemono.state import CALM, Ant, Floor, Hive, You
from kusemono_tui.rules.kusemono.turns import apply
from kusemono_tui.rules.map.grid import WALL, direction_to, distance, tile
from kusemono_tui.rules.map.paths import short_ways
from kusemono_tui.rules.rng import Rng

MIRRORINGS = [(False, False), (False, True), (True, False), (True, True)]
MOST_TURNS = 24


class Turn(NamedTuple):
    steps: tuple = ()
    target: tuple | None = None  # to stab or rob, after the steps
    mode: Mode = Mode.RUNNING


class Heist:
    """A stronghold by itself, and you in a doorway with no relics."""

    def __init__(self, stronghold, crew, mirroring=(False, False), guards=None, alarm=0):
        rows = rows_of(stronghold.picture, *mirroring)
        self.size, self.mirroring = (len(rows[0]), len(rows)), mirroring
        self.site = site = Site(stronghold, crew, marks_of(rows, 0, 0))
        ground = site.ground()
        tiles = [[ground.get((x, y), WALL) for x in range(len(rows[0]))] for y in range(len(rows))]
        floor = Floor(1, stronghold.name, tuple(map("".join, tiles)))
        for id, watcher in enumerate(site.watchers(guards), 1):
            floor.ants.append(Ant.hatch(id, watcher.caste, 1, watcher.beat[0]))
            watcher.brief(floor.ants[-1])
        floor.ants += [Ant.hatch(99, Caste.QUEEN, 1, at) for at in site.places("Q")]
        self.hive = hive = Hive([floor], You(1, site.doors[0]), Rng(0))
        bring_to_life(hive, None, ())
        hive.alarm.reserves, hive.alarm.level = tuple(site.reserves(1)), alarm
        hive.tally.deepest = 0
        muster(hive, floor)
        hive.alarm.level = 0
        (self.prize,) = site.places("Q" + CASKET)
        self._to_prize = floor.terrain.steps_to(self.prize)

    def doors(self):
        """Those that no ant watches."""
        floor = self.hive.here
        return [
            door
            for door in self.site.doors
            if not any(sight_number(floor, ant, door) for ant in floor.ants)
        ]

    def solve(self):
        """A door and some turns, or None. The ways that stir no guard are fewer, so come first."""
        return self._search(self._is_over, stirs=False) or self._search(self._is_over)

    def slip_in(self):
        """By a way that concerns no guard. You need not get out."""
        return self._search(_has_prize, stirs=False)

    def walk_straight_in(self):
        """By any shortest way, at any pace, after any wait at the door. You need not get out."""
        return self._search(_has_prize, is_straight=True)

    def is_solved_by(self, way):
        door, turns = way
        hive = self._entered(door)
        for turn in turns:
            if hive is None or self._is_over(hive):
                break
            hive = _after(hive, turn)
        return door in self.doors() and hive is not None and self._is_over(hive)

    def mirrored(self, way):
        """From this mirroring to the picture's own, or back."""
        (width, height), (upside_down, backwards) = self.size, self.mirroring

        def flip(at):
            x, y = at
            return (width - 1 - x if backwards else x, height - 1 - y if upside_down else y)

        door, turns = way
        return flip(door), [
            Turn(tuple(map(flip, steps)), target and flip(target), mode)
            for steps, target, mode in turns
        ]

    def _entered(self, door):
        hive = _copied(self.hive)
        hive.you.at = door
        return hive

    def _is_over(self, hive):
        return bool(hive.outcome or (hive.kit.robbed and hive.you.at in self.site.doors))

    def _search(self, is_done, stirs=True, is_straight=False):
        order, seen = count(), set()
        edge = [(0, next(order), self._entered(door), door, []) for door in self.doors()]
        while edge:
            *_, hive, door, turns = heappop(edge)
            for turn in self._turns(hive, is_straight) if len(turns) < MOST_TURNS else ():
                if _is_hopeless(hive, turn, stirs) or (after := _after(hive, turn)) is None:
                    continue
                if is_done(after):
                    return door, [*turns, turn]
                if (key := _key(after, stirs)) not in seen and (stirs or not _is_stirred(after)):
                    seen.add(key)
                    cost = len(turns) + self._promise(after)
                    heappush(edge, (cost, next(order), after, door, [*turns, turn]))
        return None

    def _promise(self, hive):
        """Lower is tried sooner."""
        floor, is_robbed = hive.here, hive.kit.robbed
        goal = self.site.doors[0] if is_robbed else self.prize
        to_go = floor.terrain.steps_to(goal).at(hive.you.at) + (0 if is_robbed else 50)
        return to_go + 4 * len(floor.ants)

    def _turns(self, hive, is_straight):
        floor, you = hive.here, hive.you.at
        exits = self._to_prize.ways if is_straight else floor.terrain.exits.__getitem__
        ants = [ant.at for ant in floor.ants]
        husks = floor.terrain.ground.get(HUSKS, frozenset())
        runs = [
            steps
            for shunned in (ants, husks.union(ants))
            for steps in short_ways(exits, you, numbers.RUNNING_STEPS, shunned).values()
        ]
        targets = ants if hive.kit.robbed or self.prize in ants else [*ants, self.prize]
        for steps in dict.fromkeys(runs):
            end = steps[-1] if steps else you
            if steps or not is_straight or you in self.site.doors:
                yield Turn(steps)
            if len(steps) == 1 and end in husks:
                yield Turn(steps, mode=Mode.SEARCHING)
            for target in targets if len(steps) < numbers.RUNNING_STEPS else ():
                if target in exits(end) if is_straight else distance(end, target) == 1:
                    yield Turn(steps, target)


def _has_prize(hive):
    return hive.outcome or hive.kit.robbed


def _is_hopeless(hive, turn, stirs):
    """A short cut: an ant's look comes before its step, so where a turn may end can be told."""
    floor, end = hive.here, (hive.you.at, *turn.steps)[-1]
    victim = turn.target and floor.ant_at(turn.target)
    if victim and victim.caste is Caste.QUEEN:
        return False
    return any(
        sight_number(floor, ant, end)
        >= (PLAIN_SIGHT if stirs or ant.caste is Caste.QUEEN else numbers.CONCERNED_AT)
        for ant in floor.ants
        if ant is not victim
    )


def _after(hive, turn):
    """The hive after a turn, or None if it began a hunt or raised the alarm."""
    hive = _copied(hive)
    you, ticks, dice = hive.you, hive.ticks, hive.rng.state
    if you.mode is not turn.mode:
        apply(hive, ToggleMode())
    try:
        for at in turn.steps:
            if hive.ticks > ticks or distance(you.at, at) != 1:
                return None
            apply(hive, Move(direction_to(you.at, at)))
        if hive.ticks == ticks and not hive.outcome:
            # A way found for a larger crew may name an ant that isn't here.
            at = turn.target
            is_there = at and (hive.here.ant_at(at) or tile(hive.here.rows, at) == CASKET)
            is_near = is_there and distance(you.at, at) == 1
            apply(hive, Move(direction_to(you.at, at)) if is_near else Wait())
    except Refused:
        return None
    assert hive.rng.state == dice
    is_calm = all(ant.attitude in CALM for ant in hive.here.ants)
    return hive if is_calm and not hive.alarm.level and not hive.tally.times_seen else None


def _is_stirred(hive):
    return any(
        ant.attitude is Attitude.CONCERNED and ant.caste is not Caste.QUEEN
        for ant in hive.here.ants
    )


def _key(hive, stirs):
    ants = [(a.id, a.at, a.attitude, a.suspicion, a.quiet, a.goal, a.leg) for a in hive.here.ants]
    minds_time = stirs or any(ant.route for ant in hive.here.ants)
    return (hive.you.at, hive.kit.robbed, minds_time and hive.ticks % numbers.ACTION, *ants)


def _copied(hive):
    """Many times faster than a deep copy."""
    hive, floor = copy(hive), copy(hive.here)
    floor.ants, floor.known, floor.trail = list(map(copy, floor.ants)), floor.known[:], []
    hive.floors, hive.met = [floor], hive.met[:]
    for part in ("you", "kit", "alarm", "tally", "rng"):
        setattr(hive, part, copy(getattr(hive, part)))
    return hive


def _show(heist):
    rows = [list(row) for row in heist.hive.here.rows]
    for ant in heist.hive.here.ants:
        rows[ant.at[1]][ant.at[0]] = TRAITS[ant.caste].symbol
    print(heist.site.stronghold.name, heist.site.crew, *map("".join, rows), sep="\n")
    print("Walking straight in", "WORKS." if heist.walk_straight_in() else "fails.")
    door, turns = heist.solve() or (None, [])
    print(f"From {door}:" if door else "There is NO WAY.")
    for steps, target, mode in turns:
        print(" ", mode, *steps or ["on the spot"], f"and into {target}" if target else "")


if __name__ == "__main__":
    for stronghold in (*VAULTS, *THRONES):
        if sys.argv[1].lower() in stronghold.name.lower():
            for crew in stronghold.crews:
                _show(Heist(stronghold, crew))
