"""Every glyph but remembered terrain has WCAG's 3:1 against its ground.

The colours are read from the escape codes that a terminal would get. The reference for 16 colours
is xterm's default palette, with bold drawn both as it is and in the bright twin. A block character
gets no exemption unless it is a pixel of a picture: the banners are letters. A space is ground.
"""

import gc
import re
from functools import cache
from importlib import import_module
from itertools import product
from pkgutil import walk_packages

import pytest

from kusemono_tui import ui
from kusemono_tui.catalog import GAMES
from kusemono_tui.storage.config import Theme
from kusemono_tui.ui.games.slime99 import inks as slime99
from kusemono_tui.ui.games.torpg import inks as torpg
from kusemono_tui.ui.terminal.pens import Pen, pens_for, switch
from kusemono_tui.ui.text.inks import CARD, CHOSEN, DIM, FAINT, PAPER, RULE, TEXT, Ink, over
from kusemono_tui.ui.text.palette import Palette
from tests.ui.touring import spans, tour

LEAST = 3
LEAST_ON_VGA = 2.8  # where dark grey on black, the only quiet colour, has no more

XTERM = "000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5 "
XTERM += "7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff"
VGA = "000000 aa0000 00aa00 aa5500 0000aa aa00aa 00aaaa aaaaaa "
VGA += "555555 ff5555 55ff55 ffff55 5555ff ff55ff 55ffff ffffff"
CUBE = list(product((0, 95, 135, 175, 215, 255), repeat=3))
GREYS = [(8 + 10 * n,) * 3 for n in range(24)]

TERMINALS = {
    f"{theme}-{depth}": (Palette(theme, depth == "standard"), depth)
    for theme in (Theme.DARK, Theme.LIGHT, Theme.COLOUR_BLIND)
    for depth in ("truecolor", "256", "standard")
}


def drawn(codes, sixteen=XTERM, bold_is_bright=False):
    """The glyph's colour and the ground's, as a terminal would take these codes."""
    table = [tuple(bytes.fromhex(one)) for one in sixteen.split()] + CUBE + GREYS
    numbers = map(int, re.findall(r"\d+", codes))
    colours, attributes = {}, set()
    for number in numbers:
        layer, last = divmod(number, 10)
        if number in (38, 48):
            is_indexed = next(numbers) == 5
            colours[layer] = (
                table[next(numbers)] if is_indexed else tuple(next(numbers) for _ in "rgb")
            )
        elif layer in (9, 10):
            colours[layer - 6] = table[8 + last]
        elif layer in (3, 4):
            colours[layer] = table[last + 8 * (layer == 3 and bold_is_bright and 1 in attributes)]
        else:
            attributes.add(number)
    assert 2 not in attributes, "each terminal dims in its own way"
    return (colours[4], colours[3]) if 7 in attributes else (colours[3], colours[4])


def ratio(*colours):
    def luminance(colour):
        parts = (part / 255 for part in colour)
        r, g, b = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b

    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


def switch_to(ink, *terminal):
    return switch(Pen(), pens_for(*terminal)[ink])


@cache
def sinks(codes):
    return any(
        ratio(*drawn(codes, sixteen, bold_is_bright)) < least
        for sixteen, least in ((XTERM, LEAST), (VGA, LEAST_ON_VGA))
        for bold_is_bright in (False, True)
    )


def sunk(pairs, terminal):
    return sorted(
        f"{terminal}: {ink.dark} | {ink.basic} | {paper.dark} is drawn as {codes!r}"
        for ink, paper in pairs
        if not ink.remembered and sinks(codes := switch_to(ink, paper, *TERMINALS[terminal]))
    )


def colours_of(ink, terminal, paper=PAPER):
    return drawn(switch_to(ink, paper, *TERMINALS[terminal]))


@cache
def declared():
    """The inks that each module holds, however deep in its tables, by game. "" has the shared."""
    found = {game: set() for game in ("", *GAMES)}
    for module in walk_packages(ui.__path__, f"{ui.__name__}."):
        inks = found[next((game for game in GAMES if f".games.{game}" in module.name), "")]
        held = [one for name, one in vars(import_module(module.name)).items() if name.isupper()]
        while held:
            if isinstance(one := held.pop(), Ink):
                inks.add(one)
            elif isinstance(one, dict | tuple | list):
                held += gc.get_referents(one)
    return found


def has_a_colour(ink):
    return bool(re.search(r"(?<!on )#", ink.dark))


@cache
def combinations(game):
    """Each ink on each paper, and under each wash. That is more than the game ever draws."""
    inks = declared()[""] | declared()[game]
    glyphs = set(filter(has_a_colour, inks))
    washes = inks - glyphs - {PAPER, CARD}
    assert {TEXT, RULE} <= glyphs
    assert CHOSEN in washes
    return [*product(glyphs, (PAPER, CARD))] + [
        (over(glyph, wash), PAPER) for glyph, wash in product(glyphs, washes)
    ]


@pytest.mark.parametrize("game", GAMES)
def test_every_ink_stands_out_on_every_paper_and_under_every_wash(game):
    assert [fault for terminal in TERMINALS for fault in sunk(combinations(game), terminal)] == []


@pytest.mark.parametrize("game", GAMES)
async def test_every_glyph_stands_out_on_every_screen(store, game):
    pairs, pages = set(), set()

    def look(app):
        pages.add(type(app.screen).__name__)
        for text, ink, paper in spans(app):
            if text.strip():
                pairs.add((ink, paper))
            if ink.remembered:
                assert not re.search(r"[\w@]", text), "only terrain may be drawn as remembered"

    await tour(store, game, look)
    assert pages >= {"Play", "HelpScreen", "ReplayScreen", "TitleScreen", "ScoresScreen"}
    assert [fault for terminal in TERMINALS for fault in sunk(pairs, terminal)] == []


@pytest.mark.parametrize("terminal", TERMINALS)
def test_any_colour_is_lifted_from_any_ground(terminal):
    shades = [f"#{bytes(parts).hex()}" for parts in product((0x14, 0x70, 0xE0), repeat=3)]
    numbers = [f"color({number})" for number in range(16)]
    colours = numbers if terminal.endswith("standard") else shades
    styles = (f"bold {glyph} on {ground}" for glyph, ground in product(colours, repeat=2))
    assert sunk([(Ink(style, style, style), PAPER) for style in styles], terminal) == []


def test_a_lifted_glyph_keeps_its_hue_and_goes_no_further_than_it_must():
    (red, green, blue), ground = colours_of(Ink("#000087", "", ""), "dark-truecolor")
    assert red == green < blue
    assert 3 <= ratio((red, green, blue), ground) < 4
    assert colours_of(TEXT, "dark-truecolor")[0] == (0xC6, 0xC6, 0xC6)


@pytest.mark.parametrize("terminal", [one for one in TERMINALS if "standard" not in one])
def test_quiet_stays_quieter_than_loud(terminal):
    for inks in ((RULE, FAINT, DIM, TEXT), (torpg.MEMORY, torpg.WALL)):
        ratios = [ratio(*colours_of(ink, terminal)) for ink in inks]
        assert ratios == sorted(set(ratios))


@pytest.mark.parametrize("inks", [slime99, torpg], ids=["slime99", "torpg"])
def test_memory_is_left_faint_until_the_cursor_falls_on_it(inks):
    assert ratio(*colours_of(inks.MEMORY, "dark-truecolor")) < 3
    assert ratio(*colours_of(over(inks.MEMORY, inks.CURSOR), "dark-truecolor")) >= 3


def test_the_check_finds_what_sinks_when_nothing_lifts_it(monkeypatch):
    monkeypatch.setattr("kusemono_tui.ui.text.palette.legible", lambda style: style)
    for terminal, ink in (
        ("dark-standard", Ink("", "", "blue")),
        ("dark-standard", Ink("", "", "bright_cyan on cyan")),
        ("dark-standard", Ink("", "", "bold black on yellow")),
        ("dark-truecolor", Ink("reverse #4e4e4e", "", "")),
        ("dark-256", Ink("#949494 on #443a00", "", "")),
        ("light-truecolor", Ink("", "#b2b2b2", "")),
    ):
        assert sunk([(ink, PAPER)], terminal)
    assert ratio((0, 0, 0), (255, 255, 255)) == pytest.approx(21)
    assert ratio((0x76,) * 3, (255, 255, 255)) == pytest.approx(4.54, abs=0.01)
