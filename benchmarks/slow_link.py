"""How far the screen falls behind a held key, on a link that drains slowly."""

import os
import pty
import time
import tty
from collections.abc import Iterator
from contextlib import suppress
from itertools import cycle, islice

from tests.terminal.player import Player

from .rig import Row, game

BYTES_A_SECOND = 7000
HELD_SECONDS = 3
REPEATS_A_SECOND = 60
HOLDS = 5
_AISLES = ["." * 70, "..#." * 17 + "..", "." * 70] * 3
HALL = "\n".join([*_AISLES, "." * 10 + "@" + "." * 59, *_AISLES])  # a step moves many shadows


def system_buffer() -> int:
    """The bytes that a pty takes with no one reading, and that no program can call back."""
    master, slave = pty.openpty()
    tty.setraw(slave)
    os.set_blocking(slave, False)
    taken = 0
    with suppress(BlockingIOError):
        while True:
            taken += os.write(slave, b"." * 700)
            time.sleep(0.002)
    os.close(master)
    os.close(slave)
    return taken


def seconds_behind(player: Player) -> float:
    """After one hold. The key turns round at each end of the hall."""
    for key in islice(cycle("l" * 45 + "h" * 45), HELD_SECONDS * REPEATS_A_SECOND):
        player.type(key)
        player.trickle(1 / REPEATS_A_SECOND, BYTES_A_SECOND)
    behind = 0
    while count := player.trickle(0.1, BYTES_A_SECOND):
        behind += count
    return behind / BYTES_A_SECOND


def lag() -> Iterator[Row]:
    with game(level=f'[[floor]]\nmap = """\n{HALL}\n"""') as player:
        seconds = max(seconds_behind(player) for _ in range(HOLDS))
    buffered = system_buffer() / BYTES_A_SECOND
    detail = f"{seconds:.1f} s in all, and the system buffers {buffered:.1f} s"
    yield Row("lag on a slow link, less the system's", detail, max(0, seconds - buffered), 1, " s")
