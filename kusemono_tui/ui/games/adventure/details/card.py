"""Setting a description beside its picture."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Size

from ....text.inks import TEXT
from ....text.lines import Line, beside, width_of, wrapped
from ....text.palette import Palette
from ..pictures.picture import Picture, drawn
from ..preferences import Preferences

_GAP = 2
_LEAST_TEXT_WIDTH = 26  # beside a picture; a thin column looks worse beside a large one


class Card(NamedTuple):
    paragraphs: Sequence[Line] = ()
    picture: Picture | None = None
    extras: Sequence[Line] = ()  # that can be done without


class Typesetter(NamedTuple):
    preferences: Preferences
    palette: Palette

    def rows(self, paragraphs: Sequence[Line], width: int) -> list[Line]:
        lines = map(self.preferences.format_line, paragraphs)
        return [
            row
            for one in lines
            for row in (wrapped(one, width) if width_of(one) > width else [one])
        ]

    def card(self, card: Card, room: Size, picture_rows: int) -> list[Line]:
        """Short of room, the extras go, then the picture shrinks, and then it goes too.

        The paragraphs are never cut, so there may still be more rows than fit.
        """
        needed, tight = card.paragraphs, list(filter(None, card.paragraphs))
        for picture in self._forms(card.picture, Size(room.width, min(room.height, picture_rows))):
            for paragraphs in ([*needed, *card.extras], needed, tight):
                rows = self._around(picture, paragraphs, room.width, paragraphs is tight)
                if len(rows) <= room.height:
                    return rows
        return self.rows(tight, room.width)

    def _forms(self, picture: Picture | None, room: Size) -> list[list[Line]]:
        """The largest first, and last of all none."""
        forms = []
        while picture and (form := drawn(picture, room, self.palette)):
            forms.append(list(form))
            room = Size(room.width, len(form) - 1)
        return [*forms, []]

    def _around(
        self, picture: list[Line], paragraphs: Sequence[Line], width: int, is_tight: bool
    ) -> list[Line]:
        """Only if it `is_tight` does a paragraph begin beside the picture and end below it."""
        if not picture:
            return self.rows(paragraphs, width)
        indent = width_of(picture[0]) + _GAP
        rest, alongside = list(paragraphs), list[Line]()
        has_room = width - indent >= max(_LEAST_TEXT_WIDTH, indent * 3 // 5)
        while has_room and rest and len(alongside) < len(picture):
            rows = self.rows(rest[:1], width - indent)
            if len(alongside + rows) > len(picture) and not is_tight:
                break
            alongside, rest = alongside + rows, rest[1:]
        overflow = [span for row in alongside[len(picture) :] for span in (*row, (" ", TEXT))]
        below = wrapped(overflow, width) + self.rows(rest, width)
        return beside(picture, indent, alongside[: len(picture)]) + below
