"""Starting the app for a test, and reading its screen."""

import asyncio
from functools import partial

from textual import events

from kusemono_tui.catalog import GAMES
from kusemono_tui.cli.par import par_for
from kusemono_tui.storage.config import Config
from kusemono_tui.storage.run import Run
from kusemono_tui.ui.app import Shell
from kusemono_tui.ui.game_ui import ListedGame
from kusemono_tui.ui.games.kusemono.ui import UI


def shell(store, game=None, name="Aki", seed=None, ui=UI, run=None, **settings):
    """At the title screen, or in the game if there is one. A burst looks like a held key."""
    config = Config(**{"held_key_guard": False, "effects": False, **settings})
    run = run or (game and Run.begin(store, ui.rules, game, name, seed))
    games = {
        one.title: ListedGame(one.about, lambda one=one: (one.ui(), config))
        for one in GAMES.values()
    }
    return Shell(ui, store, config, run, name=name, games=games, find_par=partial(par_for, store))


def strips(app):
    return app.screen._compositor.render_strips()


def rows(app):
    return [strip.text for strip in strips(app)]


def text(app):
    """The screen, with each run of spaces and line ends as one space."""
    return " ".join(" ".join(rows(app)).split())


def map_cells(app):
    """Each drawn cell of the map widget: its glyph and style, by place on the screen."""
    region = app.screen.query_one("#map").region
    return {
        (x, y): cell
        for y, strip in enumerate(strips(app))
        for x, cell in enumerate((glyph, part.style) for part in strip for glyph in part.text)
        if region.contains(x, y)
    }


def style_of(app, glyph):
    return next(style for drawn, style in map_cells(app).values() if drawn == glyph)


async def burst(pilot, keys):
    """Unlike `pilot.press`, this doesn't wait between keys."""
    presses = [events.Key(key, key if len(key) == 1 else None) for key in keys]
    for press in presses:
        press.time = presses[0].time
        pilot.app.post_message(press)
    async with asyncio.timeout(120):  # an app that has crashed never reads the rest
        while pilot.app.message_queue_size:
            await pilot.pause()
        await pilot.pause()


def timers_of(app):
    waiting = asyncio.get_running_loop()._scheduled
    return [timer for timer in waiting if timer._callback == app.call_next]


async def next_frame(pilot):
    """Fire the timer of an effect, which the test has made too slow to fire by itself."""
    (timer,) = timers_of(pilot.app)
    timer._run()
    timer.cancel()
    await pilot.pause()
    await pilot.pause()


async def arrived(pilot):
    """Wait for a journey to end."""
    async with asyncio.timeout(60):
        while pilot.app.screen.is_on_autopilot:
            await pilot.pause(0.05)
    await pilot.pause()


async def click(pilot, words, nth=0, dx=0, dy=0):
    """On some words of the screen. `pilot.click` would go round the shell."""
    x, y = [(row.index(words), y) for y, row in enumerate(rows(pilot.app)) if words in row][nth]
    x, y = x + dx, y + dy
    pilot.app.post_message(events.MouseDown(None, x, y, 0, 0, 1, False, False, False, x, y))
    await pilot.pause()
    await pilot.pause()
