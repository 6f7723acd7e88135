"""What the monsters on your level do with a turn. The other levels stand still."""

from ..map.grid import distance
from . import numbers
from .combat import hurt, roll
from .events import Deed
from .forms import Trick
from .levels import a_form
from .state import Monster, Turn

_MOVE = 100
_HOWL_STEPS = 18


def take_turns(turn: Turn) -> None:
    dungeon = turn.dungeon
    for monster in dungeon.here.monsters:
        if monster.traits.trick is Trick.MENDS:
            mended = monster.integrity + 1 + monster.max_integrity // 25
            monster.integrity = min(mended, monster.max_integrity)
        if not monster.tracking:
            _listen(turn, monster)
            continue
        monster.pace += monster.traits.speed
        while monster.pace >= _MOVE and dungeon.outcome is None:
            monster.pace -= _MOVE
            _hunt(turn, monster)
    dungeon.here.turns += 1
    if dungeon.wanderers and dungeon.here.turns % numbers.WANDERER_TURNS == 0:
        _wander_in(turn)


def _listen(turn: Turn, monster: Monster) -> None:
    level, you = turn.dungeon.here, turn.you
    if distance(monster.at, you.at) > numbers.HEARING:
        return
    steps = level.terrain.steps_to(you.at)
    monster.tracking = steps.at(monster.at, numbers.HEARING) is not None
    if monster.tracking and monster.traits.trick is Trick.HOWLS:
        turn.tell(Deed.HOWLED, "A howl rings down the corridors.")
        for other in level.monsters:
            other.tracking = other.tracking or steps.at(other.at, _HOWL_STEPS) is not None


def _hunt(turn: Turn, monster: Monster) -> None:
    dungeon, you = turn.dungeon, turn.you
    away = distance(monster.at, you.at)
    can_shoot = monster.traits.trick is Trick.SHOOTS and away <= numbers.SHOT_REACH
    if away == 1:
        _attack(turn, monster)
    elif can_shoot and monster.loaded and monster.at in dungeon.sight:  # never out of the dark
        monster.loaded = False
        hurt(turn, roll(turn.rng, monster.damage), monster.form, "shoots")
    else:
        monster.loaded = True
        steps = dungeon.here.terrain.steps_to(you.at)
        ways = (*steps.ways(monster.at), *steps.sidesteps(monster.at))
        monster.at = next((at for at in ways if not dungeon.here.monster_at(at)), monster.at)


def _attack(turn: Turn, monster: Monster) -> None:
    you, trick = turn.you, monster.traits.trick
    hurt(turn, roll(turn.rng, monster.damage), monster.form, "hits", trick)
    if turn.dungeon.outcome is not None:
        return
    if trick is Trick.DRAINS and (drained := min(you.energy, 4 + monster.strength)):
        you.energy -= drained
        turn.tell(Deed.DRAINED, f"It drains {drained} energy.")
    elif trick is Trick.STEALS and (stolen := -(-you.bits // 5)):
        you.bits -= stolen
        monster.bits += stolen
        turn.tell(Deed.ROBBED, f"It steals {stolen} of your bits.")


def _wander_in(turn: Turn) -> None:
    dungeon, level = turn.dungeon, turn.dungeon.here
    at = turn.rng.choice(level.terrain.haunts(turn.you.at))
    is_far = distance(at, turn.you.at) > numbers.MOST_SIGHT
    if is_far and not level.monster_at(at) and len(level.monsters) < numbers.MOST_MONSTERS:
        form = a_form(turn.rng, dungeon.depth)
        level.monsters.append(dungeon.spawn(form, at, turn.you.level + dungeon.depth))
        level.monsters[-1].tracking = True
