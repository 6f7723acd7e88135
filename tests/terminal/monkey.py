"""Random keys and resizes for a program on a pty, and the memory that it holds."""

from pathlib import Path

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
