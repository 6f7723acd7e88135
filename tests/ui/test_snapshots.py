"""Every screen and dialog, reached by keys. Look at the report before `make snapshots`."""

from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from kusemono_tui.catalog import GAMES
from kusemono_tui.rules.kusemono import Kusemono, Resign
from kusemono_tui.rules.kusemono.game import RULES
from kusemono_tui.storage.config import Theme
from kusemono_tui.storage.run import Run
from kusemono_tui.storage.store import Store
from kusemono_tui.ui.morgue import MorgueFiles
from tests.dungeons import dungeon
from tests.games import HEIST, LIVING_LEVEL
from tests.quests import quest
from tests.runs import played
from tests.scenes import ant, living, scene, toml
from tests.sewers import sewer
from tests.stories import story
from tests.ui.driving import burst, shell

SMALL, MIDDLING, LARGE = (80, 24), (120, 40), (200, 60)
NOON = 1767355200


@pytest.fixture
def store(tmp_path, monkeypatch):
    """The date, a run's id and the save directory all show on screen."""
    monkeypatch.setattr("kusemono_tui.storage.run.time", SimpleNamespace(time=lambda: NOON))
    monkeypatch.setattr(
        "kusemono_tui.ui.screens.title.time", SimpleNamespace(time=lambda: NOON + 9000)
    )
    monkeypatch.setattr("kusemono_tui.ui.screens.title.today", lambda: "2026-01-02")
    where = "Morgue and replay: /home/aki/.local/share/kusemono/morgue/2026-01-02-Aki-5c0ffe.txt"
    monkeypatch.setattr(MorgueFiles, "where", f"{where} and .replay")
    with closing(Store(tmp_path / "saves")) as store:
        yield store


def hall():
    """Drawn rather than generated, so that tuning the hive leaves the snapshots alone."""
    upper = """
        ####################################
        #.......########....#......#########
        #..#........###.....#...t..........#
        #.......###.....g..........#####...#
        #..#..@.###.#.......#..............#
        #...........#...>.......#..#####...#
        #..#....###.....#......t...#########
        #.......########....#......#########
        ####################################
    """
    lower = """
        #####
        #.At#
        #..##
        #.Q.#
    """
    return scene(upper, lower, hp=31, A=ant("guard", on="<"))


def vault():
    upper = """
        ################################
        #..%%%%.....,,,,...#;;;;;;;;;#.#
        #.%%%%%%....,,,,,..|;;;;#;;;;#.#
        #..%%%.......,,....|;;%;;;T;;#!#
        #......>.......@$..|;;;;;;;;;#.#
        #...%%.............#;;;;$;;;;#.#
        ####:#####/#####...#####;#####.#
           #::::.......................#
           #############################
    """
    return living(
        upper,
        "<" + "." * 30,
        alarm=5,
        assassin="dancer",
        relics=["chart", "resin"],
        hoard=["dread", "blowpipe", "awl"],
        T=ant("sentry", on=";"),
    )


def press(keys):
    async def before(pilot):
        await burst(
            pilot,
            [
                {" ": "space", "\r": "enter", "\0": "home", "\t": "tab"}.get(key, key)
                for key in keys
            ],
        )

    return before


APPROACH = "nlll"


@pytest.mark.parametrize(
    "keys",
    {
        "play": APPROACH,
        "cursor": APPROACH + "u ",
        "refused": APPROACH + "k",
        "running": APPROACH + "sn",
        "noticed": APPROACH + "nllu",
        "hunted": APPROACH + "nllsyhh",
        "potion": APPROACH + "q",
        "resign": APPROACH + "Q",
        "swap": APPROACH + "r ",
        "rod": APPROACH + "snllz ",
        "examine": APPROACH + "snllxuu",
        "ant": APPROACH + "snllux .",
        "stair": APPROACH + "snllux>>",
        "map": APPROACH + "m",
        "log": APPROACH + "nllu..p",
        "resigned": APPROACH + "Qo",
        "died": APPROACH + "nllu" + "." * 12,
        **{f"help{n + 1}": "?" + "l" * n for n in range(8)},
        "no overlay": APPROACH + "snllv",
        "plan": APPROACH + "fnll",
        "plan a blow": APPROACH + "snll.f ",
        "why": APPROACH + "nlluw",
        "travel": APPROACH + "thhhhy",
        "words": APPROACH + "snlld",
        "replay": APPROACH + "nllu" + "." * 12 + "R\0]]",
    }.items(),
    ids=lambda entry: entry[0],
)
def test_in_play(snap_compare, store, keys):
    assert snap_compare(shell(store, hall()), run_before=press(keys[1]))


@pytest.mark.parametrize("keys", ["nuaj", "l"], ids=["resin", "offer"])
def test_the_living_hive(snap_compare, store, keys):
    assert snap_compare(shell(store, vault()), run_before=press(keys))


@pytest.mark.parametrize("theme", Theme)
def test_themes(snap_compare, store, theme):
    app = shell(store, hall(), theme=theme)
    assert snap_compare(app, run_before=press(APPROACH + "nllsyh "))


def test_a_dialog_in_the_light_theme(snap_compare, store):
    assert snap_compare(shell(store, theme=Theme.LIGHT), run_before=press("n"))


def test_ascii(snap_compare, store):
    assert snap_compare(shell(store, hall(), ascii=True), run_before=press(APPROACH + "q"))


@pytest.mark.parametrize(
    "keys",
    {"list": "l", "advice": "l\rl", "won": "l\r" + "l" * 8 + "snlu"}.items(),
    ids=lambda e: e[0],
)
def test_lessons(snap_compare, store, keys):
    assert snap_compare(shell(store), run_before=press(keys[1]))


def test_scores(snap_compare, store):
    played(store, scene("@Q"), "l", "Aki", 7)
    played(store, scene("@.Q", hp=1), ".", "[b]曲者[/b]", 2**64 - 1)
    played(store, hall(), "Q", "Someone with a very long name indeed", 3, "2026-01-02")
    assert snap_compare(shell(store), run_before=press("sj"))


def test_victory(snap_compare, store):
    game = scene("#####\n#@.Q#\n#####")
    assert snap_compare(shell(store, game, seed=2**64 - 1), run_before=press("sll"))


@pytest.mark.parametrize("size", [SMALL, MIDDLING, LARGE], ids=str)
def test_a_generated_hive(snap_compare, store, size):
    game = Kusemono.new(1)
    assert snap_compare(shell(store, game), terminal_size=size, run_before=press("lllll......"))


def test_too_small(snap_compare, store):
    assert snap_compare(shell(store, hall()), terminal_size=(60, 20))


def test_title(snap_compare, store):
    assert snap_compare(shell(store))


def test_title_difficulty(snap_compare, store):
    assert snap_compare(shell(store), run_before=press("d"))


def test_title_with_suspended_runs(snap_compare, store):
    for name in ("Aki", "[b]曲者[/b]", "Someone with a very long name indeed"):
        Run.begin(store, RULES, hall(), name, None).close()
    played(store, Kusemono.from_scenario(LIVING_LEVEL), HEIST, "Someone with a long name", 7)
    assert snap_compare(shell(store), run_before=press("j"))


def test_choosing_an_assassin(snap_compare, store):
    assert snap_compare(shell(store), run_before=press("vn\t"))


def test_the_end_of_a_living_run(snap_compare, store):
    run = Run.begin(store, RULES, Kusemono.from_scenario(LIVING_LEVEL), "Aki", 7)
    for command in HEIST:
        run.act(command)
    assert snap_compare(shell(store, run=run), run_before=press("Qo"))


def test_living_scores(snap_compare, store):
    played(store, Kusemono.from_scenario(LIVING_LEVEL), [*HEIST, Resign()], "曲者", 2**64 - 1)
    played(store, Kusemono.from_scenario(toml("@Q"), "living", "conjurer"), "l", "Aki", 7)
    assert snap_compare(shell(store), run_before=press("svj"))


def test_new_name(snap_compare, store):
    assert snap_compare(shell(store), run_before=press("nRen"))


def test_cannot_save(snap_compare):
    assert snap_compare(shell(Store(Path("/dev/null")), hall()), run_before=press("S"))


def test_other_games(snap_compare, store):
    assert snap_compare(shell(store), run_before=press("g"))


def test_slime99_title(snap_compare, store):
    assert snap_compare(shell(store), run_before=press("g\r"))


@pytest.mark.parametrize(
    "keys",
    {
        "monochrome": ".",
        "play": ".",
        "foresee": "flh",
        "blink": "ahh",
        "meta": "r",
        "examine": " ",
        "map": "m",
        "end": "lQo",
        "replay": "lQoR\0l",
        **{f"help{n + 1}": "?" + "l" * n for n in range(8)},
    }.items(),
    ids=lambda entry: entry[0],
)
def test_slime99(snap_compare, store, keys):
    game = sewer(
        """
        ###########
        #~~.1..#..#
        #~.@d.=.j.#
        #...s..2..#
        #.3.}}}b.e#
        ###########
        """,
        pickups=["hit 7", "dodge", "shuffle attack"],
        health="parry, riposte 3, dodge, cooldown",
        attack="cleave 4, hit 12, skewer 3, miss",
        ability="blink, shuffle health, add crit",
        metas="swap attack, bury health, shuffle ability",
        d=13,
    )
    theme = Theme.MONOCHROME if keys[0] == "monochrome" else None
    app = shell(store, game, ui=GAMES["slime99"].ui(), theme=theme)
    assert snap_compare(app, run_before=press(keys[1]))


@pytest.mark.parametrize(
    "keys",
    {
        "monochrome": "l.",
        "play": "l.",
        "rage": "...rl",
        "inventory": "i\r",
        "fabricator": "h0j",
        "aim": "a",
        "examine": "x ",
        "map": "m",
        "end": "lQo",
        "replay": "lQoR\0l",
        **{f"help{n + 1}": "?" + "l" * n for n in range(6)},
    }.items(),
    ids=lambda entry: entry[0],
)
def test_torpg(snap_compare, store, keys, monkeypatch):
    monkeypatch.setattr("kusemono_tui.ui.games.torpg.floats.FRAME_SECONDS", 999)
    game = dungeon(
        """
        #############
        #...1...#...#
        #.$.........#
        #...&@O..i..#
        #.......#...#
        #.<...2.#...#
        #############
        """,
        modules=['leg name="greave" weight=65', 'foot name="skate" weight=25'],
        worn=[
            'head name="helm" weight=70 armour=9',
            'weapon name="blaster" blast=30 reach=6',
            'torso name="core" weight=100 active="pulse"',
        ],
        pack=['head name="visor" weight=20 armour=2 sight=2'],
        level=5,
        bits=120,
        rage=90,
    )
    theme = Theme.MONOCHROME if keys[0] == "monochrome" else None
    app = shell(store, game, ui=GAMES["torpg"].ui(), theme=theme)
    assert snap_compare(app, run_before=press(keys[1]))


def crossroads():
    ring = {"kind": "ring", "grade": 9, "rarity": 7, "strength": 3, "fire_dice": 1, "sockets": 2}
    return quest(
        "A-B-C\n| +\nD E",
        rooms={
            "B": {"monsters": ["blazing goblin", "wolf", "wolf"], "chest": "locked"},
            "D": {"name": "Mossy Forge", "npcs": ["blacksmith"], "items": ["ring"]},
        },
        items={"ring": ring},
        pack=[ring, "gem: ruby", "potion: healing", "scroll: fireburst", "weapon: bow"],
        spells=["fireburst", "salve", "quicken"],
        mercenaries=["ranger"],
        class_="wizard",
        level=12,
        gold=1234,
        points=5,
    )


@pytest.mark.parametrize(
    "keys",
    {
        "monochrome": "swd",
        "play": "swd\r1",
        "travel": "swT",
        "map": "sw",
        "inventory": "i",
        "equipment": "E",
        "shop": "sN",
        "spells": "c",
        "power": "cjj\r",
        "points": "P",
        "status": "x",
        "bestiary": "d\rB",
        "puzzles": "z",
        "end": "d\r1Qo",
        "replay": "d\r1QoR\0l",
        "large": "swd\r1",
        **{f"help{n + 1}": "?" + "l" * n for n in range(8)},
    }.items(),
    ids=lambda entry: entry[0],
)
def test_adventure(snap_compare, store, keys):
    theme = Theme.MONOCHROME if keys[0] == "monochrome" else None
    app = shell(store, crossroads(), ui=GAMES["adventure"].ui(), theme=theme)
    size = MIDDLING if keys[0] == "large" else SMALL
    assert snap_compare(app, terminal_size=size, run_before=press(keys[1]))


def wyrm():
    worn = [{"kind": "ring", "health": 2000, "initiative": 99}]
    return quest("A-B", rooms={"B": {"monsters": ["Blazefang Cinderwing"]}}, level=30, worn=worn)


def doomed(**settings):
    return quest(monsters=["ogre", "wolf"], **settings)


@pytest.mark.parametrize(
    ("game", "keys", "size"),
    [
        pytest.param(lambda: quest(""), "l", SMALL, id="town"),
        pytest.param(wyrm, "d", SMALL, id="entrance"),
        pytest.param(wyrm, "d\r", SMALL, id="order"),
        pytest.param(wyrm, "d\re", SMALL, id="wyrm"),
        pytest.param(wyrm, "d\re", (160, 50), id="large wyrm"),
        pytest.param(doomed, "e" * 5, SMALL, id="death"),
        pytest.param(lambda: doomed(hardcore=True), "e" * 5, SMALL, id="hardcore death"),
    ],
)
def test_adventures_moments(snap_compare, store, game, keys, size):
    app = shell(store, game(), ui=GAMES["adventure"].ui())
    assert snap_compare(app, terminal_size=size, run_before=press(keys))


def test_adventure_creation(snap_compare, store):
    assert snap_compare(shell(store, ui=GAMES["adventure"].ui()), run_before=press("n\t\tl"))


@pytest.mark.parametrize(
    "keys",
    {
        "monochrome": "e\rconnect red to black\rread ma",
        "play": "e\rconnect red to black\rread ma",
        "question": "learn glimmo twice\rcast spell\r",
        "dead end": "hovik\rw. w. throw pencil in chasm\r",
        "end": "resign\ro",
        "replay": "e\rresign\roR\0l",
        **{f"help{n + 1}": "?" + "l" * n for n in range(4)},
    }.items(),
    ids=lambda entry: entry[0],
)
def test_enchanter(snap_compare, store, keys):
    game = story("painted arch", carrying="maze map, pencil", memory="fly, haste")
    theme = Theme.MONOCHROME if keys[0] == "monochrome" else None
    app = shell(store, game, ui=GAMES["enchanter"].ui(), theme=theme)
    assert snap_compare(app, run_before=press(keys[1]))


@pytest.mark.parametrize("id", list(GAMES)[2:])
def test_the_other_titles(snap_compare, store, id):
    assert snap_compare(shell(store, ui=GAMES[id].ui()))
