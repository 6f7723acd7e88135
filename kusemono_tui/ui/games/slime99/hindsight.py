"""The recap of a death: who struck you, and what would have saved you."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

from ....rules.contract import Refused
from ....rules.map.grid import square
from ....rules.slime99 import Command, Move, UseAbility, View, Wait, Way, numbers
from ....rules.slime99.ground import ahead
from ....rules.slime99.prophecy import foresee
from ....rules.text import counted, listed, sentence_case
from ...game_ui import Hindsight
from .foresight import can_blink
from .notes import WAYS, use_of


def health_of(view: View) -> int:
    """The length of the sequence, as the panel shows it, until its death is met."""
    return 0 if view.fate.startswith("Dissolved") else len(view.health)


def _standing(view: View) -> str:
    return f"Time {view.turn}, health {health_of(view)}"


def _causes(views: Sequence[View]) -> list[str]:
    """The last view is the dead one."""
    views = [view for view in views if view.floor == views[-1].floor]
    strikers = [
        slime
        for before, after in pairwise(views)
        if after.turn > before.turn and (after.health != before.health or after.fate)
        for slime in before.slimes
        if ahead(slime.at, slime.next) == after.at
    ]
    blows = Counter(slime.name for slime in strikers).most_common()
    turns = views[-1].turn - views[0].turn
    span = "On your last turn" if turns == 1 else f"In your last {turns} turns"
    tally = listed(counted(count, f"{name}'s blow", f"{name} blows") for name, count in blows)
    causes = [f"{span}, you took {tally}."] if blows else []
    rules = {slime.name: slime.rule for slime in strikers[-2:]}
    causes += [f"The {name}: {rule}" for name, rule in rules.items()]
    return [*causes, *_last_way_out(views[:-1]), *_what_was_left(views[-1])]


def _last_way_out(views: Sequence[View]) -> list[str]:
    for view in reversed(views):
        if ways := list(dict.fromkeys(_ways_out(view))):
            ago = views[-1].turn - view.turn
            when = f"{counted(ago, 'turn')} before the last" if ago else "on the last turn"
            return [sentence_case(f"{when}, you could have lived by {listed(ways[:3], 'or')}.")]
    return []


def _ways_out(view: View) -> Iterator[str]:
    """What would have survived the turn; and on one that you did survive, cost no health."""
    yield from (words for command, words in _choices(view) if _is_safe(view, command))
    for meta in view.metas:
        with suppress(Refused):
            if after := foresee(view, use_of(meta)).after:
                safe = (words for command, words in _choices(after) if _is_safe(after, command))
                plain = {words for command, words in _choices(view) if _is_safe(view, command)}
                yield from (f"{words} after {meta}" for words in safe if words not in plain)


def _choices(view: View) -> Iterator[tuple[Command, str]]:
    for way in Way:
        is_attack = view.slime_at(ahead(view.at, way) or view.at)
        yield Move(way), f"{'attacking' if is_attack else 'stepping'} {WAYS[way]}"
    yield Wait(), "waiting"
    if can_blink(view):
        yield from ((UseAbility(at), "blinking") for at in square(view.at, numbers.BLINK_REACH))
    elif view.ability:
        yield UseAbility(), f"using {view.ability[0]}"


def _is_safe(view: View, command: Command) -> bool:
    try:
        future = foresee(view, command)
    except Refused:
        return False
    is_unhurt = future.after is None or len(future.after.health) >= len(view.health)
    return is_unhurt and not future.may_kill


def _what_was_left(view: View) -> Iterator[str]:
    if not view.attack:
        yield "You were out of attacks."
    held = [*map(str, view.ability), *(str(meta) for meta in view.metas if not meta.cooldown)]
    if counts := Counter(held).items():
        names = (name if count == 1 else f"{name} (x{count})" for name, count in counts)
        yield f"You had yet to use {listed(names)}."
    if lockers := [one.name for one in view.lockers if view.refill_from(one)]:
        yield f"You had found {listed(lockers)} on this floor."


HINDSIGHT = Hindsight[View](_standing, _causes)
