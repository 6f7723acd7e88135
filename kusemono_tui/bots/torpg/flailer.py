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
        near = (you.at[0] + rng.between(-3, 3), you.at[1] + rng.between(-3, 3))
        places = [near, *(monster.at for monster in view.monsters)]
        commands: list[Command] = [
            torpg.Wait(),
            torpg.Rest(),
            torpg.Rage(),
            torpg.Descend(),
            torpg.Ascend(),
            torpg.PickUp(),
            torpg.Fire(rng.choice(places)),
            torpg.Place(id, rng.choice(list(Slot)), swap),
            torpg.Drop(id),
            torpg.Buy(id),
            torpg.Sell(id),
            torpg.Wear(rng.choice([None, id]), swap),
            torpg.Upgrade(id),
            torpg.Activate(id, rng.choice([None, *places])),
            torpg.Activate(rng.choice([0, *(one.id for one in you.actives)]), rng.choice(places)),
        ]
        return rng.choice(commands)
