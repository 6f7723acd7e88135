"""What a blow leaves on the map: a flash for a moment, and a stain where a slime died."""

from ....rules.map.grid import Pos, crow_flight
from ....rules.slime99.view import View
from ...text.inks import Ink
from . import inks

Flash = dict[Pos, Ink]

FRAME_SECONDS = 0.09


def deaths(before: View, view: View) -> list[Pos]:
    """Of the slimes that are gone, the nearest are the ones that were killed."""
    left = {slime.id for slime in view.slimes}
    gone = [slime.at for slime in before.slimes if slime.id not in left]
    gone.sort(key=lambda at: crow_flight(at, before.at))
    return gone[: max(0, view.kills - before.kills)]


def flashes(before: View, view: View, is_struck: bool) -> list[Flash]:
    health = {slime.id: slime.hp for slime in before.slimes}
    wounded = [slime.at for slime in view.slimes if health.get(slime.id, slime.hp) != slime.hp]
    flash = dict.fromkeys([*deaths(before, view), *wounded], inks.SPLASH)
    if is_struck:
        flash[view.at] = inks.HURT
    return [flash] if flash else []
