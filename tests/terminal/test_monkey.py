"""Random keys and resizes, on the real program."""

import random
from pathlib import Path

import pytest

from tests.games import SAMPLES
from tests.terminal.monkey import pound, resident_megabytes


@pytest.mark.skipif(not Path("/proc/self/statm").exists(), reason="needs Linux")
@pytest.mark.every_game
def test_random_keys_and_resizes_crash_nothing_and_memory_levels_off(launch, store, game, soak):
    dice, sizes = random.Random(1), []
    with launch(level=game.sturdy) as player:
        player.wait_for("Time 0 ")
        for _ in range(10):
            pound(player, dice, 2000 if soak else 80)
            assert player.process.poll() is None, list(store.directory.glob("crash-*"))
            sizes.append(resident_megabytes(player))
        player.type("\x11")
        assert player.wait_for_exit(seconds=300) == 0
    assert len(store.suspended(game.id)) == 1, "the run ended, so the keys went elsewhere"
    assert sizes[-1] - sizes[4] < 25


@pytest.mark.parametrize("start", ["l\r", "n\r", "n\rQoR", "n\rQo\rs"], ids=repr)
def test_random_keys_crash_no_other_screen(launch, store, game, soak, start):
    with launch() as player:
        player.wait_for("New run")
        player.type(start.replace("n\r", "n\r" + game.begin[1:]).replace("Qo", game.keys("Qo")))
        pound(player, random.Random(start), 2000 if soak else 160)
        player.type("\x11")
        assert player.wait_for_exit(seconds=300) == 0, [
            report.read_text()[:9000] for report in store.directory.glob("crash-*")
        ]


@pytest.mark.parametrize(("keys", "words"), [("Q", "Resign?"), ("?", "c close")])
def test_a_dialog_outlives_a_terminal_too_small_for_it(launch, game, keys, words):
    with launch(level=game.room) as player:
        player.type(game.keys(keys))
        player.wait_for(words)
        player.resize(60, 10)
        player.wait_for("The game needs 80x24")
        player.type("ccll")
        player.resize(61, 10)
        player.wait_for("This terminal is 61x10")
        player.resize(100, 30)
        player.wait_for(words)
        player.type("c")
        player.wait_for("Time 0 ")


def test_a_flood_of_keys_loses_none_and_splits_no_sequence(launch):
    with launch(level=SAMPLES[0].room) as player:
        player.wait_for("Time 0 ")
        player.type("l" + "\x1b[D\x1b[C" * 500)
        player.wait_for("Time 1001 ")


@pytest.mark.soak
@pytest.mark.skipif(not Path("/proc/self/statm").exists(), reason="needs Linux")
def test_a_flood_of_keys_that_open_pages_leaves_no_pile_of_closed_ones(launch):
    with launch(level=SAMPLES[0].room) as player:
        player.wait_for("Time 0 ")
        at_first = resident_megabytes(player)
        player.type("pc" * 3000 + "l")
        player.wait_for("Time 1 ", seconds=600)
        assert resident_megabytes(player) - at_first < 100
