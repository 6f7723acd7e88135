"""`B`: the monsters that you have met."""

from functools import partial

from .....rules.adventure import numbers
from .....rules.adventure.amounts import exact
from .....rules.adventure.tables.bestiary import SPECIES
from .....rules.text import sentence_case
from ....text.inks import HEADING, TEXT
from ....text.lines import Line
from ..details.facts import fact
from ..details.monsters import bane_line, deed_lines, resistance_lines
from ..pictures.monsters import monster_picture
from .listing import Entry, Host, Listing
from .menu import Menu


def bestiary(host: Host) -> Menu:
    view = host.session.view

    def detail(name: str) -> list[Line]:
        species, might = SPECIES[name], numbers.MIGHT[view.difficulty]
        return [
            [(sentence_case(name), HEADING)],
            fact("Rating", species.rating) + fact("Slain", view.bestiary[name]),
            fact("Health", exact(species.health(might))) + fact("Armour", exact(species.armour)),
            fact("Hit", exact(species.damage(might))) + fact("Packs of up to", species.family.pack),
            *resistance_lines(species),
            bane_line(species),
            [],
            *deed_lines(species),
        ]

    def entry(name: str, kills: int) -> Entry:
        species = SPECIES[name]
        return Entry(
            sentence_case(name),
            TEXT,
            str(species.rating),
            partial(detail, name),
            group=species.family.name,
            ranks={"rating": -species.rating, "name": name.lower(), "kills": -kills},
            picture=partial(monster_picture, name),
        )

    # Those in this room come first, and then the latest.
    here = {monster.kind for monster in view.monsters}
    met = sorted(view.bestiary.items(), key=lambda one: one[0] in here)[::-1]
    listing = Listing(
        [entry(*one) for one in met].copy,
        "You have met no monster yet.",
        status=lambda: "with ratings",
        holds="monsters",
    )
    return Menu(host, {f"Bestiary: {len(met)} of {len(SPECIES)}": listing})
