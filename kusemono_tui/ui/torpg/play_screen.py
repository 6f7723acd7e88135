"""The screen on which the game is played, its keys and its buttons."""

from collections.abc import Callable, Hashable, Sequence

from textual.geometry import Size

from ...rules import torpg
from ...rules.map.grid import Direction, Pos, direction_to, step, tile
from ...rules.text import with_article
from ...rules.torpg import Command, Move, View, rage
from ...rules.torpg.state import DOWN, UP
from ...rules.torpg.turns import needs_rest
from ..dialogs import Confirm
from ..front import late
from ..ink import KEY, TEXT, over
from ..keymap import Stroke
from ..lines import Line, clickable, fitted
from ..map_widget import Spot
from ..page import Hint, Page
from ..playing import Playing
from . import inks
from .scene import Delve, DungeonBoard

_BUTTONS = (("inventory", "Inv"), ("pick_up", "Get")), (("go_down", "Down"), ("go_up", "Up"))
_COMMANDS: dict[str, Command] = {
    "wait": torpg.Wait(),
    "rest": torpg.Rest(),
    "rage": torpg.Rage(),
    "go_down": torpg.Descend(),
    "go_up": torpg.Ascend(),
}
_CRAWL = 34  # a speed below this gives a monster three turns to your one

_inventory = late(__package__, "inventory", "Inventory")


def towards(you: Pos, grid: Pos) -> Direction:
    """The nearest of the eight directions: tan 22.5 degrees is about 5/12."""
    dx, dy = grid[0] - you[0], grid[1] - you[1]
    way = (((a > 0) - (a < 0)) * (12 * abs(a) > 5 * abs(b)) for a, b in ((dx, dy), (dy, dx)))
    return direction_to((0, 0), (next(way), next(way)))


class DungeonScreen(Playing[Delve], DungeonBoard[Delve]):
    RESIGN = torpg.Resign()

    def __init__(self, play: Delve) -> None:
        super().__init__(play)
        self._accepted: tuple[int, bool] | None = None  # a crawl, and whether it was in company

    def ending(self) -> Page:
        from .after import DungeonEnd

        return DungeonEnd(self.play)

    def new_danger(self, before: View, after: View) -> str | None:
        you = after.you
        if you.integrity < before.you.integrity and 2 * you.integrity < you.max_integrity:
            return "you are badly hurt"
        if len(after.traps) > len(before.traps):
            return "there is a trap"
        known = {monster.id for monster in before.monsters}
        seen = (monster.form for monster in after.monsters if monster.id not in known)
        return next((f"you see {with_article(form)}" for form in seen), None)

    def step_for(self, stroke: Stroke) -> Command | None:
        if stroke.action == "fire" and (mark := self.play.mark):
            return torpg.Fire(mark.at)
        if stroke.action == "wait":
            return torpg.Wait()
        return Move(stroke.direction) if stroke.direction else None

    async def use(self, stroke: Stroke) -> bool:
        view = self.play.view
        if stroke.action == "fire":
            self.play.notice = "You see nothing to fire at."
        elif stroke.action == "pick_up" and view.fabricator == view.you.at:
            await self.shell.open_page(late(__package__, "trade", "Trade")(self.play, self.act))
        elif stroke.action == "pick_up" and len(view.modules_at(view.you.at)) > 1:
            await self.shell.open_page(late(__package__, "trade", "Heap")(self.play, self.act))
        elif stroke.action == "pick_up":
            await self.act(torpg.PickUp())
        elif stroke.action in _COMMANDS:
            await self.act(_COMMANDS[stroke.action])
        else:
            return False
        return True

    async def click(self, target: Hashable) -> None:
        if not isinstance(target, Spot):
            await super().click(target)
            return
        self.play.notice, you = "", self.play.you
        command = torpg.Wait() if target.grid == you else Move(towards(you, target.grid))
        await self.step("click", command)

    async def act(self, command: object) -> bool:
        view = self.play.view
        crawl = (view.figures.speed, bool(view.monsters))
        self._accepted = crawl if crawl == self._accepted else None
        if not (warnings := self._warnings(command)):
            return await super().act(command)

        async def decided(go: bool) -> None:
            if go:
                self._accepted = crawl
                await Playing.act(self, command)

        await self.shell.open_page(Confirm("Are you sure?", " ".join(warnings), "go on", decided))
        return False

    def hints(self) -> Sequence[Hint]:
        view, you = self.play.view, self.play.view.you
        stairs = {DOWN: Hint("{go_down}", "go down"), UP: Hint("{go_up}", "go up", view.floor > 0)}
        use = "trade" if view.fabricator == you.at else "pick up"
        here = [
            stairs.get(tile(view.map, you.at)),
            Hint("{pick_up}", use) if view.modules_at(you.at) or use == "trade" else None,
            Hint("{rage}", "roar") if rage.is_ripe(you) else None,
        ]
        return [
            *filter(None, here),
            Hint("{fire}", "fire", bool(view.monsters and you.blasters and you.energy)),
            Hint("{inventory}", "inventory"),
            Hint("{wait}", "wait"),
            Hint("{rest}", "rest", needs_rest(you) and not view.monsters),
            Hint("{examine}", "look"),
            Hint("{map}", "map"),
            Hint("{log}", "log"),
            Hint("{save}", "save"),
            Hint("{help}", "help"),
        ]

    def lower_panel(self, room: Size) -> list[Line]:
        rows = room.height - len(_BUTTONS) - 1
        lines = super().lower_panel(Size(room.width, rows))
        half = (room.width - 1) // 2
        buttons = [
            [*self._button(*left, half), (" ", TEXT), *self._button(*right, half)]
            for left, right in _BUTTONS
        ]
        return [*lines, *[[] for _ in range(rows - len(lines))], *buttons]

    def openers(self) -> dict[str, Callable[[], Page]]:
        return super().openers() | {
            "inventory": lambda: _inventory(self.play, self.act),
            "drop": lambda: _inventory(self.play, self.act),
            "examine": lambda: late(__package__, "examine", "Examine")(self.play),
        }

    def _button(self, action: str, label: str, width: int) -> Line:
        key = self.keys.fill(f"{{{action}}}")
        line = fitted([(f" {key}", KEY), (f" {label}", TEXT)], width)
        return clickable([(t, over(ink, inks.BUTTON)) for t, ink in line], Stroke(key, action))

    def _warnings(self, command: object) -> list[str]:
        view, speed = self.play.view, self.play.view.figures.speed
        if not (speed and isinstance(command, Move | torpg.Fire | torpg.Descend | torpg.Ascend)):
            return []
        to = step(view.you.at, command.dir) if isinstance(command, Move) else None
        traps = (trap for trap in view.traps if trap.at == to and not view.monster_at(trap.at))
        warnings = [f"There is {with_article(trap.kind)} there." for trap in traps]
        if speed < _CRAWL and self._accepted is None:
            warnings.append(f"You are overloaded: a move takes about {round(100 / speed)} turns.")
        return warnings
