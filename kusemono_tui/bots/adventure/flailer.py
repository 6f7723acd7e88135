"""Any command but resigning, with arguments that are often the right ones."""

from typing import Any, get_args

from ...rules import adventure as do
from ...rules.adventure import Command, View
from ...rules.adventure.tables.items import PUZZLES
from ...rules.rng import Rng

_KINDS = [kind for kind in get_args(Command) if kind is not do.Resign]
_OFTEN = [do.Move, do.Move, do.Attack, do.Attack, do.Get, do.Use]


class Flailer:
    def __init__(self, seed: int) -> None:
        self._rng = Rng(seed).split()

    def choose(self, view: View) -> Command:
        rng = self._rng
        kind = rng.choice(_OFTEN if rng.one_in(2) else _KINDS) if view.created else do.Create
        stock = [item for npc in view.npcs for item in npc.stock]
        worn = [item for member in view.party for item in member.worn]
        items = [
            0,
            *(item.id for item in rng.choice([view.pack, view.ground, stock, worn, view.stash])),
        ]
        people = [*view.party, *(one for npc in view.npcs for one in npc.recruits)]
        choices: dict[str, list[Any]] = {
            "race": list(do.Race),
            "profession": list(do.Profession),
            "raises": [{rng.choice(list(do.Stat)): rng.below(9)}],
            "hardcore": [True, False],
            "dir": list(do.Way),
            "portal": [False, False, True],
            "monster": [0, *(monster.id for monster in view.monsters * 3)],
            "item": items,
            "gem": [0, *(item.id for item in view.pack)],
            "instead_of": [None, None, *items[-1:]],
            "spell": [*view.spells, "abracadabra"],
            "power": [0, 1, 1, 1, 2, 9],
            "slot": list(range(8)),
            "count": [1, 1, 1, 0, 5],
            "who": [one.id for one in people],
            "stat": list(do.Stat),
            "puzzle": list(PUZZLES),
            "npc": list(do.Trade),
            "kind": list(do.Kind),
            "skill": [*(skill.name for skill in view.you.skills), "juggling"],
            "cooldown": [*view.cooldowns, "tea"],
            "boon": list(do.Boon),
            "order": list(do.Order),
            "mark": [None, *do.Mark],
            "name": ["one", "two", ""],
        }
        command: Command = kind(*(rng.choice(choices[name]) for name in kind.__struct_fields__))
        return command
