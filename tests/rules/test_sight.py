from hypothesis import given
from hypothesis import strategies as st

from kusemono_tui.rules.map.grid import distance, rays
from kusemono_tui.rules.map.sight import field_of_view

caves = st.lists(
    st.lists(st.sampled_from("...#"), min_size=12, max_size=12).map("".join), min_size=9, max_size=9
)


def views(rows):
    grids = [(x, y) for y, row in enumerate(rows) for x, tile in enumerate(row) if tile == "."]
    return {grid: field_of_view(rows, grid, 9) for grid in grids}


@given(caves)
def test_sight_is_symmetric(rows):
    seen = views(rows)
    for a in seen:
        for b in seen:
            assert (b in seen[a]) == (a in seen[b])


@given(caves)
def test_a_grid_is_seen_just_when_a_straight_line_to_it_is_clear(rows):
    seen = views(rows)
    for a in list(seen)[::7]:
        for b in seen:
            if 0 < distance(a, b) <= 9:
                lines = rays(a, b, distance(a, b))
                assert (b in seen[a]) == any(all(at in seen for at in line) for line in lines)


def test_a_pillar_casts_a_shadow_and_is_itself_seen():
    rows = ["........", "........", "..#.....", "........", "........"]
    seen = field_of_view(rows, (0, 2), 9)
    drawn = [
        "".join(t if (x, y) in seen else " " for x, t in enumerate(r)) for y, r in enumerate(rows)
    ]
    assert drawn == ["........", ".....   ", "..#     ", ".....   ", "........"]
