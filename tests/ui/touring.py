"""Finding a game's screens by pressing its keys, so that no test has to list them."""

from kusemono_tui.catalog import GAMES
from kusemono_tui.ui.input.keymap import SHARED
from kusemono_tui.ui.widgets.canvas import Canvas
from kusemono_tui.ui.widgets.tabs import Tab
from tests.dungeons import dungeon
from tests.quests import quest
from tests.scenes import scene
from tests.sewers import sewer
from tests.stories import story
from tests.ui.driving import burst, shell, strips

LEAVING = ("save", "suspend", "resign", "retire")  # actions that would cut a tour short
MOVES = ("north", "south", "east", "west", "go_")


def hive():
    return scene("""
        ####################
        #...........#......#
        #.@.....#.......t..#
        #...........#......#
        ####################
    """)


def sewers():
    return sewer(
        """
        ###########
        #...1..#..#
        #..@d...j.#
        #...s..2..#
        ###########
        """,
        pickups=["hit 7", "dodge"],
        health="parry, riposte 3, dodge, cooldown, dodge, dodge, dodge, dodge",
        ability="blink, shuffle health",
        metas="swap attack, bury health",
    )


def station():
    return dungeon(
        """
        #############
        #...1...#...#
        #.$.&@O.....#
        #.<.....#...#
        #############
        """,
        modules=['leg name="greave" weight=65'],
        worn=['weapon name="blaster" blast=30 reach=6'],
        pack=['head name="visor" weight=20 armour=2 sight=2'],
        level=5,
        bits=120,
    )


def forge():
    return quest(
        "A-B",
        rooms={"A": {"npcs": ["blacksmith"], "items": ["ring"]}, "B": {"monsters": ["wolf"]}},
        items={"ring": {"kind": "ring", "grade": 9, "rarity": 7, "sockets": 2}},
        pack=["gem: ruby", "potion: healing", "scroll: fireburst", "weapon: bow"],
        spells=["fireburst", "salve"],
        mercenaries=["ranger"],
        class_="wizard",
        level=12,
        gold=1234,
        points=5,
    )


def arch():
    return story("painted arch", carrying="maze map, pencil", memory="fly, haste")


# For each game: where it starts, some play once its pages have been seen, and how to resign.
STARTS = {
    "kusemono": (hive, "lll", "Q"),
    "slime99": (sewers, "l", "Q"),
    "torpg": (station, "lh0", "Q"),
    "adventure": (forge, "de", "Q"),
    "enchanter": (arch, [*"look", "enter"], [*"resign", "enter"]),
}


def canvases(app):
    return list(app.screen.query(Canvas))


def spans(app):
    """All that the top page draws: its text, ink and paper."""
    return [
        (text, ink, canvas.paper)
        for canvas in canvases(app)
        for y in range(canvas.size.height)
        for text, ink in canvas.row(y)
    ]


class Tour:
    """It calls `look` with the app at each stop."""

    def __init__(self, pilot, look):
        self.pilot, self.app, self._look = pilot, pilot.app, look

    async def press(self, keys):
        await burst(self.pilot, keys)
        strips(self.app)  # A canvas paints when it is first asked to.
        self._look(self.app)

    async def try_each(self, keys):
        home = self.app.screen
        for key in keys:
            await self.press([key])
            if home not in self.app.screen_stack:
                return
            if self.app.screen is not home:
                await self._look_around()
                await self.app.return_to(home)

    async def _look_around(self):
        page = self.app.screen
        tabs = {ink.target for _, ink, _ in spans(self.app) if isinstance(ink.target, Tab)}
        for key in ["tab"] * len(tabs) or ["down"]:
            if self.app.screen is page:
                await self.press([key])


def keys_of_actions(ui):
    return dict.fromkeys(
        keys[0]
        for action, keys in {**({} if ui.KEYS_APART else SHARED), **ui.KEYS}.items()
        if action not in LEAVING and not action.startswith(MOVES)
    )


async def tour(store, game, look, size=(80, 24), **settings):
    """Each action's page and each tab of it, some play, the end, a replay, and the title's rows."""
    start, play, resign = STARTS[game]
    ui = GAMES[game].ui()
    async with shell(store, start(), ui=ui, **settings).run_test(size=size) as pilot:
        guide, home = Tour(pilot, look), pilot.app.screen
        await guide.press([])
        if game == "enchanter":  # Its letters are text.
            await guide.try_each(["?"])
        else:
            await guide.try_each(keys_of_actions(ui))
        for key in play:
            await guide.press([key])
        await pilot.app.return_to(home)
        for keys in (resign, "o", "R", ["home"]):
            await guide.press(keys)
        await pilot.app.leave(to_title=True)
        await guide.press([])
        await guide.try_each("slgdn")
