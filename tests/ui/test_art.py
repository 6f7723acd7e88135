"""The art of everything but the monsters, and the drawing of it."""

from itertools import pairwise

import pytest
from textual.geometry import Size

from kusemono_tui.rules.adventure import numbers
from kusemono_tui.rules.adventure.state import Trade
from kusemono_tui.rules.adventure.tables.bonuses import Element
from kusemono_tui.rules.adventure.tables.items import PUZZLES, WEAPONS, Item, Kind, bases_of
from kusemono_tui.rules.adventure.tables.origins import Profession
from kusemono_tui.rules.adventure.tables.spells import SPELLS
from kusemono_tui.storage.config import Theme
from kusemono_tui.ui.games.adventure.pictures.artwork import FOLDER, artwork
from kusemono_tui.ui.games.adventure.pictures.people import hero_picture, npc_picture
from kusemono_tui.ui.games.adventure.pictures.picture import ascii_rows, drawn
from kusemono_tui.ui.games.adventure.pictures.pixels import doubled
from kusemono_tui.ui.games.adventure.pictures.places import place_picture, room_picture
from kusemono_tui.ui.games.adventure.pictures.things import (
    feature_picture,
    item_picture,
    puzzle_picture,
    tints,
)
from kusemono_tui.ui.text.lines import width_of
from kusemono_tui.ui.text.palette import Palette

LEVELS = ("00", "5f", "87", "af", "d7", "ff")
TABLE = {f"#{red}{green}{blue}" for red in LEVELS for green in LEVELS for blue in LEVELS}
TABLE |= {"#" + f"{grey:02x}" * 3 for grey in range(8, 239, 10)}

FIGURE = [(16, 16), (32, 32)]
ITEM = [(12, 12), (24, 24)]
PUZZLE = [(24, 24), (40, 40)]
PLACE = [(28, 16), (46, 16), (72, 32)]
ENDING = [(28, 16), (46, 16), (46, 24), (72, 32)]
SIZES = {
    **dict.fromkeys(("npcs", "heroes", "features"), FIGURE),
    **dict.fromkeys(("items", "overlays"), ITEM),
    **dict.fromkeys(("puzzles", "jigsaw"), PUZZLE),
    "places": PLACE,
    **dict.fromkeys(("death", "victory"), ENDING),
}
GROUPS = ("npcs", "heroes", "features", "items", "overlays", "puzzles", "places")
FEATURES = (
    *("chest locked", "chest shut", "chest open", "stairs down", "stairs up", "portal", "loot"),
    *("altar of war", "font of mercy", "old anvil", "idol of greed", "oracle's lectern"),
    *(f"{kind} trap" for kind in ("dart", "scythe", "spore", "eel", "piston", "flame")),
)
ROOMS = ("town", "lair", "cellars", "crypts", "grottoes", "cisterns", "foundry", "cinders")
COLOURFUL = Palette(Theme.DARK, False)
PLAIN = (
    Palette(Theme.MONOCHROME, False),
    Palette(Theme.DARK, True),
    Palette(Theme.DARK, False, in_ascii=True),
)


def text_of(form):
    return "\n".join("".join(text for text, _ in line) for line in form)


def colours_of(pixels):
    return {colour for row in pixels for colour in row} - {""}


def assert_all_differ(pictures, in_ascii=True):
    for size in (0, -1):
        assert len({one.drawings[size] for one in pictures}) == len(pictures)
        if in_ascii:
            assert len({text_of(one.ascii[size]) for one in pictures}) == len(pictures)


@pytest.mark.parametrize("group", GROUPS)
def test_every_file_is_of_its_size_in_the_256_colours_with_ascii_that_fits(group):
    names = [path.stem for path in (FOLDER / group).glob("*.toml")]
    assert names
    for name in names:
        art, sizes = artwork(group, name), SIZES.get(name, SIZES[group])
        shapes = [(*{len(row) for row in pixels}, len(pixels)) for pixels in art.pixels()]
        assert shapes == sizes, name
        assert set(art.colours.values()) <= TABLE, name
        assert art.ascii, name
        for form, (width, height) in zip(art.ascii, sizes, strict=False):
            rows = ascii_rows(form)
            assert all(row.isascii() and row.isprintable() for row in rows), name
            assert len(rows[0]) <= width and len(rows) <= height // 2, name


def test_the_tints_are_in_the_256_colours():
    table = tints()
    every = (*table.metals.values(), *table.elements.values(), *table.bases.values())
    assert {shade for tint in every for shade in tint.shades} <= TABLE
    assert {colour for one in table.shines for colour in (one.colour, one.glow)} - {""} <= TABLE


def test_everyone_has_a_picture_of_their_own():
    assert_all_differ([*map(npc_picture, Trade), *map(hero_picture, Profession)])


def test_every_feature_and_place_has_a_picture_of_its_own():
    assert_all_differ([feature_picture(name) for name in FEATURES])
    assert_all_differ([place_picture(name) for name in (*ROOMS, "death", "victory")])


def test_every_kind_and_weapon_has_a_picture_of_its_own():
    items = [Item(0, kind, bases_of(kind)[0]) for kind in Kind if kind is not Kind.WEAPON]
    items += [Item(0, Kind.WEAPON, base) for base in WEAPONS]
    assert_all_differ([item_picture(item) for item in items])


@pytest.mark.parametrize("kind", [Kind.GEM, Kind.POTION, Kind.PIECE])
def test_each_base_has_its_own_colours(kind):
    assert_all_differ([item_picture(Item(0, kind, base)) for base in bases_of(kind)], False)


@pytest.mark.parametrize("kind", [Kind.SCROLL, Kind.BOOK])
def test_a_spell_is_coloured_by_its_element(kind):
    pairs = {(one.element, item_picture(Item(0, kind, one.name))) for one in SPELLS.values()}
    assert len(pairs) == len(Element) + 1
    assert_all_differ([picture for _, picture in pairs], False)


def test_gear_is_the_colour_of_the_metal_in_its_name():
    for grade in range(40):
        for item in (Item(0, Kind.RING, grade=grade), Item(0, Kind.WEAPON, "bow", grade)):
            shades = tints().metals[item.name.split()[0]].shades
            assert all(shades[1] in colours_of(one) for one in item_picture(item).drawings)


def test_an_item_shines_more_as_it_is_rarer():
    pictures = [item_picture(Item(0, Kind.WEAPON, "sword", rarity=n)) for n in range(0, 17, 3)]
    pictures.append(item_picture(Item(0, Kind.WEAPON, "sword", rarity=16)))
    assert_all_differ(pictures, False)
    lit = [sum(bool(colour) for row in one.drawings[-1] for colour in row) for one in pictures]
    assert lit == sorted(lit) and lit[0] < lit[1] < lit[-1]
    assert text_of(pictures[0].ascii[0]) != text_of(pictures[-1].ascii[0])


def test_no_glint_crops_an_item_in_ascii():
    for kind in (kind for kind in Kind if Item(0, kind).is_gear or kind is Kind.GEM):
        for base in bases_of(kind):
            plain, rare = (item_picture(Item(0, kind, base, rarity=n)).ascii[0] for n in (0, 16))
            glyphs = iter(text_of(rare))
            assert all(glyph in glyphs for glyph in "".join(text_of(plain).split()))


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_each_piece_fills_in_more_of_a_puzzle(puzzle):
    stages = [puzzle_picture(puzzle, pieces) for pieces in range(numbers.PIECES + 1)]
    assert_all_differ(stages)
    for size in (0, 1):
        blank = [sum(row.count("") for row in stage.drawings[size]) for stage in stages]
        assert all(before > after for before, after in pairwise(blank))
    assert text_of(stages[-1].ascii[0]) == artwork("puzzles", puzzle).ascii[0].rstrip()
    assert puzzle_picture(puzzle, numbers.PIECES + 1).drawings == stages[-1].drawings


def test_one_piece_tells_the_puzzles_apart():
    assert_all_differ([puzzle_picture(puzzle, 1) for puzzle in PUZZLES])


@pytest.mark.parametrize("place", ROOMS)
def test_a_room_shows_its_first_feature_at_every_size_and_keeps_its_shape(place):
    empty = place_picture(place)
    for name in (*FEATURES, *map(str, Trade)):
        figure = feature_picture(name) if name in FEATURES else npc_picture(Trade(name))
        room = room_picture(place, (name, "stairs up", "loot", "portal"))
        for pixels, ground in zip(room.drawings, empty.drawings, strict=True):
            assert colours_of(figure.drawings[len(ground) // 32]) <= colours_of(pixels) <= TABLE
        for form, ground in zip(room.ascii, empty.ascii, strict=True):
            assert list(map(width_of, form)) == list(map(width_of, ground))
            assert all(row in text_of(form) for row in text_of(figure.ascii[0]).split("\n"))


def test_a_wider_room_shows_more_features():
    features = ("priest", "chest shut", "chest locked")
    rooms = [room_picture("crypts", features[:count]) for count in (1, 2, 3)]
    assert [len({room.drawings[size] for room in rooms}) for size in range(3)] == [1, 3, 3]


@pytest.mark.parametrize("palette", [COLOURFUL, *PLAIN])
def test_a_picture_keeps_within_its_room(palette):
    pictures = (
        place_picture("death"),
        room_picture("town", ("wizard", "portal")),
        hero_picture(Profession.ROGUE),
        puzzle_picture(PUZZLES[0], 2),
        item_picture(Item(0, Kind.RING, rarity=16)),
    )
    rooms = [(0, 0), (11, 5), (12, 6), (27, 40), (28, 8), (46, 12), (200, 15), (143, 32), (144, 32)]
    for picture in pictures:
        assert drawn(picture, Size(28, 12), palette)
        for width, height in rooms:
            lines = drawn(picture, Size(width, height), palette)
            assert len(lines) <= height
            assert len(set(map(width_of, lines))) <= 1
            assert all(width_of(line) <= width for line in lines)
            assert not lines or text_of(lines).isascii() == (palette in PLAIN)


def test_the_largest_drawing_is_doubled_when_there_is_room():
    town = place_picture("town")
    assert [len(drawn(town, Size(width, 32), COLOURFUL)) for width in (143, 144)] == [16, 32]


def test_doubling_keeps_a_slope_smooth():
    def grid(rows):
        return tuple(map(tuple, rows.split()))

    assert doubled(grid("ab")) == grid("aabb aabb")
    assert doubled(grid("ab bb")) == grid("aabb abbb bbbb bbbb")
