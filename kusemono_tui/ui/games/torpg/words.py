"""Monsters, attacks and places in words, for examining, describing and the side bar."""

from ....rules.map.grid import Pos
from ....rules.text import counted, sentence_case, with_article
from ....rules.torpg.actives.aiming import Hit
from ....rules.torpg.aids.targets import blow_on, moves_before, strikes_on, volley_on
from ....rules.torpg.state import Door, Monster, Strike
from ....rules.torpg.traps import EFFECTS
from ....rules.torpg.view import View


def span_of(least: int, most: int) -> str:
    return f"{least}-{most}" if least < most else str(most)


def state_of(view: View, monster: Monster) -> str:
    """In a few words, if it is doing anything but hunt you."""
    if strike := next((one for one in view.strikes if one.by == monster.id), None):
        moves = moves_before(view, strike)
        return f"{strike.pattern} {'next' if moves == 1 else f'in {moves}'}: {strike.damage}"
    return f"dazed {counted(monster.dazed, 'turn')}" if monster.dazed else ""


def monster_facts(view: View, monster: Monster) -> str:
    traits, shot, state = monster.traits, volley_on(view, monster), state_of(view, monster)
    facts = [
        f"Int {monster.integrity}/{monster.max_integrity}, damage up to {monster.damage}, "
        f"armour {monster.armour}, speed {traits.speed / 100:.1f}.",
        f"Your blow does {span_of(*blow_on(view, monster))}"
        + (f", and your shot {span_of(*shot)}." if shot else "."),
        f"{sentence_case(state)}." if state else "",
        traits.trick,
    ]
    if traits.is_boss:
        phase = traits.phases[monster.phase]
        facts.append(f"{phase.name}, {monster.phase + 1} of {len(traits.phases)}: {phase.advice}")
    return " ".join(filter(None, facts))


def strike_in_words(view: View, strike: Strike) -> str:
    moves = moves_before(view, strike)
    when = "next" if moves == 1 else f"in {moves} moves"
    return f"The {strike.form}'s {strike.pattern} lands here {when}: up to {strike.damage}."


def hit_in_words(hit: Hit) -> str:
    left = hit.monster.integrity
    end = " (kills)" if hit.least >= left else " (may kill)" if hit.most >= left else ""
    return f"{hit.monster.form} {span_of(hit.least, hit.most)}{end}"


def door_in_words(door: Door) -> str:
    if door.is_open:
        return f"An open {door.kind}."
    return door.sign or f"A shut {door.kind}. Walk into it to open it."


def place_facts(view: View, at: Pos) -> list[str]:
    """A sentence or two for each thing there that is neither a monster nor a module."""
    return [
        *(strike_in_words(view, strike) for strike in strikes_on(view, at)),
        *(
            f"{sentence_case(with_article(t.kind))}. {EFFECTS[t.kind]}"
            for t in view.traps
            if t.at == at
        ),
        *(door_in_words(door) for door in view.doors if door.at == at),
        *(f"{sentence_case(one.kind)}. {one.kind.does}" for one in view.ground if one.at == at),
        *(f"{pile.bits} bits." for pile in view.piles if pile.at == at),
    ]
