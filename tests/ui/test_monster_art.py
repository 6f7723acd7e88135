"""The monsters' pictures: sound as data, and no two alike."""

from itertools import combinations

import pytest

from kusemono_tui.rules.adventure.tables.bestiary import BLAZEFANG, SPECIES
from kusemono_tui.rules.adventure.tables.families import FAMILIES, VARIANTS
from kusemono_tui.ui.games.adventure.pictures.artwork import CLEAR, FOLDER, artwork
from kusemono_tui.ui.games.adventure.pictures.monsters import (
    ASCII_SIZES,
    PLAIN,
    look,
    monster_picture,
    variant_picture,
    wyrm_entrance,
)

LEVELS = "00", "5f", "87", "af", "d7", "ff"
XTERM = {f"#{r}{g}{b}" for r in LEVELS for g in LEVELS for b in LEVELS} | {
    "#" + f"{grey:02x}" * 3 for grey in range(8, 239, 10)
}
LOOKS = sorted(path.stem for path in (FOLDER / "variants").glob("*.toml"))
PATTERNS = [PLAIN, *(f"{name} {{}}" for name in LOOKS if not name.startswith("boss"))]


def texts(picture):
    return [tuple("".join(text for text, _ in line) for line in form) for form in picture.ascii]


def sizes(grids):
    return [(len(grid[0]), len(grid)) for grid in grids]


def assert_sound(drawings, colours, forms):
    assert set(colours.values()) - {""} <= XTERM
    for drawing in drawings:
        assert len(set(map(len, drawing.split()))) == 1
        assert set("".join(drawing.split())) <= {CLEAR, *colours}
    assert all(form.isascii() and form.replace("\n", "").isprintable() for form in forms)


def assert_all_differ(pictures):
    """In a quarter of the rows of each drawing, and in ASCII by more than ink."""
    for (name, one), (other_name, other) in combinations(pictures.items(), 2):
        for ours, theirs in zip(texts(one), texts(other), strict=True):
            assert ours != theirs, (name, other_name)
        for ours, theirs in zip(one.drawings, other.drawings, strict=True):
            changed = sum(a != b for a, b in zip(ours, theirs, strict=True))
            assert changed >= len(ours) // 4, (name, other_name)


@pytest.mark.parametrize("name", sorted(one.stem for one in (FOLDER / "monsters").glob("*.toml")))
def test_a_monsters_file_is_sound(name):
    art = artwork("monsters", name)
    assert_sound(art.drawings, art.colours, art.ascii)


@pytest.mark.parametrize("name", LOOKS)
def test_a_variants_file_is_sound(name):
    one = look(name)
    assert set(one.recolours.values()) <= XTERM
    assert any(mark.drawings for mark in one.marks), "a tint is not enough"
    for mark in one.marks:
        assert_sound(mark.drawings, one.colours, [one.eye, *map("".join, mark.ascii)])
        assert all(len(set(map(len, rows))) == 1 for rows in mark.ascii)


def test_every_variant_of_the_rules_has_a_file():
    assert {one.name.format("").strip() for one in VARIANTS} - {""} <= set(LOOKS)


def test_a_kinds_name_gives_away_its_variant():
    patterns = {kind.replace(one.family.name, PLAIN) for kind, one in SPECIES.items()}
    assert patterns == {BLAZEFANG, *(one.name for one in VARIANTS)}
    shaman = monster_picture("rat shaman", True, 1)
    assert shaman.drawings == variant_picture("rat", "shaman {}", True, 1).drawings


@pytest.mark.parametrize("family", [one.name for one in FAMILIES])
def test_a_familys_variants_and_bosses_fit_and_differ(family):
    pictures = {pattern: variant_picture(family, pattern) for pattern in PATTERNS}
    pictures |= {phase: variant_picture(family, PLAIN, True, phase) for phase in range(3)}
    assert_all_differ(pictures)
    for picture in pictures.values():
        assert sizes(picture.drawings) == [(16, 16), (32, 32)]
        assert all(len(set(map(len, form))) == 1 for form in texts(picture))
    forms = [form.splitlines() for form in artwork("monsters", family).ascii]
    for rows, (width, height) in zip(forms, ASCII_SIZES, strict=True):
        assert max(map(len, rows)) <= width
        assert len(rows) < height, "marks need a row above"


def test_a_boss_keeps_its_variant_and_shows_its_phase():
    for pattern in PATTERNS:
        bosses = {phase: variant_picture("ogre", pattern, True, phase) for phase in range(3)}
        assert_all_differ({**bosses, "common": variant_picture("ogre", pattern)})
    assert_all_differ({one: variant_picture("ogre", one, True) for one in PATTERNS})


def test_the_wyrm_has_three_phases_at_every_size():
    phases = {phase: monster_picture(BLAZEFANG, True, phase) for phase in range(3)}
    assert_all_differ(phases)
    for picture in phases.values():
        assert sizes(picture.drawings) == [(16, 16), (32, 32), (46, 28), (72, 48), (108, 72)]
        limits = *ASCII_SIZES, (72, 24)
        for (width, height), most in zip(sizes(texts(picture)), limits, strict=True):
            assert width <= most[0] and height <= most[1]


def test_the_wyrms_entrance_fits_the_smallest_terminal():
    entrance = wyrm_entrance()
    assert sizes(entrance.drawings)[0] == (76, 28)
    width, height = sizes(texts(entrance))[0]
    assert width <= 76 and height <= 14
