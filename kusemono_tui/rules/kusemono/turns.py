"""Your turn, and the time that it takes."""

from typing import assert_never

from ..contract import Event, Outcome, Refused
from ..map.grid import WALL, Direction, Pos, step, tile
from . import devices, numbers
from .behaviour.rounds import take_glances, take_turns
from .combat import attack
from .commands import Climb, Command, Move, Potion, Quaff, Resign, Swap, ToggleMode, Wait, Zap
from .detection import call_off_hunts
from .events import Kind, first_meetings, told_apart
from .prompts import give_prompts
from .senses import remember
from .stairs import climb
from .state import Hive, Mode


def apply(hive: Hive, command: Command) -> list[Event]:
    if hive.outcome is not None:
        raise Refused("The run is over.")
    events = told_apart(carry_out(hive, command))
    if hive.outcome is None:
        events += first_meetings(hive)
    give_prompts(hive, events)
    return events


def carry_out(hive: Hive, command: Command) -> list[Event]:
    match command:
        case Move(direction):
            return _move(hive, direction)
        case Wait():
            return [Event(Kind.WAITED, ""), *_end_turn(hive, quick=True)]
        case ToggleMode():
            hive.you.mode = Mode.RUNNING if hive.you.mode is Mode.SEARCHING else Mode.SEARCHING
            return [Event(Kind.MODE, "")]
        case Climb():
            return climb(hive) + _end_turn(hive)
        case Quaff(potion):
            potion = Potion(potion)
            return devices.quaff(hive, potion) + _end_turn(hive, hastened=potion is Potion.SPEED)
        case Swap((x, y)):
            return devices.swap(hive, (x, y)) + _end_turn(hive, quick=True)
        case Zap((x, y)):
            return devices.zap(hive, (x, y)) + _end_turn(hive)
        case Resign():
            hive.end(Outcome.RESIGNED, "Gave up", hive.here)
            return [Event(Kind.RESIGNED, "You give up the mission.")]
        case _:
            assert_never(command)


def in_turns(ticks: int) -> str:
    """A time as the player reads it, such as 12 or 12.5."""
    turns, rest = divmod(ticks, numbers.ACTION)
    return f"{turns}.{100 * rest // numbers.ACTION}".rstrip("0") if rest else str(turns)


def turn_length(quick: bool, steps_run: int, haste_turns: int) -> int:
    # A running step makes it a whole action, or two steps and a wait would outrun three steps.
    ticks = numbers.QUICK_ACTION if quick and not steps_run else numbers.ACTION
    return ticks // 2 if haste_turns else ticks


def ants_are_due(now: int, ticks: int) -> bool:
    """Whether they act before a turn of this length is over. You win a tie.

    Every ant's turn takes a whole action, so they are all due on the multiples of one.
    """
    return -now % numbers.ACTION < ticks


def _move(hive: Hive, direction: Direction) -> list[Event]:
    you, floor = hive.you, hive.here
    grid = step(you.at, direction)
    if ant := floor.ant_at(grid):
        return attack(hive, floor, ant) + _end_turn(hive)
    if tile(floor.rows, grid) == WALL:
        raise Refused("A wall is in the way.")
    last_step = you.steps_left == 1
    tread(hive, grid)
    remember(hive)
    return [Event(Kind.MOVED, ""), *(_end_turn(hive) if last_step else [])]


def tread(hive: Hive, grid: Pos) -> None:
    """Step onto an open neighbour."""
    you, floor = hive.you, hive.here
    if you.at == (floor.last_known, *floor.trail)[-1] and len(floor.trail) < numbers.TRAIL_LENGTH:
        floor.trail.append(grid)
    you.at = grid
    if you.mode is Mode.RUNNING:
        you.steps_run += 1
        you.search_range = 0


def _end_turn(hive: Hive, quick: bool = False, hastened: bool = False) -> list[Event]:
    you = hive.you
    if you.mode is Mode.RUNNING:
        you.search_range = 0
    elif not you.steps_run:
        gain = numbers.QUICK_SEARCH_GAIN if quick else numbers.SEARCH_GAIN
        you.search_range = min(numbers.SEARCH_RANGE, you.search_range + gain)
    ticks = turn_length(quick, you.steps_run, you.haste_turns)
    you.steps_run, you.hurt = 0, False

    events = []
    if you.haste_turns:
        you.haste_turns -= 1
        if not (you.haste_turns or hastened or hive.outcome):
            events.append(Event(Kind.SLOWED, "Your speed wears off."))
    if hastened:
        you.haste_turns = numbers.SPEED_TURNS
    return events + _pass_time(hive, ticks)


def _pass_time(hive: Hive, ticks: int) -> list[Event]:
    due = ants_are_due(hive.ticks, ticks)
    hive.ticks += ticks
    events: list[Event] = []
    if hive.outcome is None:
        events = take_turns(hive) if due else take_glances(hive)
    return events + call_off_hunts(hive)
