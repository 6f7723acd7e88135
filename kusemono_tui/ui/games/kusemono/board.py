"""The hive on screen, in play or in a replay."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import final

from textual.geometry import Size
from typing_extensions import override

from ....rules.contract import Event
from ....rules.kusemono import View, numbers
from ....rules.kusemono.events import Kind
from ....rules.map.grid import Pos, distance
from ...board import MapBoard
from ...effects import Effects
from ...game_ui import Environment
from ...input.keymap import Keymap
from ...page import Page
from ...session import Session
from ...text.inks import HERE, TEXT
from ...text.lines import Line
from ...widgets.camera import READERS_ZOOMS, ZOOMS
from ...widgets.canvas import Canvas
from ...widgets.key_line import Hint
from ...widgets.map_widget import MapWidget, Picture
from . import inks
from .glyphs import is_living, picture_of
from .keys import KEYS
from .layers import effects
from .layers.overlay import Overlay
from .layers.overview import overview
from .panel import by_nearness, near_you, only_felt, panel

_ALWAYS_FITS = 42  # grids across: the fewest that a zoomed map shows
_MANY_SHOUTS = 3
_ADVICE_ROWS = 9  # with the messages, as in styles/kusemono.tcss


@final
class Board(MapBoard[View]):
    STYLE = "-kusemono"
    TONES = inks.TONES
    NO_TARGET = "You neither see nor feel an ant."
    OPEN_AT_THE_END = ("log", "map", "why")

    def __init__(self, session: Session[View], overlay: Overlay, environment: Environment) -> None:
        config = environment.config
        super().__init__(session, READERS_ZOOMS if config.screen_reader else ZOOMS)
        self._overlay, self._environment = overlay, environment
        self._effects = Effects[effects.Frame](
            environment.after, effects.FRAME_SECONDS, config.shows_effects
        )
        self.known = session.view  # in play, with the ants out of sight that you have in mind

    @property
    @override
    def you(self) -> Pos:
        return self.view.you.at

    @override
    def targets(self) -> list[Pos]:
        """The ants that you see, nearest first, then those that you feel, then those in mind."""
        how_far = partial(distance, self.you)
        unseen = (*sorted(only_felt(self.view), key=how_far), *sorted(self._in_mind, key=how_far))
        return [*(ant.at for ant in by_nearness(self.view)), *unseen]

    @property
    def _in_mind(self) -> list[Pos]:
        """The ants near you that you know of, but neither see nor feel."""
        hidden = sorted(self.known.occupied - self.view.occupied)
        return [at for at in hidden if distance(at, self.you) <= numbers.SWAP_REACH]

    @override
    def update(self, before: View) -> None:
        super().update(before)
        self.known = self.view
        if self.view.floor != before.floor:
            self.cursor = None
        elif self.cursor is not None:
            self.cursor = self._followed(before, self.cursor)
        if self.session.step is None or self.view.floor != before.floor:
            self._effects.stop()
        if self.session.step and self._effects.is_on:
            self._effects.play(effects.frames_of(before, self.view, self.session.step))

    @override
    def note_key(self, time: float) -> None:
        self._effects.note_key(time)

    @override
    def map_widget(
        self,
        decorate: Callable[[Picture], None] | None = None,
        shaded: bool = True,
        shows_all: bool = False,
    ) -> MapWidget:
        """`decorate` draws what lies between the map and the cursor."""

        def picture() -> Picture:
            picture = picture_of(self.view)
            if shaded:
                self._overlay.draw(picture, self.known)
            if decorate:
                decorate(picture)
            if frame := self._effects.frame_to_draw():
                effects.draw(picture, frame)
            picture.wash(self.cursor or self.you, inks.CURSOR if self.cursor else HERE)
            return picture

        return MapWidget(picture, self.camera, shows_all)

    @override
    def beside_messages(self) -> Canvas | None:
        if self._environment.config.screen_reader or len(self.view.map[0]) <= _ALWAYS_FITS:
            return None
        in_ascii = self._environment.palette.in_ascii
        return Canvas(lambda size: overview(self.view, size, in_ascii), id="overview")

    @override
    def panel(self, size: Size) -> list[Line]:
        lower = partial(near_you, self.view, self._in_mind, self.cursor)
        return panel(self.session, lower, size, self._overlay)

    @override
    def openers(self) -> Mapping[str, Callable[[], Page]]:
        from ...screens.description import description_screen
        from .describe import describe
        from .full_map import full_map
        from .why import Why

        return {
            "map": lambda: full_map(self.view, self._overlay),
            "why": lambda: Why(self),
            "describe": lambda: description_screen(describe(self.known)),
            "help": self._help,
        }

    def _help(self) -> Page:
        """For the hive that is on screen."""
        from ...screens.help import HelpScreen
        from .help import chapters

        keys = Keymap(KEYS, self._environment.config.keys)
        return HelpScreen(chapters(keys, self._environment, is_living(self.view)))

    @override
    def hints(self) -> Sequence[Hint]:
        return (Hint("{why}", "why", bool(self.view.detections)),)

    @override
    def toggle(self, action: str) -> str | None:
        if action != "overlay":
            return None
        self._overlay.is_on = not self._overlay.is_on
        return f"The danger overlay is {'on' if self._overlay.is_on else 'off'}."

    @override
    def format_events(self, events: list[Event]) -> list[Event]:
        """In a brawl, the shouts would push the bites out of the log. `w` has each reason."""
        shouts = [event for event in events if event.kind == Kind.NOTICED]
        if len(shouts) < _MANY_SHOUTS:
            return events
        first = events.index(shouts[0])
        others = [event for event in events[first:] if event.kind != Kind.NOTICED]
        return [*events[:first], Event(Kind.NOTICED, f"{len(shouts)} ants find you!"), *others]

    @override
    def advice(self, keys: Keymap) -> Line:
        return keys.prose(self.view.prompt, TEXT, inks.WORDS)

    @override
    def has_room_for_advice(self, height: int) -> bool:
        """Not if it would push some of your sight off the screen."""
        return min(len(self.view.map), 2 * numbers.SIGHT + 1) + _ADVICE_ROWS < height

    def _followed(self, before: View, cursor: Pos) -> Pos | None:
        """The cursor stays with a seen ant as it moves."""
        if watched := before.known_ant_at(cursor):
            return next((ant.at for ant in self.view.known_ants if ant.id == watched.id), None)
        return cursor if cursor in self.view.occupied else None
