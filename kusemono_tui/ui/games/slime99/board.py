"""The sewers on screen, in play or in a replay."""

from collections.abc import Callable, Mapping
from typing import final

from textual.geometry import Size
from typing_extensions import override

from ....rules.map.grid import Pos, distance
from ....rules.slime99.ground import GRATE, SLUDGE
from ....rules.slime99.items import BLOWS, Sequence
from ....rules.slime99.source import wants
from ....rules.slime99.view import View
from ....rules.text import counted
from ...board import MapBoard
from ...effects import Effects
from ...game_ui import Environment
from ...input.keymap import Keymap
from ...page import Page
from ...screens.full_map import FullMapScreen
from ...session import Session
from ...text.inks import BRIGHT, COOL, DIM, HEADING, over
from ...text.lines import Line, rule
from ...widgets.canvas import Canvas
from . import inks, splashes
from .cells import CellMap, Cells
from .glyphs import SIGILS, ground_cell, in_miniature
from .keys import KEYS
from .panel import panel

_NEWS_TURNS = 2  # after which a large pane says how old its messages are
_SMALL_PANE = 5  # rows. It keeps a message for as many turns as it has rows


@final
class Board(MapBoard[View]):
    STYLE = "-slime99"
    TONES = inks.TONES
    PANEL_MARGIN = 0
    NO_TARGET = "You see no slime, no pickup and no locker."

    def __init__(self, session: Session[View], environment: Environment) -> None:
        super().__init__(session)
        self._effects = Effects[splashes.Flash](
            environment.after, splashes.FRAME_SECONDS, environment.config.shows_effects
        )
        meta_key = Keymap(KEYS, environment.config.keys).fill("{meta}")
        self._meta_key = meta_key if len(meta_key) == 1 else ""
        self._stains: list[Pos] = []
        self._told_at = session.view.turn

    @property
    @override
    def you(self) -> Pos:
        return self.view.at

    @override
    def targets(self) -> list[Pos]:
        """The slimes, nearest first, and then the pickups and lockers in sight."""
        view = self.view
        slimes = [slime.at for slime in view.slimes]
        goods = [at for at in view.sight if at not in slimes and view.has_goods_at(at)]
        return sorted(slimes + goods, key=lambda at: (at in goods, distance(at, view.at), at))

    @override
    def update(self, before: View) -> None:
        super().update(before)
        view, step = self.view, self.session.step
        if self.session.fresh or step is None:
            self._told_at = view.turn
        if step is None or view.floor != before.floor:
            self._stains = []
            self._effects.stop()
        else:
            self._stains += splashes.deaths(before, view)
            is_struck = any(event.kind in BLOWS for event in step.events)
            self._effects.play(splashes.flashes(before, view, is_struck))

    @override
    def note_key(self, time: float) -> None:
        self._effects.note_key(time)

    @override
    def map_widget(self) -> Canvas:
        return CellMap(self.cells, self.camera, lambda: demands(self.view))

    def cells(self) -> Cells:
        cells = self.cells_of(self.view)
        cells.shade_blows(reach=1)
        for at in self.trail:
            cells.mark(at, "··", inks.TRAIL)
        for at in self.pointed_out:
            cells.wash(at, inks.POINTED_OUT)
        for at, wash in (self._effects.frame_to_draw() or {}).items():
            cells.wash(at, wash)
        if self.cursor:
            cells.point_at(self.cursor)
        return cells

    def cells_of(self, view: View) -> Cells:
        return Cells(view, self._stains)

    @override
    def panel(self, size: Size) -> list[Line]:
        return self.panel_of(self.view, size)

    def panel_of(self, view: View, size: Size) -> list[Line]:
        heading = (self.session.name, HEADING) if view is self.view else ("FORESEEN", COOL)
        return panel(view, heading, size, self._meta_key)

    @property
    def _silence(self) -> int:
        return self.view.turn - self._told_at

    @override
    def log_heading(self, size: Size) -> list[Line]:
        if (heading := super().log_heading(size)) and self._silence > _NEWS_TURNS:
            return [rule(size.width, f"Messages: none for {counted(self._silence, 'turn')}", DIM)]
        return heading

    @override
    def latest_messages(self, size: Size, more: str) -> list[Line]:
        is_stale = size.height <= _SMALL_PANE and self._silence >= size.height
        return [] if is_stale else super().latest_messages(size, more)

    @override
    def advice(self, keys: Keymap) -> Line:
        return keys.prose(self.view.prompt)

    @override
    def has_room_for_advice(self, height: int) -> bool:
        return True

    @override
    def openers(self) -> Mapping[str, Callable[[], Page]]:
        return {"map": self._full_map}

    def _full_map(self) -> Page:
        view = self.view
        legend = [
            (("@", inks.YOU), "you"),
            ((">", inks.STAIR), "down"),
            *(((SIGILS[one], inks.SEQUENCES[one]), f"{one} pickup") for one in Sequence),
        ]
        grounds = {SLUDGE: "sludge", GRATE: "grate", "^}v{": "current"}
        ground = [((text, ground_cell(text[0])[2]), name) for text, name in grounds.items()]
        ground.append((("[", over(BRIGHT, inks.LOCKER)), "locker"))
        name = view.sewer and f", the {view.sewer}"
        heading: Line = [(f"Floor {view.floor} of {view.floors}{name}", HEADING)]
        return FullMapScreen(in_miniature(view), view.at, heading, legend, ground)


def demands(view: View) -> Line:
    """What each part of the source wants next, once you see any of it."""
    if not any(slime.part and slime.is_rooted for slime in view.slimes):
        return []
    parts = {part.name: part for part in view.parts if part.is_rooted}
    return [
        span
        for name, part in parts.items()
        for span in ((f"{name.capitalize()}: ", DIM), (f"{wants(part)}. ", BRIGHT))
    ]
