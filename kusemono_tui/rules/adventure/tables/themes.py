"""The six stretches of the dungeon, and the trap that each has."""

from typing import NamedTuple

from .. import numbers
from .bonuses import Element as E


class Trap(NamedTuple):
    name: str
    element: E
    effect: str
    springing: str


class Theme(NamedTuple):
    id: str
    name: str
    welcome: str
    elements: tuple[E, ...]  # most of its monsters are of these
    trap: Trap
    moods: str  # a room's name is one of these and one of the next
    rooms: str


THEMES = (
    Theme(
        "cellars", "The Old Cellars", "It smells of turnips, and of whatever has been eating them.",
        (E.ACID, E.FIRE),
        Trap("dart trap", E.ACID, "weakened", "Darts rattle out of the wall."),
        "Dripping Crooked Sooty Musty Narrow Ruined Cobwebbed Low Forgotten Sour Draughty",
        "Pantry Cellar Kitchen Kennel Buttery Storeroom Scullery Passage Brewhouse Larder Den",
    ),
    Theme(
        "crypts", "The Bone Crypts", "Someone has sorted the dead by size. Not all stay put.",
        (E.NECROTIC, E.RADIANT),
        Trap("scythe trap", E.NECROTIC, "cursed", "A scythe swings out of the dark."),
        "Silent Cold Painted Whispering Ashen Candlelit Nameless Broken Weeping Sealed Pale",
        "Crypt Ossuary Chapel Tomb Catacomb Vestry Reliquary Nave Sepulchre Cloister Niche",
    ),
    Theme(
        "grottoes", "The Fungal Grottoes", "The walls glow, and lean a little towards your warmth.",
        (E.PSYCHIC, E.ACID),
        Trap("spore trap", E.PSYCHIC, "afraid", "A puffball coughs out a yellow cloud."),
        "Glowing Mossy Soft Breathing Velvet Rotten Dreaming Spotted Tangled Damp Violet",
        "Grotto Hollow Garden Thicket Burrow Glade Cavern Nursery Bower Sump Warren",
    ),
    Theme(
        "cisterns", "The Drowned Halls", "Black water, knee deep, and a city's worth of pillars.",
        (E.COLD, E.LIGHTNING),
        Trap("eel trap", E.LIGHTNING, "exposed", "The water boils with eels."),
        "Sunken Echoing Flooded Glassy Briny Frozen Weedy Tidal Green Rippling Bottomless",
        "Cistern Baths Aqueduct Fountain Wharf Ballroom Sluice Gallery Well Colonnade Library",
    ),
    Theme(
        "foundry", "The Iron Foundry", "The hammers are still going. The smiths are long gone.",
        (E.FORCE, E.THUNDER),
        Trap("piston trap", E.THUNDER, "weakened", "A piston slams down from the roof."),
        "Clanging Rusted Riveted Oily Grinding Brazen Hissing Chained Ticking Black Buckled",
        "Forge Armoury Smelter Gantry Workshop Bellows Mill Mint Furnace Engine Quenchery",
    ),
    Theme(
        "cinders", "The Cinder Vaults", "The floor is warm. It rises and falls, very slowly.",
        (E.FIRE,),
        Trap("flame trap", E.FIRE, "exposed", "Fire roars up through a grating."),
        "Gilded Molten Scorched Smoking Clawed Glittering Charred Red Shimmering Cracked Royal",
        "Treasury Caldera Roost Chimney Causeway Hall Pyre Hatchery Rift Court Tollhouse",
    ),
)  # fmt: skip
TRAPS = {theme.trap.name: theme.trap for theme in THEMES}
LEVELS_A_THEME = numbers.LEVELS // len(THEMES)


def stretch_at(depth: int) -> int:
    """Which theme, and which puzzle, a level belongs to."""
    return min((depth - 1) // LEVELS_A_THEME, len(THEMES) - 1)


def theme_at(depth: int) -> Theme:
    return THEMES[stretch_at(depth)]
