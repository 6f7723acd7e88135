"""Pieces that many sentences share."""

Lines = dict[str, tuple[str, ...]]

WITH = "with/using"
IN = "in/into/inside/within"
ON = "on/onto/upon/atop"
UNDER = "under/underneath/beneath/below/behind"
BESIDE = "by/beside/near/against/at/before"
_PARTICLE = "up/down/off/out/over/away/around/about/apart/back/together/aside"


def done_to(verbs: str) -> tuple[str, ...]:
    """For a verb whose particle makes no odds, as in WIPE OFF THE TABLE, and which takes a tool."""
    return (
        f"{verbs} [{_PARTICLE}/at/on] THING",
        f"{verbs} THING {_PARTICLE}/clean/dry/flat/loose/free/once/twice",
        f"{verbs} once/twice on/at THING",
        f"{verbs} [{_PARTICLE}/at/on] THING {WITH}/on/against OTHER",
        f"{verbs} THING {_PARTICLE} {WITH} OTHER",
    )


def gesture(verbs: str) -> tuple[str, ...]:
    """For what you can do alone, or for somebody's benefit."""
    return verbs, f"{verbs} [at/to/with/for/on/in/into/down/over/about/before/like] THING"


def noise(verbs: str) -> tuple[str, ...]:
    return verbs, f"{verbs} at/to THING"
