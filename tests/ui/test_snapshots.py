"""Every screen and dialog, reached by keys. Look at the report before `make snapshots`."""

import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from kusemono_tui.rules.kusemono import Kusemono
from kusemono_tui.rules.kusemono.game import RULES
from kusemono_tui.storage.run import Run
from kusemono_tui.storage.store import Store
from tests.scenes import ant, scene
from tests.ui.driving import burst, shell

SMALL, MIDDLING, LARGE = (80, 24), (120, 40), (200, 60)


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


def press(keys):
    async def before(pilot):
        await burst(pilot, [{" ": "space", "\r": "enter"}.get(key, key) for key in keys])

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
        **{f"help{n + 1}": "?" + "l" * n for n in range(6)},
    }.items(),
    ids=lambda entry: entry[0],
)
def test_in_play(snap_compare, store, keys):
    assert snap_compare(shell(store, hall()), run_before=press(keys[1]))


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


def test_title_with_suspended_runs(snap_compare, store, monkeypatch):
    monkeypatch.setattr(
        "kusemono_tui.ui.title.time", SimpleNamespace(time=lambda: time.time() + 9000)
    )
    for name in ("Aki", "[b]曲者[/b]", "Someone with a very long name indeed"):
        Run.begin(store, RULES, hall(), name, None).close()
    assert snap_compare(shell(store), run_before=press("j"))


def test_new_name(snap_compare, store):
    assert snap_compare(shell(store), run_before=press("nRen"))


def test_cannot_save(snap_compare):
    assert snap_compare(shell(Store(Path("/dev/null")), hall()), run_before=press("S"))
