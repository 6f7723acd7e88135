"""What the tests that run on every game need to know of each."""

from typing import NamedTuple

from kusemono_tui.catalog import GAMES
from tests import scenes, sewers


class Sample(NamedTuple):
    id: str
    wait: float  # the time that a wait takes
    doomed: str  # a level, and the keys that lose it
    last_keys: str
    in_the_rules: str  # a function that each wait calls, and one that each frame does
    in_drawing: str
    sturdy: str  # a level that random keys can't end

    @property
    def rules(self):
        return GAMES[self.id].rules()


def floor(picture):
    """A level that every game reads alike."""
    return f'[[floor]]\nmap = """\n{picture}\n"""'


SAMPLES = [
    Sample(
        "kusemono",
        0.5,
        scenes.toml("@A", hp=1, shield=0, A=scenes.ant("guard", "active")),
        ".",
        "rules.kusemono.turns._pass_time",
        "ui.kusemono.scene.watched",
        scenes.toml("@....#..w\n..t..#.s.\n...>...r.", "<..l\n.d.c", hp=99_999, shield=99_999),
    ),
    Sample(
        "slime99",
        1,
        sewers.level("@d", health=""),
        ".o",
        "rules.slime99.turns.finish",
        "ui.slime99.scene.panel",
        sewers.level("@.1.#\n.2..#\n...#d\n##.##", pickups=["blink", "hit 3"], metas="bury attack"),
    ),
]
