"""Activating a module, and waiting for it to cool."""

from ...contract import Refused
from ...text import counted
from .. import combat
from ..commands import Activate
from ..events import Deed
from ..places import Ground
from ..state import Flash, Turn
from ..view import view_of
from .aiming import Hit, aim
from .table import Ability, Active


def activate(turn: Turn, command: Activate) -> Ability:
    dungeon, you = turn.dungeon, turn.you
    module = next((one for one in (*you.worn, *you.pack) if one.id == command.module), None)
    if module is None:
        raise Refused("You have no such module.")
    plan = aim(view_of(dungeon), module, command.at)
    ability = module.active
    assert ability is not None
    name = ability.name
    you.energy -= ability.cost
    you.cooling = you.cooling | {name: ability.traits.cooldown}
    dungeon.uses[name] = dungeon.uses.get(name, 0) + 1
    start = command.at if name is Active.MORTAR and command.at else you.at
    turn.flashes.append(Flash(name.value, start, plan.cells, True))
    you.at = plan.lands
    turn.tell(Deed.ACTIVATED, _on_yourself(turn, ability) if not plan.hits else "")
    # All move before any is hurt, so that a puffer bursts where it was thrown.
    struck = [(dungeon.here.monster_at(hit.monster.at), hit) for hit in plan.hits]
    for monster, hit in struck:
        if monster:
            monster.at = hit.to
    for _, hit in struck:
        _land(turn, ability, hit)
    return ability


def _on_yourself(turn: Turn, ability: Ability) -> str:
    you, name, turns = turn.you, ability.name, ability.traits.turns
    if name is Active.FIX:
        return f"You repair {_repair(turn, ability.force)} integrity."
    if name in (Active.DASH, Active.TELEPORT):
        return f"You {name}."
    you.boosts = you.boosts | {name: turns}
    if name is Active.EXOSHELL:
        you.barrier = ability.force
    elif name is Active.OVERCHARGE:
        you.surge = ability.force
    return f"Your {name} is on for {counted(turns, 'turn')}."


def _land(turn: Turn, ability: Ability, hit: Hit) -> None:
    monster = next((one for one in turn.dungeon.here.monsters if one.id == hit.monster.id), None)
    if monster is None or turn.dungeon.outcome is not None:
        return  # It fell with its master, or the run is over.
    # Two dice, since a blow is also a roll less a roll.
    damage = (sum(turn.rng.between(hit.least, hit.most) for _ in range(2)) + 1) // 2
    if ability.name is Active.VAMPIRE and (mended := _repair(turn, (damage + 1) // 2)):
        turn.tell(Deed.ACTIVATED, f"You drink {mended} integrity.")
    combat.harm(turn, monster, damage, f"Your {ability.name} hits")
    if hit.dazes and monster.integrity:
        combat.daze(turn, monster, hit.dazes)
        turn.tell(Deed.DAZED)


def _repair(turn: Turn, most: int) -> int:
    amount = max(0, min(most, turn.you.max_integrity - turn.you.integrity))
    turn.you.integrity += amount
    return amount


def run_down(turn: Turn, ground: Ground | None) -> None:
    """At the end of each turn."""
    you = turn.you
    if you.cooling:
        by = 2 if ground is Ground.COOLANT else 1
        you.cooling = {name: left - by for name, left in you.cooling.items() if left > by}
    if not you.boosts or turn.dungeon.outcome is not None:
        return
    for name, left in you.boosts.items():
        if left == 1:
            turn.tell(Deed.FADED, f"Your {name} fades.")
    you.boosts = {name: left - 1 for name, left in you.boosts.items() if left > 1}
    you.barrier = you.barrier if Active.EXOSHELL in you.boosts else 0
    you.surge = you.surge if Active.OVERCHARGE in you.boosts else 0
