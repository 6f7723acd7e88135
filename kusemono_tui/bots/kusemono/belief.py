"""A hive built from what a bot knows, on which it can try out the real rules."""

from copy import copy

from ...rules.kusemono import numbers
from ...rules.kusemono.castes import Caste
from ...rules.kusemono.living.ground import MEMBRANE
from ...rules.kusemono.state import Alarm, Ant, Attitude, Floor, Hive, Kit, Mode, Seal, You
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
    floor = Floor(1, "", view.tiles, list(view.tiles), ants=ants)
    floor.last_known = seen.at if seen.noticed else view.last_known
    hive = Hive([floor], you, Rng(0), ticks=view.ticks, met=list(Caste))
    hive.kit = Kit(view.assassin, view.relics, veil=seen.veil, has_danced=seen.has_danced)
    hive.alarm = Alarm(view.alarm, view.max_alarm)
    hive.seals = tuple(
        Seal(1, seal.at, view.ticks + seal.turns * numbers.ACTION, MEMBRANE) for seal in view.seals
    )
    return hive


def branch(hive: Hive) -> Hive:
    """A copy to try a turn on. The tally is shared, since it is never read."""
    twin, floor = copy(hive), copy(hive.here)
    floor.ants, floor.trail = list(map(copy, floor.ants)), floor.trail[:]
    floor.known = floor.known[:]
    twin.you, twin.floors = copy(hive.you), [floor]
    twin.kit, twin.alarm = copy(hive.kit), copy(hive.alarm)
    return twin


def _ant(id: int, track: Track) -> Ant:
    ant = Ant.hatch(id, track.caste or Caste.SENTRY, 1, track.at)
    ant.hp, ant.max_hp = track.hp, track.hp + track.wounded
    ant.attitude, ant.suspicion, ant.confused = track.attitude, track.suspicion, track.confused
    ant.dazed, ant.told, ant.posted = track.dazed, track.told, track.posted
    if track.attitude is Attitude.UNINTERESTED:
        ant.leader = id  # Where it is going is a secret, and an ant that follows itself stands.
    return ant
