"""One file of art: its colours, its drawings at each size, and its forms in ASCII."""

import tomllib
from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from .pixels import Pixels

FOLDER = Path(__file__).resolve().parents[4] / "art" / "adventure"
CLEAR = "."


class Artwork(Struct, frozen=True, forbid_unknown_fields=True):
    colours: dict[str, str]  # by letter
    drawings: list[str]  # the smallest first
    ascii: list[str]  # likewise
    ink: str = "white"  # of the 16 colours, for the ASCII forms

    def pixels(self, recoloured: dict[str, str] | None = None) -> list[Pixels]:
        colours = {CLEAR: "", **self.colours, **(recoloured or {})}
        return [
            tuple(tuple(colours[letter] for letter in row) for row in drawing.split())
            for drawing in self.drawings
        ]


@cache
def artwork(group: str, name: str) -> Artwork:
    path = FOLDER / group / f"{name.lower().replace(' ', '-')}.toml"
    return msgspec.convert(tomllib.loads(path.read_text("utf-8")), Artwork)
