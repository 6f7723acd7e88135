"""What the tests that run on every game need to know of each."""

from collections.abc import Mapping
from typing import NamedTuple

from kusemono_tui.catalog import GAMES
from kusemono_tui.rules import Edition
from kusemono_tui.rules.kusemono import Climb, Direction, Move, Relic, Take, Use
from kusemono_tui.rules.torpg.body import MOST_LEVELS
from tests import dungeons, quests, scenes, sewers, stories


def floor(picture):
    """A level that every game with a grid reads alike."""
    return f'[[floor]]\nmap = """\n{picture}\n"""'


ROOM = "\n".join(["." * 11] * 5 + [".....@....."] + ["." * 11] * 5)


class Sample(NamedTuple):
    id: str
    wait: float  # the time that a wait takes
    doomed: str  # a level, and the keys that lose it
    last_keys: str
    in_the_rules: str  # a function that each wait calls, and one that each frame does
    in_drawing: str
    sturdy: str  # a level that random keys can't end
    room: str = floor(ROOM)  # where each `l` takes a turn
    crowded: str = floor("@#" + "s." * 30)  # where you can wait for ever
    spelling: Mapping[str, str] = {}  # of Kusemono's keys, where this game's differ
    waiting: str = '{"do":"wait"}'
    begin: str = ""  # the keys that a seeded run needs before play
    edition: Edition = Edition.CLASSIC

    @property
    def rules(self):
        return GAMES[self.id].rules().editions[self.edition]

    def keys(self, keys):
        return "".join(self.spelling.get(key, key) for key in keys)


SAMPLES = [
    Sample(
        "kusemono",
        0.5,
        scenes.toml("@A", hp=1, shield=0, A=scenes.ant("guard", "active")),
        ".",
        "rules.kusemono.turns._pass_time",
        "ui.games.kusemono.board.panel",
        scenes.toml("@....#..w\n..t..#.s.\n...>...r.", "<..l\n.d.c", hp=99_999, shield=99_999),
    ),
    Sample(
        "slime99",
        1,
        sewers.level("@d", health=""),
        ".o",
        "rules.slime99.turns.finish",
        "ui.games.slime99.board.panel",
        sewers.level("@.1.#\n.2..#\n...#d\n##.##", pickups=["blink", "hit 3"], metas="bury attack"),
    ),
    Sample(
        "torpg",
        1,
        dungeons.level("@p", integrity=1, charge=0, worn=["glove damage=999"], p={"strength": 9}),
        "l",
        "rules.torpg.turns._spend",
        "ui.games.torpg.board.panel",
        dungeons.level(
            "@.1.&\n.2$.r\n>.^.i",
            "<.g.1",
            modules=["arm weight=300 speed=5", "weapon blast=9 reach=5 cost=1"],
            worn=["torso armour=9999"],
            level=MOST_LEVELS,  # the keys may take the armour off
            r={"strength": 1},
            i={"strength": 1},
            bits=999,
            rage=85,
        ),
    ),
    Sample(
        "adventure",
        1,
        quests.level(monsters=["dread giant"] * 8, health=1, hardcore=True),
        "\t",
        "rules.adventure.turns.pass_time",
        "ui.games.adventure.board.panel",
        quests.level(
            "A-B\n+\nC",
            rooms={"B": {"monsters": ["ooze", "rat shaman"], "npcs": ["wizard"]}},
            npcs=["innkeeper", "blacksmith", "priest"],
            chest="locked",
            ground=["gem", "scroll", "spell book: knock", {"kind": "ring", "sockets": 2}],
            pack=[{"kind": "puzzle piece", "count": 4}, "key", "potion"],
            mercenaries=["rogue"],
            gold=999,
        ),
        room=quests.level(),
        crowded=quests.level(""),
        spelling={"l": ".", "S": "X"},
        begin="\r",
    ),
    Sample(
        "enchanter",
        1,
        stories.level(room="porter's lodge", typed=["ring bell", "ring bell"]),
        "resign\ro",
        "rules.enchanter.turns._pass_a_turn",
        "ui.games.enchanter.board.panel",
        stories.level(room="painted arch", carrying="maze map, pencil, tiny scroll", memory="fly"),
        room=stories.level(room="dormitory"),
        crowded=stories.level(room="dormitory"),
        spelling={"l": "z\r", ".": "z\r", "Q": "resign\r", "S": "quit\r"},
        waiting='{"do":"type","text":"z"}',
    ),
]

# Every kind of ground and every tool, for the tests of storage. HEIST uses most of them.
LIVING_LEVEL = """
title = "The heist"
hive = "living"
alarm = 6
hoard = ["pebbles", "antennae", "cloak"]
[you]
assassin = "fowler"
relics = ["resin", "thread", "spores"]
hp = 9999
shield = 99
[[floor]]
map = '''
#!#########
$@.>%,:/|;#
#..######;w
'''
[[floor]]
map = '''
<.......#.Q
.t......#..
'''
"""
HEIST = [
    Move(Direction.N),
    Move(Direction.W),
    Take(Relic.PEBBLES, drop=Relic.SPORES),
    Use(Relic.THREAD),
    Use(Relic.RESIN, (1, 2)),
    Move(Direction.E),
    Use(Relic.PEBBLES, (2, 2)),
    Move(Direction.E),
    Climb(),
    Use(Relic.BLOWPIPE, (1, 1)),
]
LIVING_SAMPLE = SAMPLES[0]._replace(sturdy=LIVING_LEVEL, edition=Edition.LIVING)
