"""A room at peace: its name, its map, its picture and what it holds."""

from functools import lru_cache

from textual.geometry import Size

from .....rules.adventure import Area, Chest, View
from .....rules.adventure.features.traps import disarm_percent
from .....rules.adventure.tables.themes import theme_at
from .....rules.text import sentence_case
from ....input.keymap import Stroke
from ....text.inks import COOL, DIM, HEADING, TEXT, WARNING
from ....text.lines import Line, beside, centred, clickable, cut, spread, width_of, wrapped
from ....text.palette import Palette
from .. import inks
from ..details import ink_of
from ..maps import ROOM_WIDTH, doors_line, room_map, whereabouts
from ..pictures.picture import Picture, drawn
from ..pictures.places import place_picture, room_picture
from .look import Look, flowed

_LEAST_OUTPUT = 8  # rows
_MAP_ROWS = 5
_LIST_ROWS = 3  # under a small picture
_LEAST_LIST = 20  # columns, beside a large one
_NARROW = 68


def heading(view: View, width: int) -> Line:
    """A narrow stage has no room for the room's map in a fight, so its doors come here."""
    right: Line = [(whereabouts(view), DIM)]
    if view.monsters and width < _NARROW:
        right = [*doors_line(view.room), (" ", DIM), *right]
    elif view.area is Area.DUNGEON:
        theme = theme_at(view.floor).name
        right = [(f"{theme.removeprefix('The ') if width < _NARROW else theme}, ", DIM), *right]
    return spread([(cut(view.room.name, width - width_of(right) - 1), HEADING)], right, width)


def room_stage(view: View, look: Look, size: Size) -> list[Line]:
    picture, chart, rows = _picture(view), room_map(view.room), size.height - _LEAST_OUTPUT
    left, is_town = ROOM_WIDTH + 1, view.area is Area.TOWN
    whole = drawn(picture, Size(size.width, rows - (0 if is_town else _MAP_ROWS)), look.palette)
    part = drawn(picture, Size(size.width - left, rows), look.palette)
    if _area(whole) > _area(part):
        top = banner(picture, Size(size.width, len(whole)), look.palette)
        if rows - len(whole) < _MAP_ROWS:
            return top + _contents(view, Size(size.width, _LIST_ROWS))
        return top + beside(chart, left, _contents(view, Size(size.width - left, _MAP_ROWS)))
    column = size.width - (width_of(part[0]) if part else 0)
    if column > _LEAST_LIST + 2:
        room = Size(column - 2, max(_LIST_ROWS, len(part) - _MAP_ROWS - 1))
        return beside([*chart, [], *_contents(view, room)], column, list(part))
    above: list[Line] = [[]] * ((len(part) - _MAP_ROWS) // 2)
    top = beside(above + chart, column, list(part))
    return top + _contents(view, Size(size.width, _LIST_ROWS))


@lru_cache(maxsize=8)
def banner(picture: Picture, room: Size, palette: Palette) -> list[Line]:
    return centred(list(drawn(picture, room, palette)), room.width)


def _area(lines: tuple[Line, ...]) -> int:
    return len(lines) * width_of(lines[0]) if lines else 0


def _picture(view: View) -> Picture:
    if view.area is Area.TOWN:
        return place_picture(view.theme)
    room = view.room
    features = (
        *(npc.trade.value for npc in view.npcs),
        room.shrine,
        f"chest {view.chest}" if view.chest and view.chest is not Chest.OPEN else "",
        room.trap,
        "stairs down" if ">" in room.things else "",
        "loot" if view.ground else "",
        "portal" if room.has_portal else "",
        "chest open" if view.chest is Chest.OPEN else "",
        "stairs up" if "<" in room.things else "",
    )
    return room_picture(view.theme, tuple(filter(None, features)))


def _contents(view: View, size: Size) -> list[Line]:
    """A click on each does what one would do with it."""
    room, things = view.room, list[Line]()

    def thing(line: Line, action: str) -> None:
        things.extend(clickable(row, Stroke("", action)) for row in wrapped(line, size.width))

    if view.npcs:
        thing([(sentence_case(", ".join(npc.trade for npc in view.npcs)), inks.MANA)], "talk")
    if room.shrine:
        thing([(sentence_case(room.shrine), COOL)], "use_feature")
    if view.chest in (Chest.LOCKED, Chest.SHUT):
        thing([("Locked chest" if view.chest is Chest.LOCKED else "Chest", TEXT)], "open")
    if room.trap:
        odds = f" ({disarm_percent(view.party)}% to disarm)"
        thing(
            [(sentence_case(room.trap), WARNING), (odds, DIM)],
            "open" if "C" in room.things else "use_feature",
        )
    items = [
        clickable([(cut(item.label, size.width), ink_of(item))], Stroke("", "get_some"))
        for item in view.ground
    ]
    if len(things) + len(items) <= size.height:
        return things + items
    for count in range(len(items), -1, -1):
        more: Line = [(f"and {len(items) - count} more", DIM)] if count < len(items) else []
        if len(lines := flowed([*things, *items[:count], more], size.width)) <= size.height:
            break
    return lines
