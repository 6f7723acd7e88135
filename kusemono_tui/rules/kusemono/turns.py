"""Your turn, and the time that it takes."""

from typing import assert_never

from ..contract import Event, Outcome, Refused
from ..map.grid import Direction, Pos, step, tile
from . import devices, numbers
from .behaviour.rounds import take_glances, take_turns
from .combat import attack, is_a_stab
from .commands import (
    Climb,
    Command,
    Move,
    Potion,
    Quaff,
    Resign,
    Swap,
    Take,
    ToggleMode,
    Use,
    Wait,
    Zap,
)
from .deeds import Deed
from .detection import call_off_hunts
from .events import Kind, alarm_news, first_meetings, told_apart
from .living import caskets, knacks, tools, underfoot
from .living.ground import CASKET, GLAND, SOLID
from .living.relics import Relic
from .prompts import give_prompts
from .senses import felt, remember, sight
from .stairs import climb
from .state import Ant, Hive, Mode

_FIXTURES = {CASKET: caskets.rob, GLAND: underfoot.cut_gland}


def apply(hive: Hive, command: Command) -> list[Event]:
    if hive.outcome is not None:
        raise Refused("The run is over.")
    offer, alarm = hive.kit.offer, hive.alarm.level
    events = told_apart(carry_out(hive, command))
    if hive.outcome is None:
        # Afterwards, so that the command does just what was forecast, or is refused whole.
        if hive.kit.offer is offer:
            events += caskets.take_by_default(hive)
        events += alarm_news(alarm, hive.alarm.level)
        events += first_meetings(hive) + underfoot.first_sights(hive)
    give_prompts(hive, events)
    return events


def carry_out(hive: Hive, command: Command) -> list[Event]:
    deed = perform(hive, command)
    if not deed.ends_turn:
        return deed.events
    ticks, events = close_turn(hive, deed)
    return deed.events + events + _pass_time(hive, ticks)


def perform(hive: Hive, command: Command) -> Deed:
    """Your own part of a command. A forecast plays this too."""
    match command:
        case Move(direction):
            return _move(hive, direction)
        case Wait():
            return Deed([Event(Kind.WAITED, "")], is_quick=True, is_still=not hive.you.steps_run)
        case ToggleMode():
            hive.you.mode = Mode.RUNNING if hive.you.mode is Mode.SEARCHING else Mode.SEARCHING
            return Deed([Event(Kind.MODE, "")], ends_turn=False)
        case Climb():
            return Deed(climb(hive))
        case Quaff(potion):
            potion = Potion(potion)
            return Deed(devices.quaff(hive, potion), hastens=potion is Potion.SPEED)
        case Swap((x, y)):
            return Deed(devices.swap(hive, (x, y)), is_quick=True)
        case Zap((x, y)):
            return Deed(devices.zap(hive, (x, y)))
        case Use(relic, at):
            return tools.use(hive, Relic(relic), None if at is None else (at[0], at[1]))
        case Take(relic, drop):
            chosen = (None if one is None else Relic(one) for one in (relic, drop))
            return Deed(caskets.take(hive, *chosen), ends_turn=False)
        case Resign():
            hive.end(Outcome.RESIGNED, "Gave up", hive.here)
            return Deed([Event(Kind.RESIGNED, "You give up the mission.")], ends_turn=False)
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


def _move(hive: Hive, direction: Direction) -> Deed:
    you, floor = hive.you, hive.here
    grid = step(you.at, direction)
    if ant := floor.ant_at(grid):
        return _strike(hive, ant)
    symbol = tile(floor.rows, grid)
    if symbol in _FIXTURES:
        return Deed(_FIXTURES[symbol](hive, grid))
    if symbol in SOLID:
        behind = knacks.behind_the_wall(hive.kit.relics, floor.rows, you.at, direction)
        if behind and (ant := floor.ant_at(behind)) and behind in (*sight(hive), *felt(hive)):
            return _strike(hive, ant)
        advice = " The awl needs an ant that you now feel or see behind it." if behind else ""
        raise Refused(f"A wall is in the way.{advice}")
    last_step = you.steps_left == 1
    events = tread(hive, grid)
    remember(hive)
    return Deed([Event(Kind.MOVED, ""), *events], ends_turn=last_step)


def _strike(hive: Hive, ant: Ant) -> Deed:
    kit = hive.kit
    dances = is_a_stab(hive, ant) and knacks.may_dance(kit.relics, kit.has_danced)
    events = attack(hive, hive.here, ant)
    if not dances or hive.outcome is not None:
        return Deed(events)
    kit.has_danced, hive.you.steps_run = True, numbers.RUNNING_STEPS - 1
    return Deed(events, ends_turn=False)


def tread(hive: Hive, grid: Pos) -> list[Event]:
    """Step onto an open neighbour."""
    you, floor = hive.you, hive.here
    if you.at == (floor.last_known, *floor.trail)[-1] and len(floor.trail) < numbers.TRAIL_LENGTH:
        floor.trail.append(grid)
    origin, you.at = you.at, grid
    if you.mode is Mode.RUNNING:
        you.steps_run += 1
        you.search_range = knacks.range_after_running(hive, steps=1)
    return underfoot.after_a_step(hive, origin)


def close_turn(hive: Hive, deed: Deed) -> tuple[int, list[Event]]:
    """All that comes before the ants look. It returns the turn's length."""
    you = hive.you
    if you.mode is Mode.RUNNING:
        you.search_range = knacks.range_after_running(hive, steps=0)
    elif not you.steps_run:
        gain = numbers.QUICK_SEARCH_GAIN if deed.is_quick else numbers.SEARCH_GAIN
        you.search_range = min(numbers.SEARCH_RANGE, you.search_range + gain)
    ticks = turn_length(deed.is_quick, you.steps_run, you.haste_turns)
    you.steps_run, you.hurt = 0, False
    hive.kit.has_danced, hive.kit.is_still = False, deed.is_still

    events = []
    if you.haste_turns:
        you.haste_turns -= 1
        if not (you.haste_turns or deed.hastens or hive.outcome):
            events.append(Event(Kind.SLOWED, "Your speed wears off."))
    if deed.hastens:
        you.haste_turns = numbers.SPEED_TURNS
    return ticks, events


def _pass_time(hive: Hive, ticks: int) -> list[Event]:
    due, kit = ants_are_due(hive.ticks, ticks), hive.kit
    hive.ticks += ticks
    events: list[Event] = []
    if hive.outcome is None:
        events = take_turns(hive) if due else take_glances(hive)
    if kit.veil:
        kit.veil -= 1
        if not (kit.veil or hive.outcome):
            events.append(Event(Kind.UNVEILED, "You can be seen again."))
    return events + underfoot.loosen_seals(hive) + call_off_hunts(hive)
