"""The named items, and the sets that some of them make."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from .kinds import Kind as K
from .perks import PERKS, meaning
from .perks import Perk as P


class Legend(NamedTuple):
    name: str
    kind: K
    base: str  # of a weapon
    perk: P | None  # a piece of a set has none of its own
    enchantments: str  # that it always has; a rarer one has others too
    lore: str


class GearSet(NamedTuple):
    name: str
    pieces: tuple[Legend, ...]
    gives: dict[int, tuple[P, ...]]  # by how many pieces one person wears


def _weapon(name: str, base: str, perk: P, enchantments: str, lore: str) -> Legend:
    return Legend(name, K.WEAPON, base, perk, enchantments, lore)


def _worn(name: str, kind: K, perk: P | None, enchantments: str, lore: str) -> Legend:
    return Legend(name, kind, "", perk, enchantments, lore)


_SINGLES = (
    _weapon("Leech's Tooth", "dagger", P.LIFESTEAL, "necrotic_dice damage",
            "Wipe it, and it sulks."),
    _weapon("Crowd Pleaser", "greataxe", P.SPLASH, "damage strength",
            "There is some for everybody."),
    _weapon("Last Orders", "sword", P.EXECUTE, "damage_percent attack",
            "It rings once, when it is time to go."),
    _weapon("Doorknocker", "mace", P.STAGGER, "critical_percent thunder_dice",
            "Nobody has ever finished a sentence near it."),
    _weapon("Needle's Eye", "spear", P.PIERCING, "attack damage",
            "Every wall has a gap, if the point is patient."),
    _weapon("Winter's Edge", "sword", P.CHILL, "cold_dice critical_percent",
            "Forged for one dragon in particular."),
    _weapon("First Word", "crossbow", P.OPENER, "initiative damage",
            "It has seldom needed a second."),
    _weapon("Cinderstring", "bow", P.IGNITE, "fire_dice dexterity",
            "Keep it away from the other arrows."),
    _weapon("Heckler", "bow", P.BREAKER, "psychic_dice attack",
            "It loves a long speech."),
    _weapon("Forked Tongue", "staff", P.CHAIN, "intelligence damage_percent",
            "It tells everyone the same thing."),
    _weapon("Scholar's Rebuttal", "sword", P.SPELLBLADE, "intelligence damage",
            "For when the argument alone falls short."),
    _worn("The Know-All's Cap", K.HELMET, P.BANE, "intelligence damage_percent",
          "It whispers what each of them is afraid of."),
    _worn("Captain's Plume", K.HELMET, P.COMMAND, "charisma armour",
          "People follow it, whoever is underneath."),
    _worn("Thick Skull", K.HELMET, P.STALWART, "constitution armour",
          "Nothing gets in. Nothing ever has."),
    _worn("Hedgehog Mail", K.CHEST, P.THORNS, "armour health",
          "Its last owner was never hugged."),
    _worn("Widow's Promise", K.CHEST, P.LAST_STAND, "health armour_percent",
          "Stitched inside: not today."),
    _worn("Mantle of Mist", K.CHEST, P.MANA_SHIELD, "intelligence health",
          "The blow lands on what you were thinking."),
    _worn("Bully's Knuckles", K.GLOVES, P.PUNISHER, "strength damage_percent",
          "Best used on those already down."),
    _worn("Fencer's Reply", K.GLOVES, P.COUNTER, "dexterity armour",
          "It always has an answer."),
    _worn("Light Fingers", K.GLOVES, P.LOCKPICK, "luck dexterity",
          "You don't remember paying for these."),
    _worn("Hollow Leg", K.LEGGINGS, P.THIRST, "healing_percent constitution",
          "It has to go somewhere."),
    _worn("Coiled Greaves", K.LEGGINGS, P.POISE, "armour damage_percent",
          "They creak like a drawn bow."),
    _worn("Bear Sark", K.BELT, P.BERSERK, "health strength",
          "The bear is still angry about it."),
    _worn("Miser's Girdle", K.BELT, P.GREED, "luck health",
          "It gains a notch whenever you do."),
    _worn("Quicksteps", K.BOOTS, P.NIMBLE, "initiative dexterity",
          "They were here a moment ago."),
    _worn("Hermit's Sandals", K.BOOTS, P.LONER, "health wisdom",
          "One pair. No guests."),
    _worn("Deep Breath", K.AMULET, P.SECOND_WIND, "health constitution",
          "A locket with a mountain morning in it."),
    _worn("Victor's Laurel", K.AMULET, P.TRIUMPH, "health_percent charisma",
          "Nothing heals like seeing them trip."),
    _worn("Soul Sieve", K.AMULET, P.SIPHON, "intelligence health_on_kill",
          "Something always sticks."),
    _worn("Apprentice's Band", K.RING, P.CANTRIP, "intelligence wisdom",
          "He learned one spell, very well indeed."),
    _worn("Encore", K.RING, P.REFRESH, "damage_percent initiative",
          "Once more, with feeling."),
    _worn("Parting Gift", K.RING, P.BURST, "fire_dice damage_percent",
          "They always leave something for their friends."),
)  # fmt: skip

SETS = (
    GearSet("the Last Watch", (
        _worn("Watchman's Sallet", K.HELMET, None, "armour health", "Dented only in front."),
        _worn("Watchman's Gauntlets", K.GLOVES, None, "armour strength", "They held the gate."),
        _worn("Watchman's Seal", K.RING, None, "armour_percent health", "No relief ever came."),
    ), {2: (P.COUNTER,), 3: (P.BULWARK, P.SECOND_WIND)}),
    GearSet("the Red Harvest", (
        _worn("Reaper's Mitts", K.GLOVES, None, "damage attack", "For a long day's cutting."),
        _worn("Reaper's Clogs", K.BOOTS, None, "strength health_on_kill", "Red to the ankle."),
        _worn("Reaper's Whetstone", K.AMULET, None, "damage_percent critical_percent",
              "Worn thin."),
    ), {2: (P.SPLASH,), 3: (P.REFRESH, P.LIFESTEAL)}),
    GearSet("the Starless Choir", (
        _worn("Cantor's Cowl", K.HELMET, None, "intelligence wisdom", "It hums when you stop."),
        _worn("Cantor's Cord", K.BELT, None, "intelligence health", "One knot for each lost star."),
        _worn("Cantor's Ring", K.RING, None, "damage_percent intelligence", "It keeps the note."),
    ), {2: (P.SIPHON,), 3: (P.ECHO,)}),
    GearSet("the Long Night Out", (
        _worn("Reveller's Sash", K.BELT, None, "healing_percent health", "Stained every colour."),
        _worn("Reveller's Breeches", K.LEGGINGS, None, "constitution armour", "Not his, at first."),
        _worn("Reveller's Corkscrew", K.AMULET, None, "healing_percent luck", "Always to hand."),
    ), {2: (P.COURAGE, P.TOAST), 3: (P.FIREWATER, P.THIRST)}),
    GearSet("the Free Company", (
        _worn("Sellsword's Coat", K.CHEST, None, "charisma armour", "Patched with six flags."),
        _worn("Sellsword's Spurs", K.BOOTS, None, "initiative health", "The horse went on wages."),
        _worn("Sellsword's Token", K.RING, None, "charisma damage_percent", "Good at any inn."),
    ), {2: (P.COMMAND,), 3: (P.VOLLEY,)}),
)  # fmt: skip

SET_OF = {piece.name: one for one in SETS for piece in one.pieces}
LEGENDS = {one.name: one for one in (*_SINGLES, *(piece for s in SETS for piece in s.pieces))}


def power_of(name: str) -> str:
    perk = LEGENDS[name].perk
    return meaning(perk) if perk else f"It is a piece of {SET_OF[name].name}."


def perks_of(names: Iterable[str]) -> dict[P, int]:
    """From the named items that one person wears. A second of one name adds nothing."""
    worn = list(dict.fromkeys(filter(None, names)))
    perks = [perk for name in worn if (perk := LEGENDS[name].perk)]
    for one in SETS if worn else ():
        count = sum(piece.name in worn for piece in one.pieces)
        perks += [perk for needed, gives in one.gives.items() if count >= needed for perk in gives]
    return {perk: times * PERKS[perk].amount for perk, times in Counter(perks).items()}
