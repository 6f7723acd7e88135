"""A screen as an SVG that looks like a terminal in any viewer, whatever fonts that has.

Rich's own export leaves seams between cells, and lets the viewer's font decide where glyphs fall.
Here grounds, blocks and rules are drawn as shapes, and every other glyph is put in its own cell.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple
from xml.sax.saxutils import escape

from rich.color import Color, ColorSystem
from rich.segment import Segment
from rich.style import Style
from rich.terminal_theme import TerminalTheme

WIDTH, HEIGHT, MARGIN = 10, 20, 10  # of a cell, and round the screen
_FONT = "font-family:'DejaVu Sans Mono',Menlo,Consolas,monospace;font-size:16px"
_BASELINE = 15

_SIXTEEN = bytes.fromhex(
    "000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5"
    "7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff"
)
_COLOURS = list(zip(_SIXTEEN[::3], _SIXTEEN[1::3], _SIXTEEN[2::3], strict=True))
_XTERM = TerminalTheme(_COLOURS[0], _COLOURS[7], _COLOURS[:8], _COLOURS[8:])

Box = tuple[int, int, int, int]  # left, top, width and height
_QUARTERS: list[Box] = [(0, 0, 5, 10), (5, 0, 5, 10), (0, 10, 5, 10), (5, 10, 5, 10)]
_SHAPES: dict[str, list[Box]] = {
    **{
        block: [box for bit, box in enumerate(_QUARTERS) if number >> bit & 1]
        for number, block in enumerate("▘▝▀▖▌▞▛▗▚▐▜▄▙▟█", 1)
    },
    "█": [(0, 0, 10, 20)],
    "▀": [(0, 0, 10, 10)],
    "▄": [(0, 10, 10, 10)],
    "─": [(0, 10, 10, 1)],
    "━": [(0, 9, 10, 3)],
    "│": [(5, 0, 1, 20)],
}


class Cell(NamedTuple):
    glyph: str
    colour: str
    ground: str
    is_bold: bool
    is_underlined: bool


Rows = Iterable[Iterable[Segment]]
Cells = list[list[Cell]]

_UNCHANGED = Cell(" ", "", "", False, False)


def svg_of(rows: Rows, depth: ColorSystem = ColorSystem.TRUECOLOR) -> str:
    """For narrow characters only."""
    cells = _screen(rows, depth)
    return _framed(cells, _drawn(cells))


def moving_svg_of(frames: Sequence[tuple[float, Rows]], seconds: float) -> str:
    """A loop, in which each frame's changed cells are laid over the rest when its time comes.

    A viewer that doesn't animate, or whose user wants less motion, shows the first.
    """
    screens = [_screen(rows, ColorSystem.TRUECOLOR) for _, rows in frames]
    layers, rules = _drawn(screens[0]), []
    for number, (old, new) in enumerate(pairwise(screens), 1):
        if old == new:
            continue
        changed = [
            [_UNCHANGED if was == cell else cell for was, cell in zip(*rows, strict=True)]
            for rows in zip(old, new, strict=True)
        ]
        shapes = "".join(_drawn(changed))
        layers.append(f'<g class="later" style="animation-name:f{number}">{shapes}</g>')
        start = f"{frames[number][0] / seconds:.3%}"
        rules.append(f"@keyframes f{number}{{{start},to{{visibility:visible}}}}")
    style = (
        f"<style>.later{{visibility:hidden;animation:{seconds:.2f}s step-end infinite}}"
        f"@media (prefers-reduced-motion:no-preference){{{''.join(rules)}}}</style>"
    )
    return _framed(screens[0], [style, *layers])


def _screen(rows: Rows, depth: ColorSystem) -> Cells:
    return [[cell for part in row for cell in _cells(part, depth)] for row in rows]


def _drawn(cells: Cells) -> list[str]:
    return [*_paths(_grounds(cells)), *_paths(_shapes(cells)), *_glyphs(cells)]


def _framed(cells: Cells, content: list[str]) -> str:
    width, height = len(cells[0]) * WIDTH + 2 * MARGIN, len(cells) * HEIGHT + 2 * MARGIN
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
            f'width="{width}" height="{height}">',
            f'<rect width="{width}" height="{height}" rx="8" fill="{cells[-1][-1].ground}"/>',
            f'<g transform="translate({MARGIN} {MARGIN})" shape-rendering="crispEdges" '
            f'style="{_FONT}">',
            *content,
            "</g></svg>\n",
        ]
    )


def _cells(part: Segment, depth: ColorSystem) -> list[Cell]:
    style = part.style or Style()
    colour, ground = (
        (one or Color.default()).downgrade(depth).get_truecolor(_XTERM, is_glyph).hex
        for one, is_glyph in ((style.color, True), (style.bgcolor, False))
    )
    if style.dim:
        colour = "#707070"
    if style.reverse:
        colour, ground = ground, colour
    return [Cell(one, colour, ground, bool(style.bold), bool(style.underline)) for one in part.text]


def _grounds(cells: Cells) -> Iterator[tuple[str, Box]]:
    for y, row in enumerate(cells):
        x = 0
        for ground, run in groupby(cell.ground for cell in row):
            length = len(list(run))
            if ground:
                yield ground, (x * WIDTH, y * HEIGHT, length * WIDTH, HEIGHT)
            x += length


def _shapes(cells: Cells) -> Iterator[tuple[str, Box]]:
    for y, row in enumerate(cells):
        for x, cell in enumerate(row):
            line = [(0, HEIGHT - 2, WIDTH, 1)] if cell.is_underlined else []
            for left, top, width, height in _SHAPES.get(cell.glyph, []) + line:
                yield cell.colour, (x * WIDTH + left, y * HEIGHT + top, width, height)


def _paths(boxes: Iterable[tuple[str, Box]]) -> list[str]:
    outlines: dict[str, str] = defaultdict(str)
    for colour, (left, top, width, height) in boxes:
        outlines[colour] += f"M{left} {top}h{width}v{height}h-{width}z"
    return [f'<path fill="{colour}" d="{outline}"/>' for colour, outline in outlines.items()]


def _glyphs(cells: Cells) -> list[str]:
    groups: dict[tuple[str, bool], str] = defaultdict(str)
    for y, row in enumerate(cells):
        for x, cell in enumerate(row):
            if cell.glyph != " " and cell.glyph not in _SHAPES:
                place = f'x="{x * WIDTH}" y="{y * HEIGHT + _BASELINE}"'
                groups[cell.colour, cell.is_bold] += f"<text {place}>{escape(cell.glyph)}</text>"
    return [
        f'<g fill="{colour}" font-weight="{"bold" if is_bold else "normal"}">{texts}</g>'
        for (colour, is_bold), texts in groups.items()
    ]
