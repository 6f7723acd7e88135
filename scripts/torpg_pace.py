"""How many keys a level of TORPG takes, in runs on normal.

The expert bot decides each fight and each purchase. Where it would walk or rest with nothing in
sight, the explore key is pressed instead, and the real journey is played. Every key is counted:
those that mark a monster, move a cursor, work a list, answer a question or acknowledge a warning.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from statistics import mean, median
from typing import NamedTuple

from kusemono_tui.bots.torpg.delver import Delver
from kusemono_tui.bots.torpg.styles import EXPERT
from kusemono_tui.rules import Outcome, torpg
from kusemono_tui.rules.journeys.routine import Halt
from kusemono_tui.rules.lookout import Lookout
from kusemono_tui.rules.map.grid import Direction, Pos, crow_flight, step
from kusemono_tui.rules.torpg import Aiming, Command, Module, Torpg, View
from kusemono_tui.rules.torpg.actives.aiming import targets
from kusemono_tui.rules.torpg.aids.guide import DungeonGuide
from kusemono_tui.rules.torpg.aids.routines import Delve
from kusemono_tui.rules.torpg.aids.targets import by_nearness, first_target
from kusemono_tui.rules.torpg.game import RULES
from kusemono_tui.rules.torpg.state import DOWN, stair_in
from kusemono_tui.ui.games.torpg.cautions import Cautions
from kusemono_tui.ui.games.torpg.gear.comparison import wear_command
from kusemono_tui.ui.games.torpg.gear.upgrades import LETTERS, upgradable

SEEDS = range(30_000, 30_020)
AIM = 80  # keys a level

_STEPS = dict(zip(map(Direction, "w s n e nw ne sw se".split()), "hjklyubn", strict=True))
_PLAIN = {torpg.Wait: ".", torpg.Rest: "z", torpg.Rage: "r", torpg.Descend: ">", torpg.Ascend: "<"}


class Key(NamedTuple):
    name: str
    purpose: str
    floor: int


class Typist:
    """It keeps what the screen keeps: the marked monster, and which list is open."""

    def __init__(self, seed: int, is_guarded: bool = True) -> None:
        self.game, self._bot = Torpg.new(seed), Delver(EXPERT)
        self._guide, self._cautions = DungeonGuide(self.game.view()), Cautions()
        self._lookout = Lookout(RULES) if is_guarded else None
        self._marked: int | None = None
        self._list, self._row = "", 0
        self._commands = 0

    @property
    def view(self) -> View:
        return self._guide.view

    def keys(self) -> Iterator[Key]:
        """After the last key of each command, the game has carried it out."""
        while self.game.outcome is None and self._commands < RULES.command_cap:
            view, command = self.view, self._bot.choose(self.view)
            is_calm = not (view.monsters or view.strikes)
            if is_calm and isinstance(command, torpg.Move | torpg.Rest | torpg.Wait):
                start, keys = self._commands, [*self._leave_list(), "e"]
                yield from (Key(key, "journeys", view.floor) for key in keys + self._explore())
                if self._commands > start:
                    continue
                command = torpg.Descend() if view.you.at == stair_in(view.map, DOWN) else command
            is_gear = isinstance(command, torpg.Wear | torpg.Upgrade)
            purpose = "modules" if is_gear else "journeys" if is_calm else "fights"
            keys = self._keys_for(command)
            more = self._carry_out(command)
            if more[:1] == ["again"]:
                more = ["Y", *self._keys_for(command), *self._carry_out(command)]
            yield from (Key(key, purpose, view.floor) for key in keys + more)

    def _explore(self) -> list[str]:
        """The keys that it asks for on the way, if any. They end it."""
        journey = Delve(self._guide)
        while self.game.outcome is None:
            try:
                keys = self._carry_out(journey.next_command())
            except Halt:
                break
            self._bot.watch(self.view)
            if keys:
                return ["Y"] if keys == ["again"] else keys
        return []

    def _carry_out(self, command: Command) -> list[str]:
        """The keys that it asks for. If they are just "again", a warning has held it back."""
        before, lookout = self.view, self._lookout
        keys = ["o"] if self._cautions.before(before, command) else []
        self._cautions.note_agreement(before, command)
        if lookout and lookout.before(before, command):
            self._list = ""
            return ["again"]
        self.game.apply(command)
        self._commands += 1
        self._guide.update(self.game.view())
        self._cautions.update(self.view)
        if self._mark() is None:
            self._marked = None
        if lookout and self.game.outcome is None and lookout.after(before, self.view):
            self._list = ""
            keys.append("Y")
        return keys

    def _keys_for(self, command: Command) -> list[str]:
        view = self.view
        if isinstance(command, torpg.Upgrade):
            ids = [module.id for module in upgradable(view)]
            return [*self._open_list("v"), LETTERS[ids.index(command.module)]]
        if isinstance(command, torpg.Wear):
            return self._wear(command)
        keys = self._leave_list()
        if isinstance(command, torpg.Move):
            return [*keys, _STEPS[command.dir]]
        if isinstance(command, torpg.Fire):
            return [*keys, *self._mark_it(command.at, self._mark() or by_nearness(view)[0].at), "f"]
        if isinstance(command, torpg.Activate):
            module = next(one for one in view.you.worn if one.id == command.module)
            return keys + self._activate(module, command.at)
        return [*keys, _PLAIN[type(command)]]

    def _wear(self, command: torpg.Wear) -> list[str]:
        view = self.view
        lying = view.modules_at(view.you.at)
        module = next(one for one in (*view.stock, *lying) if one.id == command.module)
        key = "w" if wear_command(view, module, "wear") == command else "W"
        if module in lying:
            is_shown = len(lying) == 1 and not view.monsters
            return [
                *self._leave_list(),
                *([] if is_shown else "w" + "j" * lying.index(module)),
                key,
            ]
        keys = self._open_list("0")
        was, self._row = min(self._row, len(view.stock) - 1), view.stock.index(module)
        return [*keys, *"j" * (self._row - was), *"k" * (was - self._row), key]

    def _activate(self, module: Module, at: Pos | None) -> list[str]:
        assert module.active is not None
        view, key = self.view, module.active.name[0].upper()
        start = first_target(view, module, self._mark())
        if at is None:
            return [key]
        if module.active.traits.aim is Aiming.MONSTER:
            return [*self._mark_it(at, start), key]
        cursor, moves = start if start and start in targets(view, module) else view.you.at, []
        while cursor != at:
            way = min(_STEPS, key=lambda way: crow_flight(step(cursor, way), at))
            cursor, moves = step(cursor, way), [*moves, _STEPS[way]]
        return [key, *moves, key]

    def _mark(self) -> Pos | None:
        return next((one.at for one in self.view.monsters if one.id == self._marked), None)

    def _mark_it(self, at: Pos, usual: Pos | None) -> list[str]:
        if at == usual:
            return []
        monsters, mark = by_nearness(self.view), self._mark()
        places = [monster.at for monster in monsters]
        self._marked = monsters[places.index(at)].id
        presses = (
            (places.index(at) - places.index(mark)) % len(places) if mark else 1 + places.index(at)
        )
        return ["space"] * presses

    def _open_list(self, key: str) -> list[str]:
        if self._list == key:
            return []
        keys = [*self._leave_list(), key]
        self._list, self._row = key, 0
        return keys

    def _leave_list(self) -> list[str]:
        was_open, self._list = self._list, ""
        return ["c"] if was_open else []


def main(seeds: range) -> None:
    levels, purposes, wins = Counter[tuple[int, int]](), Counter[str](), 0
    for seed in seeds:
        typist = Typist(seed)
        keys = list(typist.keys())
        has_won = typist.game.outcome is Outcome.WON
        wins += has_won
        # The level on which a run is lost is cut short, and would flatter the count.
        whole = [key for key in keys if has_won or key.floor < typist.view.deepest]
        levels.update((seed, key.floor) for key in whole)
        purposes.update(key.purpose for key in whole)
    counts = sorted(levels.values())
    print(f"runs: {len(seeds)}, won {wins}; levels finished: {len(counts)}")
    print(f"keys a level: mean {mean(counts):.0f}, median {median(counts):.0f}, most {counts[-1]}")
    print(f"levels within {AIM} keys: {sum(count <= AIM for count in counts) / len(counts):.0%}")
    print("of the mean:", ", ".join(f"{k} {n / len(counts):.0f}" for k, n in purposes.items()))
    floors = sorted({floor for _, floor in levels})
    means = (mean(n for (_, at), n in levels.items() if at == floor) for floor in floors)
    print("mean by level:", " ".join(f"{one:.0f}" for one in means))


if __name__ == "__main__":
    main(SEEDS[: int(sys.argv[1])] if sys.argv[1:] else SEEDS)
