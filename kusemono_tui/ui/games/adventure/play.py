"""The screen on which the game is played, its keys and its buttons."""

from collections.abc import Callable, Hashable
from typing import final

from textual.geometry import Size
from typing_extensions import override

from ....rules import adventure as do
from ....rules.adventure import Command, Kind, View, Way
from ....rules.adventure.events import Deed
from ....rules.adventure.game import need_regular_mode
from ....rules.adventure.tables.items import MANA
from ...game_ui import GameUI
from ...input.keymap import Stroke
from ...page import Page
from ...screens.board_screen import Openers
from ...screens.play import PlayScreen
from ...session import RunSession
from ...text.lines import Line
from .board import Board
from .buttons import button_lines
from .keys import ARROWS, QUICK
from .panel import Foe, quick_casts
from .preferences import Preferences

_COMMANDS: dict[str, Command] = {
    **{f"go_{way.word}": do.Move(way) for way in Way},
    "stairs_down": do.Descend(),
    "stairs_up": do.Ascend(),
    "attack": do.Attack(),
    "skip": do.Wait(),
    "heal": do.Heal(),
    "get_all": do.Get(),
    "open": do.Open(),
    "identify": do.Identify(),
    "sleep": do.Rest(),
    "look": do.Look(),
}
_SHARED = {"output": "log", "manual": "help", "retire": "resign"}
_NOTHING_TO_USE = {
    "select": "There is no monster here.",
    "drink_mana": "You have no mana potion. Any wizard sells them.",
}
_EMPTY_QUICK_CAST = "That quick cast is empty. Assign a spell to it with {cast}."


@final
class Play(PlayScreen[View, Command, Board]):
    SUSPEND = "press {suspend}"
    MORE = "({output} for more) "

    def __init__(
        self, game: GameUI[View, Command], session: RunSession[View, Command], board: Board
    ) -> None:
        super().__init__(game, session, board)
        self.add_class("-commands")

    @property
    def preferences(self) -> Preferences:
        return self.board.preferences

    @override
    def resignation(self) -> Command:
        return do.Resign()

    @override
    async def press(self, stroke: Stroke) -> None:
        """A button's stroke has no key, and carries one of this game's own actions."""
        key, action = stroke
        if key:
            action = ARROWS.get(key) or self.keys.own(key)
        if action:
            await self.do_action(action)
        elif key != "escape":
            self.show_notice(f"'{key}' does nothing here. Press {{commands}} for the commands.")

    @override
    async def click(self, target: Hashable) -> None:
        if isinstance(target, Foe):
            await self.act(do.Target(target.id))
        await super().click(target)

    async def do_action(self, action: str) -> None:
        self.show_notice("")
        if (command := self._command_for(action)) is not None:
            await self.act(command)
        elif action == "teleport":
            await self._teleport()
        elif action == "switch":
            board = self.board
            board.shows_map_in_a_fight = (
                bool(board.view.monsters) and not board.shows_map_in_a_fight
            )
        elif action == "suspend":
            await self.navigator.leave()
        elif not await self.open(_SHARED.get(action, action), self.openers()):
            self.show_notice(_NOTHING_TO_USE.get(action, _EMPTY_QUICK_CAST))

    @override
    def openers(self) -> Openers:
        from . import dialogs, status
        from .menus import bestiary, items, npcs, options, party, spells

        return {
            **super().openers(),
            "drink": lambda: items.usable(self, "Potions", Kind.POTION),
            "read": lambda: items.usable(self, "Scrolls", Kind.SCROLL),
            "inscribe": lambda: items.usable(self, "Spell books", Kind.BOOK),
            "get_some": lambda: items.ground(self),
            "items": lambda: items.inventory(self),
            "equipment": lambda: items.equipment(self),
            "puzzles": lambda: items.puzzles(self),
            "cast": lambda: spells.spell_book(self),
            "talk": lambda: npcs.npcs(self),
            "mercenaries": lambda: party.mercenaries(self),
            "points": lambda: party.stats(self),
            "status": lambda: status.status(self),
            "effects": lambda: status.effects(self),
            "bestiary": lambda: bestiary.bestiary(self),
            "save_as": lambda: self._unless_hardcore(dialogs.save_as),
            "load": lambda: self._unless_hardcore(options.saves),
            "settings": lambda: options.settings(self),
            "commands": lambda: options.commands(self, self.keys, self.do_action),
            "about": lambda: dialogs.About(self.session.run, self.game.CREDIT),
        }

    async def act_from_menu(self, command: Command, close: bool = False) -> bool:
        """For a menu. In a fight the menus close, so that you see what comes of it."""
        if close or self.board.view.monsters:
            await self.navigator.return_to(self)
        return await self.act(command)

    @override
    def after_acting(self, command: Command, before: View) -> None:
        super().after_acting(command, before)
        if self._has_begun_a_fight():
            self.board.shows_map_in_a_fight = False

    @override
    async def follow_up(self) -> None:
        # Even one more step would flee the fight, or walk in on the boss beyond the lock.
        if self._has_begun_a_fight():
            self.hold_back("you are in a fight")
            await self._show_the_fight()
        elif {Deed.UNLOCKED, Deed.LOOKED} <= self._news():
            self.hold_back("something stirs")

    @override
    def key_lines(self, size: Size) -> list[Line]:
        view = self.board.view
        buttons = button_lines(view, self.keys, Size(size.width, size.height - 1))
        return [quick_casts(view, self.keys, size.width), *buttons]

    def _unless_hardcore(self, page: Callable[["Play"], Page]) -> Page:
        need_regular_mode(self.board.view.hardcore, leaving="{suspend}")
        return page(self)

    def _news(self) -> set[str]:
        """The kinds of event that the latest command brought."""
        return {event.kind for event in self.session.log[-1]} if self.session.fresh else set()

    def _has_begun_a_fight(self) -> bool:
        return bool(self.board.view.monsters) and Deed.ENCOUNTER in self._news()

    async def _show_the_fight(self) -> None:
        from .dialogs import CombatOrder

        await self.navigator.return_to(self)
        if self.preferences.on["order"]:
            await self.navigator.open_page(CombatOrder(self, self.press))

    def _command_for(self, action: str) -> Command | None:
        view = self.board.view
        if action in QUICK:
            quick = view.quick[list(QUICK).index(action)]
            return do.Cast(*quick) if quick else None
        if action == "select" and view.monsters:
            ids = [monster.id for monster in view.monsters]
            return do.Target(ids[(ids.index(view.target or ids[0]) + 1) % len(ids)])
        if action == "drink_mana":
            potions = (one for one in view.pack if one.kind is Kind.POTION and one.base == MANA)
            return next((do.Quaff(potion.id) for potion in potions), None)
        return _COMMANDS.get(action)

    async def _teleport(self) -> None:
        from .menus.options import destinations

        view = self.board.view
        if not view.room.has_portal or view.monsters:
            await self.act(do.Teleport())
            return
        await self.navigator.open_page(destinations(self))
