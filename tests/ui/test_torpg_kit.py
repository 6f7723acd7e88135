"""Wearing, upgrading and activating TORPG's modules by keys, and what the map then draws."""

import pytest
from textual.geometry import Size

from kusemono_tui.rules.torpg import Active, Blow, Flash, Harm, Pattern, Theme
from kusemono_tui.rules.torpg.aids.targets import blow_on
from kusemono_tui.ui.games.torpg import floats
from kusemono_tui.ui.games.torpg.layers import flashes
from kusemono_tui.ui.games.torpg.layers.dungeon_map import ZOOMS, DungeonMap
from kusemono_tui.ui.games.torpg.layers.glyphs import picture_of
from kusemono_tui.ui.games.torpg.layers.rings import RING
from kusemono_tui.ui.games.torpg.layers.stones import look_of
from kusemono_tui.ui.games.torpg.panes.actives import chips
from kusemono_tui.ui.games.torpg.panes.sights import sights
from kusemono_tui.ui.games.torpg.ui import UI
from kusemono_tui.ui.input.keymap import Keymap
from kusemono_tui.ui.text.lines import in_ascii, width_of
from kusemono_tui.ui.widgets.camera import Camera
from tests.dungeons import dungeon, monsters, powered, you
from tests.games import ROOM
from tests.ui.driving import burst, map_cells, next_frame, rows, shell, style_of, text


def playing(store, game, size=(80, 24), **settings):
    return shell(store, game, ui=UI, **settings).run_test(size=size)


def worn(game):
    return sorted(module.name for module in you(game).worn)


def glyphs(pilot):
    return "".join(glyph for glyph, _ in map_cells(pilot.app).values())


async def test_a_module_underfoot_is_compared_and_one_key_wears_it_in_either_place(store):
    old = ['arm name="tin" armour=1', 'arm name="piston" damage=9']
    game = dungeon("@1", modules=['arm name="steel" armour=5 weight=9'], worn=old)
    async with playing(store, game) as pilot:
        await burst(pilot, "l")
        assert "w For the tin: armour +4 weight +9" in text(pilot.app)
        assert "W For the piston: armour +5 damage -9 weight +9" in text(pilot.app)
        await burst(pilot, "w")
        assert worn(game) == ["piston", "steel"]
        await burst(pilot, "W")
    assert worn(game) == ["steel", "tin"]


async def test_a_pickup_that_would_stop_you_asks_first(store):
    game = dungeon("@1", modules=["torso weight=1300"])
    async with playing(store, game) as pilot:
        await burst(pilot, "l")
        assert "(too heavy to move)" in text(pilot.app)
        await burst(pilot, "g")
        assert "At weight 1300/650, you could not move." in text(pilot.app)
        await burst(pilot, "cwc")
    assert game.view().figures.speed == 100


async def test_a_letter_upgrades_and_w_buys_and_wears(store):
    game = dungeon("@&", worn=['leg name="greave" armour=8', 'head name="helm" armour=4'], bits=900)
    async with playing(store, game) as pilot:
        await burst(pilot, "v")
        assert "B ! greave armour +2" in text(pilot.app)
        await burst(pilot, "BBcl")
        assert worn(game) == ["greave +2", "helm"]
        first = game.view().stock[0]
        await burst(pilot, "0w")
    assert first in you(game).worn


async def test_a_capital_uses_an_active_on_the_marked_monster_and_it_then_cools(store):
    game = dungeon("s.@...c", worn=[powered("ice")])
    async with playing(store, game) as pilot:
        await burst(pilot, ["P", "space", "space", "a"])
        assert "Ice, 1" in text(pilot.app) and "energy: scrap crab" in text(pilot.app)
        await burst(pilot, "cII")
        assert "Your ice is ready in" in text(pilot.app)
    assert [bool(monster.dazed) for monster in monsters(game)] == [False, True]


async def test_a_dash_asks_where_and_a_capital_goes_as_far_as_it_can(store):
    game = dungeon(ROOM, worn=[powered("dash")])
    async with playing(store, game) as pilot:
        await burst(pilot, "Do")
        assert (game.view().turn, "·" in glyphs(pilot)) == (0, True)
        await burst(pilot, "LkD")
        assert (you(game).at, "·" in glyphs(pilot)) == ((9, 4), False)


async def test_a_wide_terminal_shows_the_kit_and_a_bosss_phase_and_marks(store):
    game = dungeon("##....\n@=..F.\n##....", worn=[powered("arc", name='"crown"', energy=7)])
    async with playing(store, game, size=(160, 50)) as pilot:
        await burst(pilot, "lol")
        for words in ("Stoked", "Shocks a monster", 'Head " crown', "energy +7"):
            assert words in text(pilot.app)
        assert glyphs(pilot).count("x") >= len(game.view().strikes[0].cells) - 1 > 0


async def test_a_shot_is_drawn_and_the_next_key_drops_it(store, monkeypatch):
    monkeypatch.setattr(flashes, "FRAME_SECONDS", 999)
    monkeypatch.setattr(floats, "FRAMES", 0)
    game = dungeon("@....s", worn=["weapon blast=2 reach=9"])
    async with playing(store, game, effects=True) as pilot:
        await burst(pilot, "f")
        assert "@ * . ." in "".join(rows(pilot.app))
        await next_frame(pilot)
        assert "@ - - *" in "".join(rows(pilot.app))
        await burst(pilot, "c")
        assert "*" not in glyphs(pilot)


@pytest.mark.parametrize("effects", [True, False])
async def test_the_rings_flash_only_with_effects(store, monkeypatch, effects):
    monkeypatch.setattr("kusemono_tui.ui.games.torpg.layers.rings.FRAME_SECONDS", 999)
    async with playing(store, dungeon(ROOM, rage=90), effects=effects) as pilot:
        await burst(pilot, ".")
        first = style_of(pilot.app, RING)
        if effects:
            await next_frame(pilot)
        await burst(pilot, "" if effects else "c")
        assert (style_of(pilot.app, RING) != first) == effects


@pytest.mark.parametrize("kind", ["shot", "burst", "mend", "summon", *Active, *Pattern])
def test_each_flash_covers_its_cells_and_is_soon_over(kind):
    cells = tuple((x, 0) for x in range(1, 10))
    frames = flashes.frames_of((Flash(kind, (0, 0), cells),))
    assert set(cells) <= {at for frame in frames for at in frame}
    assert len(frames) * flashes.FRAME_SECONDS < 0.6


@pytest.mark.parametrize("age", range(floats.FRAMES))
def test_numbers_side_by_side_never_run_together(age):
    blows = (Blow((5, 5), 10, Harm.TAKEN), Blow((6, 5), 8, Harm.DEALT), Blow((4, 5), 7, Harm.DEALT))
    picture, frame = picture_of(dungeon(ROOM).view()), floats.frames_of(blows)[age]
    widget = DungeonMap(lambda: picture, Camera(ZOOMS), lambda: frame)
    words = " ".join(in_ascii(widget.lines_of(picture, Size(58, 19)))).replace(".", " ").split()
    assert sorted(word for word in words if word.isdigit()) == ["10", "7", "8"]


def test_each_theme_has_a_stone_of_its_own():
    assert len({look_of(theme).name.dark for theme in Theme}) == len(Theme)


@pytest.mark.parametrize("count", range(1, 10))
def test_every_active_has_its_key_in_a_narrow_side_bar(count):
    kinds = "head arm arm weapon glove torso back leg leg".split()
    game = dungeon("@", worn=[powered(*pair) for pair in zip(Active, kinds[:count], strict=False)])
    lines = chips(game.view(), Keymap(UI.KEYS, {}), Size(20, 3))
    capitals = [one for one in "".join(in_ascii(lines)).replace("NRG", "") if one.isupper()]
    assert sorted(capitals) == [active[0].upper() for active in Active][:count]
    assert len(lines) <= 3 and max(map(width_of, lines)) <= 21


def test_in_a_crowd_the_side_bar_lists_every_monster_and_then_the_nearest_figures():
    view = dungeon("@r.N.s\n..c.g.", worn=[powered("ice")], level=9, r={"strength": 1}).view()
    lines = in_ascii(sights(view, None, Size(20, 7)))
    assert [line[0] for line in lines] == list("r c Ngs")
    assert lines[1].endswith("you kill")
    assert in_ascii(chips(view, Keymap(UI.KEYS, {}), Size(20, 3))) == ["Jammed: null priest"]


def test_two_actives_in_a_row_keep_their_whole_names_if_they_can():
    pairs = ("exoshell", "back"), ("cyclone", "leg"), ("teleport", "foot")
    view = dungeon("@", worn=[powered(*pair) for pair in pairs]).view()
    lines = in_ascii(chips(view, Keymap(UI.KEYS, {}), Size(20, 2)))
    assert lines == ["E exoshell C cyclone", "T teleport"]


@pytest.mark.parametrize("damage", [9, 90, 290])
def test_the_side_bar_never_drops_the_least_that_your_blow_does(damage):
    view = dungeon("@s", worn=[f"glove damage={damage}"], s={"strength": 30}).view()
    least, most = blow_on(view, view.monsters[0])
    figures = in_ascii(sights(view, None, Size(20, 2)))[1]
    assert figures.endswith(f"you {least}-{most}") and str(view.monsters[0].damage) in figures
