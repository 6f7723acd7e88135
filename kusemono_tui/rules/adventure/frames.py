"""A view as a replay keeps it. Gear stands apart, so that a step stores it only on a change."""

from msgspec import structs

from ..contract import BadState, Frame
from ..formats.stored import converted
from .soundness import is_sound
from .view import View


def to_frame(view: View) -> Frame:
    party = [structs.asdict(member) for member in view.party]
    gear = {f"gear {index}": member.pop("worn") for index, member in enumerate(party)}
    return structs.asdict(view) | gear | {"party": party, "kills": view.tally.kills}


def from_frame(frame: Frame) -> View:
    party = frame.get("party")
    if not isinstance(party, list) or not all(isinstance(member, dict) for member in party):
        raise BadState("it is damaged (a frame has no party)")
    party = [member | {"worn": frame.get(f"gear {index}")} for index, member in enumerate(party)]
    return converted(frame | {"party": party}, View, is_sound)
