"""`d`: the view in words, for a screen reader."""

from ....rules.kusemono.aids.foresight import Plan, plans
from ....rules.kusemono.aids.standing import is_noticed, sight_on_you
from ....rules.kusemono.living.ground import FIXTURES, GROUND
from ....rules.kusemono.state import DOWN, Mode
from ....rules.kusemono.view import View
from ....rules.map.grid import Pos, bearing, crow_flight, distance, tile
from ....rules.text import counted, listed, sentence_case
from ...screens.description import bearings
from .dialogs import particulars
from .glyphs import is_living, known_stairs
from .living.ground import name_at, places_of
from .panel import by_nearness, only_felt

_NEAREST = 4  # grids of each kind of ground


def describe(view: View) -> list[str]:
    you = view.you
    standing = "noticed" if is_noticed(view) else "hunted" if view.hunted else "unnoticed"
    mode = f"searching, range {you.search_range}"
    if you.mode is Mode.RUNNING:
        mode = f"running, steps left {you.steps_left}"
    figures = f"HP {you.hp} of {you.max_hp}, shield {you.shield}, floor {view.floor}"
    lines = [f"You are {standing}, and {mode}. {figures}."]
    lines += _kit(view) if is_living(view) else []
    lines += [
        f"{ant.caste.label.capitalize()}, {ant.attitude}, {bearing(you.at, ant.at)}. "
        f"Its sight on you is {sight_on_you(view, ant)}, "
        f"and its suspicion {ant.suspicion}." + "".join(f" {fact}" for fact in particulars(ant))
        for ant in by_nearness(view)
    ] or ["You see no ant."]
    lines += bearings("Ants out of sight", you.at, only_felt(view))
    lines += bearings("The ants think that you are", you.at, list(filter(None, [view.last_known])))
    stairs = known_stairs(view)
    downs = [at for at in stairs if tile(view.map, at) == DOWN]
    lines += bearings("Stairs down", you.at, downs) or ["You know of no stair down."]
    lines += bearings("Stairs up", you.at, [at for at in stairs if at not in downs])
    return lines + _ground(view) + _choices(view, plans(view))


def _kit(view: View) -> list[str]:
    you, who = view.you, f"You are {view.assassin.label}. " if view.assassin else ""
    relics = listed([relic.label for relic in view.relics]) if view.relics else "no relic"
    lines = [f"{who}Alarm {view.alarm} of {view.max_alarm}. You carry: {relics}."]
    if you.veil:
        lines.append(f"You are veiled for {counted(you.veil, 'turn')}.")
    if you.has_danced:
        lines.append("Your stab has left you one more step or action.")
    return lines


def _ground(view: View) -> list[str]:
    you = view.you.at
    lines = [
        f"The stair {bearing(you, stair.at)} would muster {counted(stair.muster, 'hunter')}."
        for stair in view.stairs
        if stair.muster
    ]
    if underfoot := name_at(view, you):
        lines.append(f"Underfoot: {underfoot}.")
    for symbol, kind in GROUND.items():
        places = sorted(
            set(places_of(view, symbol)) - {you}, key=lambda a: (crow_flight(a, you), a)
        )
        name = f"Nearest {kind.name}" if len(places) > _NEAREST else sentence_case(kind.name)
        lines += bearings(name, you, places[:_NEAREST])
    return lines + bearings("Your knot", you, [view.knot] if view.knot else [])


def _choices(view: View, choices: dict[Pos, Plan]) -> list[str]:
    you = view.you.at
    moves = {at: plan for at, plan in choices.items() if not plan.victim}
    safe = [at for at, plan in moves.items() if plan.is_unseen]
    fixtures = [at for at in choices if tile(view.tiles, at) in FIXTURES]
    attacks = [at for at, plan in choices.items() if plan.victim and at not in fixtures]
    lines = bearings("Open steps", you, [at for at in moves if distance(at, you) == 1])
    if len(safe) == len(moves):
        lines.append("Every grid in reach is safe from the ants that you know of.")
    else:
        lines += bearings("Safe grids in reach", you, safe) or ["No grid in reach is safe."]
    for at in fixtures:
        how = "unseen" if choices[at].is_unseen else "but not unseen"
        lines.append(f"You can get at the {name_at(view, at)} this turn, {how}.")
    return lines + bearings("Ants that you can attack this turn", you, attacks)
