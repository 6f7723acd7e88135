"""Ways through the rooms that you know."""

from collections.abc import Collection

from ..state import Way
from ..view import View


def first_step(view: View, goals: Collection[str], through_locks: bool = False) -> Way | None:
    """Towards the nearest of those letters. No way leads through a room with monsters in it."""
    rooms = {room.letter: room for room in view.rooms}
    first: dict[str, Way | None] = {view.room.letter: None}
    queue = [view.room.letter]
    for letter in queue:
        if letter in goals:
            return first[letter]
        room = rooms.get(letter)
        if room is None or "M" in room.things:
            continue
        for way, beyond in room.doors.items():
            if beyond not in first and (through_locks or way not in room.locked):
                first[beyond] = first[letter] or way
                queue.append(beyond)
    return None


def unseen(view: View) -> set[str]:
    """The letters of the rooms beyond known doors."""
    beyond = {letter for room in view.rooms for letter in room.doors.values()}
    return beyond - {room.letter for room in view.rooms}


def rooms_with(view: View, thing: str) -> set[str]:
    """`thing` is a symbol of the map, such as a stair."""
    return {room.letter for room in view.rooms if thing in room.things}
