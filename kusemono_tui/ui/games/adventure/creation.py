"""Making a character."""

import secrets
from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from textual.app import ComposeResult
from textual.geometry import Size
from typing_extensions import override

from ....rules.adventure import Command, Create, Profession, Race, Stat, View, numbers
from ....rules.adventure.amounts import exact
from ....rules.adventure.creation import character
from ....rules.adventure.party import Adventurer
from ....rules.adventure.tables.bonuses import PURPOSES, Bonuses, described
from ....rules.adventure.tables.origins import GIFTS, TRAINING
from ....rules.adventure.tables.skills import SKILLS_OF, purpose
from ....rules.contract import MAX_SEED, Difficulty, Refused
from ....rules.text import listed
from ....storage.run import NAME_LENGTH, Run, tidy_name
from ...game_ui import GameUI, Launcher
from ...input.keymap import Stroke
from ...page import Page
from ...screens.help import HelpScreen
from ...text.inks import BRIGHT, CARD, COOL, DIM, HEADING, KEY, TEXT, WARNING
from ...text.lines import Line, beside, clickable, cut, indented, rule, width_of, wrapped
from ...widgets.canvas import Canvas
from ...widgets.key_line import Hint, KeyLine
from ...widgets.selection import Row, Selection
from ...widgets.text_field import TextField
from .details.card import Typesetter
from .details.facts import fact
from .pictures.people import hero_picture
from .pictures.picture import drawn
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
_LEFT, _MOST_WIDTH, _FIELD_WIDTH, _FIGURES_WIDTH, _SKILL_WIDTH = 40, 130, 22, 20, 17
_ADVICE_ROWS = 8  # kept for the longest, so that the picture keeps its size


@dataclass(frozen=True)
class _Arrow:
    field: str
    way: int


def _cycled(now: T, choices: list[T], way: int) -> T:
    return choices[(choices.index(now) + way) % len(choices)]


class Creation(Page):
    """For a run that has begun already, from a flag, the name, difficulty and seed are settled."""

    def __init__(
        self,
        game: GameUI[View, Command],
        preferences: Preferences,
        launcher: Launcher,
        run: Run[View, Command] | None,
    ) -> None:
        super().__init__()
        self._game, self._launcher, self._run = game, launcher, run
        self._preferences, self._text = preferences, Canvas(self._paint, id="text")
        settled = (_NAME, _DIFFICULTY, _SEED) if run else ()
        fields = (_NAME, _RACE, _CLASS, *Stat, _DIFFICULTY, _MODE, _SEED)
        self._fields = [one for one in fields if one not in settled]
        self._selection = Selection(lambda: len(self._fields))
        self._typed = {_NAME: TextField(NAME_LENGTH), _SEED: TextField(NAME_LENGTH)}
        self._race, self._profession, self._raises = Race.HUMAN, Profession.FIGHTER, Counter[Stat]()
        self._difficulty, self._is_hardcore = launcher.difficulty, False
        self._notice = ""

    @property
    def _field(self) -> str:
        return self._fields[self._selection.index]

    @override
    def compose(self) -> ComposeResult:
        yield self._text
        yield Canvas(lambda size: [[("  A new adventurer", HEADING)]], id="heading", paper=CARD)
        yield KeyLine(self.key_lines)

    @override
    def hints(self) -> Sequence[Hint]:
        is_text = self._field in self._typed
        return (
            Hint("enter", "begin"),
            Hint("↑ ↓", "choose"),
            Hint("type", "to fill it in") if is_text else Hint("← →", "change"),
            Hint("esc", "back"),
            Hint("f1" if is_text else "{help}", "help"),
        )

    @override
    def paste(self, text: str) -> None:
        if self._field in self._typed:
            self._typed[self._field].insert(text)

    @override
    async def press(self, stroke: Stroke) -> None:
        key, self._notice = stroke.key, ""
        is_typing = self._field in self._typed and key not in ("up", "down", "tab", "f1")
        if key == "enter":
            await self._begin()
        elif key == "escape":
            await (
                self.navigator.leave(to_title=True) if self._run else self.navigator.close_page()
            )
        elif is_typing:
            self._typed[self._field].press(key)
        elif key == "f1" or stroke.action == "help":
            await self.navigator.open_page(HelpScreen(self._game.help_chapters()))
        elif stroke.vertical or key == "tab":
            self._selection.step(stroke.vertical or 1)
        elif way := stroke.sideways or {"+": 1, "space": 1, "-": -1}.get(key, 0):
            self._change(way)

    @override
    async def click(self, target: Hashable) -> None:
        self._notice = ""
        if isinstance(target, Row):
            self._selection.index = target.number
        elif isinstance(target, _Arrow):
            self._selection.index = self._fields.index(target.field)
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
        typed = self._typed[_SEED].text.strip()
        if typed and not (typed.isascii() and typed.isdecimal() and int(typed) <= MAX_SEED):
            self._selection.index = self._fields.index(_SEED)
            self._notice = f"A seed is a whole number from 0 to {MAX_SEED}."
            return
        run = self._run or self._new_run(int(typed) if typed else secrets.randbelow(MAX_SEED + 1))
        run.act(Create(self._race, self._profession, dict(self._raises), self._is_hardcore))
        await self._launcher.play(run)

    def _new_run(self, seed: int) -> Run[View, Command]:
        rules, launcher = self._game.rules, self._launcher
        launcher.difficulty = self._difficulty
        name = tidy_name(self._typed[_NAME].text) or launcher.usual_name
        return Run.begin(self._game.store, rules, rules.new(seed, self._difficulty), name, seed)

    def _value(self, field: str, you: Adventurer) -> Line:
        if field in self._typed:
            usual = self._launcher.usual_name if field == _NAME else "any"
            return self._typed[field].line(_FIELD_WIDTH, usual, has_focus=field == self._field)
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
                stat: [use, "Points that are left can be spent in town."]
                for stat, use in PURPOSES.items()
            },
        }
        return advice.get(self._field, [])

    def _paint(self, size: Size) -> list[Line]:
        you, width = self._you(), min(size.width - 2, _MOST_WIDTH)
        typesetter, form = Typesetter(self._preferences, self._text.palette), self._form(you)
        skills = self._skill_lines(Size(width, size.height - len(form) - 1))
        room = Size(width - _LEFT - 2, size.height - len(skills) - 1)
        body = beside(form, _LEFT + 2, self._portrait(you, typesetter, room))
        return indented([[], *body, *skills], (size.width - width) // 2)

    def _form(self, you: Adventurer) -> list[Line]:
        rows: list[Line] = []
        for index, field in enumerate(self._fields):
            label: Line = [(f"{field.capitalize():<14}", TEXT)]
            row = self._selection.row(label + self._value(field, you), index, _LEFT)
            if field not in self._typed:
                row[2:5] = [
                    *clickable(row[2:3], _Arrow(field, -1)),
                    row[3],
                    *clickable(row[4:5], _Arrow(field, 1)),
                ]
            if field is Stat.STRENGTH:
                rows += [[], [("   Stat points left ", DIM), (str(you.points), COOL)]]
            rows += [row, []] if field is Stat.LUCK else [row]
        return rows

    def _portrait(self, you: Adventurer, typesetter: Typesetter, room: Size) -> list[Line]:
        """With the advice below it, in as many rows whatever that says."""
        sheet = you.sheet
        figures = [
            [(f"{you.race.capitalize()} {you.profession}", HEADING)],
            fact("Health", exact(sheet.max_health)) + fact("Mana", exact(sheet.max_mana)),
            fact("Armour", exact(sheet.armour)),
        ]
        frame = Size(room.width - _FIGURES_WIDTH, room.height - _ADVICE_ROWS)
        picture = list(drawn(hero_picture(you.profession), frame, typesetter.palette))
        indent = width_of(picture[0]) + 1 if picture else 0
        words = (self._notice, WARNING) if self._notice else (" ".join(self._advice()), TEXT)
        advice = [[], *typesetter.rows([[words]], room.width)]
        advice += [[]] * (_ADVICE_ROWS - len(advice))
        return beside(picture, indent, typesetter.rows(figures, room.width - indent)) + advice

    def _skill_lines(self, room: Size) -> list[Line]:
        """Short of room, each has only the sentences that fit on a row."""
        skills, width = SKILLS_OF[self._profession], room.width - _SKILL_WIDTH
        lines = [rule(room.width, f"A {self._profession}'s skills, by level", DIM)]
        for skill in skills:
            name: Line = [(f"{skill.level:>2} ", DIM), (skill.name.capitalize(), COOL)]
            words = self._preferences.format(purpose(skill))
            if room.height <= 3 * len(skills) and len(words) > width:
                whole, _, _ = words[:width].rpartition(". ")
                words = f"{whole}…" if whole else cut(words, width)
            lines += beside([name], _SKILL_WIDTH, wrapped([(words, TEXT)], width))
        return lines
