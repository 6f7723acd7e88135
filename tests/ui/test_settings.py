"""Themes, ASCII and the player's own keys."""

import pytest

from kusemono_tui.rules.kusemono import Attitude
from kusemono_tui.storage.config import Theme
from kusemono_tui.ui.games.kusemono import inks
from kusemono_tui.ui.text import inks as ink
from kusemono_tui.ui.text.palette import Palette, style_of
from tests.scenes import scene, you
from tests.ui.driving import burst, map_cells, rows, shell, text

PALETTES = [Palette(theme, sixteen) for theme in Theme for sixteen in (False, True)]
WASD = {"north": ("w",), "west": ("a",), "south": ("s",), "east": ("d",)}
WASD |= {"mode": ("`",), "why": ("f1",), "describe": ("D",), "cancel": ("backspace",)}


@pytest.mark.parametrize("palette", PALETTES, ids=lambda p: f"{p.theme}-{p.sixteen}")
def test_what_matters_is_told_apart_in_every_palette(palette):
    attitudes = [inks.ATTITUDES[attitude] for attitude in Attitude]
    for kinds in (attitudes, (inks.RED, inks.WHITE), (inks.LINE_FLOOR, inks.FLOOR, inks.MEMORY)):
        assert len({style_of(kind, ink.PAPER, palette) for kind in kinds}) == len(kinds)


@pytest.mark.parametrize("how", ["theme", "NO_COLOR"])
async def test_without_colour_danger_has_marks(store, monkeypatch, how):
    if how == "NO_COLOR":
        monkeypatch.setenv("NO_COLOR", "1")
    theme = Theme.MONOCHROME if how == "theme" else None
    async with shell(store, scene("@.......t\n" + "." * 9), theme=theme).run_test() as pilot:
        assert "@::!!!!!t" in text(pilot.app)
        assert "...,,::!!" in text(pilot.app)
        assert not any(style.color or style.bgcolor for _, style in map_cells(pilot.app).values())


async def test_every_screen_can_be_drawn_in_ascii(store):
    async with shell(store, ascii=True).run_test() as pilot:
        for keys in [[], "l", ["enter"], "q", "Qcs", "cn", ["enter"], "r", "cQ", "o", "R", "?"]:
            await burst(pilot, keys)
            assert "".join(rows(pilot.app)).isascii()


async def test_the_players_keys_work_and_are_the_ones_that_hints_and_help_show(store):
    game = scene("@..\n...")
    async with shell(store, game, keys=WASD).run_test() as pilot:
        await burst(pilot, ["d", "s", "l", "right", "`"])
        assert (you(game).at, you(game).mode) == ((2, 1), "running")
        assert " ` search " in rows(pilot.app)[23]
        await pilot.press("?")
        assert "y w u 7 8 9" in text(pilot.app)
        assert "Press ` to run" in text(pilot.app)
        await pilot.press("backspace")
        assert "Time 3 " in text(pilot.app)
