"""What there is to say of each thing. Examining, describing and a large panel all say it."""

from collections.abc import Iterator
from typing import NamedTuple

from ....rules.contract import Refused
from ....rules.map.grid import Pos, crow_flight
from ....rules.slime99 import (
    Effect,
    Item,
    Locker,
    Meta,
    Operation,
    Part,
    Pickup,
    Slime,
    UseMeta,
    View,
    numbers,
)
from ....rules.slime99.ground import CURRENTS, LORE, ahead
from ....rules.slime99.prophecy import answer_to_a_blow
from ....rules.slime99.sequences import hindrance, rearranged
from ....rules.slime99.source import wants
from ....rules.slime99.state import BUD
from ....rules.text import counted, listed, sentence_case
from .glyphs import Cell, ground_cell, locker_cell, pickup_cell, slime_cell

WAYS = {"n": "north", "e": "east", "s": "south", "w": "west"}


class Note(NamedTuple):
    cell: Cell
    name: str
    words: str


def slimes_by_nearness(view: View) -> list[Slime]:
    return sorted(view.slimes, key=lambda slime: crow_flight(slime.at, view.at))


def plan_of(slime: Slime, you: Pos) -> str:
    if slime.stuck:
        return f"It is stuck for {counted(slime.stuck + 1, 'turn')}."
    if ahead(slime.at, slime.next) == you:
        return "It will strike the cell that you are on."
    deed = (
        f"go {WAYS[slime.next]}" if slime.next in WAYS else "bud" if slime.next == BUD else "rest"
    )
    return f"It will {deed}."


def slime_note(view: View, slime: Slime, with_rule: bool = True) -> Note:
    words = [slime.rule] if with_rule else []
    if slime.part in (Part.CROWN, Part.VALVE, Part.HEART):
        words.append(f"It wants {wants(slime)}.")
    if slime.at in view.sight and (answer := answer_to_a_blow(view, slime)):
        effect = answer.text.replace(f"The {slime.name}", "it", 1)
        words.append(f"Against your {view.attack[0]}, {effect}")
    name = sentence_case(f"{slime.name}, {slime.hp} health")
    return Note(slime_cell(slime, view.at), name, " ".join(words))


def pickup_note(pickup: Pickup) -> Note:
    item, spoils = pickup.item, " Taking it spoils the rest of its kit." if pickup.lot else ""
    return Note(
        pickup_cell(item), f"{item.sequence.capitalize()} pickup, {item}", item.does + spoils
    )


def locker_note(view: View, locker: Locker) -> Note:
    items, mark = view.refill_from(locker), numbers.REFILL[locker.sequence]
    gift = f"Now it would give {listed(map(str, items))}." if items else "You hold too many now."
    words = f"It opens once, and fills the sequence up to {mark}. {gift}"
    held = view.sequences[locker.sequence]
    if items and (stale := len(held) - len(locker.spares(held, view.floor))):
        words += f" It would throw out {counted(stale, 'stale attack')}."
    if (crit := Item(Effect.CRIT)) in locker.items and crit not in items:
        words += f" Hold {mark - 1 - locker.items.index(crit)} or fewer, and you get a crit."
    name = f"{locker.sequence.capitalize()} locker"
    return Note(locker_cell(locker.sequence, len(items)), name, words)


def ground_note(symbol: str, with_way: bool = False) -> Note:
    name, to_slimes, to_you = LORE[symbol]
    way = f", flowing {WAYS[CURRENTS[symbol]]}" if with_way and symbol in CURRENTS else ""
    return Note(ground_cell(symbol), name.capitalize() + way, f"{to_slimes} {to_you}")


def notes_at(view: View, at: Pos) -> Iterator[Note]:
    for slime in view.known_slimes:
        if slime.at == at:
            note = slime_note(view, slime)
            yield note._replace(words=f"{plan_of(slime, view.at)} {note.words}")
    if pickup := view.pickup_at(at):
        yield pickup_note(pickup)
    if locker := view.locker_at(at):
        yield locker_note(view, locker)
    if (ground := view.ground_at(at)) in LORE:
        yield ground_note(ground, with_way=True)


def can_use(meta: Meta, view: View) -> bool:
    return not (meta.cooldown or hindrance(meta, view.sequences[meta.sequence]))


def result_of(meta: Meta, view: View) -> str:
    """The sequence that it would leave. Raises `Refused`."""
    held = view.sequences[meta.sequence]
    if why := hindrance(meta, held):
        raise Refused(why)
    if meta.operation is Operation.SHUFFLE:
        return "as chance decides"
    return ", ".join(map(str, rearranged(held, meta.operation, meta.sequence))) or "none left"


def use_of(meta: Meta) -> UseMeta:
    return UseMeta(meta.operation, meta.sequence)
