"""What is at stake in this round, and which keys answer the most pressing deed."""

from .....rules.adventure import Kind, Monster, Ploy, Stance, View
from .....rules.adventure.aids.mopping_up import risk_in
from .....rules.adventure.fights.estimates import skill_elements, spell_element
from .....rules.adventure.fights.harm import is_helpless
from .....rules.adventure.fights.potions import healing_from_a_potion, potency
from .....rules.adventure.fights.threats import (
    can_be_choked,
    can_be_stopped,
    ploy_against,
    quakers_in,
    worst_flight,
    worst_harm,
)
from .....rules.adventure.tables.effects import DOOMED, STEADIED, has
from .....rules.adventure.tables.items import ANTIDOTE, HEALING, count_of
from .....rules.adventure.tables.ploys import PLOYS
from .....rules.adventure.tables.spells import SPELLS
from .....rules.text import counted, listed, sentence_case
from ....input.keymap import Stroke
from ....text.inks import BRIGHT, COOL, DANGER, DIM, GOOD, TEXT, WARNING
from ....text.lines import Line, clickable, wrapped
from .inks import ANNOUNCED, DUE
from .look import Foe, Look, flowed, target_of

_LEAST_PRESSING_FIRST = (Ploy.BOLT, Ploy.RALLY, Ploy.MEND, Ploy.COVER, Ploy.PARRY)


def counsel(view: View, look: Look, width: int) -> list[Line]:
    """Nothing for an old replay, whose monsters have no intents."""
    if not any(monster.intent for monster in view.monsters):
        return []
    lines = flowed(_stakes(view, look), width) + _dooms(view, look, width)
    buttons: list[Line] = []
    if pressing := _most_pressing(view):
        lines += wrapped(_answer(*pressing), width)
        buttons += _answering_keys(view, look, *pressing)
    if not look.is_live:
        return lines
    if view.room.trap:
        ruin = ", ruining the chest" if "C" in view.room.things else ""
        buttons.append(look.button("use_feature", f"spring the {view.room.trap}{ruin}"))
    if risk_in(view) is None:
        buttons.append(look.button("finish", "finish this fight: no risk"))
    return lines + flowed(buttons, width)


def _stakes(view: View, look: Look) -> list[Line]:
    you = view.you

    def loss(label: str, harm: int) -> Line:
        return [(label, DIM), (look.amount(harm), DUE if harm >= you.health else BRIGHT)]

    worst, guarded = worst_harm(view, you), worst_harm(view, you, Stance.GUARD, attacks=False)
    risk = loss("Lose up to ", worst) + clickable(loss(", guarding ", guarded), Stroke("", "guard"))
    potion: Line = [("No potion", DANGER)]
    if count_of(view.pack, Kind.POTION, HEALING):
        gain = f"+{look.amount(healing_from_a_potion(you))}"
        potion = [*look.button("heal", "heals "), (gain, GOOD if potency(you) == 100 else WARNING)]
    stunned: Line = [("Stunned: only guard or heal", DANGER)] if is_helpless(you) else []
    allies = [
        who.name for who in view.party[1:] if 0 < who.health <= worst_harm(view, who, attacks=False)
    ]
    dying: Line = [(f"{listed(allies)} could die", DANGER)] if allies else []
    # Only where flight is likely to be on your mind, since rows are scarce.
    is_pressed = 2 * worst >= you.health or quakers_in(view)
    flight = loss("Fleeing ", worst_flight(view, you)) if is_pressed and view.room.doors else []
    return [risk if worst else [("No blow is aimed at you", DIM)], potion, stunned, dying, flight]


def _dooms(view: View, look: Look, width: int) -> list[Line]:
    dooms = [(who, one) for who in view.party for one in who.effects if one.name == DOOMED]
    pieces: list[Line] = []
    for who, doom in (pair for pair in dooms if pair[0].health):
        when = f"in {counted(doom.minutes, 'round')}"
        text = f"DOOM on {who.called}: {look.amount(doom.strength)} {when}"
        pieces.append([(text, DUE if doom.minutes == 1 else DANGER)])
        if who is view.you and look.is_live and count_of(view.pack, Kind.POTION, ANTIDOTE):
            pieces.append(look.button("drink", "cleanse"))
    return flowed(pieces, width)


def _most_pressing(view: View) -> tuple[Monster, Ploy] | None:
    """A big deed that is due, on you first; then one announced; then what blunts your attack."""
    ranked: list[tuple[tuple[int, int, bool], Monster, Ploy]] = []
    for monster in (one for one in view.monsters if not is_helpless(one)):
        if (intent := monster.intent) is None:
            continue
        ploy, is_target = intent.big or intent.ploy, monster.id == view.target
        shelters = {Ploy.PARRY: is_target, Ploy.COVER: intent.at == view.target}
        if intent.big:
            urgency = 1 if intent.then else 3 if ploy_against(monster, view.you) else 2
            rank = (urgency, PLOYS[ploy].percent * monster.damage, is_target)
            ranked.append((rank, monster, ploy))
        elif ploy in _LEAST_PRESSING_FIRST and shelters.get(ploy, True):
            ranked.append(((0, _LEAST_PRESSING_FIRST.index(ploy), is_target), monster, ploy))
    return max(ranked, key=lambda one: one[0])[1:] if ranked else None


def _answer(monster: Monster, ploy: Ploy) -> Line:
    rule = PLOYS[ploy]
    heading = (f"{sentence_case(ploy)}:", COOL)
    if rule.is_big:
        is_due = _is_due(monster)
        heading = (
            f"{ploy.upper()} {'now' if is_due else 'next'}:",
            DANGER if is_due else ANNOUNCED,
        )
    if has(monster.effects, STEADIED) and (rule.can_interrupt or ploy is Ploy.BREATH):
        guard = (
            f" A guard lets {rule.guarded}% through."
            if rule.percent > 0 and rule.guarded < 100
            else ""
        )
        return [heading, (f" Steadied: it can't be stopped now.{guard}", WARNING)]
    return [heading, (" " + rule.answer.format(banes=listed(monster.species.banes, "or")), TEXT)]


def _is_due(monster: Monster) -> bool:
    return monster.intent is not None and monster.intent.then is None


def _answering_keys(view: View, look: Look, monster: Monster, ploy: Ploy) -> list[Line]:
    rule = PLOYS[ploy]
    stoppers = _interrupts(view, look) if can_be_stopped(monster) else []
    stoppers += _chokes(view, look, monster) if can_be_choked(monster) else []
    keys: list[Line] = []
    can_guard = rule.percent and rule.guarded < 100
    if can_guard and _is_due(monster):
        keys.append(look.button("guard", "guard"))
    if ploy in (Ploy.PARRY, Ploy.COVER) and len(view.monsters) > 1:
        keys.append(look.button("select", "change target"))
    elif monster is not target_of(view) and (stoppers or ploy is Ploy.BLAST):
        aim = look.button("select", f"to {monster.label}")
        keys.append(clickable(aim, Foe(monster.id)))
    if ploy is Ploy.PARRY and view.spells:
        keys.append(look.button("cast", "cast"))
    if ploy in (Ploy.QUAKE, Ploy.BLAST):
        ways = (way for way in view.room.doors if way not in view.room.locked)
        keys += [look.button(f"go_{way.word}", f"flee {way.word}") for way in ways]
    later: Line = [(look.keys.fill("next round, {guard} guards"), DIM)]
    return keys + stoppers + ([later] if can_guard and not _is_due(monster) else [])


def _interrupts(view: View, look: Look) -> list[Line]:
    skills = enumerate(view.you.skills, 1)
    return [_skill(view, look, number, one.name) for number, one in skills if one.interrupts]


def _chokes(view: View, look: Look, monster: Monster) -> list[Line]:
    """Whatever you have that is of an element which it fears."""
    you, banes = view.you, set(monster.species.banes)
    if banes & set(you.sheet.elements):
        return [look.button("attack", "attack")]
    keys = [
        _skill(view, look, number, skill.name)
        for number, skill in enumerate(you.skills, 1)
        if skill.percent and banes & set(skill_elements(skill, you, monster))
    ]
    spells = [name for name in view.spells if spell_element(SPELLS[name], you, monster) in banes]
    for number, quick in enumerate(view.quick, 1):
        if quick and quick[0] in spells:
            return [*keys, look.button(f"quick_{number}", quick[0])]
    return keys + [look.button("cast", f"cast {name}") for name in spells[:1]]


def _skill(view: View, look: Look, number: int, name: str) -> Line:
    wait = view.you.wait_for(name, view.minutes)
    return look.button(f"skill_{number}", f"{name} in {wait}" if wait else name, not wait)
