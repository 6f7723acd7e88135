"""One tab's entries as they are shown: sorted, filtered, and held still while they change."""

from ....widgets.selection import Selection
from ....widgets.text_field import TextField
from .listing import Action, Entry, Listing

SEARCH_LENGTH = 20


class Shelf:
    """Making entries is slow, so it makes them only when it is told to `refresh`."""

    def __init__(self, listing: Listing, sorts: dict[str, str]) -> None:
        self.listing, self._sorts = listing, sorts
        self.everything: list[Entry] = []
        self.shown: list[Entry] = []
        self.actions: list[Action] = []
        self.selection = Selection(lambda: len(self.shown))
        self.search, self.group = TextField(SEARCH_LENGTH), ""
        self.longest = 0  # that it has been, so that the layout doesn't shift as it empties
        self._sorted_by: str | None = None

    @property
    def entry(self) -> Entry | None:
        return self.shown[self.selection.index] if self.shown else None

    @property
    def orders(self) -> list[str]:
        return list(self.everything[0].ranks) if self.everything else []

    @property
    def groups(self) -> list[str]:
        return sorted({entry.group for entry in self.everything} - {""})

    @property
    def order(self) -> str:
        chosen = self._sorts.get(self.listing.holds, "")
        return chosen if chosen in self.orders else ""

    def refresh(self) -> None:
        before, index = self.shown, self.selection.index
        old, self.everything = self.everything, self.listing.entries()
        self.actions = self.listing.actions()
        self.longest = max(self.longest, len(self.everything))
        if not self.orders:
            self._sift()
        elif self.order == self._sorted_by:
            self.everything = _in_place_of(old, self.everything)
            self._sift()
            self._return_to(before, index)
        else:
            self._sort()

    def sort_anew(self) -> None:
        self._sorts[self.listing.holds] = _after(self.order, self.orders)
        self.refresh()

    def filter_anew(self) -> None:
        self.group = _after(self.group, self.groups)
        self.sift_anew()

    def sift_anew(self) -> None:
        self._sift()
        self.selection.index = 0

    def _sort(self) -> None:
        self._sorted_by = order = self.order
        if order:
            self.everything.sort(key=lambda entry: entry.ranks[order])
        self.sift_anew()

    def _sift(self) -> None:
        words = self.search.text.lower()
        self.shown = [
            entry
            for entry in self.everything
            if self.group in ("", entry.group) and words in entry.name.lower()
        ]

    def _return_to(self, before: list[Entry], index: int) -> None:
        """The same entry. If it has gone, whatever follows the last one above it that is left."""
        places = {entry.identity: place for place, entry in enumerate(self.shown)}
        left = [one for one in before[: index + 1] if one.identity in places]
        has_gone = not left or left[-1] is not before[index]
        self.selection.index = places[left[-1].identity] + has_gone if left else 0


def _after(now: str, choices: list[str]) -> str:
    cycle = ["", *choices]
    return cycle[(cycle.index(now) + 1) % len(cycle)] if now in cycle else ""


def _in_place_of(old: list[Entry], new: list[Entry]) -> list[Entry]:
    """In the old order. A newcomer takes the place of one that has gone, or else comes last."""
    fresh, known = {entry.identity: entry for entry in new}, {entry.identity for entry in old}
    newcomers = (entry for entry in new if entry.identity not in known)
    placed = [fresh.get(entry.identity) or next(newcomers, None) for entry in old]
    return [*filter(None, placed), *newcomers]
