"""Which part of a map is on screen, and how large."""

from collections import deque
from collections.abc import Collection, Sequence
from itertools import accumulate
from typing import NamedTuple

from textual.geometry import Offset, Region, Size

from ...rules.map.grid import UNKNOWN, Pos, Rows


class Zoom(NamedTuple):
    """The cells that one grid takes, and the smallest window in which that is worth while."""

    width: int
    height: int
    least: Size = Size(0, 0)

    def room(self, size: Size) -> Size:
        """In whole grids."""
        return Size(size.width // self.width, size.height // self.height)


PLAIN = Zoom(1, 1)
SQUARES = Zoom(2, 1, Size(84, 19))  # which make diagonals true
ZOOMS = (Zoom(3, 2, Size(126, 38)), SQUARES, PLAIN)
READERS_ZOOMS = (PLAIN,)  # A screen reader counts cells.


class _Request(NamedTuple):
    centre: Pos
    needed: Collection[Pos]
    afresh: bool
    known: Rows


class Camera:
    """It moves in jumps, and only when it must: scrolling repaints the whole map.

    Requests queue until a frame is drawn, so that a burst of keys leaves the camera just where
    the same keys typed slowly would.
    """

    def __init__(self, zooms: Sequence[Zoom] = ZOOMS) -> None:
        """`zooms` has the largest first."""
        self._zooms = zooms
        self._origin = Offset()
        self._room = Size()
        self._has_strayed = False  # after something other than the known ground
        self._requests: deque[_Request] = deque(maxlen=1000)
        self._latest: _Request | None = None  # of those that were met, to meet again after a resize

    def follow(
        self, centre: Pos, needed: Collection[Pos], afresh: bool = False, known: Rows = ()
    ) -> None:
        """Move if any needed grid is off screen, or `afresh`.

        It goes where it shows most of what is `known`. With none, `centre` goes in the middle.
        """
        self._requests.append(_Request(centre, needed, afresh, known))

    def zoom(self, size: Size, whole: Rows = ()) -> Zoom:
        """The largest that suits a window, and that has room for all that is known of `whole`."""
        known = known_part(whole).size if whole else Size()
        suitable = (
            zoom
            for zoom in self._zooms
            if _fits(zoom.least, size) and _fits(known, zoom.room(size))
        )
        return next(suitable, self._zooms[-1])

    def window(self, world: Size, room: Size) -> Region:
        """The grids to show. A map with room to spare is centred."""
        if room != self._room and self._latest:
            self._requests.appendleft(self._latest._replace(afresh=False))
        is_resized, self._room = room.width != self._room.width, room
        while self._requests:
            centre, needed, afresh, known = self._latest = self._requests.popleft()
            returns = self._has_strayed and bool(known)
            window = _clamped(self._origin, world, room)
            if afresh or is_resized or returns or not _holds(window, needed):
                self._origin = Offset(centre[0] - room.width // 2, centre[1] - room.height // 2)
                if known:
                    self._origin = _fullest(self._origin, [centre, *needed], known, room)
                is_resized, self._has_strayed = False, not known
        return _clamped(self._origin, world, room)


def known_part(rows: Rows) -> Region:
    """The smallest region that holds all the known grids."""
    known = [(y, row) for y, row in enumerate(rows) if row.strip(UNKNOWN)]
    if not known:
        return Region()
    left = min(len(row) - len(row.lstrip(UNKNOWN)) for _, row in known)
    right = max(len(row.rstrip(UNKNOWN)) for _, row in known)
    return Region.from_corners(left, known[0][0], right, known[-1][0] + 1)


def _fullest(centred: Offset, needed: list[Pos], known: Rows, room: Size) -> Offset:
    """The origin that shows the most known grids. Of equals, it is the nearest to `centred`."""
    part, (xs, ys) = known_part(known), zip(*needed, strict=True)
    lefts = _starts((min(xs), max(xs) + 1), part.column_span, len(known[0]), room.width)
    tops = _starts((min(ys), max(ys) + 1), part.line_span, len(known), room.height)
    choices = []
    for left in lefts:
        cuts = (row[max(0, left) : left + room.width] for row in known)
        above = [0, *accumulate(len(cut) - cut.count(UNKNOWN) for cut in cuts)]
        for top in tops:
            shown = above[min(top + room.height, len(known))] - above[max(0, top)]
            choices.append((-shown, abs(left - centred.x) + abs(top - centred.y), left, top))
    return Offset(*min(choices)[2:])


def _starts(needed: tuple[int, int], known: tuple[int, int], whole: int, shown: int) -> range:
    """Where a window may start along one axis."""
    if whole <= shown:
        return range(start := _middle(whole, shown), start + 1)
    if known[1] - known[0] <= shown:
        first, last = known[1] - shown, known[0]
    else:
        # With no room left ahead of you, the next step would scroll again.
        lead = (shown - (needed[1] - needed[0])) // 3
        first, last = sorted((needed[1] + lead - shown, needed[0] - lead))
    first, last = (max(0, min(start, whole - shown)) for start in (first, last))
    return range(first, last + 1)


def _middle(whole: int, shown: int) -> int:
    return (whole - shown + 1) // 2


def _clamped(origin: Offset, world: Size, room: Size) -> Region:
    x, y = (
        max(0, min(start, whole - shown)) if whole > shown else _middle(whole, shown)
        for start, whole, shown in zip(origin, world, room, strict=True)
    )
    return Region(x, y, *room)


def _fits(size: Size, room: Size) -> bool:
    return size.width <= room.width and size.height <= room.height


def _holds(window: Region, grids: Collection[Pos]) -> bool:
    left, top, right, bottom = window.corners
    return all(left <= x < right and top <= y < bottom for x, y in grids)
