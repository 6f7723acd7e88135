"""The screen on which the game is played, its keys and its buttons."""

from collections.abc import Hashable, Sequence

from textual.geometry import Size

from ...rules import adventure as do
from ...rules.adventure import Command, Kind, View, Way
from ...rules.adventure.events import Deed
from ...rules.adventure.state import Area, Chest
from ...rules.adventure.tables.items import MANA
from ..front import late
from ..keymap import Stroke
from ..lines import Line, clickable, spread, width_of
from ..page import Hint, Page
from ..playing import Playing
from .areas import Foe, is_hurt, quick_casts
from .keys import ARROWS, COMMANDS, QUICK
from .scene import AdventureBoard, Quest

_ORDERS: dict[str, Command] = {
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
# By action: the module, the function that makes the page, and any more arguments.
_PAGES: dict[str, tuple[str, str, tuple[object, ...]]] = {
    "drink": ("item_menus", "usable", ("Potions", Kind.POTION)),
    "read": ("item_menus", "usable", ("Scrolls", Kind.SCROLL)),
    "inscribe": ("item_menus", "usable", ("Spell books", Kind.BOOK)),
    "get_some": ("item_menus", "ground", ()),
    "items": ("item_menus", "inventory", ()),
    "equipment": ("item_menus", "equipment", ()),
    "puzzles": ("item_menus", "puzzles", ()),
    "cast": ("spell_menus", "spell_book", ()),
    "talk": ("npc_menus", "npcs", ()),
    "mercenaries": ("party_menus", "mercenaries", ()),
    "points": ("party_menus", "stats", ()),
    "status": ("records", "status", ()),
    "effects": ("records", "effects", ()),
    "bestiary": ("records", "bestiary", ()),
    "save_as": ("records", "save_as", ()),
    "load": ("records", "saves", ()),
    "settings": ("records", "settings", ()),
    "about": ("records", "About", ()),
}
_SHARED = {"output": "log", "manual": "help", "retire": "resign"}
_ALWAYS = ("commands", "manual")
# Ways to go come early only where there is such a way.
_OTHERS = sorted(
    (action for action in COMMANDS if action not in _ALWAYS),
    key=lambda action: action in _ORDERS and action not in ("look", "skip"),
)


class AdventureScreen(Playing[Quest], AdventureBoard[Quest]):
    RESIGN = do.Resign()
    SUSPEND = "press {suspend}"
    MORE = "({output} for more) "

    def __init__(self, play: Quest) -> None:
        super().__init__(play)
        self.add_class("-commands")
        self._buttons: dict[Hashable, Line] = {}

    def ending(self) -> Page:
        from .after import AdventureEnd

        return AdventureEnd(self.play)

    def new_danger(self, before: View, after: View) -> str | None:
        you = after.you
        if after.monsters and after.order != before.order[: len(after.order)]:
            return "you are in a fight"
        if after.monsters and after.minutes > before.minutes and you.health <= after.worst_round:
            return "the next round could kill you"
        if after.here == before.here and len(after.room.locked) < len(before.room.locked):
            return "you have opened a lock"
        is_worse = you.health < before.you.health or after.tally.deaths > before.tally.deaths
        is_low = is_hurt(you.health, after.sheets[0].max_health) or after.area is Area.TOWN
        return "you are badly hurt" if is_worse and is_low else None

    async def press(self, stroke: Stroke) -> None:
        """A button's stroke has no key, and carries one of this game's own actions."""
        key = stroke.key
        if action := (ARROWS.get(key) or self.keys.own(key) if key else stroke.action):
            await self.obey(action)
        elif key != "escape":
            self.play.notice = f"'{key}' does nothing here. Press {{commands}} for the commands."

    async def click(self, target: Hashable) -> None:
        if isinstance(target, Foe):
            await self.act(do.Target(target.id))
        await super().click(target)

    async def obey(self, action: str) -> None:
        play, view = self.play, self.play.view
        play.notice = ""
        if await self.step(action, self._order_for(action)):
            return
        if action in ("save_as", "load") and view.hardcore:
            play.notice = "Hardcore has no saving or loading. {suspend} suspends the run and exits."
        elif action in _PAGES:
            module, name, more = _PAGES[action]
            await self.open_page(late(__package__, module, name)(self, *more))
        elif action == "commands":
            await self.open_page(
                late(__package__, "records", "commands")(self, self.keys, self.obey)
            )
        elif action in _SHARED:
            await self.open(Stroke("", _SHARED[action]))
        elif action == "teleport":
            await self._teleport()
        elif action == "switch":
            self.shows_map_in_a_fight = bool(view.monsters) and not self.shows_map_in_a_fight
        elif action == "suspend":
            await self.shell.leave()
        else:
            play.notice = {
                "select": "There is no monster here.",
                "drink_mana": "You have no mana potion. Any wizard sells them.",
            }.get(action, "That quick cast is empty. Assign a spell to it with {cast}.")

    async def order(self, command: Command, close: bool = False) -> bool:
        """For a menu. In a fight the menus close, so that you see what comes of it."""
        if close or self.play.view.monsters:
            while self.shell.page is not self:
                await self.shell.close_page()
        return await self.act(command)

    async def act(self, command: object) -> bool:
        if not await super().act(command):
            return False
        play = self.play
        if (
            play.fresh
            and play.view.monsters
            and any(e.kind == Deed.ENCOUNTER for e in play.run.log[-1])
        ):
            self.shows_map_in_a_fight = False
            while self.shell.page is not self:
                await self.shell.close_page()
            if self.preferences.on["order"]:
                await self.open_page(late(__package__, "records", "CombatOrder")(self, self.press))
        return True

    async def open_page(self, page: Page) -> None:
        await self.shell.open_page(page)

    async def close_page(self) -> None:
        await self.shell.close_page()

    def hints(self) -> Sequence[Hint]:
        return ()

    def key_lines(self, size: Size) -> list[Line]:
        """The quick casts, and then as many commands as fit, the likeliest first."""
        last = [span for action in _ALWAYS for span in self._button(action)]
        lines: list[Line] = [[]]
        for action in dict.fromkeys([*self._likely(), *_OTHERS]):
            button, is_last = self._button(action), len(lines) == size.height - 1
            if width_of(lines[-1] + button + last * is_last) <= size.width:
                lines[-1] += button
            elif is_last:
                break
            else:
                lines.append(list(button))
        lines += [[]] * (width_of(lines[-1] + last) > size.width)
        lines[-1] = spread(lines[-1], last, size.width)
        return [quick_casts(self.play.view, self.keys, size.width), *lines]

    def _button(self, action: str) -> Line:
        key = (self.keys, action)
        if key not in self._buttons:
            line = self.hint_line(Hint(f"{{{action}}}", COMMANDS[action][0]))
            self._buttons[key] = clickable(line, Stroke("", action))
        return self._buttons[key]

    def _likely(self) -> list[str]:
        view = self.play.view
        if view.monsters:
            more = ["select"] * (len(view.monsters) > 1)
            flights = [f"go_{way.word}" for way in view.room.doors]
            return [
                "attack",
                *more,
                "heal",
                "cast",
                "drink_mana",
                "drink",
                "read",
                "skip",
                "switch",
                "bestiary",
                *flights,
            ]
        here = {
            "open": view.chest in (Chest.LOCKED, Chest.SHUT),
            "get_all": view.ground,
            "talk": view.npcs,
            "stairs_down": ">" in view.room.things,
            "stairs_up": "<" in view.room.things,
            "points": view.area is Area.TOWN and any(who.points for who in view.party),
            "identify": not all(item.known for item in view.pack),
            "inscribe": any(i.kind is Kind.BOOK and i.base not in view.spells for i in view.pack),
            **{f"go_{way.word}": True for way in view.room.doors},
        }
        usual = ["teleport", "items", "equipment", "heal", "cast", "sleep", "status", "mercenaries"]
        return (
            [action for action, applies in here.items() if applies]
            + usual
            + ["save_as", "load", "suspend"]
        )

    def _order_for(self, action: str) -> Command | None:
        view = self.play.view
        if action in QUICK:
            quick = view.quick[list(QUICK).index(action)]
            return do.Cast(*quick) if quick else None
        if action == "select" and view.monsters:
            ids = [monster.id for monster in view.monsters]
            return do.Target(ids[(ids.index(view.target or ids[0]) + 1) % len(ids)])
        if action == "drink_mana":
            potions = (one for one in view.pack if one.kind is Kind.POTION and one.base == MANA)
            return next((do.Quaff(potion.id) for potion in potions), None)
        return _ORDERS.get(action)

    async def _teleport(self) -> None:
        view = self.play.view
        if "O" not in view.room.things or view.monsters:
            await self.act(do.Teleport())
            return
        await self.open_page(late(__package__, "records", "destinations")(self))
