"""The party's attacks, and the landing of any damage that the party does."""

from collections.abc import Collection

from ...contract import Refused
from ..amounts import WHOLE, Dice, exact
from ..events import Deed
from ..party import Adventurer, Sheet
from ..state import Monster, Turn, World
from ..tables.abilities import Ability
from ..tables.bonuses import Element
from ..tables.effects import RAGING, SLOWED, Timed, has
from ..tables.perks import Perk
from ..tables.ploys import Ploy
from .estimates import chance_to_hit, landing, one_hit, resisted, shelter
from .harm import heal, hex_monster, hurt, wounding
from .threats import can_be_choked, can_be_stopped
from .wounds import stop, wound

_RAGE_LIFESTEAL = 5
_SHELTERS = {Ploy.PARRY: "parried", Ploy.COVER: "covered", None: ""}


def target_in(world: World) -> Monster | None:
    """The one that you chose, or else the first."""
    monsters = world.monsters
    return next((one for one in monsters if one.id == world.target), next(iter(monsters), None))


def monster_named(world: World, id: int | None) -> Monster:
    found = (one for one in world.monsters if one.id == id)
    if monster := target_in(world) if id is None else next(found, None):
        return monster
    raise Refused("There is nothing here to fight." if id is None else "That monster isn't here.")


def in_the_open(world: World, who: Adventurer, first: Monster | None) -> Monster | None:
    """The first choice, unless it is dead, or sheltered when another isn't."""
    monsters = sorted(world.monsters, key=lambda one: one is not first)
    return min(monsters, key=lambda one: bool(shelter(world, who, one)), default=None)


def attack(turn: Turn, who: Adventurer, monster: Monster | None) -> None:
    """Attacks that are left over after a kill go to the next monster."""
    left = who.sheet.attacks
    while left and who.health and not turn.is_over and monster:
        left -= _flurry(turn, who, monster, left)
        monster = in_the_open(turn.world, who, monster)


def _flurry(turn: Turn, who: Adventurer, monster: Monster, most: int) -> int:
    """Return how many attacks it took."""
    sheet, rng, chance = who.sheet, turn.rng, chance_to_hit(who.sheet, monster)
    share = landing(turn.world, who, monster, WHOLE, sheet.elements)
    tries = hits = criticals = damage = 0
    while tries < most and damage * share // WHOLE < monster.health:
        tries += 1
        if rng.percent(chance):
            rolled, is_critical = roll_a_hit(turn, sheet, monster)
            damage, hits, criticals = damage + rolled, hits + 1, criticals + is_critical
    verb = "shoot" if sheet.is_ranged else "hit"
    turn.report.begin(who.label, f"{verb} x{hits}" if hits > 1 else verb if hits else "miss")
    if not hits:
        turn.tell(Deed.MISSED, f"{who.does('miss')} {monster.called}.")
        turn.report.add(monster.label)
        return tries
    how = f" {hits} times" if hits > 1 else " critically" if criticals else ""
    note = f" ({criticals} critical)" if criticals and hits > 1 else ""
    dealt = landing(turn.world, who, monster, damage, sheet.elements)
    turn.tell(Deed.HIT, f"{who.does(verb)} {monster.called}{how} for {exact(dealt)}{note}.")
    land_by_weapon(turn, who, monster, dealt, sheet.elements, criticals > 0)
    return tries


def roll_a_hit(turn: Turn, sheet: Sheet, monster: Monster) -> tuple[int, bool]:
    """Its damage, and whether it is critical."""
    rng = turn.rng
    elements = {element: Dice(number, 6).roll(rng) for element, number in sheet.elements.items()}
    damage = one_hit(sheet, monster, sheet.dice.roll(rng), elements)
    is_critical = rng.below(WHOLE) < sheet.critical_percent
    return damage * sheet.critical_damage_percent // WHOLE if is_critical else damage, is_critical


def land_by_weapon(
    turn: Turn,
    who: Adventurer,
    monster: Monster,
    dealt: int,
    elements: Collection[Element],
    is_critical: bool,
    on_all: bool = False,
) -> None:
    is_parried = shelter(turn.world, who, monster) is Ploy.PARRY
    if is_critical:
        turn.report.note("critical")
        if who.perk(Perk.STAGGER) and dealt < monster.health and can_be_stopped(monster):
            stop(turn, monster, who, "interrupt")
        if who.perk(Perk.CHILL) and dealt < monster.health:
            hex_monster(turn, monster, Timed(SLOWED, 2))
    land(turn, who, monster, dealt, elements, by_weapon=True, on_all=on_all)
    if not who.sheet.is_ranged:
        _pay_for_closeness(turn, who, monster, is_parried)


def land(
    turn: Turn,
    who: Adventurer,
    monster: Monster,
    dealt: int,
    elements: Collection[Element],
    by_weapon: bool,
    on_all: bool = False,
) -> None:
    """`dealt` has been through `landing`."""
    world, is_fatal = turn.world, dealt >= monster.health
    turn.report.note(_SHELTERS[shelter(world, who, monster, by_weapon, on_all)])
    if not is_fatal and can_be_choked(monster) and set(elements) & set(monster.species.banes):
        stop(turn, monster, who, "choke")
    thirst = who.perk(Perk.LIFESTEAL) + (_RAGE_LIFESTEAL if has(who.effects, RAGING) else 0)
    if gain := heal(who, min(dealt, monster.health) * thirst // 100):
        turn.report.note(f"drains +{exact(gain)}")
    others = [one for one in world.monsters if one is not monster]
    wound(turn, monster, dealt, who)
    if burn := dealt * who.perk(Perk.IGNITE) // 100:
        hex_monster(turn, monster, Timed("burning", 3, burn))
    splash = 0 if on_all else dealt * who.perk(Perk.SPLASH if by_weapon else Perk.CHAIN) // 100
    if splash and (others := [one for one in others if one.health]):
        turn.tell(Deed.HIT, f"The rest take {exact(splash)} each.")
        for other in others:
            wound(turn, other, splash, who)


def strike_back(turn: Turn, who: Adventurer, monster: Monster, percent: int, deed: str) -> None:
    """It never misses, and is too quick to be parried or to meet barbs."""
    if not (who.health and monster.health) or turn.is_over:
        return
    sheet = who.sheet
    damage = sum(roll_a_hit(turn, sheet, monster)[0] for _ in range(sheet.attacks))
    damage = max(1, damage * percent // 100)
    turn.report.begin(who.label, deed)
    turn.tell(Deed.HIT, f"{who.does('strike')} {monster.called} for {exact(damage)}.")
    wound(turn, monster, damage, who)


def _pay_for_closeness(turn: Turn, who: Adventurer, monster: Monster, is_parried: bool) -> None:
    costs = []
    if is_parried and monster.health:
        costs.append(("riposte", "parries, and strikes", monster.damage))
    if monster.can(Ability.EXPLODE) and not monster.health:
        costs.append(
            ("burst", "bursts over", resisted(who, monster.damage, monster.species.element))
        )
    elif monster.can(Ability.THORNS):
        costs.append(("barbs", "has barbs that prick", monster.damage // 3))
    for deed, how, damage in costs:
        if who.health and not turn.is_over:
            turn.tell(wounding(who), f"{monster.called} {how} {who.called} for {exact(damage)}.")
            with turn.report.aside(f"{deed} -{exact(damage)}"):
                hurt(turn, who, damage, monster)
