"""What real terminals send. `tests/ui/test_keys.py` has the other cases of each kind."""

import time

from tests.games import ROOM, SAMPLES, floor
from tests.terminal.checks import saved


def place_of_you(player):
    player.cells()
    rows = enumerate(player.screen.display)
    return next((row.index("@"), y) for y, row in rows if "@" in row)


def test_a_click_lands_whatever_was_reported_before_it_and_however_it_is_spelt(launch):
    with launch("--game", "torpg", level=floor(ROOM)) as player:
        player.wait_for("Time 0 ")
        for turn, report in enumerate(["480;800", "0;0"], 1):
            x, y = place_of_you(player)
            player.type(f"\x1b[?2048;2$y\x1b[48;24;80;{report}t\x1b[<0;{x + 1};{y}M")
            player.wait_for(f"Time {turn} ")
        x, y = place_of_you(player)
        player.type(b"\x1b[M" + bytes([32, 33 + x, 32 + y]) + b".")
        player.wait_for("Time 4 ")
        assert place_of_you(player) == (x, y - 1)


def test_the_wheel_a_numpad_a_split_key_a_dead_paste_and_a_russian_ctrl_c(launch, store):
    with launch(level=floor(ROOM), ESCDELAY="500") as player:
        player.wait_for("Time 0 ")
        x, y = place_of_you(player)
        assert [mode for mode in (b"[>", b"?2048", b"?1004") if mode in player.output] == []
        player.type("\x1b[A" * 3)
        assert place_of_you(player) == (x, y)
        player.type("\x1b[57427u")
        player.wait_for("Time 0.5 ")
        player.type("\x1b")
        time.sleep(0.09)
        player.type("[6~")
        player.wait_for("Time 1.5 ")
        assert place_of_you(player) == (x + 1, y + 1)
        player.type("\x1b[200~abc")
        time.sleep(1.2)
        player.type("l")
        player.wait_for("Time 2.5 ")
        player.type("\x1b[1089;5u")
        assert player.wait_for_exit() == 0
    assert saved(store) == [2.5]


def test_alt_moves_and_erases_by_a_word(launch):
    enchanter = next(sample for sample in SAMPLES if sample.id == "enchanter")
    with launch("--game", "enchanter", level=enchanter.room) as player:
        player.type("take lamp\x1b[1;3Dbrass ")
        player.wait_for("take brass lamp")
        player.type("\x1bb\x1bdtin\x1bf\x1b\x7fcup")
        player.wait_for("take tin cup")
