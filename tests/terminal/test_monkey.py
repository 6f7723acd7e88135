"""Random keys and resizes, on the real program."""

import random
from pathlib import Path

import pytest

KEYS = [
    *"hjklyubn" * 5,
    *"ssss..<>qarzxmp?vfwetdoooccccR[]+- ",
    "\r",
    "\r",
    "\x1b",
    "\x1b[H",
    "\x1b[6~",
    *"ii0gEN1\t",
    *(f"\x15{line}\r" for line in ("e", "w", "take all", "undo", "x map", "connect red to black")),
    *(f"\x1b[<0;{x};{y}M" for x in (3, 30, 60) for y in (3, 12, 21)),
]
SIZES = [(80, 24), (80, 24), (81, 25), (120, 40), (200, 60), (79, 24), (30, 5), (1, 1)]


def pound(player, dice, count):
    """A key may well quit from the title screen, and that is no fault."""
    for _ in range(count // 20):
        player.type("".join(dice.choices(KEYS, k=20)))
        if dice.random() < 0.15:
            player.resize(*dice.choice(SIZES))
        elif player.screen.columns < 80 or player.screen.lines < 24:
            player.resize(80, 24)
        while player.read(0.03):
            pass
        if player.process.poll() is not None:
            return


def resident_megabytes(player):
    pages = int(Path(f"/proc/{player.process.pid}/statm").read_text().split()[1])
    return pages * 4096 / 2**20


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
    print("megabytes:", *map(round, sizes))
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


@pytest.mark.parametrize(("keys", "words"), [("Q", "Resign?"), ("?", "mission")])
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
