"""`d`: the view in words, for a screen reader."""

from ....rules.map.grid import UNKNOWN, WALL, Pos, bearing, crow_flight, neighbours, tile
from ....rules.text import sentence_case
from ....rules.torpg import Ground, rage
from ....rules.torpg.actives.aiming import why_not
from ....rules.torpg.aids.fitting import fittings
from ....rules.torpg.aids.targets import by_nearness, strikes_on
from ....rules.torpg.state import DOWN, UP, stair_in
from ....rules.torpg.view import View
from ...screens.description import bearings
from .keys import key_of
from .module_words import active_in_words, figures_in_words, fitting_in_words
from .words import door_in_words, monster_facts, place_facts

_NEAREST = 3  # cells of each kind of ground


def describe(view: View) -> list[str]:
    """It names keys by their actions."""
    you = view.you.at
    monsters = [
        f"{sentence_case(one.form)}, {bearing(you, one.at)}. {monster_facts(view, one)}"
        for one in by_nearness(view)
    ]
    return [
        *_yourself(view),
        *place_facts(view, you),
        *(monsters or ["You see no monster."]),
        *_steps(view),
        *_modules(view),
        *_places(view),
        *_actives(view),
    ]


def _yourself(view: View) -> list[str]:
    you, figures = view.you, view.figures
    lines = [
        f"Level {view.floor}, {view.theme.title_text}. Integrity {you.integrity} of "
        f"{you.max_integrity}, shield {you.charge} of {figures.charge}, energy {you.energy} of "
        f"{figures.energy}, speed {figures.speed / 100:.2f}, {you.bits} bits."
    ]
    if you.raging:
        lines.append(f"You are in a RAGE. Turns left: {you.raging}.")
    elif rage.is_ripe(you) and you.ring:
        rings = "touch you" if you.ring == 1 else f"are {you.ring} cells away"
        lines.append(f"The yellow rings {rings}.")
    return lines


def _steps(view: View) -> list[str]:
    you = view.you.at
    walkable = (at for at in neighbours(you) if tile(view.map, at) not in (WALL, UNKNOWN))
    steps = [at for at in walkable if not view.monster_at(at)]
    lines = bearings("Open steps", you, steps)
    if view.strikes:
        safe = [at for at in steps if not strikes_on(view, at)]
        lines += bearings("Steps that are not marked", you, safe) or ["Every step is marked."]
    return lines


def _modules(view: View) -> list[str]:
    lines = []
    for lying in sorted(view.modules, key=lambda one: crow_flight(one.at, view.you.at)):
        module, way = lying.module, fittings(view.you, lying.module)[0]
        lines.append(
            f"{sentence_case(module.name)}, {bearing(view.you.at, lying.at)}: "
            f"{figures_in_words(module)}. {fitting_in_words(way)}"
        )
    return lines


def _places(view: View) -> list[str]:
    you = view.you.at

    def at_one(what: str, at: Pos | None) -> list[str]:
        return bearings(what, you, [] if at is None else [at])

    lines = at_one("Stair down", stair_in(view.map, DOWN)) or ["You know of no stair down."]
    lines += at_one("Stair up", stair_in(view.map, UP)) + at_one("Fabricator", view.fabricator)
    lines += [
        f"{sentence_case(bearing(you, door.at))}: {door_in_words(door)}"
        for door in view.doors
        if door.is_sealed
    ]
    doors = [door for door in view.doors if door.at in view.sight and not door.is_sealed]
    lines += bearings("Shut doors", you, [door.at for door in doors if not door.is_open])
    lines += bearings("Bits", you, [pile.at for pile in view.piles])
    lines += bearings("Traps", you, [trap.at for trap in view.traps if trap.at in view.sight])
    for kind in Ground:
        cells = [one.at for one in view.ground if one.kind is kind and one.at in view.sight]
        cells.sort(key=lambda at: crow_flight(at, you))
        lines += bearings(f"Nearest {kind}", you, cells[:_NEAREST])
    return lines


def _actives(view: View) -> list[str]:
    return [
        f"Key {key_of(one.active.name)}. {active_in_words(one.active)} "
        + (why_not(view, one) or "It is ready.")
        for one in view.you.actives
        if one.active
    ]
