"""Making a character."""

import secrets
from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from textual.app import ComposeResult
from textual.geometry import Size

from ...rules.adventure import Create, Profession, Race, Stat, numbers
from ...rules.adventure.creation import character
from ...rules.adventure.party import Adventurer
from ...rules.adventure.tables.bonuses import PURPOSES, Bonuses, described
from ...rules.adventure.tables.origins import GIFTS, TRAINING
from ...rules.contract import MAX_SEED, Difficulty, Refused
from ...rules.text import listed, plain
from ...storage.run import NAME_LENGTH, Run, tidy_name
from ..canvas import Canvas
from ..chooser import Row, menu_row
from ..dialogs import edited
from ..ink import BRIGHT, CARD, COOL, DIM, FAINT, HEADING, INVERSE, KEY, TEXT, WARNING, over
from ..keymap import Stroke
from ..lines import Line, beside, clickable, cut, indented, wrapped
from ..page import Hint, Page
from .details import adventurer_lines
from .preferences import Preferences

T = TypeVar("T")

_NAME, _RACE, _CLASS, _DIFFICULTY, _MODE, _SEED = (
    "name",
    "race",
    "class",
    "difficulty",
    "mode",
    "seed",
)
_LEFT, _WIDTH = 40, 78


@dataclass(frozen=True)
class _Arrow:
    field: str
    way: int


def _cycled(now: T, choices: list[T], way: int) -> T:
    return choices[(choices.index(now) + way) % len(choices)]


class Creation(Page):
    """For a run that has begun already, from a flag, the name, difficulty and seed are settled."""

    def __init__(self, run: Run | None = None) -> None:
        super().__init__()
        self._run, self._say = run, Preferences(self.shell).said
        self._fields = [_NAME, _RACE, _CLASS, *Stat, _DIFFICULTY, _MODE, _SEED]
        self._fields = [
            one for one in self._fields if not run or one not in (_NAME, _DIFFICULTY, _SEED)
        ]
        self._field, self._typed, self._notice = self._fields[0], {_NAME: "", _SEED: ""}, ""
        self._race, self._profession, self._raises = Race.HUMAN, Profession.FIGHTER, Counter[Stat]()
        self._difficulty, self._is_hardcore = self.shell.difficulty, False

    def compose(self) -> ComposeResult:
        yield Canvas(self._paint, id="text")
        yield Canvas(lambda size: [[("  A new adventurer", HEADING)]], id="heading", paper=CARD)
        yield self.key_line()

    def hints(self) -> Sequence[Hint]:
        is_text = self._field in self._typed
        return (
            Hint("enter", "begin"),
            Hint("↑ ↓", "choose"),
            Hint("type", "to fill it in") if is_text else Hint("← →", "change"),
            Hint("esc", "back"),
            Hint("f1" if is_text else "{help}", "help"),
        )

    def paste(self, text: str) -> None:
        if self._field in self._typed:
            self._typed[self._field] = (self._typed[self._field] + plain(text))[:NAME_LENGTH]

    async def press(self, stroke: Stroke) -> None:
        key, self._notice = stroke.key, ""
        is_typing = self._field in self._typed and key not in ("up", "down", "tab", "f1")
        if key == "enter":
            await self._begin()
        elif key == "escape":
            await (self.shell.leave(to_title=True) if self._run else self.shell.close_page())
        elif is_typing:
            self._typed[self._field] = edited(self._typed[self._field], key)[:NAME_LENGTH]
        elif key == "f1" or stroke.action == "help":
            await self.shell.open_page(self.shell.front.help(self.shell))
        elif stroke.vertical or key == "tab":
            self._field = _cycled(self._field, self._fields, stroke.vertical or 1)
        elif way := stroke.sideways or {"+": 1, "space": 1, "-": -1}.get(key, 0):
            self._change(way)

    async def click(self, target: Hashable) -> None:
        self._notice = ""
        if isinstance(target, Row):
            self._field = self._fields[target.number]
        elif isinstance(target, _Arrow):
            self._field = target.field
            self._change(target.way)
        await super().click(target)

    def _you(self) -> Adventurer:
        you = character(self._race, self._profession, self._raises)
        you.fill_up()
        return you

    def _change(self, way: int) -> None:
        field = self._field
        if isinstance(field, Stat):
            raises = self._raises + Counter({field: way})
            try:
                character(self._race, self._profession, raises)
                self._raises = raises
            except Refused as refusal:
                self._notice = str(refusal)
        elif field == _RACE:
            self._race = _cycled(self._race, list(Race), way)
        elif field == _CLASS:
            self._profession = _cycled(self._profession, list(Profession), way)
        elif field == _DIFFICULTY:
            self._difficulty = _cycled(self._difficulty, list(Difficulty), way)
        else:
            self._is_hardcore = not self._is_hardcore

    async def _begin(self) -> None:
        shell, run, typed = self.shell, self._run, self._typed[_SEED].strip()
        if typed and not (typed.isascii() and typed.isdecimal() and int(typed) <= MAX_SEED):
            self._field, self._notice = _SEED, f"A seed is a whole number from 0 to {MAX_SEED}."
            return
        if run is None:
            seed, rules = (
                int(typed) if typed else secrets.randbelow(MAX_SEED + 1),
                shell.front.rules,
            )
            name, shell.difficulty = (
                tidy_name(self._typed[_NAME]) or shell.usual_name,
                self._difficulty,
            )
            run = Run.begin(shell.store, rules, rules.new(seed, self._difficulty), name, seed)
        run.act(Create(self._race, self._profession, dict(self._raises), self._is_hardcore))
        await shell.play(run)

    def _value(self, field: str, you: Adventurer) -> Line:
        if field in self._typed:
            usual = self.shell.usual_name if field == _NAME else "any"
            cursor = (" " * (field == self._field), over(BRIGHT, INVERSE))
            typed = self._typed[field]
            return [
                (cut(typed[::-1], 21)[::-1], BRIGHT),
                cursor,
                (cut(usual, 20) * (not typed), FAINT),
            ]
        values: dict[str, str] = {
            _RACE: self._race,
            _CLASS: self._profession,
            _DIFFICULTY: self._difficulty,
            _MODE: "hardcore" if self._is_hardcore else "regular",
            **{stat: str(value // 10) for stat, value in you.sheet.stats.items()},
        }
        return [("<", KEY), (f" {values[field]:^10} ", BRIGHT), (">", KEY)]

    def _advice(self) -> list[str]:
        def gifts(bonuses: Bonuses) -> str:
            return ", ".join(described(*bonus) for bonus in bonuses) + "."

        training = TRAINING[self._profession]
        advice: dict[str, list[str]] = {
            _RACE: [gifts(GIFTS[self._race])],
            _CLASS: [
                f"{training.health} health and {training.mana} mana a level, and another attack "
                f"every {training.attack_levels} levels. Leans on {training.stat}.",
                gifts(training.gifts),
                f"Starts with {listed([training.weapon or 'sword', *training.spells])}.",
            ],
            _DIFFICULTY: [
                f"Monsters have {numbers.MIGHT[self._difficulty]}% of their health and damage."
            ],
            _MODE: [
                "If you die, you are done. There is no saving or loading, only suspending."
                if self._is_hardcore
                else "Death costs gold, armour and experience, and you can save and load."
            ],
            _SEED: ["The same seed gives the same dungeon. Leave it empty for a new one."],
            **{
                stat: [purpose, "Points that are left can be spent in town."]
                for stat, purpose in PURPOSES.items()
            },
        }
        return advice.get(self._field, [])

    def _paint(self, size: Size) -> list[Line]:
        you, rows = self._you(), list[Line]()
        for index, field in enumerate(self._fields):
            label: Line = [(f"{field.capitalize():<14}", TEXT)]
            row = menu_row(label + self._value(field, you), index, field == self._field, _LEFT)
            if field not in self._typed:
                row[2:5] = [
                    *clickable(row[2:3], _Arrow(field, -1)),
                    row[3],
                    *clickable(row[4:5], _Arrow(field, 1)),
                ]
            gap: list[Line] = [[], [("   Stat points left ", DIM), (str(you.points), COOL)]]
            rows += [*gap * (field is Stat.STRENGTH), row, *[[]] * (field is Stat.LUCK)]
        paragraphs = [*adventurer_lines(you)[:2], [], *([(text, TEXT)] for text in self._advice())]
        paragraphs += [[], [(self._notice, WARNING)]]
        right = [
            row
            for line in paragraphs
            for row in wrapped(self._say(line), _WIDTH - _LEFT - 2) or [[]]
        ]
        return indented([[], *beside(rows, _LEFT + 2, right)], (size.width - _WIDTH) // 2)
