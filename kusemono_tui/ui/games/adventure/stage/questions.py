"""What the play screen asks: at a shrine, at a trapped chest, and before a wait."""

from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

from typing_extensions import override

from .....rules import adventure as do
from .....rules.adventure import Area, Command, Trade, View, numbers
from .....rules.adventure.features.traps import disarm_percent
from .....rules.adventure.tables.shrines import MEANINGS, SHRINES
from .....rules.adventure.tables.themes import TRAPS
from .....rules.text import counted, sentence_case, with_article
from ....dialogs.confirm import Confirm
from ....dialogs.dialog import Question
from ....input.keymap import Stroke
from ....text.inks import BRIGHT, KEY, TEXT
from ....text.lines import Line, beside, clickable, wrapped
from ....widgets.key_line import Hint

Act = Callable[[Command], Awaitable[object]]

_DEEDS = {"town": "teleport to town", "rest": "rest", "identify": "identify"}


class Option(NamedTuple):
    name: str
    meaning: str
    command: Command


class Choice(Question[Command]):
    """Its keys are digits, so that the key which opened it can't also answer it."""

    def __init__(self, heading: str, options: Sequence[Option], act: Act) -> None:
        super().__init__(heading, act)
        self._options = {str(number): one for number, one in enumerate(options, 1)}

    @override
    def hints(self) -> Sequence[Hint]:
        chosen = (Hint(key, one.name.lower()) for key, one in self._options.items())
        return *chosen, Hint("esc", "leave")

    @override
    def body(self, width: int) -> list[Line]:
        lines: list[Line] = []
        for key, option in self._options.items():
            text = wrapped([(f"{option.name}. ", BRIGHT), (option.meaning, TEXT)], width - 2)
            rows = beside([[(key, KEY)]], 2, text)
            lines += [*(clickable(row, self.keys.stroke(key)) for row in rows), []]
        return lines[:-1]

    @override
    async def press(self, stroke: Stroke) -> None:
        if option := self._options.get(stroke.key):
            await self.answer(option.command)
        elif stroke.action == "cancel":
            await self.navigator.close_page()


def at_a_shrine(view: View, act: Act) -> Choice:
    boons = SHRINES[view.room.shrine]
    options = [Option(boon.capitalize(), MEANINGS[boon], do.Pray(boon)) for boon in boons]
    return Choice(f"{sentence_case(view.room.shrine)}: one boon, once", options, act)


def at_a_trapped_chest(view: View, act: Act) -> Choice:
    trap = TRAPS[view.room.trap]
    odds = f"It works {disarm_percent(view.party)}% of the time. A slip ruins the loot."
    harm = (
        f"The party loses up to {numbers.TRAP_HARM}% of its health, and is {trap.effect} for "
        f"{numbers.TRAP_MINUTES} minutes. It never kills."
    )
    options = [Option("Disarm", odds, do.Disarm()), Option("Open anyway", harm, do.Open())]
    return Choice(f"The chest has {with_article(trap.name)}", options, act)


def cooldown_before(view: View, command: Command) -> str | None:
    """The one that is all that stands in the way of a refused command."""
    leaves_by_stair = isinstance(command, do.Ascend) and view.floor == 1 and "<" in view.room.things
    unknown = any(not item.known for item in view.pack)
    needs = {
        "town": (command == do.Teleport() or leaves_by_stair) and view.area is Area.DUNGEON,
        "rest": isinstance(command, do.Rest),
        "identify": isinstance(command, do.Identify) and unknown,
    }
    waits = (name for name, applies in needs.items() if applies and view.cooldowns[name])
    return None if view.monsters else next(waits, None)


def before_a_wait(view: View, cooldown: str, then: Callable[[], Awaitable[object]]) -> Confirm:
    deed, risk = _DEEDS[cooldown], "It is safe to wait here."
    if view.area is Area.DUNGEON and not view.npc(Trade.INNKEEPER):
        risk = (
            f"After {numbers.QUIET_MINUTES} quiet minutes, each minute has a "
            f"{numbers.WANDERER_PERCENT}% chance of bringing wanderers."
        )
    text = f"You can {deed} again in {counted(view.cooldowns[cooldown], 'minute')}. {risk}"
    return Confirm("Wait it out?", text, f"wait, then {deed.split()[0]}", then)
