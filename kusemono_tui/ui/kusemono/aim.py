"""`r` and `z`: choosing a target, with a preview from what you know."""

from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from typing import ClassVar

from ...rules.contract import Refused
from ...rules.kusemono import devices, numbers
from ...rules.kusemono.commands import Command, Swap, Zap
from ...rules.map.grid import FLOOR, UNKNOWN, distance, inside, square, tile
from ..ink import GOOD, HEADING, TEXT, WARNING
from ..keymap import Stroke
from ..lines import Line
from ..map_widget import Picture
from ..page import Hint
from . import inks
from .cursor import CursorScreen
from .mission import Mission


class Aim(CursorScreen):
    SHADED = False  # the reach and the burst need the ground to themselves
    DEVICE: ClassVar[str]
    VERB: ClassVar[str]
    REACH: ClassVar[int]

    def __init__(self, play: Mission, then: Callable[[Command], Awaitable[object]]) -> None:
        devices.need_shield(play.view.you.shield, self.DEVICE)
        super().__init__(play)
        self._then = then

    def command(self) -> Command:
        """Raises `Refused` if the cursor is on no fair target."""
        raise NotImplementedError

    def hints(self) -> Sequence[Hint]:
        view = self.play.view
        next_target = Hint("{next_target}", "next ant", bool(view.ants or view.felt))
        return (
            Hint("{moves}", "aim"),
            next_target,
            Hint("{confirm}", self.VERB),
            Hint("{cancel}", "cancel"),
        )

    async def use(self, stroke: Stroke) -> None:
        if stroke.action != "confirm":
            advice = f"Press {{confirm}} to {self.VERB}, or {{cancel}}."
            self.play.notice = f"'{stroke.key}' does nothing while you aim. {advice}"
            return
        try:
            command = self.command()
        except Refused as refusal:
            self.play.notice = str(refusal)
            return
        # The next shot starts from you again, so that the same keys always aim the same way.
        self.play.cursor = None
        await self.close()
        await self._then(command)

    def decorate(self, picture: Picture) -> None:
        you = self.play.view.you.at
        for grid in square(you, self.REACH):
            if not inside(picture.rows, grid):
                continue
            # The dots outline the reach on terminals that have no shade to give it.
            if distance(grid, you) == self.REACH and picture.at(grid)[0] == UNKNOWN:
                picture.grids[grid] = ("·", inks.REACH_EDGE)
            picture.wash(grid, inks.REACH)


class AimSwap(Aim):
    DEVICE, VERB, REACH = devices.SPELLBOOK, "swap", numbers.SWAP_REACH

    def command(self) -> Command:
        devices.need_swap_target(self.play.view.map, self.play.view.you.at, self.at)
        return Swap(self.at)

    def prompt(self) -> Line:
        view = self.play.view
        try:
            self.command()
        except Refused as refusal:
            return [("Swap: ", HEADING), (str(refusal), WARNING)]
        if ant := view.ant_at(self.at):
            forecast = (f"trade places with the {ant.caste.label}.", GOOD)
        elif self.at in view.felt:
            forecast = ("trade places with the ant that you feel.", GOOD)
        else:
            forecast = ("you know of no ant here. A miss costs the turn and 1 shield.", TEXT)
        return [("Swap: ", HEADING), forecast]


class AimRod(Aim):
    DEVICE, VERB, REACH = devices.ROD, "fire", numbers.BALL_RANGE

    def command(self) -> Command:
        return Zap(self.at)

    def decorate(self, picture: Picture) -> None:
        super().decorate(picture)
        ball = self._flight()
        for grid in ball.path:
            if grid not in picture.figures and tile(picture.rows, grid) in (FLOOR, UNKNOWN):
                picture.grids[grid] = ("*", inks.BALL)
                picture.wash(grid, inks.REACH)
        for grid in ball.burst:
            if grid != self.play.view.you.at:
                picture.wash(grid, inks.BURST)

    def prompt(self) -> Line:
        view, burst = self.play.view, self._flight().burst
        harm = [
            f"kills the {ant.caste.label}"
            if ant.hp <= numbers.BALL_DAMAGE
            else f"leaves the {ant.caste.label} {ant.hp - numbers.BALL_DAMAGE} HP"
            for ant in view.ants
            if ant.at in burst
        ]
        harm += ["hits an ant that you feel" for at in view.felt if at in burst]
        if not harm:
            where = "aimed at yourself, " if self.at == view.you.at else ""
            return [
                ("Rod: ", HEADING),
                (f"{where}the burst catches no ant that you know of.", WARNING),
            ]
        deeds = (deed + f" (x{count})" * (count > 1) for deed, count in Counter(harm).items())
        return [("Rod: ", HEADING), (f"the burst {', '.join(deeds)}.", GOOD)]

    def _flight(self) -> devices.Flight:
        view = self.play.view
        return devices.flight(view.map, view.occupied, view.you.at, self.at)
