"""The source of slime: how each of its parts answers a blow, and how it buds and grows back."""

from ..map.grid import UNKNOWN, orthogonals, tile
from ..rng import Rng
from .building.stock import a_slime, an_item
from .deaths import kill
from .events import Deed
from .items import Kind, Part, Sequence
from .state import Pickup, Slime, Turn


def wants(part: Slime) -> str:
    """What it asks of the next blow, in a few words."""
    match part.part:
        case Part.CROWN:
            return f"more than {part.last}" if part.last else "rising blows"
        case Part.VALVE:
            return "even" if part.last % 2 else "odd"
        case Part.LOBE:
            return "kill it now" if part.regrowth else "kill both"
        case Part.MAW:
            return "a riposte or a grate"
        case Part.HEART:
            return f"exactly {part.hp}"
    return "any blow"


def wound_a_part(turn: Turn, part: Slime, damage: int, is_riposte: bool) -> None:
    name = f"The {part.name}"
    if part.part is Part.CROWN and damage <= part.last:
        turn.tell(Deed.HEALED, f"{name} wanted {wants(part)}, and heals to {part.full}.")
        part.hp, part.last = part.full, 0
        return
    if part.part is Part.VALVE and damage % 2 == part.last % 2:
        turn.tell(Deed.IGNORED, f"{name} ignores it, and wants an {wants(part)} blow.")
        return
    if part.part is Part.MAW and not is_riposte:
        damage = 1
    if damage == part.hp or (damage > part.hp and part.part is not Part.HEART):
        kill(turn, part)
        return
    part.hp, part.last = abs(part.hp - damage), damage
    if part.part in (Part.CROWN, Part.VALVE):
        part.next = ""
        turn.tell(Deed.STAGGERED, f"{name} staggers, with {part.hp} left.")
    elif part.part is Part.HEART:
        sequences = turn.sewer.sequences
        sequences[Sequence.ATTACK] = sequences[Sequence.ATTACK][::-1]
        turn.tell(Deed.REVERSED, f"{name} has {part.hp} left, and reverses your attacks.")
    else:
        turn.tell(Deed.WOUNDED, f"{name} has {part.hp} left.")


def regrow(turn: Turn, lobe: Slime) -> None:
    """Whatever stands in the twin's cell holds it back."""
    assert lobe.regrowth is not None
    sewer, (at, due) = turn.sewer, lobe.regrowth
    if sewer.turn > due and sewer.is_free(at):
        lobe.regrowth = None
        sewer.add_slime(Kind.SOURCE, at, lobe.full, Part.LOBE)
        turn.tell(Deed.REGREW, "The other lobe grows back.")


def bud(turn: Turn, source: Slime) -> None:
    sewer, floor = turn.sewer, turn.sewer.here
    rooms = list(filter(sewer.suits_a_slime, orthogonals(source.at)))
    if not rooms:
        return
    fate = Rng(sewer.turn * 1000 + source.id).split()  # and not chance, so it can be foreseen
    at = fate.choice(rooms)
    kind, hp = a_slime(fate, sewer.depth)
    sewer.add_slime(kind, at, hp)
    # Without this, a soldier who ran out of attacks could neither win nor leave.
    known = [one for one in floor.pickups if tile(floor.known, one.at) != UNKNOWN]
    is_taken = at in [one.at for one in floor.pickups] + [one.at for one in floor.lockers]
    if not is_taken and not any(one.item.sequence is Sequence.ATTACK for one in known):
        floor.pickups.append(Pickup(at, an_item(fate, Sequence.ATTACK, sewer.depth)))
    if at in sewer.sight:
        turn.tell(Deed.BUDDED, f"The {source.name} buds {kind.one}.")
