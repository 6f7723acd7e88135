"""Danger as you know it, from views alone."""

from ..map.grid import WALL, Pos, distance, step, tile
from ..text import with_article
from . import numbers
from .commands import Ascend, Buy, Command, Descend, Drop, Fire, Move, Resign, Sell
from .forms import Trick
from .state import Monster, Trap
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
    known = {monster.id for monster in before.monsters}
    seen = (monster.form for monster in after.monsters if monster.id not in known)
    return next((f"you see {with_article(form)}" for form in seen), None)


def deadly_round(view: View, command: Command | None) -> str | None:
    """By the monsters in sight, if each blow is at its hardest and nothing stops any of it."""
    you, speed = view.you, view.figures.speed
    at, turns, trap = you.at, 1, 0
    if isinstance(command, Descend | Ascend | Drop | Buy | Sell | Resign):
        return None  # Nothing follows you off a level, and the rest take no time.
    if speed and (command is None or isinstance(command, Move | Fire)):
        turns = -(-ticks_at(speed) // numbers.TURN)
    if isinstance(command, Move):
        to = step(at, command.dir)
        if tile(view.map, to) != WALL and not view.monster_at(to):
            # A hidden trap never kills, but it may leave you too weak for the blow that follows.
            at, trap = to, you.max_integrity // _WORST_TRAP
    blows = sum(_most_from(monster, at, turns) for monster in view.monsters)
    return f"up to {blows + trap} damage" if blows and blows + trap >= you.integrity else None


def _most_from(monster: Monster, you: Pos, turns: int) -> int:
    """As if nothing stood in its way."""
    away, trick, is_loaded = distance(monster.at, you), monster.traits.trick, monster.loaded
    burst = 2 if trick is Trick.BURSTS and away == 1 else 0
    blows = 0
    for _ in range((monster.pace + turns * monster.traits.speed) // _MOVE):
        if away == 1:
            blows += 1
        elif trick is Trick.SHOOTS and is_loaded and away <= numbers.SHOT_REACH:
            blows, is_loaded = blows + 1, False
        else:
            away, is_loaded = away - 1, True
    return max(blows, burst) * monster.damage


def trap_in_the_way(view: View, command: Command) -> Trap | None:
    """A known one that the command would step on."""
    if not (isinstance(command, Move) and view.figures.speed):
        return None
    to = step(view.you.at, command.dir)
    return next((trap for trap in view.traps if trap.at == to and not view.monster_at(to)), None)


def turns_at_a_crawl(view: View, command: Command) -> int | None:
    """About how long the command would take, if your load makes it dangerously slow."""
    speed = view.figures.speed
    if 0 < speed < _CRAWL and isinstance(command, Move | Fire | Descend | Ascend):
        return round(ticks_at(speed) / numbers.TURN)
    return None
