"""Any command but resigning."""

from ...rules import torpg
from ...rules.rng import Rng
from ...rules.torpg import Command, Direction, Slot, View


class Flailer:
    def __init__(self, seed: int) -> None:
        self._rng = Rng(seed).split()

    def choose(self, view: View) -> Command:
        rng, you = self._rng, view.you
        if not rng.one_in(3):
            return torpg.Move(rng.choice(list(Direction)))
        ids = [0, *(module.id for module in (*you.worn, *you.pack, *view.stock))]
        id, swap = rng.choice(ids), rng.choice([None, rng.choice(ids)])
        commands: list[Command] = [
            torpg.Wait(),
            torpg.Rest(),
            torpg.Rage(),
            torpg.Descend(),
            torpg.Ascend(),
            torpg.PickUp(),
            torpg.Fire(rng.choice([you.at, *(monster.at for monster in view.monsters)])),
            torpg.Place(id, rng.choice(list(Slot)), swap),
            torpg.Drop(id),
            torpg.Buy(id),
            torpg.Sell(id),
        ]
        return rng.choice(commands)
