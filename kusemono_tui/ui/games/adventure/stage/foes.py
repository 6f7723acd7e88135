"""The monsters as a list: each with its health and its next deed."""

from .....rules.adventure import Intent, Monster, Ploy, View
from .....rules.adventure.fights.harm import is_helpless
from .....rules.adventure.fights.threats import force_of
from .....rules.adventure.tables.effects import ASLEEP, REELING, STUNNED, has
from .....rules.adventure.tables.ploys import PLOYS
from ....text.inks import BRIGHT, COOL, DANGER, DIM, HEADING, KEY, TEXT, WARNING
from ....text.lines import Line, bar, clickable, indented, padded, spread, width_of
from .inks import ANNOUNCED, DUE
from .look import Foe, Look, flowed, shortened

_VERBS = {Ploy.MEND: "heals", Ploy.RALLY: "rallies", Ploy.PARRY: "parries"}
_DEED_WIDTH = 19  # at least
_BAR = 10
_WITH_BARS = 66  # from this width up


def foe_rows(view: View, look: Look, width: int) -> list[Line]:
    """One row each, unless a boss has two things to say and they don't fit."""
    has_bars = width >= _WITH_BARS
    healths = [_health(one, look, whole=has_bars) for one in view.monsters]
    figures = max(map(len, healths))
    others = 2 + 1 + figures + 1 + (_BAR + 2 if has_bars else 0)
    names = max(len(shortened(one.label, width - others - _DEED_WIDTH)) for one in view.monsters)
    lines: list[Line] = []
    for monster, health in zip(view.monsters, healths, strict=True):
        left = [*padded(_label(view, monster, names), names + 3), (f"{health:>{figures}} ", TEXT)]
        if has_bars:
            left += [*bar(monster.health, monster.max_health, _BAR, WARNING), ("  ", TEXT)]
        room = width - names - others
        first, *rest = flowed(_deeds(view, monster, look, room), room) or [[]]
        rows = [left + first, *indented(rest, names + others)]
        lines += [clickable(row, Foe(monster.id)) for row in rows]
    return lines


def foe_blocks(view: View, look: Look, width: int) -> list[Line]:
    """For a narrow column: the deed goes under the name."""
    lines: list[Line] = []
    for monster in view.monsters:
        health = _health(monster, look, whole=True)
        if len(monster.label) + len(health) + 3 > width:
            health = _health(monster, look, whole=False)
        rows = [
            spread(_label(view, monster, width - len(health) - 3), [(health, TEXT)], width),
            *indented(flowed(_deeds(view, monster, look, width - 3), width - 3), 3),
        ]
        lines += [clickable(row, Foe(monster.id)) for row in rows]
    return lines


def phase_line(boss: Monster) -> Line:
    count = f"Phase {boss.phase + 1}/{len(boss.phases)} "
    return [(count, DIM), (boss.phases[boss.phase].name, HEADING)]


def _label(view: View, monster: Monster, width: int) -> Line:
    is_target = monster.id == view.target
    ink = DANGER if monster.title else BRIGHT if is_target else TEXT
    return [("▸ " if is_target else "  ", KEY), (shortened(monster.label, width), ink)]


def _health(monster: Monster, look: Look, whole: bool) -> str:
    left = look.amount(monster.health)
    return f"{left}/{look.amount(monster.max_health)}" if whole else left


def _deeds(view: View, monster: Monster, look: Look, width: int) -> list[Line]:
    """What it does this round, and what it has announced for the next."""
    if (intent := monster.intent) is None:
        return []
    if is_helpless(monster):
        now: Line = [(f"is {ASLEEP if has(monster.effects, ASLEEP) else STUNNED}", DIM)]
    elif intent.ploy is Ploy.PAUSE:
        now = [] if intent.then else [("reels" if has(monster.effects, REELING) else "waits", DIM)]
    else:
        now = _deed(view, monster, intent, look, width)
    if intent.then is None:
        return [now]
    force = force_of(monster, intent.then, view.you)
    coming: Line = [(f"! {intent.then.upper()} next", ANNOUNCED)]
    about: Line = [(f" {look.amount(force)}", WARNING)] if force else []
    return [now, coming + about if width_of(coming + about) <= width else coming]


def _deed(view: View, monster: Monster, intent: Intent, look: Look, width: int) -> Line:
    ploy, rule = intent.ploy, PLOYS[intent.ploy]
    if ploy is Ploy.COVER:
        ward = next((one.label for one in view.monsters if one.id == intent.at), "nobody")
        return [(f"covers {shortened(ward, width - 7)}", COOL)]
    if ploy in _VERBS:
        return [(_VERBS[ploy], COOL)]
    if not rule.percent:
        return [(f"!! {ploy.upper()}", DUE)]
    victim = next((who for who in view.party if who.id == intent.at), view.you)
    whom = "all" if rule.on_all else victim.called
    force = look.amount(force_of(monster, ploy, victim))
    if rule.is_big:
        return [(f"!! {ploy.upper()} {whom} {force}", DUE)]
    verb = "bolts" if ploy is Ploy.BOLT else "hits"
    return [(f"{verb} {whom} ~{force}", WARNING if victim is view.you else DIM)]
