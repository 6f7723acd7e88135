"""Whether a stored state or view could have come from play. The game trusts it from then on."""

from collections.abc import Mapping

from ..map.grid import Pos
from . import numbers
from .knowledge.sightings import MISSING, recall_from_an_old_save
from .labyrinth import COLUMNS, ROWS
from .state import GONE, World
from .story import atlas
from .story.depths import COLOURS
from .story.rooms import ROOMS, WAYS
from .story.spells import SPELLS
from .story.talk import SPEAKERS
from .story.things import MOVERS, THINGS, YOU
from .view import View

_SAYINGS = {f"{who} {id}" for who, speaker in SPEAKERS.items() for id in speaker.topics}


def flaw_in(world: World) -> str | None:
    talk, maze, places = world.talk, world.maze, world.places
    if not ROOMS.keys() >= {
        world.room,
        world.came_from or world.room,
        *world.visited,
        *world.packs,
    }:
        return "it has a room that there isn't"
    meant = {talk.it, talk.him, talk.offered, *talk.them} - {""}
    if places.keys() != MOVERS.keys() or not all(map(_is_or_was_a_thing, meant)):
        return "it has a thing that there isn't"
    spots = [*world.spots.values(), *filter(None, [world.seat])]
    if not THINGS.keys() >= {*world.spots, *(spot.of for spot in spots)}:
        return "something rests on a thing that there isn't"
    if not set(world.heard) <= _SAYINGS:
        return "it remembers what nobody said"
    if not all(
        thing in MOVERS and place in (*ROOMS, YOU, GONE, MISSING)
        for thing, place in world.sightings.items()
    ):
        return "it remembers a thing or a place that there isn't"
    containers = [one for one, thing in MOVERS.items() if thing.has("container")]
    portable = [one for one in containers if MOVERS[one].has("portable")]
    if any(places[one] in (portable if one in portable else containers) for one in containers):
        return "something is inside itself"
    if not SPELLS.keys() >= {*world.book, *world.known, *world.memory, talk.spell or "light"}:
        return "it has a spell that there isn't"
    is_joined = all(
        {one.start, one.end} <= set(COLOURS) and {one.way, one.back} <= set(WAYS)
        for one in maze.passages
    )
    if not (is_joined and _is_laid_out(maze.places) and places["terror"] in COLOURS):
        return "the maze is torn"
    return None if len(world.memory) <= numbers.SLOTS else "it has too many spells in mind"


def brought_up_to_date(world: World) -> World:
    """An earlier release's IT may be scenery that has since been taken out."""
    talk = world.talk
    talk.it, talk.him, talk.offered = (
        one if one in THINGS else "" for one in (talk.it, talk.him, talk.offered)
    )
    talk.them = tuple(one for one in talk.them if one in THINGS)
    if world.turns and not world.sightings:
        recall_from_an_old_save(world)
    return world


def _is_or_was_a_thing(id: str) -> bool:
    """Scenery goes by its room and a number, and a room may have had more of it."""
    room, _, number = id.rpartition(" ")
    return id in THINGS or (room in ROOMS and number.isdigit())


def is_sound(view: View) -> bool:
    chart = view.chart
    ends = (
        {end for start, ways in chart.passages.items() for end in (start, *ways.values())}
        if chart
        else set()
    )
    places = view.plan.places.values() if view.plan else ()
    is_on_the_sheet = all(0 <= x < atlas.COLUMNS and 0 <= y < atlas.ROWS for x, y in places)
    return (
        is_on_the_sheet
        and len(view.memory) <= numbers.SLOTS
        and (chart is None or (_is_laid_out(chart.places) and ends <= set(COLOURS)))
    )


def _is_laid_out(places: Mapping[str, Pos]) -> bool:
    is_inside = all(0 <= x < COLUMNS and 0 <= y < ROWS for x, y in places.values())
    return is_inside and places.keys() == set(COLOURS) and len(set(places.values())) == len(places)
