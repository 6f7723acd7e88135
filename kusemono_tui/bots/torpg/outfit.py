"""What a set of modules is worth, and the change that would most improve it."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from ...rules.torpg import Active, Module, View, You, numbers
from ...rules.torpg.forms import at_strength
from ...rules.torpg.gear import sale_price, upgrade_price, upgraded
from ...rules.torpg.modules import ROOM

_WORTH_THE_WALK = 1.02
_FIGHT = 9  # turns
_BLOWS = 6  # that land on you in one
# How many monsters it hits, how many turns of theirs it takes away, and whether your blow is in it.
_ATTACKS = {
    Active.ARC: (1.8, 0, False),
    Active.CYCLONE: (1.3, 0, True),
    Active.DASH: (1.0, 0.8, True),
    Active.GRAPPLE: (1.0, 1.4, False),
    Active.ICE: (1.0, 3.0, False),
    Active.MORTAR: (1.3, 0, False),
    Active.PULSE: (1.7, 2.0, False),
    Active.VAMPIRE: (1.0, 0.4, True),
    Active.XRAY: (1.5, 0, False),
}
_ONCE_A_FIGHT = (Active.DASH, Active.GRAPPLE, Active.MORTAR)  # they need room
_EXTRA_ACTIONS = {Active.ZOOM: 2.5, Active.TELEPORT: 0.6}


class Change(NamedTuple):
    gain: float  # as a ratio
    module: Module
    instead_of: Module | None


class _Use(NamedTuple):
    gain: float  # in damage, over a plain blow
    energy: int
    actions: int
    times: float


@lru_cache(maxsize=512)
def _worth(level: int, floor: int, worn: tuple[Module, ...], activates: bool) -> float:
    """What you deal in a fight on the next level, by how many such fights you could stand."""
    you, strength = You((0, 0), worn, level=level, energy=1), level + floor + 2
    figures = you.figures
    blow = 0.75 * at_strength(numbers.MONSTER_DAMAGE, strength)
    armour = at_strength(numbers.MONSTER_ARMOUR, strength, 40)
    actions = _FIGHT * figures.speed / 100
    # With no power to spare, it never fills up.
    energy = (figures.energy + _FIGHT * figures.power / 100) * min(1, max(0, figures.power) / 30)
    melee = max(1, 0.75 * figures.damage - armour)
    uses, dealt = _uses(you, melee, armour, activates), melee * actions
    for use in sorted(uses, key=lambda use: -use.gain / (use.energy + 8)):
        times = min(use.times, energy / max(1, use.energy), actions if use.actions else use.times)
        if use.gain > 0:
            dealt += times * use.gain
            energy, actions = energy - times * use.energy, actions - times * use.actions
    charge = figures.charge + _FIGHT * figures.recharge / 100 if figures.power > 0 else 0
    shield = min(numbers.SHIELD_STOPS * figures.shield / 2, charge / _BLOWS)
    taken = max(blow / 6, blow - figures.armour / 2 - shield)
    integrity = you.max_integrity + _FIGHT * figures.repair / 100
    # Speed is in `dealt` already. It also gets you away, and gives a shot at what follows.
    agility = 1 + 0.6 * (figures.speed - 100) / 100
    return dealt * integrity / taken * agility * (1 + 0.015 * figures.sight)


def _uses(you: You, melee: float, armour: int, activates: bool) -> list[_Use]:
    """All that energy can be spent on."""
    uses = []
    if shots := [one.figures for one in you.blasters]:
        blast, cost = sum(0.75 * s.blast - armour for s in shots), sum(s.cost for s in shots)
        # The first are fired before anything can be reached.
        early = min(you.figures.sight, *(shot.reach for shot in shots)) / 2
        uses += [_Use(blast, cost, 0, early), _Use(blast - melee, cost, 1, _FIGHT)]
    for ability in (one.active for one in you.actives if one.active and activates):
        name, force = ability.name, ability.force
        times = 1 if name in _ONCE_A_FIGHT else 0.6 + _FIGHT / ability.traits.cooldown / 1.5
        if name in _ATTACKS:
            crowd, dazes, has_blow = _ATTACKS[name]
            damage = 0.75 * force + (melee if has_blow else -armour)
            gain = crowd * damage + dazes * melee - (0 if name in _ONCE_A_FIGHT else melee)
            uses.append(_Use(gain, ability.cost, 1, times))
        elif name in (Active.FIX, Active.EXOSHELL):
            gain = _FIGHT * melee * force / you.max_integrity
            uses.append(_Use(gain, ability.cost, name is Active.FIX, 1))
        else:
            extra = _EXTRA_ACTIONS.get(name, ability.traits.turns * force / 100)
            uses.append(_Use(1.2 * melee * extra, ability.cost, 0, 1))
    return uses


class Outfitter:
    def __init__(self, activates: bool) -> None:
        self._activates = activates

    def _gain(self, view: View, off: Module | None, on: Module) -> float:
        level, worn = view.you.level, view.you.worn
        after = (*(one for one in worn if one is not off), on)
        now = _worth(level, view.floor, worn, self._activates)
        return _worth(level, view.floor, after, self._activates) / max(now, 1e-9)

    def _changes(self, view: View, modules: Iterable[Module]) -> list[Change]:
        changes = []
        for module in modules:
            rivals = view.you.within(module.kind.slot)
            # `Wear` takes the free place if no rival is named.
            for rival in (*rivals, None) if len(rivals) < ROOM[module.kind.slot] else rivals:
                changes.append(Change(self._gain(view, rival, module), module, rival))
        return [change for change in changes if change.gain > _WORTH_THE_WALK]

    def best_change(self, view: View, modules: Iterable[Module]) -> Change | None:
        return max(self._changes(view, modules), key=lambda change: change.gain, default=None)

    def best_buy(self, view: View) -> Change | None:
        """The most for the money: from the stock, or else an upgrade of `instead_of`."""
        offers = []
        for change in self._changes(view, view.stock):
            refund = sale_price(change.instead_of) if change.instead_of else 0
            offers.append((change, change.module.price - refund))
        for module in view.you.worn:
            if price := upgrade_price(module):
                better = upgraded(module)
                offers.append((Change(self._gain(view, module, better), better, module), price))
        # One large step is preferred to many small ones, which are soon left behind.
        fuss = 20 * (view.floor + 1)
        values = [
            ((change.gain - 1) / (max(0, price) + fuss), change)
            for change, price in offers
            if price <= view.you.bits and change.gain > _WORTH_THE_WALK
        ]
        return max(values, key=lambda value: value[0])[1] if values else None
