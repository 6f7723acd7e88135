"""A command, and the game time that it takes."""

from ..contract import Event, Outcome, Refused
from ..map.grid import UNKNOWN, WALL, Direction, step, tile
from ..text import counted, listed, with_article
from . import combat, gear, monsters, numbers, rage, traps
from .actives import using
from .body import You
from .commands import (
    Activate,
    Ascend,
    Command,
    Descend,
    Fire,
    Move,
    PickUp,
    Place,
    Rage,
    Resign,
    Rest,
    Wait,
    Wear,
)
from .events import Deed
from .levels import build_next_level
from .places import Doorway, Ground
from .prompts import give_prompts
from .state import DOWN, UP, Dungeon, Turn, stair_in


def apply(dungeon: Dungeon, command: Command) -> list[Event]:
    if dungeon.outcome is not None:
        raise Refused("The run is over.")
    turn, was_light = Turn(dungeon), not _is_overloaded(dungeon.you)
    if ticks := _do(turn, command):
        _spend(turn, ticks)
    if was_light and _is_overloaded(dungeon.you):
        speed = dungeon.you.figures.speed / 100
        turn.tell(Deed.OVERLOADED, f"You are overloaded: your speed is {speed:.2f}.")
    dungeon.blows, dungeon.flashes = tuple(turn.blows), tuple(turn.flashes)
    _read_signs(turn)
    dungeon.look_around()
    give_prompts(dungeon, turn.events)
    return turn.events


def _do(turn: Turn, command: Command) -> int:
    """Return the ticks that it takes."""
    match command:
        case Move() | Fire() | Descend() | Ascend() | Activate():
            return _at_your_speed(turn, command)
        case Wait():
            turn.tell(Deed.WAITED)
            return numbers.TURN
        case Rage():
            return 0 if rage.let_loose(turn) else numbers.TURN
        case Rest():
            _rest(turn)
        case Resign():
            turn.tell(Deed.RESIGNED, "You give up.")
            turn.dungeon.end(Outcome.RESIGNED, "Resigned")
        case _:
            gear.carry_out(turn, command)
            return numbers.TURN if isinstance(command, PickUp | Place | Wear) else 0
    return 0


def _at_your_speed(turn: Turn, command: Move | Fire | Descend | Ascend | Activate) -> int:
    speed, start = turn.you.figures.speed, turn.you.at
    if not speed:
        raise Refused("You carry too much to move. Drop something.")
    if isinstance(command, Move):
        _move(turn, command.dir)
    elif isinstance(command, Fire):
        combat.fire(turn, command.at)
    elif isinstance(command, Activate):
        is_free = using.activate(turn, command).traits.is_free
        if turn.you.at != start and turn.dungeon.outcome is None:
            _arrive(turn)
        if is_free:
            return 0
    else:
        _climb(turn, DOWN if isinstance(command, Descend) else UP)
    return ticks_at(speed)


def ticks_at(speed: int) -> int:
    """How long a move takes. A speed of 100 is one move a turn."""
    return -(-100 * numbers.TURN // speed)


def _is_overloaded(you: You) -> bool:
    return you.figures.weight > you.figures.capacity


def _move(turn: Turn, direction: Direction) -> None:
    level, you = turn.dungeon.here, turn.you
    to = step(you.at, direction)
    if monster := level.monster_at(to):
        combat.strike(turn, monster)
        return
    if tile(level.rows, to) == WALL:
        raise Refused("A wall is in the way.")
    you.at = to
    turn.tell(Deed.MOVED)
    _arrive(turn)


def _arrive(turn: Turn) -> None:
    level, you, to = turn.dungeon.here, turn.you, turn.you.at
    if door := level.open_door(to):
        is_plain = door.kind is Doorway.DOOR
        turn.tell(Deed.OPENED, "" if is_plain else f"The {door.kind} grinds open.")
    traps.mind_your_step(turn)
    for pile in [pile for pile in level.piles if pile.at == to]:
        level.piles.remove(pile)
        you.bits += pile.bits
        turn.tell(Deed.PICKED_UP, f"You pocket {pile.bits} bits.")
    if names := [with_article(one.module.name) for one in level.modules if one.at == to]:
        turn.tell(Deed.FOUND, f"Here lies {listed(names[::-1])}.")
    if to == level.fabricator:
        turn.tell(Deed.FOUND, "A fabricator hums here, ready to trade.")


def _read_signs(turn: Turn) -> None:
    level = turn.dungeon.here
    for door in level.doors:
        if door.sign and tile(level.known, door.at) == UNKNOWN and door.at in turn.dungeon.sight:
            turn.tell(Deed.SIGHTED, door.sign)


def _climb(turn: Turn, stair: str) -> None:
    dungeon, you, down = turn.dungeon, turn.you, stair == DOWN
    if tile(dungeon.here.rows, you.at) != stair:
        raise Refused(f"There is no stair {'down' if down else 'up'} here.")
    if not down and dungeon.depth == 0:
        raise Refused("The way out stays shut while the menace lives.")
    theme = dungeon.here.theme
    dungeon.depth += 1 if down else -1
    dungeon.deepest = max(dungeon.deepest, dungeon.depth)
    if dungeon.depth == len(dungeon.levels):
        build_next_level(dungeon)
    level = dungeon.here
    you.at = stair_in(level.rows, UP if down else DOWN) or you.at
    if squatter := level.monster_at(you.at):
        free = (at for at in level.terrain.around(you.at, 99)[1:] if not level.monster_at(at))
        squatter.at = next(free, squatter.at)
    name = "" if level.theme is theme else f": {level.theme.title_text}"
    turn.tell(Deed.CLIMBED, f"You go {'down' if down else 'up'} to level {dungeon.depth}{name}.")
    monsters.meet_at_the_stair(turn)


def needs_rest(you: You) -> bool:
    """Whether waiting would bring anything back."""
    figures = you.figures
    can_recharge = figures.recharge > 0 and (you.energy > 0 or figures.power > 0)
    return (
        (you.integrity < you.max_integrity and figures.repair > 0)
        or (you.charge < figures.charge and can_recharge)
        or (you.energy < figures.energy and figures.power > 0)
        or bool(you.cooling)
    )


def _rest(turn: Turn) -> None:
    dungeon, start = turn.dungeon, turn.dungeon.turn

    def is_watched() -> bool:
        return bool(dungeon.monsters_in_sight)

    if is_watched():
        raise Refused("You can't rest with a monster in sight.")
    if dungeon.here.strikes:
        raise Refused("You can't rest with an attack about to land.")
    if not needs_rest(turn.you):
        raise Refused("You need no rest.")
    while needs_rest(turn.you) and dungeon.turn - start < numbers.REST_TURNS:
        turn.spent.clear()
        _spend(turn, numbers.TURN)
        if is_watched() or turn.blows or dungeon.here.strikes:
            break
    if dungeon.outcome is None:
        why = ", until a monster comes" if is_watched() else ""
        turn.tell(Deed.RESTED, f"You rest for {counted(dungeon.turn - start, 'turn')}{why}.")


def _spend(turn: Turn, ticks: int) -> None:
    dungeon = turn.dungeon
    end = dungeon.ticks + ticks
    while dungeon.outcome is None and dungeon.turn < end // numbers.TURN:
        dungeon.ticks = (dungeon.turn + 1) * numbers.TURN
        ground = dungeon.here.ground_at(turn.you.at)
        _recover(turn.you, dungeon.turn, ground)
        rage.burn_down(turn)
        monsters.take_turns(turn)
        using.run_down(turn, ground)
    if dungeon.outcome is None:
        dungeon.ticks = end
        traps.notice(turn)
        rage.close_in(turn)


def _recover(you: You, now: int, ground: Ground | None) -> None:
    def share(rate: int) -> int:
        """This turn's part of a rate for 100 turns, with no remainder to keep."""
        return rate * now // 100 - rate * (now - 1) // 100

    figures = you.figures
    you.integrity = min(you.max_integrity, you.integrity + share(figures.repair))
    recharged = max(0, min(share(figures.recharge), figures.charge - you.charge, you.energy))
    you.charge += recharged
    made = share(figures.power) + (numbers.CONDUIT_ENERGY if ground is Ground.CONDUIT else 0)
    you.energy = max(0, min(figures.energy, you.energy - recharged + made))
