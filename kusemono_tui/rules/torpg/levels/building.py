"""A new dungeon, and each level as you first come to it."""

from ...contract import Difficulty
from ...map.grid import FLOOR, WALL, Pos, crow_flight, distance, neighbours, orthogonals, square
from ...rng import Rng
from .. import numbers
from ..body import You
from ..modules import DESIGNS, POWERED, Kind, a_module, a_prize, made
from ..places import DOORWAYS, GROUNDS, Ground
from ..state import DOWN, UP, Door, Dungeon, Level, Lying, Patch, Pile, Snare, Trap, stair_in
from .digging import INSIDE, Dug, doorways, join, reached, trim
from .signs import put_up_signs
from .themes import BOSSES, HALLS, STYLES, Style, bands_in, theme_at

GOAL = f"A dark menace waits on level {numbers.LAST_LEVEL}. Gear up, go down and kill it."

Piece = dict[Pos, str]  # a set piece's symbols, where they lie

_KIT = ("blaster", "bracer")
_STARTERS = ("jet boot", "pulse core", "storm crown", "winch", "fang", "shell rack")  # one of these
_MARKS_AHEAD = 1  # of what a fabricator makes, over what lies about
_OCCUPANT, _PRIZE, _PILE = "X", "1", "$"
_BANDS_APART = 9
_TRAP_RANGE = range(2, 5)  # from the nearest monster
_CAMP_RADIUS = 2
_LEAST_SPOTS = 70  # or the level is dug again
_PLACINGS = 6  # tried for a set piece
_PATCH_PERCENT = {Ground.SCRAP: 45, Ground.CONDUIT: 0, Ground.COOLANT: 75}  # of the cells around


def build_dungeon(seed: int, difficulty: Difficulty) -> Dungeon:
    rng = Rng(seed)
    streams = [rng.split() for _ in range(numbers.LAST_LEVEL + 1)]
    dungeon = Dungeon([], streams, You((0, 0)), rng.split(), difficulty=difficulty, goal=GOAL)
    you, kit = dungeon.you, (*_KIT, rng.choice(_STARTERS))
    you.worn = tuple(made(d, dungeon.new_id(), 1) for d in (*DESIGNS, *POWERED) if d.name in kit)
    you.fill_up()
    you.at = stair_in(build_next_level(dungeon).rows, UP) or you.at
    dungeon.look_around()
    return dungeon


def build_next_level(dungeon: Dungeon) -> Level:
    rng, depth = dungeon.to_build.pop(0), len(dungeon.levels)
    theme = theme_at(depth)
    dug, piece, spots = _dig(rng, STYLES[theme], depth)
    cells = dug.rooms | dug.passages
    up, down = _stairs(piece, spots, depth)
    tiles = dict.fromkeys(cells, FLOOR) | {at: FLOOR for at in piece if piece[at] != WALL}
    tiles |= {up: UP, down: FLOOR if depth >= numbers.LAST_LEVEL else DOWN}
    side = range(numbers.SIDE)
    level = Level(tuple("".join(tiles.get((x, y), WALL) for x in side) for y in side), theme=theme)
    dungeon.levels.append(level)
    doors = [at for at in doorways(dug) if rng.percent(STYLES[theme].door_percent)]
    level.doors = tuple(Door(at) for at in doors)
    spots = [at for at in spots if at not in (up, down)]
    _people(dungeon, rng, dug.rooms, [at for at in spots if distance(at, up) > _BANDS_APART])
    _furnish(dungeon, rng, spots[:])
    _lay_ground(level, rng, dug.rooms - {up, down}, spots)
    _fill(dungeon, rng, piece)
    put_up_signs(level, up)
    return level


def a_form(rng: Rng, depth: int) -> str:
    return rng.choice(rng.choice(bands_in(STYLES[theme_at(depth)].bands, depth)))


def stock_up(dungeon: Dungeon, level: Level, rng: Rng, depth: int) -> None:
    """With one of each kind."""
    level.stock = [a_module(rng, dungeon.new_id(), depth + _MARKS_AHEAD, one) for one in Kind]


def _dig(rng: Rng, style: Style, depth: int) -> tuple[Dug, Piece, list[Pos]]:
    """Also the spots that can be walked around, where there may be a trap or a stair."""
    picture = HALLS[BOSSES[depth]] if depth in BOSSES else ""
    if depth in numbers.VAULT_LEVELS:
        picture = rng.choice(style.vaults)
    while True:
        dug = style.dig(rng)
        dug = Dug(dug.rooms & INSIDE, dug.passages & INSIDE)
        piece = _place(rng, picture, dug) if picture else {}
        dug = Dug(dug.rooms - piece.keys(), dug.passages - piece.keys())
        doors = [at for at in piece if piece[at] in DOORWAYS]
        entries = [near for at in doors for near in orthogonals(at) if near not in piece]
        join(dug, entries, piece.keys())
        trim(dug, set(entries))
        cells = dug.rooms | dug.passages
        spots = [at for at in sorted(dug.rooms) if cells.issuperset(neighbours(at))]
        if len(spots) >= _LEAST_SPOTS:
            return dug, piece, rng.shuffled(spots)


def _place(rng: Rng, picture: str, dug: Dug) -> Piece:
    """Turned any way, where it spoils few rooms and its door is near one."""
    cells, placings = dug.rooms | dug.passages, []
    for _ in range(_PLACINGS):
        rows = picture.split()
        for _ in range(rng.below(4)):
            rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
        # Two cells from the edge, so that a tunnel can go right round it.
        left, top = (rng.between(2, numbers.SIDE - 2 - size) for size in (len(rows[0]), len(rows)))
        piece = {(left + x, top + y): s for y, row in enumerate(rows) for x, s in enumerate(row)}
        door = next(at for at in piece if piece[at] in DOORWAYS)
        walk = min(distance(door, at) for at in cells - piece.keys())
        placings.append((len(cells & piece.keys()) + 5 * walk, piece))
    return min(placings, key=lambda placing: placing[0])[1]


def _stairs(piece: Piece, spots: list[Pos], depth: int) -> tuple[Pos, Pos]:
    """A boss stands on the way down, and the way up is far from it."""
    if depth in BOSSES:
        down = next(at for at in piece if piece[at] == _OCCUPANT)
        gate = next(at for at in piece if piece[at] in DOORWAYS)
        return max(spots[:12], key=lambda at: crow_flight(at, gate)), down
    return spots[0], max(spots, key=lambda at: crow_flight(at, spots[0]))


def _furnish(dungeon: Dungeon, rng: Rng, spots: list[Pos]) -> None:
    level, depth = dungeon.levels[-1], len(dungeon.levels) - 1
    for kind in rng.shuffled(Kind)[: numbers.MODULES]:
        level.modules.append(Lying(spots.pop(), a_module(rng, dungeon.new_id(), depth, kind)))
    for _ in range(numbers.PILES):
        level.piles.append(_a_pile(rng, spots.pop(), depth))
    if depth in numbers.FABRICATOR_LEVELS:
        level.fabricator = spots.pop()
        stock_up(dungeon, level, rng, depth)
    # Far from any monster, a trap would cost only a rest.
    for at in sorted(spots, key=lambda at: _nearest(level, at) not in _TRAP_RANGE):
        is_apart = all(distance(at, trap.at) > 1 for trap in level.traps)
        if is_apart and len(level.traps) < numbers.TRAPS + depth // 5:
            level.traps.append(Trap(at, rng.choice(list(Snare))))


def _nearest(level: Level, at: Pos) -> int:
    return min((distance(at, monster.at) for monster in level.monsters), default=0)


def _a_pile(rng: Rng, at: Pos, depth: int) -> Pile:
    return Pile(at, rng.between(6, 14) * (6 + 3 * depth + depth * depth // 4) // 4)


def _lay_ground(level: Level, rng: Rng, floor: set[Pos], spots: list[Pos]) -> None:
    floor = floor - {trap.at for trap in level.traps} - {level.fabricator}
    ground: dict[Pos, Ground] = {}
    for kind in STYLES[level.theme].ground:
        centre = rng.choice(spots)
        cells = [
            at for at in square(centre, 1) if at == centre or rng.percent(_PATCH_PERCENT[kind])
        ]
        ground |= {at: kind for at in cells if at in floor}
    level.ground = tuple(Patch(at, kind) for at, kind in ground.items())


def _fill(dungeon: Dungeon, rng: Rng, piece: Piece) -> None:
    level, depth = dungeon.levels[-1], len(dungeon.levels) - 1
    if not piece:
        return
    guards = bands_in(" ".join(STYLES[level.theme].guards.split()[depth % 2 :: 2]), depth)
    occupants = [BOSSES[depth]] if depth in BOSSES else list(rng.choice(guards))
    for at, symbol in piece.items():
        if symbol in DOORWAYS:
            level.doors += (Door(at, DOORWAYS[symbol]),)
        elif symbol in GROUNDS:
            level.ground += (Patch(at, GROUNDS[symbol]),)
        elif symbol == _PILE:
            level.piles.append(_a_pile(rng, at, depth))
        elif symbol == _PRIZE:
            is_powered = rng.percent(numbers.PRIZE_ACTIVE_PERCENT)
            prize = a_prize(rng, dungeon.new_id(), depth, is_powered)
            level.modules.append(Lying(at, prize))
        elif symbol == _OCCUPANT:
            strength = dungeon.you.level + depth
            level.monsters.append(dungeon.spawn(occupants.pop(), at, strength, depth in BOSSES))


def _people(dungeon: Dungeon, rng: Rng, floor: set[Pos], lairs: list[Pos]) -> None:
    """With bands that all differ, each as far from the others as the level allows."""
    level, depth = dungeon.levels[-1], len(dungeon.levels) - 1
    count = numbers.BANDS[dungeon.difficulty] - (2 if depth in BOSSES else 0)
    if depth in numbers.VAULT_LEVELS and depth >= numbers.LONG_FIGHTS_LEVEL:
        count -= 1
    camps: list[Pos] = []
    for band in rng.shuffled(bands_in(STYLES[level.theme].bands, depth))[: count if lairs else 0]:
        camp = max(lairs, key=lambda at: min([_BANDS_APART, *(distance(at, c) for c in camps)]))
        camps.append(camp)
        near = reached(floor.intersection(square(camp, _CAMP_RADIUS)), camp)
        for form in band:
            # Not side by side, or one shell would hit them all.
            at = max(near, key=lambda at: min(2, _nearest(level, at)) if level.monsters else 0)
            level.monsters.append(dungeon.spawn(form, at, dungeon.you.level + depth))
