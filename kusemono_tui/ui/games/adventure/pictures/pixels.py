"""Grids of colours, and what can be done to one."""

from itertools import chain

Pixels = tuple[tuple[str, ...], ...]  # rows of "#rrggbb", with "" where the paper shows


def doubled(pixels: Pixels) -> Pixels:
    """Twice the size, by Scale2x, which keeps a slope from turning into stairs."""
    rows: list[tuple[str, ...]] = []
    for above, row, below in zip(
        (pixels[0], *pixels), pixels, (*pixels[1:], pixels[-1]), strict=False
    ):
        upper = list(chain.from_iterable(zip(row, row, strict=True)))
        lower = upper.copy()
        neighbours = zip(above, below, (row[0], *row), (*row[1:], row[-1]), strict=False)
        for x, (up, down, left, right) in enumerate(neighbours):
            if up != down and left != right:
                for half, beyond in ((upper, up), (lower, down)):
                    if beyond in (left, right):
                        half[2 * x + (beyond == right)] = beyond
        rows += [tuple(upper), tuple(lower)]
    return tuple(rows)


def laid_over(ground: Pixels, figure: Pixels, left: int = 0, top: int = 0) -> Pixels:
    """Whatever of the figure falls outside the ground is lost."""
    rows = [list(row) for row in ground]
    for y, row in enumerate(figure, top):
        for x, colour in enumerate(row, left):
            if colour and 0 <= y < len(rows) and 0 <= x < len(rows[y]):
                rows[y][x] = colour
    return tuple(map(tuple, rows))
