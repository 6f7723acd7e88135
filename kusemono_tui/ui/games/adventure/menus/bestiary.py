"""`B`: the monsters that you have met."""

from functools import partial

from .....rules.adventure import numbers
from .....rules.adventure.amounts import exact
from .....rules.adventure.tables.bestiary import SPECIES
from .....rules.text import sentence_case
from ....text.inks import TEXT
from ....text.lines import Line, beside
from .. import inks, portraits
from ..details import fact, species_lines
from .menu import Entry, Host, Listing, Menu


def bestiary(host: Host) -> Menu:
    view = host.session.view

    def detail(name: str) -> list[Line]:
        species, might = SPECIES[name], numbers.MIGHT[view.difficulty]
        ink = inks.ELEMENTS[species.element]
        figures = [
            fact("Health", exact(species.health(might))),
            fact("Hit", exact(species.damage(might))) + fact("Armour", exact(species.armour)),
            fact("Packs of up to", species.family.pack),
        ]
        face: list[Line] = [[(row, ink)] for row in portraits.FAMILIES[species.family.name]]
        return [*beside(face, portraits.WIDTH + 1, figures), *species_lines(species)]

    def entry(name: str, kills: int) -> Entry:
        species = SPECIES[name]
        ranks = {"rating": -species.rating, "name": name.lower(), "kills": -kills}
        note = f"rating {species.rating}, {kills} slain"
        return Entry(
            sentence_case(name), TEXT, note, partial(detail, name), (), species.family.name, ranks
        )

    # Those in this room come first, and then the latest.
    here = {monster.kind for monster in view.monsters}
    met = sorted(view.bestiary.items(), key=lambda one: one[0] in here)[::-1]
    listing = Listing([entry(*one) for one in met].copy, "You have met no monster yet.")
    return Menu(host, {f"Bestiary: {len(met)} of {len(SPECIES)}": listing})
