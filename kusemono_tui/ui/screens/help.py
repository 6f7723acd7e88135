"""How to play, in a game's own chapters."""

from collections.abc import Mapping

from ..text.lines import Chapter
from .text_screen import TextScreen


class HelpScreen(TextScreen):
    def __init__(self, chapters: Mapping[str, Chapter]) -> None:
        super().__init__(chapters, opened_by="help")
