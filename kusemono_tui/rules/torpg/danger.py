"""Danger as you know it, from views alone."""

from contextlib import suppress

from ..contract import Refused
from ..map.grid import WALL, Pos, distance, step, tile
from ..text import with_article
from . import numbers
from .actives.aiming import Aim, Hit, aim
from .actives.table import Active
from .commands import (
    Activate,
    Ascend,
    Buy,
    Command,
    Descend,
    Drop,
    Fire,
    Move,
    PickUp,
    Place,
    Resign,
    Sell,
    Upgrade,
    Wait,
    Wear,
)
from .forms import Trick
from .modules import Module
from .state import Door, Monster, Strike, Trap
from .turns import ticks_at
from .view import View

_CRAWL = 34  # a speed below this gives a monster three turns to your one
_MOVE = 100  # of a monster's pace
_WORST_TRAP = 4  # spikes take up to this part of your integrity


def new_danger(before: View, after: View) -> str | None:
    you = after.you
    if you.integrity < before.you.integrity and 2 * you.integrity < you.max_integrity:
        return "you are badly hurt"
    if len(after.traps) > len(before.traps):
        return "there is a trap"
    marked = {strike.by for strike in before.strikes}
    if any(strike.by not in marked for strike in after.strikes):
        return "an attack is marked"
    known = {monster.id for monster in before.monsters}
    seen = (monster.form for monster in after.monsters if monster.id not in known)
    return next((f"you see {with_article(form)}" for form in seen), None)


def has_worsened(warned: View, now: View) -> bool:
    """One spell of danger can last from full health to death, so each halving is news."""
    return 2 * now.you.integrity <= warned.you.integrity


def deadly_round(view: View, command: Command | None) -> str | None:
    """By the monsters in sight, if each blow is at its hardest and only an exoshell stops any."""
    you, speed = view.you, view.figures.speed
    if isinstance(command, Descend | Ascend | Drop | Buy | Sell | Upgrade | Resign):
        return None  # Nothing follows you off a level, and the rest take no time.
    turns, plan = 1, _plan(view, command)
    if speed and (command is None or isinstance(command, Move | Fire | Activate)):
        turns = max(1, (view.ticks + ticks_at(speed)) // numbers.TURN)
    if _takes_no_time(view, command):
        turns = 0
    # A hidden trap never kills, but it may leave you too weak for the blow that follows.
    trap = you.max_integrity // _WORST_TRAP if plan.lands != you.at else 0
    hits = {hit.monster.id: hit for hit in plan.hits}
    blows = sum(_most_from(view, m, hits.get(m.id), plan.lands, turns) for m in view.monsters)
    blows += sum(strike.damage for strike in _landing_on(view, plan) if turns)
    if you.boosts.get(Active.EXOSHELL, 0) >= turns:
        blows = max(0, blows - you.barrier)
    return f"up to {blows + trap} damage" if blows and blows + trap >= you.integrity else None


def _plan(view: View, command: Command | None) -> Aim:
    """Where the command leaves you, and what an active does to the monsters."""
    at = view.you.at
    if isinstance(command, Move):
        to = step(at, command.dir)
        if tile(view.map, to) != WALL and not view.monster_at(to):
            at = to
    elif isinstance(command, Activate) and (module := _worn(view, command)):
        with suppress(Refused):
            return aim(view, module, command.at)
    return Aim((), (), at)


def _worn(view: View, command: Activate) -> Module | None:
    return next((module for module in view.you.worn if module.id == command.module), None)


def _takes_no_time(view: View, command: Command | None) -> bool:
    module = _worn(view, command) if isinstance(command, Activate) else None
    return bool(module and module.active and module.active.traits.is_free)


def _landing_on(view: View, plan: Aim) -> list[Strike]:
    stopped = [hit.monster.id for hit in plan.hits if hit.dazes]
    return [
        s for s in view.strikes if s.fuse == 1 and plan.lands in s.cells and s.by not in stopped
    ]


def _most_from(view: View, monster: Monster, hit: Hit | None, you: Pos, turns: int) -> int:
    """As if nothing stood in its way. One that has marked an attack does nothing else."""
    away = distance(hit.to if hit else monster.at, you)
    trick, is_loaded = monster.traits.trick, monster.loaded
    dazed = max(monster.dazed, hit.dazes if hit else 0)
    is_busy = not dazed and any(strike.by == monster.id for strike in view.strikes)
    burst = numbers.BURST_TIMES if trick is Trick.BURSTS and away == 1 else 0
    blows, acting = 0, 0 if is_busy else max(0, turns - dazed)
    for _ in range((monster.pace + acting * monster.traits.speed) // _MOVE if acting else 0):
        if away == 1:
            blows += 1
        elif trick is Trick.SHOOTS and is_loaded and away <= numbers.SHOT_REACH:
            blows, is_loaded = blows + 1, False
        else:
            away, is_loaded = away - 1, True
    if trick is Trick.BURSTS and away == 1 and view.strikes:
        # It may come, hit, and be burst by another's attack.
        return (blows + numbers.BURST_TIMES) * monster.damage
    return max(blows, burst) * monster.damage


def strike_in_the_way(view: View, command: Command) -> Strike | None:
    """One that would land where the command leaves you."""
    takes_time = Move | Fire | Activate | Wait | PickUp | Place | Wear
    if not isinstance(command, takes_time) or _takes_no_time(view, command):
        return None
    return next(iter(_landing_on(view, _plan(view, command))), None)


def seal_in_the_way(view: View, command: Command) -> Door | None:
    """A vault or a gate that the command would open."""
    to = _plan(view, command).lands if view.figures.speed else None
    return next((door for door in view.doors if door.at == to and door.is_sealed), None)


def trap_in_the_way(view: View, command: Command) -> Trap | None:
    """A known one that the command would step on."""
    to = _plan(view, command).lands
    if to == view.you.at or not view.figures.speed:
        return None
    return next((trap for trap in view.traps if trap.at == to), None)


def turns_at_a_crawl(view: View, command: Command) -> int | None:
    """About how long the command would take, if your load makes it dangerously slow."""
    speed = view.figures.speed
    is_timed = isinstance(command, Move | Fire | Activate | Descend | Ascend)
    if 0 < speed < _CRAWL and is_timed and not _takes_no_time(view, command):
        return round(ticks_at(speed) / numbers.TURN)
    return None
