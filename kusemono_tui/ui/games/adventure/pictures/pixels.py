"""Grids of colours, and what can be done to one."""

Pixels = tuple[tuple[str, ...], ...]  # rows of "#rrggbb", with "" where the paper shows


def doubled(pixels: Pixels) -> Pixels:
    """Twice the size, by Scale2x, which keeps a slope from turning into stairs."""
    height, width = len(pixels), len(pixels[0])
    rows: list[tuple[str, ...]] = []
    for y, row in enumerate(pixels):
        upper, lower = list[str](), list[str]()
        for x, colour in enumerate(row):
            up, down = pixels[max(0, y - 1)][x], pixels[min(height - 1, y + 1)][x]
            left, right = row[max(0, x - 1)], row[min(width - 1, x + 1)]
            is_slope = up != down and left != right
            upper += [side if is_slope and side == up else colour for side in (left, right)]
            lower += [side if is_slope and side == down else colour for side in (left, right)]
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
