"""What sets a boss apart: its hall, its phases, its minions and its mending."""

from collections import Counter

from ...map.grid import distance
from ...text import listed, with_article
from .. import numbers
from ..combat import mend, rebuild
from ..events import Deed
from ..state import Flash, Monster, Turn, is_within
from . import strikes

_SUMMONING_STEPS = 3


def is_disturbed(turn: Turn, boss: Monster) -> bool:
    hall = turn.dungeon.here.hall
    return bool(hall and is_within(hall, turn.you.at)) or boss.integrity < boss.max_integrity


def begin_phase(turn: Turn, boss: Monster, verb: str) -> None:
    """It opens with a mark, and does no more until you have acted again."""
    phase = boss.traits.phases[boss.phase]
    boss.tracking, boss.marks, boss.windup, boss.dazed = True, 0, 0, 0
    turn.dungeon.here.call_off(boss)
    turn.spent.add(boss.id)
    turn.tell(Deed.PHASE, f"The {boss.form} {verb}: {phase.name}. {phase.advice}")
    living = Counter(one.form for one in turn.dungeon.here.monsters if one.summoned)
    _summon(turn, boss, tuple((Counter(phase.summons) - living).elements()))
    mark_next(turn, boss)


def keep_up(turn: Turn, boss: Monster) -> None:
    """Each turn, even when it is dazed. To rest elsewhere gains you nothing."""
    lack = boss.max_integrity - boss.integrity
    if not is_within(turn.dungeon.here.hall, turn.you.at):
        share = 1 + boss.max_integrity // numbers.BOSS_MENDING_TURNS
        mend(turn, boss, min(lack, share), "has its hall to itself, and mends")
        boss.rallies = boss.rallies or not lack
    elif boss.rallies and boss.id not in turn.spent:
        rebuild(turn, boss)
        boss.rallies, boss.phase = False, 0
        begin_phase(turn, boss, "begins again")
    count, was = len(boss.traits.phases), boss.phase
    boss.phase = min(count - 1, (boss.max_integrity - boss.integrity) * count // boss.max_integrity)
    if boss.phase > was:
        begin_phase(turn, boss, "changes")


def mark_next(turn: Turn, boss: Monster) -> bool:
    """The next of its patterns that can reach you."""
    phase = boss.traits.phases[boss.phase]
    for skipped in range(len(phase.patterns)):
        if strikes.mark(turn, boss, phase.patterns[(boss.marks + skipped) % len(phase.patterns)]):
            boss.marks, boss.windup = boss.marks + skipped + 1, phase.windup
            brood = sum(one.summoned for one in turn.dungeon.here.monsters)
            if phase.brood and brood < numbers.MOST_BROOD:
                _summon(turn, boss, (phase.brood,))
            return True
    return False


def _summon(turn: Turn, boss: Monster, forms: tuple[str, ...]) -> None:
    dungeon, level, you = turn.dungeon, turn.dungeon.here, turn.you.at
    around = level.terrain.around(boss.at, _SUMMONING_STEPS)
    shut = [door.at for door in level.doors if not door.is_open]
    free = [at for at in around if distance(at, you) > 1 and not level.monster_at(at)]
    cells = tuple(at for at in free if at not in shut)[: len(forms)]
    for form, at in zip(forms, cells, strict=False):
        minion = dungeon.spawn(form, at, boss.strength)
        minion.tracking = minion.summoned = True
        level.monsters.append(minion)
        turn.spent.add(minion.id)
    if cells:
        turn.flashes.append(Flash("summon", boss.at, tuple(c for c in cells if c in dungeon.sight)))
        names = listed(map(with_article, forms[: len(cells)]))
        turn.tell(Deed.SUMMONED, f"The {boss.form} brings forth {names}.")
