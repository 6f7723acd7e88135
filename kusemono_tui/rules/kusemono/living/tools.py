"""The relics that you use. Each costs some points of shield, where a device drains them all."""

from collections.abc import Callable
from typing import NamedTuple

from ...contract import Event, Refused
from ...map.grid import FLOOR, Pos, distance, tile
from ..deeds import Deed
from ..detection import make_noise
from ..devices import leap
from ..events import Kind
from ..senses import sight
from ..state import Hive
from . import numbers
from .effects import confuse
from .ground import CRAWLWAY, HUSKS, MEMBRANE, PAVING
from .relics import Relic
from .underfoot import seal


class Tool(NamedTuple):
    work: Callable[[Hive, Pos], list[Event]]  # It refuses before it changes anything.
    shield: int
    reach: int  # to a grid in sight; 0 if it is not aimed
    is_quick: bool


def use(hive: Hive, relic: Relic, at: Pos | None) -> Deed:
    you, kit = hive.you, hive.kit
    if relic not in kit.relics:
        raise Refused(f"You carry no {relic.label}.")
    if relic not in TOOLS:
        raise Refused(f"The {relic.label} works by itself.")
    if relic is Relic.THREAD and (kit.knot in (None, you.at) or at == you.at):
        kit.knot = you.at
        return Deed([Event(Kind.USED, "You tie the thread here.")], ends_turn=False)
    tool = TOOLS[relic]
    need_points(relic, you.shield)
    if tool.reach and (at is None or at == you.at):
        raise Refused(f"Aim the {relic.label} at a grid.")
    if tool.reach and at and (at not in sight(hive) or distance(at, you.at) > tool.reach):
        raise Refused(f"The {relic.label} needs a grid in sight, up to {tool.reach} away.")
    events = tool.work(hive, at or you.at)
    you.shield -= tool.shield
    return Deed(events, is_quick=tool.is_quick)


def need_points(relic: Relic, shield: int) -> None:
    if shield < (cost := TOOLS[relic].shield):
        raise Refused(f"The {relic.label} needs {cost} shield. A kill will recharge it.")


def _throw(hive: Hive, at: Pos) -> list[Event]:
    if at not in hive.here.terrain.open:
        raise Refused("A pebble needs open ground to land on.")
    thrown = Event(Kind.USED, "The pebble clatters.")
    return [thrown, *make_noise(hive, hive.here, at, numbers.PEBBLE_STEPS)]


def _blow(hive: Hive, at: Pos) -> list[Event]:
    if (ant := hive.here.ant_at(at)) is None:
        raise Refused("No ant is there.")
    blown = Event(Kind.USED, "You blow a dart.")
    return [blown, *confuse(hive, [ant], numbers.DART_TURNS, "slumps.")]


def _daub(hive: Hive, at: Pos) -> list[Event]:
    floor = hive.here
    if tile(floor.rows, at) not in (FLOOR, PAVING, HUSKS, CRAWLWAY, MEMBRANE) or floor.ant_at(at):
        raise Refused("Resin needs bare ground, with no ant on it.")
    seal(hive, at, numbers.RESIN_TURNS)
    return [Event(Kind.USED, "The resin sets into a wall.")]


def _pull(hive: Hive, _: Pos) -> list[Event]:
    knot = hive.kit.knot
    assert knot is not None
    if knot not in hive.here.terrain.open:
        raise Refused("The knot is sealed in.")
    hive.kit.knot = None
    return [Event(Kind.USED, "You pull the thread."), *leap(hive, knot)]


TOOLS = {
    Relic.PEBBLES: Tool(_throw, numbers.PEBBLE_SHIELD, numbers.PEBBLE_REACH, is_quick=True),
    Relic.BLOWPIPE: Tool(_blow, numbers.DART_SHIELD, numbers.DART_REACH, is_quick=False),
    Relic.RESIN: Tool(_daub, numbers.RESIN_SHIELD, numbers.RESIN_REACH, is_quick=True),
    Relic.THREAD: Tool(_pull, numbers.THREAD_SHIELD, 0, is_quick=True),
}
