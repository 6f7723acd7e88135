"""What it takes to make one picture out of several."""

from ....text.lines import Line, Span, merged
from .pixels import Pixels

Form = tuple[Line, ...]  # a picture in ASCII


def beside(pixels: Pixels, x: int, y: int) -> set[str]:
    """The colours of a pixel's four neighbours, or of as many as it has."""
    return {
        pixels[row][column]
        for column, row in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))
        if 0 <= row < len(pixels) and 0 <= column < len(pixels[row])
    }


def outlined(pixels: Pixels, outline: str) -> Pixels:
    """The same size as before, so a figure that touches the edge has no line there."""
    return tuple(
        tuple(
            colour or (outline if any(beside(pixels, x, y)) else "") for x, colour in enumerate(row)
        )
        for y, row in enumerate(pixels)
    )


def cells_of(line: Line) -> list[Span]:
    return [(glyph, ink) for text, ink in line for glyph in text]


def written_over(ground: Form, figure: Form, left: int, top: int) -> Form:
    """A figure hides its whole box: in ASCII, what showed through would seem a part of it."""
    lines = list(ground)
    for y, line in enumerate(figure, top):
        cells, written = cells_of(lines[y]), cells_of(line)
        cells[left : left + len(written)] = written
        lines[y] = merged(cells)
    return tuple(lines)
