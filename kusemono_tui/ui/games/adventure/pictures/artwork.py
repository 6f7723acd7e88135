"""One file of art: its colours, its drawings at each size, and its forms in ASCII."""

import tomllib
from functools import cache
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct

from .pixels import Pixels

FOLDER = Path(__file__).resolve().parents[4] / "art" / "adventure"
CLEAR = "."

S = TypeVar("S", bound=Struct)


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
    return loaded(f"{group}/{name.lower().replace(' ', '-')}", Artwork)


def loaded(file: str, kind: type[S]) -> S:
    """`file` is within the folder of art, and has no suffix."""
    return msgspec.convert(tomllib.loads((FOLDER / f"{file}.toml").read_text("utf-8")), kind)
