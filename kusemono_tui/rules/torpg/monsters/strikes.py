"""Attacks that are marked on the floor, and land only after you have had a move."""

from typing import NamedTuple

from msgspec.structs import replace

from ...map.grid import COMPASS, WALL, Pos, distance, orthogonals, square, tile
from ...map.sight import field_of_view
from .. import numbers
from ..combat import daze, harm_others, hurt, roll
from ..events import Deed
from ..forms import Pattern, Trick
from ..lines import line_through
from ..state import Flash, Monster, Strike, Turn, is_within


class Attack(NamedTuple):
    nearest: int  # that you may be, for it to be marked
    furthest: int
    percent: int  # of the monster's damage
    fuse: int
    warning: str
    verb: str


ATTACKS = {
    Pattern.CHARGE: Attack(1, 6, 200, 1, "lowers its head to charge", "rams"),
    Pattern.SLAM: Attack(1, 1, 220, 1, "rears up to slam", "slams"),
    Pattern.LOB: Attack(1, 7, 170, 1, "lobs a shell at you", "shells"),
    Pattern.BEAM: Attack(1, 9, 190, 1, "draws a bead on you", "burns"),
    Pattern.STAR: Attack(1, 9, 190, 1, "opens eight more eyes", "burns"),
    Pattern.QUAKE: Attack(1, 3, 240, 2, "gathers itself for a quake", "crushes"),
    Pattern.ECLIPSE: Attack(1, 9, 240, 2, "begins an eclipse", "eclipses"),
}
BY_TRICK = {
    Trick.CHARGES: Pattern.CHARGE,
    Trick.SLAMS: Pattern.SLAM,
    Trick.LOBS: Pattern.LOB,
    Trick.BEAMS: Pattern.BEAM,
}
_OVERRUN = 2  # cells past you, of a charge
_QUAKE_REACH = 2


def mark(turn: Turn, monster: Monster, pattern: Pattern) -> bool:
    """Say whether it could. Nothing is marked from out of your sight."""
    dungeon, attack = turn.dungeon, ATTACKS[pattern]
    away = distance(monster.at, turn.you.at)
    if not attack.nearest <= away <= attack.furthest or monster.at not in dungeon.sight:
        return False
    if not (cells := _cells(turn, monster, pattern)):
        return False
    damage = monster.damage * attack.percent // 100
    strike = Strike(monster.id, monster.form, pattern, cells, damage, attack.fuse)
    dungeon.here.strikes += (strike,)
    turn.spent.add(monster.id)
    turn.tell(Deed.MARKED, f"The {monster.form} {attack.warning}!")
    return True


def _cells(turn: Turn, monster: Monster, pattern: Pattern) -> tuple[Pos, ...]:
    level, you, (x, y) = turn.dungeon.here, turn.you.at, monster.at
    rows, reach = level.screened, ATTACKS[pattern].furthest
    bounds = level.hall if monster.traits.is_boss and pattern is Pattern.CHARGE else None

    def is_clear(at: Pos) -> bool:
        return tile(rows, at) != WALL and is_within(bounds, at)

    match pattern:
        case Pattern.CHARGE:
            cells = line_through(monster.at, you, distance(monster.at, you) + _OVERRUN, is_clear)
        case Pattern.BEAM:
            cells = line_through(monster.at, you, reach, is_clear)
        case Pattern.STAR:
            aims = (you, *((x + dx, y + dy) for dx, dy in COMPASS))
            cells = tuple(c for at in aims for c in line_through(monster.at, at, reach, is_clear))
        case Pattern.LOB:
            cells = (you, *orthogonals(you))
        case Pattern.SLAM:
            cells = tuple(square(monster.at, 1))
        case Pattern.QUAKE:
            cells = tuple(sorted(field_of_view(rows, monster.at, _QUAKE_REACH)))
        case Pattern.ECLIPSE:
            lit = field_of_view(rows, monster.at, reach)
            cells = tuple(sorted(at for at in lit if distance(at, monster.at) > 1))
    return tuple(at for at in dict.fromkeys(cells) if is_clear(at) and at != monster.at)


def go_on_with(turn: Turn, monster: Monster, strike: Strike) -> None:
    """It is all that the monster does until you have acted again."""
    level = turn.dungeon.here
    turn.spent.add(monster.id)
    level.call_off(monster)
    if strike.fuse > 1:
        level.strikes += (replace(strike, fuse=strike.fuse - 1),)
        return
    start, verb = monster.at, ATTACKS[strike.pattern].verb
    cells = _charge(turn, monster, strike) if strike.pattern is Pattern.CHARGE else strike.cells
    origin = cells[0] if cells and strike.pattern is Pattern.LOB else start
    turn.flashes.append(Flash(strike.pattern.value, origin, cells))
    victims = [one for one in level.monsters if one.at in cells and one is not monster]
    if turn.you.at in cells:
        hurt(turn, roll(turn.rng, strike.damage), monster.form, verb, is_ranged=True)
    elif strike.pattern is Pattern.CHARGE and not victims:
        daze(turn, monster, numbers.CRASH_TURNS + monster.traits.is_boss)
        turn.tell(Deed.DAZED, f"The {monster.form} crashes past you, and is dazed.")
    else:
        turn.tell(Deed.MISSED, f"The {monster.form}'s {strike.pattern} misses you.")
    harm_others(turn, victims, strike.damage, f"The {monster.form} {verb}")


def _charge(turn: Turn, monster: Monster, strike: Strike) -> tuple[Pos, ...]:
    """Move it up to the first thing in its way. Return the cells as far as that."""
    for count, at in enumerate(strike.cells, 1):
        if at == turn.you.at or turn.dungeon.here.monster_at(at):
            return strike.cells[:count]
        monster.at = at
    return strike.cells
