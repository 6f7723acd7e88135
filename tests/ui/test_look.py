"""Kusemono's stone, light and overlay, and what a large terminal adds."""

from itertools import combinations

import pytest
from rich.color import ColorSystem
from textual.geometry import Size

from kusemono_tui.rules.kusemono.aids.danger import uncertain, watched
from kusemono_tui.rules.kusemono.aids.standing import is_noticed
from kusemono_tui.rules.kusemono.hive import LAST_FLOOR
from kusemono_tui.rules.kusemono.hive.layouts import STYLES
from kusemono_tui.storage.config import Theme
from kusemono_tui.ui.games.kusemono import inks
from kusemono_tui.ui.games.kusemono.glyphs import picture_of
from kusemono_tui.ui.games.kusemono.layers.overlay import Overlay, legend
from kusemono_tui.ui.games.kusemono.stones import look_of
from kusemono_tui.ui.text.inks import PAPER, TEXT
from kusemono_tui.ui.text.palette import Palette, style_of
from kusemono_tui.ui.widgets.overview import overview
from tests.scenes import ant, command, hive, scene
from tests.ui.driving import burst, map_cells, rows, shell, text
from tests.ui.test_contrast import TERMINALS, sunk

NAMES = [LAST_FLOOR, *(style.names[0] for style in STYLES.values())]
PALETTES = [Palette(theme, sixteen) for theme in Theme for sixteen in (False, True)]
DARK = Palette(Theme.DARK, False)


def ground(ink, palette=DARK):
    """As a terminal with no more than 256 colours gets it."""
    colour = style_of(ink, PAPER, palette).bgcolor
    return colour and colour.downgrade(ColorSystem.EIGHT_BIT).number


def test_each_kind_of_floor_has_its_own_stone_by_any_of_its_names():
    assert len({ground(look_of(name).wall) for name in NAMES}) == len(NAMES)
    for style in STYLES.values():
        assert {look_of(name).wall for name in style.names} == {look_of(style.names[0]).wall}
    assert look_of("") is look_of("A cellar") is look_of("The Crawlways")


@pytest.mark.parametrize("name", NAMES)
def test_light_falls_off_in_three_bands_and_memory_is_darker_still(name):
    look = look_of(name)
    for part, memory in enumerate((look.scenery.wall, look.scenery.floor)):
        bands = [look.light[x, 0][part][1] for x in (1, 5, 9)] + [memory]
        brightness = [sum(style_of(ink, PAPER, DARK).bgcolor.triplet) for ink in bands]
        assert brightness == sorted(set(brightness), reverse=True)
        assert len({ground(ink) for ink in bands}) >= 3


@pytest.mark.parametrize("terminal", TERMINALS)
def test_every_lit_grid_stands_out_and_none_has_your_ground(terminal):
    lit = {ink for name in NAMES for pair in look_of(name).light.values() for _, ink in pair}
    assert sunk([(ink, PAPER) for ink in lit], terminal) == []
    palette = TERMINALS[terminal][0]
    others = {*inks.ANTS.values(), *inks.SHADES.values(), inks.UNCERTAIN, inks.STAIRWELL, *lit}
    assert ground(inks.YOU, palette) not in {ground(ink, palette) for ink in others}


@pytest.mark.parametrize("palette", PALETTES, ids=lambda one: f"{one.theme}-{one.sixteen}")
def test_the_four_watches_and_plain_floor_all_look_different(palette):
    samples = [*legend(palette.needs_marks, 1)[::2], look_of("").light[1, 2][1]]
    assert len(samples) == 5
    for (glyph, ink), (other_glyph, other) in combinations(samples, 2):
        assert glyph != other_glyph or ground(ink, palette) != ground(other, palette)


def test_a_watch_through_unknown_ground_is_drawn_as_uncertain():
    game = scene("@....\n####.\n####.\n####t")
    hive(game).you.search_range = 12
    view = game.view()
    picture = picture_of(view)
    Overlay(True, True).draw(picture, view)
    assert (4, 0) in uncertain(view, {(4, 0)})
    assert picture.at((4, 0))[0] == "~"
    view = scene("@...t").view()
    picture = picture_of(view)
    Overlay(True, True).draw(picture, view)
    assert (watched(view)[2, 0], picture.at((2, 0))[0]) == (3, "!")


async def test_the_panel_has_a_key_to_the_overlay_while_that_is_on(store):
    async with shell(store, scene("@..")).run_test() as pilot:
        assert ". 1 . 2 . 3 . maybe" in text(pilot.app)
        await pilot.press("v")
        assert "maybe" not in text(pilot.app)


async def test_standing_on_the_last_known_position_is_not_being_noticed(store):
    game = scene("@..#A", A=ant("sentry", "lost"))
    async with shell(store, game).run_test() as pilot:
        await burst(pilot, "lh")
        assert game.view().you.noticed
        assert ("Hunted" in text(pilot.app), "Noticed!" in text(pilot.app)) == (True, False)


def test_you_are_noticed_while_an_active_ant_has_you():
    game = scene("@..t")
    assert not is_noticed(game.view())
    game.apply(command("."))
    assert is_noticed(game.view())


@pytest.mark.parametrize(("size", "cells"), [((80, 24), 1), ((120, 40), 2), ((200, 60), 6)])
async def test_grids_grow_with_the_terminal_and_an_overview_joins_them(store, size, cells):
    async with shell(store, scene("@" + "." * 77)).run_test(size=size) as pilot:
        drawn = map_cells(pilot.app).values()
        beacon = next(style.bgcolor for glyph, style in drawn if glyph == "@")
        assert sum(style.bgcolor == beacon for _, style in drawn) == cells
        assert ("This floor" in text(pilot.app)) == (cells > 1)
        assert "".join(rows(pilot.app)).count("@") == 1


async def test_a_screen_reader_gets_a_cell_to_a_grid_and_no_overview(store):
    app = shell(store, scene("@" + "." * 77), screen_reader=True)
    async with app.run_test(size=(200, 60)) as pilot:
        assert ("@....." in text(pilot.app), "This floor" in text(pilot.app)) == (True, False)


@pytest.mark.parametrize(
    ("room", "in_ascii", "expected"),
    [
        (Size(6, 2), False, ["▀█▄  ▄", "▀   ■▀"]),
        (Size(3, 2), False, ["▜▖▗", "▘ ■"]),
        (Size(2, 1), False, [" ■"]),
        (Size(6, 2), True, ['"#_  _', '"   ■"']),
    ],
)
def test_an_overview_shrinks_to_its_room_and_then_keeps_to_you(room, in_ascii, expected):
    floor = ["..#  #", "#..  .", ".#  .."]
    lines = overview(floor, TEXT, {(4, 2): ("■", TEXT)}, (4, 2), room, in_ascii)
    assert ["".join(words for words, _ in line) for line in lines] == expected
