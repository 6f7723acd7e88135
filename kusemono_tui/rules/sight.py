"""Symmetric shadowcasting, in integers: if you can see an open grid, it can see you."""

from .grid import WALL, Pos, Rows

# For each quarter of the view: one grid further away, and one grid across.
_QUARTERS = ((0, -1, 1, 0), (0, 1, 1, 0), (1, 0, 0, 1), (-1, 0, 0, 1))


def field_of_view(rows: Rows, origin: Pos, radius: int) -> frozenset[Pos]:
    """The grids of the map in sight of `origin`, walls included. Only walls block sight."""
    width, height = len(rows[0]), len(rows)
    seen = {origin}
    for away_x, away_y, across_x, across_y in _QUARTERS:
        # A beam of light is a depth and two slopes, each a numerator and a denominator.
        beams = [(1, -1, 1, 1, 1)]
        while beams:
            depth, low, low_over, high, high_over = beams.pop()
            first = (2 * depth * low + low_over) // (2 * low_over)
            last = -((high_over - 2 * depth * high) // (2 * high_over))
            base_x, base_y = origin[0] + depth * away_x, origin[1] + depth * away_y
            lit = False
            for column in range(first, last + 1):
                x, y = base_x + column * across_x, base_y + column * across_y
                on_map = 0 <= x < width and 0 <= y < height
                if on_map and rows[y][x] != WALL:
                    if not lit and column > first:
                        low, low_over = 2 * column - 1, 2 * depth
                    lit = True
                    # An open grid needs light on its centre; that is what makes sight mutual.
                    if column * low_over >= depth * low and column * high_over <= depth * high:
                        seen.add((x, y))
                    continue
                if on_map:
                    seen.add((x, y))
                if lit and depth < radius:
                    beams.append((depth + 1, low, low_over, 2 * column - 1, 2 * depth))
                lit = False
            if lit and depth < radius:
                beams.append((depth + 1, low, low_over, high, high_over))
    return frozenset(seen)
