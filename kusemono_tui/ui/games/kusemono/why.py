"""`w`: why you were seen, drawn on the map as it was at that moment."""

from collections.abc import Sequence

from textual.geometry import Size
from textual.screen import ModalScreen
from typing_extensions import override

from ....rules.contract import Refused
from ....rules.kusemono import View, numbers
from ....rules.kusemono.aids.danger import sure_watch_on_you
from ....rules.kusemono.aids.standing import is_hunted
from ....rules.kusemono.castes import TRAITS
from ....rules.kusemono.events import Kind
from ....rules.kusemono.senses import PLAIN_SIGHT
from ....rules.kusemono.state import Attitude, Detection, Look
from ....rules.kusemono.turns import in_turns
from ....rules.map.grid import FLOOR, UNKNOWN, WALL, Pos, bearing, distance, in_line, rays, tile
from ...board import MapBoard
from ...input.keymap import Stroke
from ...screens.board_screen import BoardScreen
from ...text.inks import BRIGHT, DIM, HEADING, HERE, TEXT, over
from ...text.lines import Line, rule, spread, wrapped
from ...widgets.canvas import Canvas
from ...widgets.key_line import Hint
from ...widgets.map_widget import MapWidget, Picture
from . import inks
from .glyphs import remembered
from .panel import panel


class Why(BoardScreen[MapBoard[View]], ModalScreen[None]):
    SHOWS_ADVICE = SHOWS_LOG = False

    def __init__(self, board: MapBoard[View]) -> None:
        if not board.view.detections:
            raise Refused(_why_not(board))
        super().__init__(board)
        # The latest turn first, and within a turn the ant that raised the alarm.
        self._detections = sorted(
            board.view.detections, key=lambda one: (-one.ticks, one.became is not Attitude.ACTIVE)
        )
        self._turn_to(0)

    @override
    def hints(self) -> Sequence[Hint]:
        earlier = Hint("space", "another detection", len(self._detections) > 1)
        return earlier, Hint("{cancel}", "close")

    @override
    async def press(self, stroke: Stroke) -> None:
        if stroke.action in ("cancel", "confirm", "why"):
            self.board.look_at_you()
            await self.navigator.close_page()
        elif stroke.key == "space" or stroke.sideways:
            self._turn_to(self._index - (stroke.sideways or -1))

    @override
    def map_widget(self) -> Canvas:
        return MapWidget(self._picture, self.board.camera)

    @override
    def panel(self, size: Size) -> list[Line]:
        return panel(self.board.session, self._looks, size)

    def _picture(self) -> Picture:
        view, detection = self.board.view, self._detection
        if detection.floor != view.floor:
            return Picture([UNKNOWN * len(row) for row in view.map], inks.MEMORY)
        picture = remembered(view)
        if ant := _ant_at(detection):
            for grid, number in sure_watch_on_you(view, [ant]).items():
                if tile(view.map, grid) == FLOOR:
                    picture.mark(grid, str(number), inks.SIGHT_NUMBERS[number])
            for grid in rays(ant, detection.you_at, distance(ant, detection.you_at) - 1)[0]:
                picture.wash(grid, inks.BURST)
            for look in detection.looks:
                if look.you_at and tile(view.map, look.you_at) != WALL:
                    picture.mark(look.you_at, "@", DIM)
            picture.place(ant, TRAITS[detection.caste].symbol, inks.ANTS[detection.became])
        picture.place(detection.you_at, "@", over(inks.YOU, HERE))
        return picture

    @override
    def footer(self, width: int) -> list[Line]:
        detection = self._detection
        where = f"Time {in_turns(detection.ticks)}"
        where += "" if detection.floor == self.board.view.floor else f", floor {detection.floor}"
        became = (f"{detection.became}.", inks.ATTITUDES[detection.became])
        return wrapped([(f"{where}: ", HEADING), (f"{_account(detection)} ", TEXT), became], width)

    def _looks(self, width: int, rows: int) -> list[Line]:
        detection = self._detection
        lines = [_look_line(look, width) for look in detection.looks[2 - rows :]]
        return [
            rule(width, f"Why: {self._index + 1} of {len(self._detections)}", DIM),
            *([spread([("time   sight", DIM)], [("suspicion", DIM)], width)] if lines else []),
            *(lines or [[("It took no look.", DIM)]]),
        ]

    def _turn_to(self, index: int) -> None:
        self._index = index % len(self._detections)
        self._detection = detection = self._detections[self._index]
        if detection.floor == self.board.view.floor:
            you = detection.you_at
            self.board.camera.follow(you, [you, _ant_at(detection) or you])


def _why_not(board: MapBoard[View]) -> str:
    """A scenario, a kill or a burst can set ants hunting, with no look to explain."""
    if is_hunted(board.view):
        return "You are hunted, but no ant's look began the hunt, so there is none to show."
    if any(event.kind == Kind.HUNT_ENDED for events in board.session.log for event in events):
        return "No ant's look began the last hunt, so there is none to show."
    return "No ant has noticed you yet."


def _ant_at(detection: Detection) -> Pos | None:
    """Sight goes both ways, so an ant that looked at you was in your sight."""
    return detection.looks[-1].ant_at if detection.looks else None


def _look_line(look: Look, width: int) -> Line:
    number = f"{look.number}x2" if look.gain > look.number else str(look.number)
    sight = (number, inks.SIGHT_NUMBERS[look.number])
    total: Line = [(f"{look.gain:+} = ", DIM), (str(look.suspicion), BRIGHT)]
    return spread([(f"{in_turns(look.ticks):<8} ", DIM), sight], total, width)


def _account(detection: Detection) -> str:
    """It ends just before the attitude that resulted."""
    name, ant = f"the {detection.caste.label}", _ant_at(detection)
    if ant is None:
        return f"{name} climbed the stair that you stood on. An ant that you block turns"
    look, you = detection.looks[-1], detection.you_at
    line = ", on its line" if in_line(ant, you) else ""
    saw = f"{name}, {bearing(you, ant)} of you, saw you with sight {look.number}{line}."
    if look.number == PLAIN_SIGHT:
        return f"{saw} Any {PLAIN_SIGHT} makes an ant"
    if look.gain >= PLAIN_SIGHT:
        return f"{saw} It was lost, so that counted double, which at once made it"
    limit = numbers.ACTIVE_AT if detection.became is Attitude.ACTIVE else numbers.CONCERNED_AT
    double = " It was lost, so that counted double." if detection.was is Attitude.LOST else ""
    sums = f"Its suspicion went from {look.suspicion - look.gain} to {look.suspicion}"
    return f"{saw}{double} {sums}, and at {limit} an ant is"
