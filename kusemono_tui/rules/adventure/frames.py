"""A view as a replay keeps it, in a shape that changes little from one step to the next.

Gear stands apart, and a cooldown is given as the minute at which it ends, or 0.
"""

from msgspec import Struct, structs

from ..contract import BadState, Frame
from ..formats.stored import Count, converted
from .soundness import is_sound
from .view import View


class _Clocks(Struct):
    minutes: Count
    ready: dict[str, Count]


def to_frame(view: View) -> Frame:
    party = [structs.asdict(member) for member in view.party]
    gear = {f"gear {index}": member.pop("worn") for index, member in enumerate(party)}
    frame = structs.asdict(view) | gear | {"party": party, "kills": view.tally.kills}
    ready = {name: wait and view.minutes + wait for name, wait in view.cooldowns.items()}
    del frame["cooldowns"]
    return frame | {"ready": ready}


def from_frame(frame: Frame) -> View:
    party = frame.get("party")
    if not isinstance(party, list) or not all(isinstance(member, dict) for member in party):
        raise BadState("it is damaged (a frame has no party)")
    party = [member | {"worn": frame.get(f"gear {index}")} for index, member in enumerate(party)]
    if "ready" in frame:  # Format 1 has the cooldowns themselves.
        clocks = converted(frame, _Clocks, lambda clocks: True)
        waits = {name: max(0, ends - clocks.minutes) for name, ends in clocks.ready.items()}
        frame = frame | {"cooldowns": waits}
    return converted(frame | {"party": party}, View, is_sound)
