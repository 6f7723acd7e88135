"""The screen on which the game is played, its keys and its buttons."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import final

from textual.geometry import Size
from typing_extensions import override

from ....rules import adventure as do
from ....rules.adventure import Area, Command, Kind, View, Way
from ....rules.adventure.aids.mopping_up import risk_in
from ....rules.adventure.events import Deed
from ....rules.adventure.game import need_regular_mode
from ....rules.adventure.tables.items import MANA
from ....rules.adventure.tables.shrines import SHRINES
from ....rules.adventure.tables.skills import SKILLS_OF
from ....rules.contract import Event, Outcome, Refused
from ....rules.text import counted
from ...dialogs.warnings import DeadlyRound
from ...game_ui import GameUI
from ...input.keymap import Stroke
from ...page import Page
from ...screens.board_screen import Openers
from ...screens.play import PlayScreen
from ...session import RunSession
from ...text.lines import Line
from .board import Board
from .buttons import foot_lines
from .keys import ARROWS, QUICK, SKILLS
from .maps import Destination
from .preferences import Preferences
from .stage import questions, routines
from .stage.haste import Haste
from .stage.look import Foe
from .stage.moments import MomentPage, moment_in, victory
from .stage.routines import Routine

_COMMANDS: dict[str, Command] = {
    **{f"go_{way.word}": do.Move(way) for way in Way},
    "stairs_down": do.Descend(),
    "stairs_up": do.Ascend(),
    "attack": do.Attack(),
    "guard": do.Guard(),
    "equip_best": do.EquipBest(),
    "mark_junk": do.MarkJunk(),
    "sell_junk": do.SellJunk(),
    "skip": do.Wait(),
    "heal": do.Heal(),
    "get_all": do.Get(),
    "open": do.Open(),
    "identify": do.Identify(),
    "sleep": do.Rest(),
    "teleport": do.Teleport(),
    "look": do.Look(),
}
_STAIRS = {"stairs_down": ">", "stairs_up": "<"}
_ENDINGS = {Outcome.DIED: "death", Outcome.WON: "victory"}
_SHARED = {"output": "log", "manual": "help", "retire": "resign"}
_NOTHING_TO_USE = {
    "select": "There is no monster here.",
    "drink_mana": "You have no mana potion. Any wizard sells them.",
    "use_feature": "There is no trap or shrine here.",
    "linger": "There is nothing to wait for.",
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
        self._haste = Haste()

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
        if notice := self._haste.notice_for(action, self.navigator.held_keys.follows_a_pause):
            self.show_notice(notice)
        elif action:
            await self.do_action(action)
        elif key not in ("escape", "enter"):
            self.show_notice(f"'{key}' does nothing here. Press {{commands}} for the commands.")

    @override
    async def click(self, target: Hashable) -> None:
        if isinstance(target, Foe):
            await self.act(do.Target(target.id))
        elif isinstance(target, Destination):
            await self._travel(target.letter)
        await super().click(target)

    async def do_action(self, action: str) -> None:
        self.show_notice("")
        if page := self._question_for(action):
            await self.navigator.open_page(page)
        elif action == "finish":
            await self._finish()
        elif action == "roam":
            if await self._walk(routines.roaming(self._see)) and not self.board.view.monsters:
                self.hold_back("there is something here", firmly=False)
        elif action in _STAIRS and self._is_away_from(_STAIRS[action]):
            if await self._walk(routines.seeking_a_stair(self._see, _STAIRS[action])):
                self.hold_back("it would take the stairs")
        elif (command := self._command_for(action)) is not None:
            await self._act_or_offer_to_wait(command)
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
            "skills": lambda: party.skills(self),
            "orders": lambda: party.orders(self),
            "walk_to": self._ask_where_to,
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
        return await self._act_or_offer_to_wait(command)

    @override
    def after_acting(self, command: Command, before: View) -> None:
        super().after_acting(command, before)
        if self.is_guarded:
            self._haste.note_round(before, self.board.view)
        if self._has_begun_a_fight() or not self.board.view.monsters:
            self.board.shows_map_in_a_fight = False

    @override
    async def follow_up(self) -> None:
        # Even one more step would flee the fight, or walk in on the boss beyond the lock.
        if self._has_begun_a_fight():
            self.hold_back("you are in a fight")
            if self.is_guarded:
                self._haste.stop_flight()
            await self.navigator.return_to(self)
        elif {Deed.UNLOCKED, Deed.LOOKED} <= self._news():
            self.hold_back("something stirs")
        if isinstance(self.navigator.keyed_page, DeadlyRound):
            self._haste.relent()  # Whoever has answered that has looked.
        events = self.session.log[-1] if self.session.fresh else []
        if moment := moment_in(events, self.board.view, self.board.look):
            await self.navigator.return_to(self)
            await self.navigator.open_page(MomentPage(moment, self.is_guarded, self._show_order))
        else:
            await self._show_order()

    @override
    def end_screen(self) -> Page:
        outcome = self.session.run.game.outcome
        self.board.ending = _ENDINGS.get(outcome, "") if outcome else ""
        return super().end_screen()

    @override
    async def show_the_end(self) -> None:
        navigator, is_guarded = self.navigator, self.is_guarded
        await super().show_the_end()
        if self.session.run.game.outcome is Outcome.WON:
            await navigator.open_page(MomentPage(victory(), is_guarded))

    @override
    def key_lines(self, size: Size) -> list[Line]:
        return foot_lines(self.board.view, self.keys, self.app.size)

    def _see(self) -> View:
        return self.board.view

    def _unless_hardcore(self, page: Callable[["Play"], Page]) -> Page:
        need_regular_mode(self.board.view.hardcore, leaving="{suspend}")
        return page(self)

    def _news(self) -> set[str]:
        """The kinds of event that the latest command brought."""
        return {event.kind for event in self.session.log[-1]} if self.session.fresh else set()

    def _has_begun_a_fight(self) -> bool:
        return bool(self.board.view.monsters) and Deed.ENCOUNTER in self._news()

    async def _show_order(self) -> None:
        if self._has_begun_a_fight() and self.preferences.on["order"] and risk_in(self.board.view):
            from .dialogs import CombatOrder

            await self.navigator.open_page(CombatOrder(self, self.press))

    def _command_for(self, action: str) -> Command | None:
        view = self.board.view
        if action in QUICK:
            quick = view.quick[list(QUICK).index(action)]
            return do.Cast(*quick) if quick else None
        if action in SKILLS:
            return do.Use(SKILLS_OF[view.you.profession][SKILLS.index(action)].name)
        if action == "select" and view.monsters:
            ids = [monster.id for monster in view.monsters]
            return do.Target(ids[(ids.index(view.target or ids[0]) + 1) % len(ids)])
        if action == "drink_mana":
            potions = (one for one in view.pack if one.kind is Kind.POTION and one.base == MANA)
            return next((do.Quaff(potion.id) for potion in potions), None)
        if action == "linger":
            return next((do.Linger(name) for name, wait in view.cooldowns.items() if wait), None)
        if action == "use_feature" and view.room.trap:
            return do.Spring() if view.monsters else do.Disarm()
        if action == "use_feature" and view.room.shrine:
            return do.Pray(SHRINES[view.room.shrine][0])  # in a fight, for the rules to refuse
        return _COMMANDS.get(action)

    def _question_for(self, action: str) -> Page | None:
        view = self.board.view
        if view.monsters:
            return None
        if action == "open" and view.room.trap and "C" in view.room.things:
            return questions.at_a_trapped_chest(view, self.act)
        if action == "use_feature" and view.room.shrine and not view.room.trap:
            return questions.at_a_shrine(view, self.act)
        if action == "teleport" and view.room.has_portal:
            from .menus.options import destinations

            return destinations(self)
        return None

    async def _act_or_offer_to_wait(self, command: Command) -> bool:
        view = self.board.view
        if await self.act(command):
            return True
        if self.board.view is view and (cooldown := questions.cooldown_before(view, command)):
            self.show_notice("")
            wait = partial(self._wait_and_act, cooldown, command)
            await self.navigator.open_page(questions.before_a_wait(view, cooldown, wait))
        return False

    async def _wait_and_act(self, cooldown: str, command: Command) -> None:
        since = self.board.output.count
        if await self.act(do.Linger(cooldown)) and not self.board.view.monsters:
            await self.act(command)
            self.board.output.sum_up_a_walk(since)

    # Routines. Each of their commands passes `act`, and so the same warnings as a key.

    async def _follow(self, routine: Routine) -> None:
        try:
            for command in routine:
                if not await self.act(command) or self.navigator.page is not self:
                    return
        except Refused as refusal:
            self.show_notice(str(refusal))

    async def _finish(self) -> None:
        before, since = self.board.view, self.board.output.count
        await self._follow(routines.finishing(self._see))
        if self.is_guarded and self.board.view.monsters:
            self._haste.stop_flight()  # The next key may have been meant for after the fight.
        if rounds := self.board.view.minutes - before.minutes:
            verdict = Event(Deed.LOOKED, f"You fight for {counted(rounds, 'round')}:")
            self.board.output.sum_up_a_fight(since, verdict)

    async def _walk(self, routine: Routine) -> bool:
        """Say whether anything was done."""
        before, since = self.board.view, self.board.output.count
        await self._follow(routine)
        self.board.output.sum_up_a_walk(since)
        return self.board.view is not before

    async def _travel(self, letter: str) -> None:
        self.show_notice("")
        await self._walk(routines.travelling(self._see, letter))

    def _ask_where_to(self) -> Page:
        from .dialogs import Travel

        routines.need_a_level(self.board.view)
        return Travel(self.board.view, self._travel)

    def _is_away_from(self, stair: str) -> bool:
        view = self.board.view
        return view.area is Area.DUNGEON and not view.monsters and stair not in view.room.things
