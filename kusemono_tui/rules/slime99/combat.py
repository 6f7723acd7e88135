"""Your attacks, the slimes' blows, and how each kind of slime answers a wound."""

from ..contract import Outcome, Refused
from ..map.grid import Pos, distance, neighbours, orthogonals
from ..map.terrain import terrain_of
from .events import Deed
from .items import Effect, Kind, Operation, Sequence
from .sequences import cool_down, operate, spend
from .state import Sewer, Slime, Turn


def attack(turn: Turn, slime: Slime) -> None:
    sewer = turn.sewer
    if not sewer.sequences[Sequence.ATTACK]:
        raise Refused("You are out of stamina, and can't attack.")
    item = spend(sewer, Sequence.ATTACK)
    turn.tell(item.effect, f"{str(item).capitalize()}.")
    if item.effect is Effect.CRIT:
        _kill(turn, slime)
        return
    victims = [slime] if item.effect is Effect.HIT else []
    if item.effect is Effect.CLEAVE:
        victims = [other for other in sewer.here.slimes if distance(other.at, sewer.at) == 1]
    elif item.effect is Effect.SKEWER:
        behind, at = sewer.at, slime.at
        while at in turn.seen and (victim := sewer.here.slime_at(at)):
            victims.append(victim)
            behind, at = at, _beyond(behind, at)
    for victim in victims:
        if sewer.outcome is None:
            wound(turn, victim, item.n)


def take_blow(turn: Turn, slime: Slime) -> None:
    sewer = turn.sewer
    item = spend(sewer, Sequence.HEALTH)
    turn.tell(item.effect, f"The {slime.kind} strikes: {item}.")
    if item.effect is Effect.DEATH:
        sewer.end(Outcome.DIED, f"Dissolved by {slime.kind.one}")
    elif item.effect is Effect.RIPOSTE:
        wound(turn, slime, item.n)
    elif item.effect is Effect.COOLDOWN:
        cool_down(sewer)
    elif item.effect is Effect.PARRY:
        back = _beyond(sewer.at, slime.at)
        if slime.kind is not Kind.SOURCE and turn.has_room(back):
            slime.at = back


def wound(turn: Turn, slime: Slime, damage: int) -> None:
    sewer, kind, name = turn.sewer, slime.kind, f"The {slime.kind}"
    exact = kind in (Kind.BOUNCER, Kind.EXACTER)
    if damage == slime.hp or (damage > slime.hp and not exact):
        _kill(turn, slime)
        return
    if kind is Kind.EXACTER:
        turn.tell(Deed.IGNORED, f"{name} ignores it.")
        return
    bounced, slime.hp = damage > slime.hp, abs(slime.hp - damage)
    if bounced:
        turn.tell(Deed.BOUNCED, f"{name} bounces to {slime.hp}.")
    elif kind is Kind.DIVIDER and slime.hp > 1 and (room := _room_beside(turn, slime.at)):
        half = slime.hp // 2
        slime.hp -= half
        sewer.add_slime(kind, room, half)
        turn.tell(Deed.SPLIT, f"{name} splits into {slime.hp} and {half}.")
    elif kind is Kind.SWAPPER:
        sewer.at, slime.at = slime.at, sewer.at
        turn.tell(Deed.SWAPPED, f"{name}, on {slime.hp}, swaps with you.")
    elif kind is Kind.MIXER:
        operate(sewer, Operation.SHUFFLE, mixed := sewer.rng.choice(list(Sequence)))
        turn.tell(Deed.MIXED, f"{name}, on {slime.hp}, shuffles a sequence.")
        turn.tell(Deed.MIXED, f"It is your {mixed}.")  # apart, since it can't be foreseen
    elif kind is Kind.JUMPER:
        slime.at, slime.next = anywhere(sewer) or slime.at, ""
        turn.tell(Deed.JUMPED, f"{name}, on {slime.hp}, teleports.")
    else:
        turn.tell(Deed.WOUNDED, f"{name} is on {slime.hp}.")


def anywhere(sewer: Sewer) -> Pos | None:
    taken = {sewer.at, *(slime.at for slime in sewer.here.slimes)}
    free, luck = sorted(terrain_of(sewer.here.rows).open - taken), sewer.rng.split()
    return luck.choice(free) if free else None


def _kill(turn: Turn, slime: Slime) -> None:
    sewer = turn.sewer
    sewer.here.slimes.remove(slime)
    sewer.kills += 1
    turn.tell(Deed.KILLED, f"The {slime.kind} dies.")
    if slime.kind is Kind.SOURCE:
        sewer.end(Outcome.WON, "Destroyed the source")
        turn.tell(Deed.WON, "The city is saved. You win!")


def _beyond(start: Pos, at: Pos) -> Pos:
    return 2 * at[0] - start[0], 2 * at[1] - start[1]


def _room_beside(turn: Turn, at: Pos) -> Pos | None:
    return next(filter(turn.has_room, (*orthogonals(at), *neighbours(at))), None)
