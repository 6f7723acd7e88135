"""`d`: the view in words, for a screen reader."""

from collections.abc import Iterable, Sequence

from ...rules.map.grid import Pos, bearing, crow_flight
from ..text.inks import TEXT
from ..text.lines import Line, wrapped
from .text_screen import TextScreen


def description_screen(paragraphs: Sequence[str]) -> TextScreen:
    def chapter(width: int) -> list[Line]:
        return [line for text in paragraphs for line in wrapped([(text, TEXT)], width)]

    return TextScreen({"Around you": chapter}, opened_by="describe")


def bearings(what: str, you: Pos, places: Iterable[Pos]) -> list[str]:
    """One paragraph that says where they lie, nearest first. With no places there is none."""
    ways = [bearing(you, at) for at in sorted(places, key=lambda at: (crow_flight(at, you), at))]
    return [f"{what}: {'; '.join(ways)}."] if ways else []
