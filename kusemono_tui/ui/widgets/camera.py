"""Which part of a map is on screen."""

from collections import deque
from collections.abc import Collection

from textual.geometry import Offset, Region, Size

from ...rules.map.grid import Pos


class Camera:
    """It moves in jumps, and only when it must: scrolling repaints the whole map.

    Requests queue until a frame is drawn, so that a burst of keys leaves the camera just where
    the same keys typed slowly would.
    """

    def __init__(self) -> None:
        self._origin: Offset | None = None
        self._requests: deque[tuple[Pos, Collection[Pos], bool]] = deque(maxlen=1000)

    def follow(self, centre: Pos, needed: Collection[Pos], afresh: bool = False) -> None:
        """If any needed grid is off screen, or `afresh`, put `centre` in the middle."""
        self._requests.append((centre, needed, afresh))

    def window(self, world: Size, room: Size) -> Region:
        """The grids to show. A map with room to spare is centred."""
        latest = self._requests[-1]
        origin = self._origin
        while self._requests:
            (x, y), needed, afresh = self._requests.popleft()
            if afresh or origin is None or not _holds(_clamped(origin, world, room), needed):
                origin = Offset(x - room.width // 2, y - room.height // 2)
        self._requests.append((latest[0], latest[1], False))  # for a resize
        assert origin is not None
        self._origin = origin
        return _clamped(origin, world, room)


def _clamped(origin: Offset, world: Size, room: Size) -> Region:
    x, y = (
        max(0, min(start, whole - shown)) if whole > shown else (whole - shown + 1) // 2
        for start, whole, shown in zip(origin, world, room, strict=True)
    )
    return Region(x, y, *room)


def _holds(window: Region, grids: Collection[Pos]) -> bool:
    left, top, right, bottom = window.corners
    return all(left <= x < right and top <= y < bottom for x, y in grids)
