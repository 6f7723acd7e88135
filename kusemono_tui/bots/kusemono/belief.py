"""A hive built from what a bot knows, on which it can try out the real rules."""

from copy import copy

from ...rules.kusemono.castes import Caste
from ...rules.kusemono.state import Ant, Attitude, Floor, Hive, Mode, You
from ...rules.kusemono.view import View
from ...rules.rng import Rng
from .tracks import Track


def imagine(view: View, tracks: list[Track]) -> Hive:
    """One floor. What is unknown counts as open, so ants may see and come through it."""
    seen = view.you
    you = You(1, seen.at, seen.hp, seen.max_hp, seen.shield, seen.max_shield, seen.power)
    you.mode, you.haste_turns = Mode.RUNNING, seen.haste_turns
    you.steps_run, you.hurt = seen.steps_run, seen.hurt
    places = {track.at: track for track in tracks if track.at != seen.at}
    # The worst case: ants that have only been felt come first, so that the rest hear their shouts.
    in_order = sorted(places.values(), key=lambda track: (track.caste is not None, track.id))
    ants = [_ant(id, track) for id, track in enumerate(in_order, 1)]
    floor = Floor(1, "", view.map, list(view.map), ants=ants)
    floor.last_known = seen.at if seen.noticed else view.last_known
    return Hive([floor], you, Rng(0), ticks=view.ticks, met=list(Caste))


def branch(hive: Hive) -> Hive:
    """A copy to try a turn on. The tally and the remembered map are shared, since none is read."""
    twin, floor = copy(hive), copy(hive.here)
    floor.ants, floor.trail = list(map(copy, floor.ants)), floor.trail[:]
    twin.you, twin.floors = copy(hive.you), [floor]
    return twin


def _ant(id: int, track: Track) -> Ant:
    ant = Ant.hatch(id, track.caste or Caste.SENTRY, 1, track.at)
    ant.hp, ant.max_hp = track.hp, track.hp + track.wounded
    ant.attitude, ant.suspicion, ant.confused = track.attitude, track.suspicion, track.confused
    if track.attitude is Attitude.UNINTERESTED:
        ant.leader = id  # Where it is going is a secret, and an ant that follows itself stands.
    return ant
