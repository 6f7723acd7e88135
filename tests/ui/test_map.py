import pytest

from kusemono_tui.rules.kusemono import Attitude
from tests.scenes import ant, hive, scene
from tests.ui.driving import burst, map_cells, shell, style_of

WHITE, BLUE, PURPLE, YELLOW, RED = "#eeeeee", "#5f87ff", "#d75fff", "#ffd75f", "#ff0000"
FOUR_ANTS = {
    letter: ant("sentry", attitude) for letter, attitude in zip("ABCD", Attitude, strict=True)
}


def colour(style):
    return style.color.get_truecolor().hex


def styles(app, glyph):
    return [style for drawn, style in map_cells(app).values() if drawn == glyph]


async def test_attitudes_have_the_manuals_colours(store):
    async with shell(store, scene("@..ABCD", **FOUR_ANTS)).run_test() as pilot:
        assert [colour(style) for style in styles(pilot.app, "t")] == [WHITE, BLUE, PURPLE, YELLOW]


async def test_attitudes_differ_without_colour(store, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with shell(store, scene("@..ABCD", **FOUR_ANTS)).run_test() as pilot:
        drawn = styles(pilot.app, "t")
    assert all(style.color is None for style in drawn)
    assert len(set(drawn)) == 4


async def test_floor_on_your_lines_is_white_and_other_floor_is_blue(store):
    async with shell(store, scene("@..\n...\n...")).run_test() as pilot:
        floor = [colour(style) for style in styles(pilot.app, ".")]
    assert floor == [WHITE, WHITE, WHITE, WHITE, BLUE, WHITE, BLUE, WHITE]


async def test_you_are_a_digit_when_running_and_the_ampersand_is_red_only_in_sight(store):
    game = scene("@.....#A\n.#######\n...#####", A=ant("sentry", "lost"))
    async with shell(store, game).run_test() as pilot:
        assert colour(style_of(pilot.app, "@")) == RED
        await pilot.press("s", "j")
        assert colour(style_of(pilot.app, "2")) == "#ffffff"
        assert colour(style_of(pilot.app, "&")) == RED
        await pilot.press("n", "l")
        assert colour(style_of(pilot.app, "&")) == "#ffffff"


@pytest.mark.parametrize("size", [(80, 24), (81, 29), (120, 40)])
async def test_all_that_you_see_is_on_screen_wherever_you_go(store, size):
    game = scene("\n".join(["@" + "." * 129] + ["." * 130] * 49), mode="running")
    async with shell(store, game).run_test(size=size) as pilot:
        for keys in ["n" * 7] * 7 + ["u" * 5] * 8 + ["h" * 9] * 9:
            await burst(pilot, keys)
            lit = [s for glyph, s in map_cells(pilot.app).values() if glyph != " " and s.bold]
            assert len(lit) == len(game.view().sight)


async def test_a_felt_ant_beyond_the_edge_is_marked_there_and_covers_no_other(store):
    picture = ["#"] * 40
    picture[8], picture[10], picture[20] = "t", "t", "@"
    game = scene("\n".join(f"##{row}##" for row in picture))
    hive(game).you.search_range = 12
    async with shell(store, game).run_test() as pilot:
        marks = [
            (at[1], s.reverse) for at, (glyph, s) in map_cells(pilot.app).items() if glyph == "?"
        ]
    assert marks == [(0, None), (0, True)]


async def test_the_full_map_scrolls_when_a_floor_is_larger_than_the_screen(store):
    game = scene("@" + "." * 150, mode="running")
    async with shell(store, game).run_test() as pilot:
        await burst(pilot, "l" * 150 + "sm")
        assert not style_of(pilot.app, "@").reverse
        await burst(pilot, "h" * 30)
        assert style_of(pilot.app, "@").reverse  # only a mark at the edge
        await burst(pilot, "l" * 9)
        assert not style_of(pilot.app, "@").reverse
