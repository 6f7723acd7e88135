"""A slime's death, and what follows from it if it was a part of the source."""

from ..contract import Outcome
from ..map.grid import crow_flight
from .events import Deed
from .items import Kind, Part
from .state import Slime, Turn


def kill(turn: Turn, slime: Slime, deed: Deed = Deed.KILLED, how: str = "dies") -> None:
    sewer = turn.sewer
    sewer.here.slimes.remove(slime)
    sewer.kills += 1
    slime.next = ""
    turn.tell(deed, f"The {slime.name} {how}.")
    if slime.kind is not Kind.SOURCE:
        return
    # The maw need not die, since a soldier may have nothing left that hurts it.
    others = [other for other in sewer.here.slimes if other.part and other.is_rooted]
    if slime.part is None or not (others or sewer.here.heart):
        sewer.end(Outcome.WON, "Destroyed the source")
        turn.tell(Deed.WON, "The city is saved. You win!")
    elif not others:
        _raise_the_heart(turn, slime)
    elif slime.part is Part.LOBE:
        twins = (other for other in others if other.part is Part.LOBE and not other.regrowth)
        if twin := next(twins, None):
            twin.regrowth = (slime.at, sewer.turn + 1)


def _raise_the_heart(turn: Turn, last: Slime) -> None:
    """In its own cell, or else the nearest that you see."""
    sewer, heart = turn.sewer, turn.sewer.here.heart
    assert heart is not None
    free = filter(sewer.suits_a_slime, [heart.at, *sorted(turn.seen)])
    at = min(free, key=lambda at: crow_flight(at, heart.at), default=last.at)
    sewer.here.heart = None
    sewer.add_slime(Kind.SOURCE, at, heart.hp, Part.HEART)
    turn.tell(Deed.ROSE, "The sewer shudders, and the heart rises!")
