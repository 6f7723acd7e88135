"""The relics, and what the player is told of them. `knacks`, `effects` and `tools` do the rest."""

from enum import StrEnum
from typing import NamedTuple

from ...text import counted
from . import numbers


class Relic(StrEnum):
    SANDALS = "sandals"
    AWL = "awl"
    SPORES = "spores"
    MISERICORDE = "misericorde"
    DREAD = "dread"
    LEDGER = "ledger"
    DOLL = "doll"
    PAGE = "page"
    CLASP = "clasp"
    MUFFLER = "muffler"
    BORER = "borer"
    PUFFBALL = "puffball"
    TETHER = "tether"
    MILK = "milk"
    LETHE = "lethe"
    FLASK = "flask"
    ANTENNAE = "antennae"
    SILK = "silk"
    CHART = "chart"
    CLOAK = "cloak"
    STONE = "stone"
    GREAVES = "greaves"
    GAG = "gag"
    THORNS = "thorns"
    PEBBLES = "pebbles"
    BLOWPIPE = "blowpipe"
    RESIN = "resin"
    THREAD = "thread"

    @property
    def label(self) -> str:
        return LORE[self].name


class Device(StrEnum):
    POTION_BAG = "potion bag"
    SPELLBOOK = "spellbook"
    ROD = "rod"


class Lore(NamedTuple):
    name: str
    rule: str
    device: Device | None = None  # without which it is no use


LORE = {
    # The knife.
    Relic.SANDALS: Lore(
        "Dancer's sandals",
        "Once a turn, a stab leaves you one more step or action.",
    ),
    Relic.AWL: Lore(
        "Long awl",
        "Move into a wall to attack the ant just behind it, if you feel or see that ant.",
    ),
    Relic.SPORES: Lore(
        "Spore knife",
        "Fungus sprouts on an ant that you stab, and hides the kill. None grows in a crawlway.",
    ),
    Relic.MISERICORDE: Lore(
        "Misericorde",
        "You can stab an active ant that is wounded or confused, but not the Queen. "
        "A kill that needs it gives no shield.",
    ),
    Relic.DREAD: Lore(
        "Dread mask",
        f"A stab confuses the ants within {counted(numbers.DREAD_REACH, 'grid')} of the victim "
        "for a turn.",
    ),
    Relic.LEDGER: Lore(
        "Black ledger",
        "When your knife kills an ant that found you, the alarm that it raised is taken back.",
    ),
    # The spellbook.
    Relic.DOLL: Lore(
        "Paper doll",
        "A swap leaves a decoy. Every active ant becomes lost, and hunts where you stood.",
        Device.SPELLBOOK,
    ),
    Relic.PAGE: Lore(
        "Blank page",
        f"The spellbook also takes you to a free grid in sight, up to {numbers.BLINK_REACH} away.",
        Device.SPELLBOOK,
    ),
    Relic.CLASP: Lore(
        "Thunder clasp",
        f"As a swap lands you, the ants within {numbers.CLASP_REACH} grids lose "
        f"{numbers.CLASP_TURNS} turns. If any does, the alarm rises by {numbers.ALARM_FOR_A_CLAP}.",
        Device.SPELLBOOK,
    ),
    # The rod.
    Relic.MUFFLER: Lore(
        "Felt muffler",
        f"The ball is silent and harmless, and confuses ants for {numbers.STUN_TURNS} turns.",
        Device.ROD,
    ),
    Relic.BORER: Lore("Borer's tooth", "The ball breaks the walls in its burst.", Device.ROD),
    Relic.PUFFBALL: Lore("Puffball", "The ball fills its burst with fungus.", Device.ROD),
    Relic.TETHER: Lore(
        "Comet's tether",
        "You ride the ball, and land on the last free grid of its flight.",
        Device.ROD,
    ),
    # The potion bag, and the shield.
    Relic.MILK: Lore(
        "Moth's milk",
        f"Healing also hides you from all sight, for that turn and {numbers.VEIL_TURNS - 1} more.",
        Device.POTION_BAG,
    ),
    Relic.LETHE: Lore(
        "Lethe water",
        f"Speed also makes the ants within {numbers.LETHE_REACH} grids forget you and lose a turn.",
        Device.POTION_BAG,
    ),
    Relic.FLASK: Lore(
        "Double flask",
        "A device that drains a full shield leaves 1 point, which is enough for another.",
    ),
    # The senses.
    Relic.ANTENNAE: Lore("Stolen antennae", "Searching tells you all that sight does of an ant."),
    Relic.SILK: Lore(
        "Spider silk",
        "You feel ants as you run, and a running step costs only 1 of your search range.",
    ),
    Relic.CHART: Lore("Mason's chart", "You know the whole map of each floor."),
    # Hiding, and being found.
    Relic.CLOAK: Lore(
        "Lichen cloak",
        "With a wall north, south, east or west of you, sight numbers of 1 and 2 miss you.",
    ),
    Relic.STONE: Lore(
        "Stillstone",
        "In a turn that you spend waiting, a calm ant sees you only from the next grid.",
    ),
    Relic.GREAVES: Lore("Cricket greaves", "Damage doesn't stop you running."),
    Relic.GAG: Lore(
        "Wax gag",
        f"An ant that finds you within {numbers.GAG_REACH} grids can't shout or raise the alarm.",
    ),
    Relic.THORNS: Lore(
        "Thorn shirt",
        "An ant that bites you is wounded, so it can no longer run, or step and bite at once.",
    ),
    # Tools, which you use.
    Relic.PEBBLES: Lore(
        "Bag of pebbles",
        f"Throw one up to {numbers.PEBBLE_REACH} grids. Calm ants within {numbers.PEBBLE_STEPS} "
        "steps of it go to look.",
    ),
    Relic.BLOWPIPE: Lore(
        "Blowpipe",
        f"A dart confuses an ant in sight, up to {numbers.DART_REACH} grids away, for "
        f"{numbers.DART_TURNS} turns.",
    ),
    Relic.RESIN: Lore(
        "Resin pot",
        f"Wall off a grid within {numbers.RESIN_REACH} of you for {numbers.RESIN_TURNS} turns.",
    ),
    Relic.THREAD: Lore(
        "Red thread",
        "Tie it for nothing. Pull it, and you are back at the knot, as if by a swap.",
    ),
}

# Two relics that make a plan of their own. A casket offers the other half of one, if it can.
PAIRS = {
    (Relic.SANDALS, Relic.DREAD): "Stab two in a turn, and those beside them see nothing.",
    (Relic.SPORES, Relic.SILK): "Stab, step into the thicket, and feel the next ant come.",
    (Relic.AWL, Relic.ANTENNAE): "Pick your victim through the wall.",
    (Relic.AWL, Relic.RESIN): "Wall off a doorway, and stab what comes up to it.",
    (Relic.MISERICORDE, Relic.THORNS): "Whatever bites you can be stabbed.",
    (Relic.MISERICORDE, Relic.BLOWPIPE): "Dart a hunter, and stab it.",
    (Relic.PAGE, Relic.CLASP): "Land in the middle of a guard post, and no one looks.",
    (Relic.PAGE, Relic.DOLL): "Slip any hunt, with no ant to swap with.",
    (Relic.MUFFLER, Relic.TETHER): "Fly in silence to a stunned ant's side.",
    (Relic.MUFFLER, Relic.BORER): "Make your own door into a vault, unheard.",
    (Relic.PUFFBALL, Relic.TETHER): "Land in a thicket of your own making.",
    (Relic.PEBBLES, Relic.STONE): "Call a guard past you, and stand still as it comes.",
    (Relic.MILK, Relic.FLASK): "Vanish, and still have a swap to get out with.",
    (Relic.THREAD, Relic.GREAVES): "Run in through the bites, rob the casket, and pull.",
    (Relic.LETHE, Relic.LEDGER): "Make your finders forget, then strike them from the record.",
    (Relic.GAG, Relic.THORNS): "Take a bite at a corner, and walk away with no one the wiser.",
}


def pairs_with(relic: Relic, carried: tuple[Relic, ...]) -> dict[Relic, str]:
    """The plan that it makes with each of some others."""
    return {
        other: plan
        for pair, plan in PAIRS.items()
        for other in carried
        if {relic, other} == set(pair)
    }
