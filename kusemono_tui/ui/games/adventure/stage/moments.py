"""A whole page for a moment: a boss's entrance, the Wyrm's change of phase, and a death."""

from collections.abc import Awaitable, Callable, Hashable, Sequence
from typing import NamedTuple

from textual.app import ComposeResult
from textual.geometry import Size
from typing_extensions import override

from .....rules.adventure import Monster, View
from .....rules.adventure.events import Deed
from .....rules.adventure.tables.bestiary import BLAZEFANG
from .....rules.contract import Event
from ....input.keymap import Stroke
from ....page import Page
from ....text.inks import BRIGHT, DANGER, DIM, HERE, TEXT, WARNING, over
from ....text.lines import Line, centred, indented, rule, wrapped
from ....widgets.canvas import Canvas
from ....widgets.key_line import Hint, KeyLine
from ..pictures.monsters import wyrm_entrance
from ..pictures.picture import Picture
from ..pictures.places import place_picture
from .foes import phase_line
from .gallery import picture_of
from .look import Look
from .room import banner
from .rounds import table

_TEXT_WIDTH = 74
_GLANCE = 0.6  # seconds; a key that comes sooner was typed before the page was seen
_LAST_ROUND_ROWS = 6


class Moment(NamedTuple):
    picture: Picture
    title: str
    subtitle: Line
    text: Callable[[int], list[Line]]  # for a width
    onward: str


def moment_in(events: list[Event], view: View, look: Look) -> Moment | None:
    """The one that a step's events call for, if any."""
    kinds = [event.kind for event in events]
    if Deed.DIED in kinds:
        return _death(events, kinds.index(Deed.DIED), view, look)
    boss = next((one for one in view.monsters if one.title), None)
    if boss and Deed.ENTRANCE in kinds:
        return _entrance(boss, events[kinds.index(Deed.ENTRANCE)])
    if boss and boss.kind == BLAZEFANG and Deed.PHASE in kinds:
        cry = [event for event in events if event.kind == Deed.PHASE][-1]
        return Moment(picture_of(boss), boss.title, phase_line(boss), _prose(cry.text), "fight on")
    return None


def victory() -> Moment:
    words = (
        '"But I counted it all," he says, very quietly, and his heart goes dark. For the first '
        "time in a thousand years the floor is cold. Thirty levels up, the innkeeper feels it, "
        "and puts a kettle on."
    )
    return Moment(
        place_picture("victory"), "You win. Blazefang is ashes.", [], _prose(words), "go on"
    )


def _prose(text: str) -> Callable[[int], list[Line]]:
    return lambda width: centred(wrapped([(text, TEXT)], width), width)


def _entrance(boss: Monster, cry: Event) -> Moment:
    is_wyrm = boss.kind == BLAZEFANG
    kind = "The Great Wyrm" if is_wyrm else boss.kind.capitalize()
    picture = wyrm_entrance() if is_wyrm else picture_of(boss)
    about: Line = [(f"{kind}, rating {boss.species.rating}", DIM)]
    return Moment(picture, boss.title, about, _prose(cry.text), "fight")


def _death(events: list[Event], end: int, view: View, look: Look) -> Moment:
    costs = [one.text for one in events[end:] if one.kind in (Deed.REVIVED, Deed.PORTAL)]

    def text(width: int) -> list[Line]:
        last = table(view.round, look, Size(width, _LAST_ROUND_ROWS))
        price = wrapped([(" ".join(costs), WARNING)], width)
        return [rule(width, "The last round", DIM), *last, [], *price]

    return Moment(place_picture("death"), events[end].text, [], text, "wake in town")


class MomentPage(Page):
    """Only Enter or Escape closes it. Every other key is lost, so none can act unseen."""

    def __init__(
        self, moment: Moment, is_guarded: bool, then: Callable[[], Awaitable[None]] | None = None
    ) -> None:
        super().__init__()
        self._moment, self._then = moment, then
        self._seen_at = self.navigator.held_keys.time + _GLANCE if is_guarded else None

    @override
    def compose(self) -> ComposeResult:
        yield Canvas(self._paint, id="text")
        yield KeyLine(self.key_lines)

    @override
    def hints(self) -> Sequence[Hint]:
        return (Hint("enter", self._moment.onward),)

    @override
    async def press(self, stroke: Stroke) -> None:
        is_seen = self._seen_at is None or self.navigator.held_keys.time >= self._seen_at
        if is_seen and stroke.key in ("enter", "escape"):
            await self.navigator.close_page()
            if self._then:
                await self._then()

    @override
    async def click(self, target: Hashable) -> None:
        await self.press(self.keys.stroke("enter"))

    def _paint(self, size: Size) -> list[Line]:
        moment, width = self._moment, min(_TEXT_WIDTH, size.width - 4)
        title: Line = [(moment.title, over(DANGER, HERE))]
        subtitle: Line = [("  ", BRIGHT), *moment.subtitle] if moment.subtitle else []
        text = [*centred([title + subtitle], width), [], *moment.text(width)]
        room = Size(size.width, size.height - len(text) - 1)
        picture = banner(moment.picture, room, self.query_one(Canvas).palette)
        lines = [*picture, [], *indented(text, (size.width - width) // 2)]
        return [*[[]] * ((size.height - len(lines)) // 2), *lines]
