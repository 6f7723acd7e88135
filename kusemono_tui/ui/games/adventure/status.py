"""The pages to read: your character and score, and the effects on everyone here."""

from textual.geometry import Size

from ....rules.adventure.amounts import exact
from ....rules.adventure.tables.bonuses import described
from ....rules.text import counted, sentence_case
from ...screens.text_screen import TextScreen
from ...text.inks import COOL, DIM, HEADING, TEXT
from ...text.lines import Line
from ...widgets.canvas import Canvas
from .details.adventurers import adventurer_lines, power_lines, skill_line
from .details.card import Card, Typesetter
from .details.facts import effect_lines, fact
from .menus.listing import Host
from .pictures.people import hero_picture

_BARS = 3  # the rows of a text screen that aren't text
_COOLDOWNS = {"town": "Teleporting to town", "identify": "Identifying", "rest": "Resting"}


def _reading(host: Host, title: str, card: Card) -> TextScreen:
    below = host.navigator.page
    typesetter = Typesetter(host.preferences, below.query(Canvas).first().palette)

    def chapter(width: int) -> list[Line]:
        # It scrolls, so the picture gives way only to let the whole of it be seen at once.
        rows = below.app.size.height - _BARS
        return typesetter.card(card, Size(width, rows), rows // 2)

    return TextScreen({title: chapter}, opened_by="cancel")


def status(host: Host) -> TextScreen:
    view = host.session.view
    sheet, tally, powers = view.sheets[0], view.tally, power_lines(view.you)
    extras = {
        "critical_percent": sheet.critical_percent,
        "damage_percent": sheet.damage_percent,
        "spell_percent": sheet.spell_percent,
        "healing_percent": sheet.healing_percent,
        "experience_percent": sheet.experience_percent,
        "experience": sheet.experience,
        "health_on_kill": sheet.health_on_kill,
        "initiative": sheet.initiative,
        **{f"{element}_dice": 10 * count for element, count in sheet.elements.items()},
        **{f"{element}_resist": percent for element, percent in sheet.resists.items()},
    }
    counts = (
        f"It counts {exact(tally.xp)} experience, {counted(tally.kills, 'kill')}, "
        f"{counted(tally.spells, 'spell')} cast, and a tenth of your gold and treasure. Against it "
        f"stand {counted(tally.deaths, 'death')} and {counted(tally.trips, 'trip')} to town."
    )
    paragraphs = [
        *adventurer_lines(view.you),
        fact("A critical hit does", f"{exact(sheet.critical_damage_percent)}%")
        + fact("Proficiency", sheet.proficiency)
        + fact("A key lasts", f"{sheet.key_percent}%"),
        [(", ".join(described(*extra) for extra in extras.items() if extra[1]), COOL)],
        [
            ("Saves ", DIM),
            *((f"{one.short} {sheet.save(one):+} ", TEXT) for one in sheet.stats),
        ],
        [],
        *(powers and [*powers, []]),
        [(f"Score {view.score:,}. ", HEADING), (counts, TEXT)],
    ]
    skills = [[], *map(skill_line, view.you.skills)]
    card = Card(paragraphs, hero_picture(view.you.profession), skills)
    return _reading(host, host.session.run.name, card)


def effects(host: Host) -> TextScreen:
    view, paragraphs = host.session.view, list[Line]()
    named = [(who.name or "You", who.effects) for who in view.party]
    for name, active in named + [
        (sentence_case(m.name), m.effects) for m in view.monsters if m.effects
    ]:
        paragraphs += [[(name, HEADING)], *(effect_lines(active) or [[("No effects.", DIM)]]), []]
    for name, label in _COOLDOWNS.items():
        wait = view.cooldowns[name]
        paragraphs.append(fact(label, f"in {counted(wait, 'minute')}" if wait else "is ready"))
    return _reading(host, "Active effects", Card(paragraphs))
