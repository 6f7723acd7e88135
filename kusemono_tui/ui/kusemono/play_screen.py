"""The screen on which the game is played, and its keys."""

from collections.abc import Callable, Sequence

from ...rules.contract import Refused
from ...rules.kusemono import devices
from ...rules.kusemono.commands import Climb, Command, Move, Potion, Quaff, Resign, ToggleMode, Wait
from ...rules.kusemono.state import Mode
from ..dialogs import Confirm
from ..keys import CANCEL, CENTRE, DIRECTIONS
from ..messages import log_screen
from ..page import Hint, Page
from .aim import AimRod, AimSwap
from .dialogs import PotionDialog
from .end_screen import EndScreen
from .examine import Examine
from .full_map import FullMap
from .help import help_screen
from .mission import HiveBoard

COMMANDS: dict[str, Command] = {
    **{key: Move(direction) for key, direction in DIRECTIONS.items()},
    **dict.fromkeys(CENTRE, Wait()),
    "s": ToggleMode(),
    "<": Climb(),
    ">": Climb(),
}


class PlayScreen(HiveBoard):
    async def press(self, key: str) -> None:
        play = self.play
        play.notice = ""
        if key in COMMANDS:
            await self._act(COMMANDS[key])
        elif key in ("space", "tab"):
            play.next_ant()
        elif key in CANCEL:
            play.cursor = None
        elif key == "S":
            await self.shell.leave()
        elif opener := self._openers().get(key):
            try:
                page = opener()
            except Refused as refusal:
                play.notice = str(refusal)
            else:
                await self.shell.open_page(page)
        else:
            play.notice = f"'{key}' does nothing here. Press ? for the keys."

    def hints(self) -> Sequence[Hint]:
        view = self.play.view
        you, charged = view.you, view.you.shield > 0
        magic = Hint("q", "potion", charged), Hint("r", "swap", charged), Hint("z", "rod", charged)
        looking = Hint("x", "look"), Hint("m", "map"), Hint("p", "log"), Hint("S", "save")
        ants_about = view.ants or view.felt or view.last_known
        return [
            *([Hint(">", "climb")] if view.stair_at(you.at) else []),
            Hint("s", "run" if you.mode is Mode.SEARCHING else "search"),
            Hint(".", "stop" if you.steps_run else "wait"),
            *(
                (Hint("space", "next ant", bool(view.ants or view.felt)), *magic, *looking)
                if ants_about
                else (Hint("hjklyubn", "move"), *looking, *magic)
            ),
            Hint("Q", "resign"),
            Hint("?", "help"),
        ]

    def _openers(self) -> dict[str, Callable[[], Page]]:
        play = self.play
        return {
            "q": self._potion_dialog,
            "r": lambda: AimSwap(play, self._act),
            "z": lambda: AimRod(play, self._act),
            "x": lambda: Examine(play),
            "m": lambda: FullMap(play.view),
            "p": lambda: log_screen(play.run.log, self.TONES),
            "?": help_screen,
            "Q": self._resign_dialog,
        }

    def _potion_dialog(self) -> Page:
        async def quaff(potion: Potion) -> None:
            await self._act(Quaff(potion))

        devices.need_shield(self.play.view.you.shield, devices.POTION_BAG)
        return PotionDialog(self.play.view.you, quaff)

    def _resign_dialog(self) -> Page:
        async def decided(resign: bool) -> None:
            if resign:
                await self._act(Resign())

        text = (
            "This ends the run for good. To stop for now and come back later, cancel and press S."
        )
        return Confirm("Resign?", text, "resign", decided)

    async def _act(self, command: Command) -> None:
        if self.play.act(command) and self.play.run.game.outcome is not None:
            await self.shell.show(EndScreen(self.play))
