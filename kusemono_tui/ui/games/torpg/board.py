"""The dungeon on screen, in play or in a replay."""

from collections.abc import Callable, Mapping
from typing import final

from textual.geometry import Size
from typing_extensions import override

from ....rules.map.grid import Pos, distance
from ....rules.torpg.actives.aiming import Aim
from ....rules.torpg.aids.glimpses import Glimpse, glimpses_after
from ....rules.torpg.aids.targets import by_nearness
from ....rules.torpg.scenario import FABRICATOR, TRAP
from ....rules.torpg.state import DOWN, UP, Monster
from ....rules.torpg.view import View
from ...board import MapBoard
from ...effects import Effects
from ...game_ui import Environment
from ...input.keymap import Keymap
from ...page import Page
from ...screens.full_map import FullMapScreen
from ...session import Session
from ...text.inks import CARD, DANGER, DIM, HEADING, HERE
from ...text.lines import Line, centred, rule
from ...widgets.canvas import Canvas, Painter
from ...widgets.map_widget import Picture
from . import floats, inks
from .layers import flashes, marks, rings
from .layers.dungeon_map import ZOOMS, DungeonMap
from .layers.glyphs import door_glyph, in_small, picture_of
from .layers.stones import GROUNDS
from .panel import panel
from .panes.actives import chips
from .panes.kit import kit
from .panes.sights import rows_wanted, sights

_MONSTER_ROWS = 9
_SIGHT_ROWS = 5  # that the actives leave, even with no monster in sight
_NARROW = 20  # the side bar's columns, while there is no room for the kit
_ADVICE_ROWS = 9  # with the log and the keys


@final
class Board(MapBoard[View]):
    STYLE = "-torpg"
    TONES = inks.TONES
    NO_TARGET = "You see no monster."

    def __init__(self, session: Session[View], environment: Environment, keys: Keymap) -> None:
        config, after = environment.config, environment.after
        super().__init__(session, ZOOMS[-1:] if config.screen_reader else ZOOMS)
        self._environment, self._keys = environment, keys
        self._floats = Effects[list[floats.Float]](
            after, floats.FRAME_SECONDS, config.shows_effects
        )
        self._flashes = Effects[flashes.Frame](after, flashes.FRAME_SECONDS, config.shows_effects)
        self._rings = Effects[bool](after, rings.FRAME_SECONDS, config.shows_effects)
        self._key_time: float | None = None
        self._map: DungeonMap | None = None  # of the screen that the others open over
        self.glimpses: list[Glimpse] = []
        # While an active is being aimed: where it could be, and what it would cover.
        self.in_reach: list[Pos] = []
        self.aim: Aim | None = None

    @property
    @override
    def you(self) -> Pos:
        return self.view.you.at

    @property
    def mark(self) -> Monster | None:
        """What a shot would be aimed at."""
        chosen = self.cursor and self.view.monster_at(self.cursor)
        return chosen or next(iter(by_nearness(self.view)), None)

    @override
    def targets(self) -> list[Pos]:
        return [monster.at for monster in by_nearness(self.view)]

    def things(self) -> list[Pos]:
        """All that is worth examining."""
        view = self.view
        lying = {one.at for one in view.modules} | {t.at for t in view.traps if t.at in view.sight}
        lying |= {door.at for door in view.doors if door.is_sealed}
        others = sorted(lying - set(self.targets()), key=lambda at: (distance(at, self.you), at))
        return self.targets() + others

    @override
    def update(self, before: View) -> None:
        super().update(before)
        view, marked = self.view, self.cursor and before.monster_at(self.cursor)
        self.cursor = next((m.at for m in view.monsters if marked and m.id == marked.id), None)
        self.glimpses = glimpses_after(self.glimpses, before, view) if self.session.step else []
        if self.session.step is None or view.floor != before.floor:
            self._floats.stop()
            self._flashes.stop()
        if self.session.step:
            self._floats.play(floats.frames_of(view.blows))
            self._flashes.play(flashes.frames_of(view.flashes))
        self._flash_the_rings()

    @override
    def note_key(self, time: float) -> None:
        self._floats.note_key(time)
        self._flashes.note_key(time)
        if time != self._key_time:
            self._key_time = time
            self._flash_the_rings()

    @override
    def map_widget(self) -> Canvas:
        widget = DungeonMap(self._picture, self.camera, self._floats.frame_to_draw)
        self._map = self._map or widget
        return widget

    @override
    def beside_messages(self) -> Canvas:
        return Canvas(lambda size: kit(self.view, self._keys, size), id="kit", paper=CARD)

    @override
    def panel(self, size: Size, lower: Painter | None = None) -> list[Line]:
        """`lower` paints what is below your figures, in place of the monsters."""
        return panel(self.session, lower or self.below_your_figures, size)

    def below_your_figures(self, room: Size) -> list[Line]:
        spare = Size(room.width, room.height - max(_SIGHT_ROWS, 1 + rows_wanted(self.view)))
        lines = chips(self.view, self._keys, spare) if room.width <= _NARROW else []
        return lines + self.monster_list(Size(room.width, room.height - len(lines)))

    def monster_list(self, room: Size) -> list[Line]:
        """A tall panel has room for an overview too. The monsters keep a few rows spare."""
        overview = self._overview(Size(room.width, room.height - _MONSTER_ROWS))
        is_crowded = rows_wanted(self.view) >= room.height
        rows = room.height - (not is_crowded) - len(overview)
        lines = sights(self.view, self.mark, Size(room.width, rows))
        gap: list[Line] = [[] for _ in range(rows - len(lines))] if overview else []
        heading = [] if is_crowded else [rule(room.width, "In sight", DIM) if lines else []]
        return [*heading, *lines, *gap, *overview]

    @override
    def openers(self) -> Mapping[str, Callable[[], Page]]:
        return {"map": self._full_map}

    @override
    def advice(self, keys: Keymap) -> Line:
        return keys.prose(self.view.prompt)

    @override
    def has_room_for_advice(self, height: int) -> bool:
        """Not if it would push some of your sight off the screen."""
        return min(len(self.view.map), 2 * self.view.figures.sight + 1) + _ADVICE_ROWS < height

    def _flash_the_rings(self) -> None:
        self._rings.stop()
        if self.view.you.ring and not self.view.fate:
            self._rings.play(rings.FLASHES)

    def _overview(self, room: Size) -> list[Line]:
        environment, rows = self._environment, -(-len(self.view.map) // 2)
        if environment.config.screen_reader or room.height < rows + 2 or self._shows_the_level():
            return []
        lines = in_small(self.view, room, environment.palette.in_ascii)
        return [rule(room.width, "This level", DIM), *centred(lines, room.width), []]

    def _shows_the_level(self) -> bool:
        size, rows = self._map.size if self._map else Size(), self.view.map
        width, height = self.camera.zoom(size).room(size)
        return len(rows[0]) <= width and len(rows) <= height

    def _picture(self) -> Picture:
        view = self.view
        picture = picture_of(view)
        for monster, _ in self.glimpses:
            marks.stamp(picture, monster.at, marks.GLIMPSE, inks.MONSTERS[monster.traits.trick])
        if not self.in_reach:
            rings.draw(picture, view, bool(self._rings.frame_to_draw()))
        marks.draw_trail(picture, self.trail)
        marks.draw_trail(picture, self.in_reach, inks.IN_REACH)
        for at in self.aim.cells if self.aim else ():
            picture.wash(at, inks.AIMED)
        for at in self.pointed_out:
            picture.wash(at, inks.POINTED_OUT)
        if len(view.monsters) > 1 and (mark := self.mark):
            picture.wash(mark.at, inks.MARKED)
        picture.wash(self.cursor or self.you, inks.CURSOR if self.cursor else HERE)
        flashes.draw(picture, self._flashes.frame_to_draw() or {})
        return picture

    def _full_map(self) -> Page:
        view = self.view
        legend = [
            (("@", inks.YOU), "you"),
            ((UP, inks.STAIR), "up"),
            ((DOWN, inks.STAIR), "down"),
            ((FABRICATOR, inks.FABRICATOR), "fabricator"),
            ((TRAP, DANGER), "trap"),
        ]
        here = {door_glyph(door): str(door.kind) for door in view.doors if not door.is_open}
        here |= {GROUNDS[patch.kind]: str(patch.kind) for patch in view.ground}
        title = f"Level {view.floor} of {view.last_floor}: {view.theme.title_text}"
        heading: Line = [(title, HEADING)]
        return FullMapScreen(picture_of(view), view.you.at, heading, legend, list(here.items()))
