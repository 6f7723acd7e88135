"""What the three sequences hold, the meta-abilities, and the kinds of slime."""

from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct
from typing_extensions import override

from . import numbers


class Sequence(StrEnum):
    HEALTH = "health"
    ATTACK = "attack"
    ABILITY = "ability"


class Effect(StrEnum):
    DEATH = "death"
    DODGE = "dodge"
    PARRY = "parry"
    RIPOSTE = "riposte"
    COOLDOWN = "cooldown"
    MISS = "miss"
    HIT = "hit"
    CLEAVE = "cleave"
    SKEWER = "skewer"
    CRIT = "crit"
    TELEPORT = "teleport"
    BLINK = "blink"
    REPEL = "repel"
    ATTRACT = "attract"
    ADD_MISS = "add_miss"
    ADD_CRIT = "add_crit"
    SHUFFLE = "shuffle"
    SHED = "shed"
    RECHARGE = "recharge"


class Traits(NamedTuple):
    sequence: Sequence
    letter: str
    does: str  # with {n} for its damage, and {of} for the sequence that it shuffles


_H, _A, _B = Sequence
TRAITS = {
    Effect.DEATH: Traits(_H, "X", "You die. It is always last."),
    Effect.DODGE: Traits(_H, "D", "The blow misses."),
    Effect.PARRY: Traits(_H, "P", "The attacker is pushed back a cell."),
    Effect.RIPOSTE: Traits(_H, "R", "The attacker takes {n} damage."),
    Effect.COOLDOWN: Traits(_H, "C", "Every cooldown falls by 1."),
    Effect.MISS: Traits(_A, "M", "Nothing happens."),
    Effect.HIT: Traits(_A, "H", "The slime takes {n} damage."),
    Effect.CLEAVE: Traits(_A, "C", "All eight cells around you take {n} damage."),
    Effect.SKEWER: Traits(_A, "S", "An unbroken line of slimes takes {n} damage."),
    Effect.CRIT: Traits(_A, "X", "The slime dies, whatever its kind."),
    Effect.TELEPORT: Traits(_B, "T", "You land anywhere on the floor, at random."),
    Effect.BLINK: Traits(
        _B, "B", f"You jump to a cell that you see, within {numbers.BLINK_REACH}."
    ),
    Effect.REPEL: Traits(_B, "R", f"Slimes in sight within {numbers.FIELD_REACH} are pushed away."),
    Effect.ATTRACT: Traits(_B, "A", "Slimes in sight are pulled towards you."),
    Effect.ADD_MISS: Traits(_B, "M", "A miss goes on top of your attacks."),
    Effect.ADD_CRIT: Traits(_B, "X", "A crit goes on top of your attacks."),
    Effect.SHUFFLE: Traits(_B, "S", "Your {of} sequence is shuffled."),
    Effect.SHED: Traits(_B, "D", "The top of your health sequence is dropped."),
    Effect.RECHARGE: Traits(_B, "C", "Every cooldown falls by 1."),
}
BLOWS = frozenset(effect for effect, traits in TRAITS.items() if traits.sequence is _H)
DAMAGING = (Effect.RIPOSTE, Effect.HIT, Effect.CLEAVE, Effect.SKEWER)


class Item(Struct, frozen=True):
    effect: Effect
    n: int = 0
    of: Sequence | None = None

    @property
    def sequence(self) -> Sequence:
        return TRAITS[self.effect].sequence

    @property
    def is_a_price(self) -> bool:
        """Whether it is mostly something to get past."""
        return self.effect in (Effect.MISS, Effect.ADD_MISS, Effect.SHED)

    @property
    def does(self) -> str:
        return TRAITS[self.effect].does.format(n=self.n, of=self.of)

    def is_stale(self, depth: int) -> bool:
        """Whether it does less damage than any of its kind that is found at this depth."""
        least, _ = numbers.HIT if self.effect is Effect.HIT else numbers.SPREAD
        return 0 < self.n < least + depth - 1

    @override
    def __str__(self) -> str:
        return " ".join(map(str, filter(None, (self.effect.replace("_", " "), self.n, self.of))))


class Operation(StrEnum):
    BURY = "bury"
    SWAP = "swap"
    SHUFFLE = "shuffle"
    SKIP = "skip"
    DREDGE = "dredge"
    COPY = "copy"
    FUSE = "fuse"
    HALVE = "halve"


OPERATIONS = {
    Operation.BURY: "moves the top item to the end",
    Operation.SWAP: "swaps the top two",
    Operation.SHUFFLE: "shuffles the sequence",
    Operation.SKIP: "drops the top item",
    Operation.DREDGE: "brings the last item to the top",
    Operation.COPY: "repeats the top item, unless it is a crit or adds one",
    Operation.FUSE: "adds the second attack's damage to the top one, and drops the second",
    Operation.HALVE: "cuts the top attack into two, which share its damage",
}
ARITHMETIC = (Operation.FUSE, Operation.HALVE)  # which only the attack sequence has


class Meta(Struct, frozen=True):
    operation: Operation
    sequence: Sequence
    cooldown: int = 0  # what is left of it

    @override
    def __str__(self) -> str:
        return f"{self.operation} {self.sequence}"


METAS = tuple(
    Meta(operation, sequence)
    for operation in Operation
    for sequence in Sequence
    if sequence is Sequence.ATTACK or operation not in ARITHMETIC
)


class Kind(StrEnum):
    DIVIDER = "divider"
    SWAPPER = "swapper"
    MIXER = "mixer"
    JUMPER = "jumper"
    BOUNCER = "bouncer"
    EXACTER = "exacter"
    SOURCE = "source"

    @property
    def letter(self) -> str:
        return "S" if self is Kind.SOURCE else self[0]

    @property
    def one(self) -> str:
        return "the source" if self is Kind.SOURCE else f"{'an' if self[0] == 'e' else 'a'} {self}"


REACTIONS = {
    Kind.DIVIDER: "If it survives a blow, it splits in two, and they share what health is left.",
    Kind.SWAPPER: "If it survives a blow, it swaps places with you.",
    Kind.MIXER: "If it survives a blow, it shuffles one of your sequences.",
    Kind.JUMPER: "If it survives a blow, it teleports anywhere on the floor.",
    Kind.BOUNCER: "Its health bounces off zero: a blow of 5 leaves 2 of 3. Land on zero exactly.",
    Kind.EXACTER: "It ignores every blow but one that equals its health.",
    Kind.SOURCE: "Destroy it to win. It buds new slimes while you are near.",
}


class Part(StrEnum):
    """Of the source. One with no part is whole, and its death wins at once."""

    CROWN = "crown"
    VALVE = "valve"
    LOBE = "lobe"
    MAW = "maw"
    HEART = "heart"

    @property
    def letter(self) -> str:
        return self[0].upper()


RIDDLES = {
    Part.CROWN: "A blow larger than the last one staggers it. Any other heals it whole.",
    Part.VALVE: "It takes odd and even blows by turns, and each staggers it. It ignores the rest.",
    Part.LOBE: "It grows back, unless its twin dies in the same turn or the next.",
    Part.MAW: "It hunts you, and an attack does it only 1. Riposte, or shove it down a grate.",
    Part.HEART: "Kill it to win. Its health bounces off zero, and a wound reverses your attacks.",
}
