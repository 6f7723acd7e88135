"""Only the cells that changed are sent, and they make the same screen as a full repaint."""

import asyncio

import pyte
from hypothesis import given
from hypothesis import strategies as st
from rich.console import Console
from textual.app import App

from kusemono_tui.storage.config import Theme
from kusemono_tui.ui.page import Page
from kusemono_tui.ui.terminal.escapes import changed_stretches, escape_codes
from kusemono_tui.ui.terminal.pens import pens_for
from kusemono_tui.ui.text.inks import CARD, CHOSEN, DANGER, INVERSE, PAPER, TEXT, button
from kusemono_tui.ui.text.palette import Palette
from kusemono_tui.ui.widgets.canvas import Canvas

SIZE = (30, 3)
INKS = [TEXT, button(TEXT, "drawn alike"), DANGER, CHOSEN, INVERSE]
TERMINALS = [
    (Palette(Theme.DARK, False), "256"),
    (Palette(Theme.LIGHT, False), "truecolor"),
    (Palette(Theme.DARK, True), "standard"),
    (Palette(Theme.MONOCHROME, False), "256"),
]


def lines(letters):
    return st.lists(st.tuples(st.text(letters, max_size=9), st.sampled_from(INKS)), max_size=5)


# Each edit puts new spans somewhere in one row of one canvas, so most of a frame stays as it was.
EDITS = st.tuples(
    st.sampled_from(["left", "right"]),
    st.integers(0, SIZE[1] - 1),
    st.integers(0, 4),
    lines(".. #─") | lines(".─忍"),
)


class TwoCanvases(Page):
    DEFAULT_CSS = "TwoCanvases { layout: horizontal; Canvas { width: 1fr; height: 100%; } }"

    def __init__(self):
        super().__init__()
        self.rows = {id: [[("." * 12, TEXT)] for _ in range(SIZE[1])] for id in ("left", "right")}

    def compose(self):
        yield Canvas(lambda size: list(self.rows["left"]), id="left")
        yield Canvas(lambda size: list(self.rows["right"]), id="right", paper=CARD)

    async def press(self, stroke):
        raise AssertionError("no key is pressed")


def cells(screen):
    return [[screen.buffer[y][x] for x in range(screen.columns)] for y in range(screen.lines)]


def fully_repainted(page, colours):
    """By Textual's compositor, which shares no code with the changed cells."""
    screen = pyte.Screen(*SIZE)
    console = Console(color_system=colours, force_terminal=True, no_color=False)
    update = page._compositor.render_full_update()
    for y, row in enumerate(update.strips):
        # A fresh style, since Rich keeps the codes of the first rendering.
        segments = [(text, style.copy()) for strip in row for text, style, _ in strip]
        for _, style in segments:
            style._ansi = None
        drawn = (style.render(text, color_system=console._color_system) for text, style in segments)
        pyte.Stream(screen).feed(f"\x1b[{y + 1};1H\x1b[?7l" + "".join(drawn))
    return screen


@given(st.sampled_from(TERMINALS), st.lists(st.tuples(EDITS, st.booleans()), max_size=12))
def test_a_screen_built_from_changes_with_frames_skipped_is_a_full_repaint(terminal, frames):
    async def compare():
        app, page = App(), TwoCanvases()
        app.palette = terminal[0]
        async with app.run_test(size=SIZE):
            await app.push_screen(page)
            page._refresh_layout()
            screen = fully_repainted(page, terminal[1])
            for (id, y, index, spans), is_skipped in frames:
                row = page.rows[id][y]
                page.rows[id][y] = [*row[:index], *spans, *row[index + 1 :]]
                if not is_skipped:
                    pyte.Stream(screen).feed(escape_codes(page.repaint(), *terminal))
            pyte.Stream(screen).feed(escape_codes(page.repaint(), *terminal))
            assert cells(screen) == cells(fully_repainted(page, terminal[1]))

    asyncio.run(compare())


def test_what_has_not_changed_is_left_out():
    pens = pens_for(PAPER, *TERMINALS[0])
    old, new = ([(text, TEXT), ("##", DANGER)] for text in ("@" + "." * 20, "." * 20 + "@"))
    assert changed_stretches(old, new, pens) == [(0, ".", pens[TEXT]), (20, "@", pens[TEXT])]
    assert changed_stretches([("..", INKS[0])], [("..", INKS[1])], pens) == []
