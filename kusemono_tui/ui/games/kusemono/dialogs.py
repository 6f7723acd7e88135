"""The potion bag, and descriptions of an ant, some ground and a stair's far end."""

from abc import abstractmethod
from collections.abc import Awaitable, Callable, Sequence

from typing_extensions import override

from ....rules.kusemono import numbers
from ....rules.kusemono.aids.deadly_round import deadly_round
from ....rules.kusemono.castes import TRAITS
from ....rules.kusemono.commands import Potion, Quaff
from ....rules.kusemono.living.ground import GROUND
from ....rules.kusemono.living.relics import LORE, Device
from ....rules.kusemono.state import Attitude
from ....rules.kusemono.view import AntView, StairView, View
from ....rules.map.grid import FLOOR, WALL, Pos, tile
from ....rules.text import counted, sentence_case
from ...dialogs.dialog import Question
from ...dialogs.note import Note
from ...input.keymap import Stroke
from ...text.inks import BRIGHT, COOL, DANGER, DIM, GOOD, KEY, TEXT, WARNING
from ...text.lines import Line, Span, beside, indented, wrapped
from ...widgets.key_line import Hint
from . import inks
from .glyphs import ant_glyph, wall_ink
from .keys import CLIMBS
from .living.panel import muster_line

ATTITUDE_NOTES = {
    Attitude.UNINTERESTED: "It has not noticed you, and can be stabbed.",
    Attitude.CONCERNED: "It goes to see what disturbed it, and can be stabbed.",
    Attitude.ACTIVE: "It runs at you, and can't be stabbed.",
    Attitude.LOST: "It hunts for you with doubled care, but can be stabbed.",
}
_POTIONS = {"a": Potion.HEALING, "b": Potion.SPEED}


class PotionDialog(Question[Potion]):
    IS_SPACIOUS = False

    def __init__(self, view: View, then: Callable[[Potion], Awaitable[object]]) -> None:
        super().__init__("Potion bag: drains all your shield", then)
        self._you, self._relics = view.you, view.relics
        self._threats = {potion: deadly_round(view, Quaff(potion)) for potion in Potion}

    @override
    def body(self, width: int) -> list[Line]:
        you = self._you
        healing = f"HP {you.hp} to {you.max_hp}" if you.hp < you.max_hp else "you are not hurt"
        speed = f"your next {numbers.SPEED_TURNS} turns take half the time"
        return [
            [(" a", KEY), ("  healing  ", BRIGHT), (healing, TEXT)],
            [(" b", KEY), ("  speed    ", BRIGHT), (speed, TEXT)],
            *(
                [(f" After {potion} you could die: {threat}.", DANGER)]
                for potion, threat in self._threats.items()
                if threat
            ),
            *(
                [(f" {LORE[relic].rule}", COOL)]
                for relic in self._relics
                if LORE[relic].device is Device.POTION_BAG
            ),
        ]

    @override
    def hints(self) -> Sequence[Hint]:
        return (
            Hint("a", "healing"),
            Hint("b", "speed"),
            Hint("esc" if self.keys.fill("{cancel}") in _POTIONS else "{cancel}", "cancel"),
        )

    @override
    async def press(self, stroke: Stroke) -> None:
        if stroke.key in _POTIONS:
            await self.answer(_POTIONS[stroke.key])
        elif stroke.action == "cancel":
            await self.navigator.close_page()


class Description(Note):
    """It keeps to the half of the screen that the examined grid isn't in."""

    IS_SPACIOUS = False

    def __init__(self, heading: str, at: Pos, view: View) -> None:
        super().__init__(heading)
        self.set_class(2 * at[1] >= len(view.map), "-high")

    @abstractmethod
    def describe(self, width: int) -> list[Line]: ...

    @override
    def body(self, width: int) -> list[Line]:
        return indented(self.describe(width - 2), 1)


class AntDialog(Description):
    def __init__(self, ant: AntView, view: View) -> None:
        super().__init__(f"The {ant.caste.label}", ant.at, view)
        self._ant, self._view = ant, view

    @override
    def describe(self, width: int) -> list[Line]:
        ant = self._ant
        attitude = (f"{ant.attitude.value.capitalize()}. ", inks.ATTITUDES[ant.attitude])
        note = ATTITUDE_NOTES[ant.attitude]
        if ant.attitude is Attitude.ACTIVE and self._view.can_stab(ant):
            note = "It runs at you, but your misericorde can stab it."
        figures: Line = [("   HP ", DIM), (f"{ant.hp}/{ant.max_hp}", BRIGHT)]
        return [
            [ant_glyph(ant), *figures, ("   Power ", DIM), (str(ant.power), BRIGHT)],
            *wrapped([(TRAITS[ant.caste].description, TEXT)], width),
            *wrapped([attitude, (note, TEXT)], width),
            *wrapped([(" ".join(particulars(ant)), COOL)], width),
        ]


def particulars(ant: AntView) -> list[str]:
    """What only an ant of the living hive may have about it."""
    facts = {
        "It is posted here, and comes back once it is calm.": ant.posted,
        f"It is confused for {counted(ant.dazed + 1, 'turn')}.": ant.dazed,
        f"It has raised the alarm by {ant.told}.": ant.told,
    }
    return [fact for fact, holds in facts.items() if holds]


class GroundDialog(Description):
    def __init__(self, at: Pos, view: View) -> None:
        self._kind = GROUND[tile(view.tiles, at)]
        super().__init__(sentence_case(self._kind.name), at, view)

    @override
    def describe(self, width: int) -> list[Line]:
        return wrapped([(self._kind.description, TEXT)], width)


class StairDialog(Description):
    def __init__(self, stair: StairView, view: View) -> None:
        way = "Down" if stair.floor > view.floor else "Up"
        super().__init__(f"{way} the stair, on floor {stair.floor}", stair.at, view)
        self._stair, self._can_stab = stair, view.can_stab

    @override
    async def press(self, stroke: Stroke) -> None:
        await (self.navigator.close_page() if stroke.action in CLIMBS else super().press(stroke))

    @override
    def describe(self, width: int) -> list[Line]:
        stair = self._stair
        grids = [[self._grid(x, y) for x in range(3)] for y in range(3)]
        ants: list[Line] = [
            [
                ant_glyph(ant),
                (f" {ant.caste.label}, ", TEXT),
                (ant.attitude.value, inks.ATTITUDES[ant.attitude]),
            ]
            for ant in stair.ants
        ]
        if blocker := next((ant for ant in stair.ants if ant.at == stair.to), None):
            deed = "stab" if self._can_stab(blocker) else "hit"
            verdict = (
                f"The {blocker.caste.label} blocks it. Climbing will {deed} it.",
                WARNING,
            )
        elif stair.ants:
            verdict = ("You would arrive beside an ant, and be seen.", WARNING)
        else:
            verdict = ("No ant is on the far end or beside it.", GOOD)
        told = [*wrapped([verdict], width), *wrapped(muster_line(stair), width)]
        return [*beside(indented(grids, 2), 12, ants), [], *told]

    def _grid(self, x: int, y: int) -> Span:
        stair = self._stair
        at = (stair.to[0] + x - 1, stair.to[1] + y - 1)
        symbol = stair.map[y][x]
        ink = {WALL: wall_ink(), FLOOR: inks.FLOOR}.get(symbol, inks.STAIR)
        symbol, ink = next((ant_glyph(ant) for ant in stair.ants if ant.at == at), (symbol, ink))
        return f"{symbol} ", ink
