"""The help's chapters on the living hive, from the rules' tables."""

from functools import partial

from .....rules.kusemono.castes import BY_SYMBOL
from .....rules.kusemono.living import numbers as n
from .....rules.kusemono.living.assassins import CALLINGS
from .....rules.kusemono.living.ground import GLAND, GROUND
from .....rules.kusemono.living.relics import LORE, PAIRS, Relic
from .....rules.text import listed, sentence_case
from ....input.keymap import Keymap
from ....text.inks import BRIGHT, GOOD, HEADING, TEXT, WARNING
from ....text.lines import Chapter, Line, beside, indented, wrapped
from .. import inks
from .ground import KNOT, sample
from .relics import account, title

KEYS = (
    ("{tool}", "aim a tool; again, for the next tool"),
    ("{relics}", "list your relics"),
)


def chapters(keys: Keymap) -> dict[str, Chapter]:
    return {
        "Alarm": partial(_alarm, keys),
        "Ground": _ground,
        "Relics": partial(_relics, keys),
        "Assassins": _assassins,
    }


def _alarm(keys: Keymap, width: int) -> list[Line]:
    hunters = listed([BY_SYMBOL[symbol].plural for symbol in dict.fromkeys(n.MUSTER)])
    paragraphs = (
        f"The alarm:: It rises by {n.ALARM_FOR_A_FINDING} the first time that an ant turns "
        f"`active`, and by {n.ALARM_FOR_A_BURST} for each burst of the rod or a bloater, up to "
        f"{n.ALARM_CEILING}. A glimpse that only makes an ant `concerned` costs nothing.",
        f"The muster:: When you first reach a floor, the alarm has brought more {hunters} to it, "
        "and the throne room more guards. The panel says how many while a stair down is in sight.",
        f"Easing it:: Each new floor takes off {n.ALARM_EASED_BY_A_FLOOR}, after its muster. "
        f"Cutting a gland, `{sample(GLAND)[0]}`, halves it, so cut it "
        "before you go down. Waiting does nothing for it.",
        "Vaults:: Each floor but the last has one, which you may pass by. Move into its casket, "
        f"`$`, and choose one of {n.RELICS_OFFERED} relics. `{{plan}}` shows who would see you "
        "do it. Until then you can't swap with its guards. "
        "In `{travel}`, `{next_target}` finds a casket or a gland that you know of.",
        "The score:: Runs rank by victory, then depth, then the least alarm, then time.",
    )
    return keys.paragraphs(width, paragraphs, inks.WORDS)


def _ground(width: int) -> list[Line]:
    entries = [(sample(symbol), one.name, one.description) for symbol, one in GROUND.items()]
    entries.append((KNOT, "knot", f"Where you have tied the {Relic.THREAD.label}."))
    lines: list[Line] = []
    for glyph, name, description in entries:
        text = wrapped([(f"{sentence_case(name)}. ", HEADING), (description, TEXT)], width - 3)
        lines += [*beside([[glyph]], 3, text), []]
    return lines[:-1]


def _relics(keys: Keymap, width: int) -> list[Line]:
    opening = (
        f"You carry up to {n.RELICS_CARRIED}, which `{{relics}}` lists. Most work by themselves. "
        "`{tool}` aims a tool, which costs only some of your shield."
    )
    lines = [*keys.paragraphs(width, [opening], inks.WORDS), []]
    for relic in Relic:
        lines += [title(relic), *indented(account(relic, (), width - 2), 2)]
    lines += [[], [("Pairs. ", HEADING), ("A casket offers the other half, if it can.", TEXT)]]
    for (one, other), plan in PAIRS.items():
        lines += wrapped([(f"{one.label} and {other.label}: ", BRIGHT), (plan, GOOD)], width)
    return lines


def _assassins(width: int) -> list[Line]:
    lines: list[Line] = []
    for assassin, (relic, weakness) in CALLINGS.items():
        gift = wrapped([(f"{relic.label}. ", inks.RELIC), (LORE[relic].rule, TEXT)], width - 2)
        flaw = wrapped([(weakness.text, WARNING)], width - 2)
        lines += [[(sentence_case(assassin.label), HEADING)], *indented(gift + flaw, 2), []]
    return lines[:-1]
