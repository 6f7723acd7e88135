"""Only the cells that changed are sent, and they make the same screen as a full repaint."""

from types import SimpleNamespace

import pyte
from hypothesis import given
from hypothesis import strategies as st
from textual.geometry import Region

from kusemono_tui.storage.config import Theme
from kusemono_tui.ui.terminal.escapes import changed_stretches, escape_codes
from kusemono_tui.ui.text.inks import CHOSEN, DANGER, PAPER, TEXT
from kusemono_tui.ui.text.lines import fitted
from kusemono_tui.ui.text.palette import Palette
from kusemono_tui.ui.widgets.canvas import Change

WIDTH = 24
CANVAS = SimpleNamespace(region=Region(2, 1, WIDTH, 1), paper=PAPER)


def lines(letters):
    spans = st.tuples(st.text(letters, max_size=12), st.sampled_from([TEXT, DANGER, CHOSEN]))
    return st.lists(spans, max_size=5).map(lambda line: fitted(line, WIDTH))


def screen_after(*frames):
    screen = pyte.Screen(WIDTH + 4, 3)
    for old, new in zip(([], *frames), frames, strict=False):
        changes = [(CANVAS, [Change(0, old, new)])]
        pyte.Stream(screen).feed(escape_codes(changes, Palette(Theme.DARK, False), "256"))
    return [screen.buffer[1][x] for x in range(screen.columns)]


@given(st.lists(lines("..#─") | lines(".─忍"), min_size=2, max_size=4))
def test_a_row_built_from_changes_is_the_row_drawn_whole(frames):
    assert screen_after(*frames) == screen_after(frames[-1])


def test_what_has_not_changed_is_left_out():
    old, new = ([(text, TEXT), ("##", DANGER)] for text in ("@" + "." * 20, "." * 20 + "@"))
    assert list(changed_stretches(old, new)) == [(0, ".", TEXT), (20, "@", TEXT)]
