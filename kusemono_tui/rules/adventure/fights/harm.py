"""Healing, saving throws and effects, and wounds to the party."""

from msgspec.structs import replace

from ...rng import Rng
from ...text import with_article
from .. import numbers
from ..amounts import exact
from ..events import Deed
from ..party import YOU, Adventurer
from ..state import Monster, Turn
from ..tables.effects import ASLEEP, STEADIED, STUNNED, Timed, has, without
from ..tables.items import ARMOUR
from ..tables.perks import Perk
from ..tables.ploys import Intent, Ploy
from .estimates import Fighter, is_alone

STEADY_MINUTES = 3


def wounding(who: Adventurer) -> Deed:
    return Deed.HURT if who.id == YOU else Deed.ALLY_HURT


def is_helpless(who: Fighter) -> bool:
    return has(who.effects, STUNNED, ASLEEP)


def saves(rng: Rng, bonus: int, needed: int) -> bool:
    """Nobody is sure either way: 1 and 2 always fail, and 19 and 20 always save."""
    roll = rng.between(1, 20)
    return roll > 18 or (roll > 2 and roll + bonus >= needed)


def heal(who: Fighter, amount: int) -> int:
    """Return how much it restored."""
    most = who.max_health if isinstance(who, Monster) else who.sheet.max_health
    gain = max(0, min(amount, most - who.health)) if who.health else 0
    who.health += gain
    return gain


def tend(turn: Turn, who: Adventurer, amount: int) -> None:
    """Heal them, and say so in the log and in the round's table."""
    gain = heal(who, amount)
    turn.tell(Deed.HEALED, f"{who.does('regain')} {exact(gain)}.")
    turn.report.add(who.label, -gain)


def worst_hurt(party: list[Adventurer]) -> Adventurer:
    return min(party, key=lambda one: 100 * one.health // one.sheet.max_health)


def afflict(who: Fighter, effect: Timed) -> bool:
    """Nobody loses one turn after another to this."""
    if effect.name in (STUNNED, ASLEEP):
        if has(who.effects, STEADIED):
            return False
        effect = replace(effect, minutes=1) if effect.name == STUNNED else effect
        who.effects += (Timed(STEADIED, effect.minutes + STEADY_MINUTES),)
        if isinstance(who, Monster):
            who.intent = Intent(Ploy.PAUSE)
    who.effects = (*without(who.effects, effect.name), effect)
    return True


def hex_monster(turn: Turn, monster: Monster, effect: Timed) -> bool:
    """A boss soon shakes off anything."""
    if monster.title and not effect.condition.bleeds:
        effect = replace(effect, minutes=min(effect.minutes, numbers.BOSS_EFFECT_MINUTES))
    is_new = not has(monster.effects, effect.name)
    if not (monster.health and afflict(monster, effect)):
        return False
    if is_new:
        turn.tell(Deed.BLESSED, f"{monster.called} is {effect.name}.")
        turn.report.add(monster.label, note=effect.name)
    return True


def softened(turn: Turn, who: Adventurer, damage: int) -> int:
    """What their perks leave of a monster's blow."""
    if is_alone(turn.world):
        damage = damage * 100 // (100 + who.perk(Perk.LONER))
    absorbed = min(who.mana, damage * who.perk(Perk.MANA_SHIELD) // 100)
    who.mana -= absorbed
    return damage - absorbed


def hurt(turn: Turn, who: Adventurer, damage: int, by: Monster | str) -> None:
    who.health = max(0, who.health - damage)
    turn.report.add(who.label, damage)
    if who.health or _stands_fast(turn, who):
        return
    who.effects = ()
    turn.report.note(who.does("die"))
    if who.id == YOU:
        turn.killer = by if isinstance(by, str) else by.title or with_article(by.kind)
    else:
        turn.tell(Deed.FELL, f"{who.name} falls dead.")


def _stands_fast(turn: Turn, who: Adventurer) -> bool:
    world = turn.world
    if not who.perk(Perk.LAST_STAND) or who.wait_for(Perk.LAST_STAND, world.minutes):
        return False
    who.health = who.sheet.max_health // 5 + 1
    who.ready_at = who.ready_at | {Perk.LAST_STAND.value: world.minutes + numbers.COOLDOWN}
    turn.tell(Deed.BLESSED, f"{who.does('refuse')} to fall.")
    turn.report.note("last stand")
    return True


def wear_armour(rng: Rng, who: Adventurer, points: int) -> None:
    if pieces := [item for item in who.worn if item.kind in ARMOUR]:
        piece = rng.choice(pieces)
        worn = replace(piece, wear=min(100, piece.wear + points))
        who.worn = tuple(worn if item is piece else item for item in who.worn)


def add_wear(who: Adventurer, points: int) -> None:
    """To every piece of armour. Negative points mend it."""
    who.worn = tuple(
        replace(item, wear=max(0, min(100, item.wear + points))) if item.kind in ARMOUR else item
        for item in who.worn
    )


def refresh_skills(who: Adventurer) -> None:
    if who.ready_at:
        who.ready_at = {name: at for name, at in who.ready_at.items() if name == Perk.LAST_STAND}
