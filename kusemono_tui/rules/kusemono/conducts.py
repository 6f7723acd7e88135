"""Ways of playing that are worth a mention at the end."""

from .state import Tally


def conducts(tally: Tally, won: bool) -> list[str]:
    # The rod may kill what you never saw, so firing it forfeits the two about killing.
    kills, quiet = tally.stabs + tally.other_kills, not tally.zaps
    kept = {
        "Never seen": not tally.times_seen,
        "Never hurt": not tally.damage,
        "Used no device": not tally.devices,
        "Killed only the Queen" if won else "Killed nothing": quiet and kills == won,
        "Killed only by stabbing": quiet and tally.stabs > won and not tally.other_kills,
    }
    return [conduct for conduct, held in kept.items() if held]
