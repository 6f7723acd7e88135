"""Your attacks, the slimes' blows, and how each kind of slime answers a wound."""

from ..contract import Outcome, Refused
from ..map.grid import Pos, distance, neighbours, orthogonals
from .deaths import kill
from .events import Deed
from .items import Effect, Kind, Operation, Sequence
from .sequences import cool_down, operate, spend
from .shoving import shove
from .source import wound_a_part
from .state import Sewer, Slime, Turn

_ATTACKS = {
    Effect.MISS: "You miss.",
    Effect.HIT: "You hit for {n}.",
    Effect.CLEAVE: "You cleave for {n}.",
    Effect.SKEWER: "You skewer for {n}.",
    Effect.CRIT: "You land a crit.",
}
_DEFENCES = {
    Effect.DEATH: "you die",
    Effect.DODGE: "you dodge",
    Effect.PARRY: "you parry",
    Effect.RIPOSTE: "you riposte for {n}",
    Effect.COOLDOWN: "your cooldowns fall",
}


def attack(turn: Turn, slime: Slime) -> None:
    sewer = turn.sewer
    if not sewer.sequences[Sequence.ATTACK]:
        raise Refused("You are out of stamina, and can't attack.")
    item = spend(sewer, Sequence.ATTACK)
    turn.tell(item.effect, _ATTACKS[item.effect].format(n=item.n))
    if item.effect is Effect.CRIT:
        kill(turn, slime)
        return
    victims = [slime] if item.effect is Effect.HIT else []
    if item.effect is Effect.CLEAVE:
        victims = [other for other in sewer.here.slimes if distance(other.at, sewer.at) == 1]
    elif item.effect is Effect.SKEWER:
        behind, at = sewer.at, slime.at
        while (victim := sewer.here.slime_at(at)) and at in turn.seen:
            victims.append(victim)
            behind, at = at, _beyond(behind, at)
    for victim in victims:
        if sewer.outcome is None:
            wound(turn, victim, item.n)


def take_blow(turn: Turn, slime: Slime) -> None:
    sewer = turn.sewer
    item = spend(sewer, Sequence.HEALTH)
    turn.tell(item.effect, f"The {slime.name} strikes: {_DEFENCES[item.effect].format(n=item.n)}.")
    if item.effect is Effect.DEATH:
        sewer.end(Outcome.DIED, f"Dissolved by {slime.one}")
    elif item.effect is Effect.RIPOSTE:
        wound(turn, slime, item.n, is_riposte=True)
    elif item.effect is Effect.COOLDOWN:
        cool_down(turn)
    elif item.effect is Effect.PARRY:
        back = _beyond(sewer.at, slime.at)
        if not slime.is_rooted and turn.has_room(back):
            shove(turn, slime, back)


def wound(turn: Turn, slime: Slime, damage: int, is_riposte: bool = False) -> None:
    sewer, kind, name = turn.sewer, slime.kind, f"The {slime.kind}"
    if slime.part:
        wound_a_part(turn, slime, damage, is_riposte)
        return
    exact = kind in (Kind.BOUNCER, Kind.EXACTER)
    if damage == slime.hp or (damage > slime.hp and not exact):
        kill(turn, slime)
        return
    if kind is Kind.EXACTER:
        turn.tell(Deed.IGNORED, f"{name} ignores all but {slime.hp}.")
        return
    bounced, slime.hp = damage > slime.hp, abs(slime.hp - damage)
    if bounced:
        turn.tell(Deed.BOUNCED, f"{name} bounces back to {slime.hp}.")
    elif kind is Kind.DIVIDER and slime.hp > 1 and (room := _room_beside(turn, slime.at)):
        half = slime.hp // 2
        slime.hp -= half
        sewer.add_slime(kind, room, half)
        turn.tell(Deed.SPLIT, f"{name} splits into {slime.hp} and {half}.")
    elif kind is Kind.SWAPPER:
        turn.tell(Deed.SWAPPED, f"{name} has {slime.hp} left, and swaps with you.")
        yours, sewer.at = sewer.at, slime.at
        shove(turn, slime, yours)
    elif kind is Kind.MIXER:
        operate(sewer, Operation.SHUFFLE, mixed := sewer.rng.choice(list(Sequence)))
        turn.tell(Deed.MIXED, f"{name} has {slime.hp} left, and shuffles a sequence.")
        turn.tell(Deed.MIXED, f"It is your {mixed}.")  # apart, since it can't be foreseen
    elif kind is Kind.JUMPER:
        slime.at, slime.next, slime.stuck = anywhere(sewer) or slime.at, "", 0
        turn.tell(Deed.JUMPED, f"{name} has {slime.hp} left, and teleports.")
    else:
        turn.tell(Deed.WOUNDED, f"{name} has {slime.hp} left.")


def anywhere(sewer: Sewer) -> Pos | None:
    """A free cell that is neither grate nor sludge."""
    floor, luck = sewer.here, sewer.rng.split()
    taken = {sewer.at, *(slime.at for slime in floor.slimes)}
    free = [at for at in floor.haunt.firm if at not in taken]
    return luck.choice(free) if free else None


def _beyond(start: Pos, at: Pos) -> Pos:
    return 2 * at[0] - start[0], 2 * at[1] - start[1]


def _room_beside(turn: Turn, at: Pos) -> Pos | None:
    rooms = filter(turn.sewer.suits_a_slime, (*orthogonals(at), *neighbours(at)))
    return next((room for room in rooms if room in turn.seen), None)
