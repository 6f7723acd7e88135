"""Whether some choice of solutions still gets to the end of the story."""

from functools import lru_cache
from typing import NamedTuple

from ..story.problems import SOLUTIONS, SOURCES
from ..story.spells import scroll_of


class Means(NamedTuple):
    """All that the answer depends on."""

    ahead: tuple[str, ...]  # the steps that can't be avoided
    done: frozenset[str]  # steps
    lost: frozenset[str]  # things, with the scroll of any spell that has none
    book: frozenset[str]  # the spells that you can memorise as often as you like
    memory: tuple[str, ...]
    faded: frozenset[str]  # scrolls that have been cast from
    found: frozenset[str]  # scrolls that no puzzle guards any more


@lru_cache(maxsize=256)
def can_finish(means: Means) -> bool:
    # One step that is hopeless by itself is found without trying every choice for the others.
    trials = (*([step] for step in means.ahead), [*means.ahead])
    return all(_search(means, steps, means.done, ()) for steps in trials)


def _search(means: Means, steps: list[str], done: frozenset[str], used: tuple[str, ...]) -> bool:
    """`used` has each spell cast, and each thing spent, on the way here."""
    steps = [step for step in steps if step not in done]
    if not steps:
        return True
    for way in SOLUTIONS[steps[0]]:
        if way.spends in used or way.needs in means.lost or way.spends in means.lost:
            continue
        first = _steps_to_cast(means, way.casts, used) if way.casts else []
        if first is not None and _search(
            means,
            [*first, *filter(None, way.after.split(", ")), *steps[1:]],
            done | {steps[0]},
            (*used, *filter(None, (way.casts, way.spends))),
        ):
            return True
    return False


def _steps_to_cast(means: Means, spell: str, used: tuple[str, ...]) -> list[str] | None:
    """What must be done to cast it once more, or None if nothing would be enough."""
    scroll, spare = scroll_of(spell), means.memory.count(spell) - used.count(spell)
    if spell in means.book or spare > 0:
        return []
    is_blank = scroll in means.faded or spare < 0
    if scroll in means.lost or (is_blank and "book" in means.lost):
        return None
    return [SOURCES[spell]] if spell in SOURCES and scroll not in means.found else []
