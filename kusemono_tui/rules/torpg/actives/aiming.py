"""What an active would do, from the view alone. The rules carry out exactly this."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from ...contract import Refused
from ...map.grid import WALL, Pos, crow_flight, distance, rays, square, tile
from ...text import counted
from .. import numbers
from ..combat import damage_range, has_aura
from ..forms import Trick
from ..lines import line_of_fire, line_through
from ..modules import Module
from ..state import Monster
from ..view import View
from .table import (
    ARC_LEAP,
    ARC_LEAP_FORCE,
    ARC_MONSTERS,
    MORTAR_SPLASH,
    PULSE_PUSH,
    Ability,
    Active,
    Aiming,
)


class Hit(NamedTuple):
    monster: Monster
    least: int
    most: int
    to: Pos  # where it ends up
    dazes: int  # turns


class Aim(NamedTuple):
    cells: tuple[Pos, ...]
    hits: tuple[Hit, ...]
    lands: Pos  # where you end up


_WITH_YOUR_BLOW = (Active.CYCLONE, Active.DASH, Active.VAMPIRE)
_NO_LINE = "Something is in the way."
_NONE_NEAR = "No monster is near enough."


def why_not(view: View, module: Module) -> str | None:
    """Why it can't be activated now, however it is aimed."""
    you, ability = view.you, module.active
    if ability is None:
        return "That module has nothing to activate."
    if module not in you.worn:
        return "You must wear it first."
    if turns := you.cooling.get(ability.name):
        return f"Your {ability.name} is ready in {counted(turns, 'turn')}."
    if you.energy < ability.cost:
        return f"Your {ability.name} needs {ability.cost} energy, and you have {you.energy}."
    for one in view.monsters:
        if has_aura(Trick.JAMS, you.at, [one]):
            return f"You are jammed. Get more than {numbers.AURA_REACH} cells from the {one.form}."
    if not view.figures.speed:
        return "You carry too much to move. Drop something."
    return None


def aim(view: View, module: Module, at: Pos | None = None) -> Aim:
    """Raises `Refused`."""
    if (reason := why_not(view, module)) or module.active is None:
        raise Refused(reason)
    ability = module.active
    if ability.traits.aim is Aiming.NONE:
        return _AIMS.get(ability.name, _yourself)(view, ability, view.you.at)
    if at is None:
        raise Refused(f"Your {ability.name} must be aimed.")
    if ability.traits.aim is Aiming.MONSTER and not view.monster_at(at):
        raise Refused("You see no monster there.")
    if at == view.you.at or not _is_clear(view, at):
        raise Refused("Aim at open ground that you can see.")
    if distance(view.you.at, at) > ability.traits.reach:
        raise Refused(f"That is out of your {ability.name}'s reach.")
    return _AIMS[ability.name](view, ability, at)


def targets(view: View, module: Module) -> list[Pos]:
    """Every place that it can be aimed at: monsters first, and the nearest first."""
    if module.active is None or (traits := module.active.traits).aim is Aiming.NONE:
        return []
    you, taken, found = view.you.at, [monster.at for monster in view.monsters], []
    cells = square(you, traits.reach) if traits.aim is Aiming.CELL else taken
    for at in sorted(cells, key=lambda at: (at not in taken, crow_flight(at, you), at)):
        with suppress(Refused):
            aim(view, module, at)
            found.append(at)
    return found


def _is_clear(view: View, at: Pos) -> bool:
    is_open = at in view.sight and tile(view.map, at) != WALL
    return is_open and not any(door.at == at and not door.is_open for door in view.doors)


def _hit(view: View, ability: Ability, monster: Monster, to: Pos | None = None) -> Hit:
    most = ability.force + (view.figures.damage if ability.name in _WITH_YOUR_BLOW else 0)
    least, most = damage_range(view, monster, most, pierces=ability.name is Active.XRAY)
    if monster.traits.is_boss:  # too heavy to shift, and it shakes off all but ice
        is_opening = monster.marks <= 1 and any(one.by == monster.id for one in view.strikes)
        turns = numbers.BOSS_DAZE_TURNS if ability.name is Active.ICE and not is_opening else 0
        return Hit(monster, least, most, monster.at, turns)
    return Hit(monster, least, most, to or monster.at, ability.traits.turns)


def _all_on(view: View, ability: Ability, cells: Iterable[Pos]) -> Aim:
    clear = tuple(at for at in cells if _is_clear(view, at) and at != view.you.at)
    hits = tuple(_hit(view, ability, monster) for monster in view.monsters if monster.at in clear)
    if not hits:
        raise Refused(_NONE_NEAR)
    return Aim(clear, hits, view.you.at)


def _fading(view: View, ability: Ability, area: Aim, at: Pos, percent: int) -> Aim:
    """Only the monster that it is aimed at takes its whole force."""
    weaker = replace(ability, force=ability.force * percent // 100)
    hits = (hit if hit.to == at else _hit(view, weaker, hit.monster) for hit in area.hits)
    return area._replace(hits=tuple(hits))


def _yourself(view: View, ability: Ability, at: Pos) -> Aim:
    if ability.name is Active.FIX and view.you.integrity >= view.you.max_integrity:
        raise Refused("You need no repair.")
    return Aim((at,), (), at)


def _cyclone(view: View, ability: Ability, at: Pos) -> Aim:
    return _all_on(view, ability, square(at, ability.traits.reach))


def _vampire(view: View, ability: Ability, at: Pos) -> Aim:
    return _all_on(view, ability, [at])


def _ice(view: View, ability: Ability, at: Pos) -> Aim:
    return _all_on(view, ability, [at])._replace(cells=line_of_fire(view.map, view.you.at, at))


def _mortar(view: View, ability: Ability, at: Pos) -> Aim:
    if distance(view.you.at, at) < 2:
        raise Refused("That is too near to shell.")
    return _fading(view, ability, _all_on(view, ability, square(at, 1)), at, MORTAR_SPLASH)


def _xray(view: View, ability: Ability, at: Pos) -> Aim:
    you = view.you.at
    line = line_through(you, at, ability.traits.reach, lambda cell: _is_clear(view, cell))
    return _all_on(view, ability, line or line_of_fire(view.map, you, at))


def _arc(view: View, ability: Ability, at: Pos) -> Aim:
    chain, cells = [at], line_of_fire(view.map, view.you.at, at)
    while len(chain) < ARC_MONSTERS:
        last = chain[-1]
        near = [m.at for m in view.monsters if m.at not in chain]
        near = [other for other in near if distance(other, last) <= ARC_LEAP]
        if not near:
            break
        chain.append(min(near, key=lambda other: (crow_flight(other, last), other)))
        cells += line_of_fire(view.map, last, chain[-1])
    area = _all_on(view, ability, chain)._replace(cells=cells)
    return _fading(view, ability, area, at, ARC_LEAP_FORCE)


def _pulse(view: View, ability: Ability, at: Pos) -> Aim:
    area = _all_on(view, ability, square(at, ability.traits.reach))
    taken, hits = {monster.at for monster in view.monsters}, []
    # The furthest go first, to make room for the rest.
    for hit in sorted(area.hits, key=lambda hit: -crow_flight(hit.monster.at, at)):
        to = start = hit.monster.at
        away = distance(at, start)
        for cell in rays(at, start, away + PULSE_PUSH)[0][away:] if away else ():
            if cell in taken or not _is_clear(view, cell):
                break
            to = cell
        hits.append(_hit(view, ability, hit.monster, to))
        taken = taken - {start} | {hits[-1].to}
    return area._replace(hits=tuple(hits))


def _free_line(view: View, at: Pos) -> tuple[Pos, ...]:
    """From you to there, with no monster on the way."""

    def is_free(cell: Pos) -> bool:
        return _is_clear(view, cell) and (cell == at or not view.monster_at(cell))

    if line := line_through(view.you.at, at, distance(view.you.at, at), is_free):
        return line
    raise Refused(_NO_LINE)


def _grapple(view: View, ability: Ability, at: Pos) -> Aim:
    line = _free_line(view, at)
    hits = (_hit(view, ability, monster, line[0]) for monster in view.monsters if monster.at == at)
    return Aim(line, tuple(hits), view.you.at)


def _dash(view: View, ability: Ability, at: Pos) -> Aim:
    line, monster = _free_line(view, at), view.monster_at(at)
    if monster is None:
        return Aim(line, (), at)
    if len(line) < 2:
        raise Refused("It is too near to dash at.")
    return Aim(line, (_hit(view, ability, monster),), line[-2])


def _teleport(view: View, ability: Ability, at: Pos) -> Aim:
    if view.monster_at(at):
        raise Refused("A monster is there.")
    return Aim((at,), (), at)


_AIMS: dict[Active, Callable[[View, Ability, Pos], Aim]] = {
    Active.ARC: _arc,
    Active.CYCLONE: _cyclone,
    Active.DASH: _dash,
    Active.GRAPPLE: _grapple,
    Active.ICE: _ice,
    Active.MORTAR: _mortar,
    Active.PULSE: _pulse,
    Active.TELEPORT: _teleport,
    Active.VAMPIRE: _vampire,
    Active.XRAY: _xray,
}
