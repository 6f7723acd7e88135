"""The finished runs, and the way to their replays."""

import time
from collections.abc import Sequence
from typing import Any

from rich.cells import set_cell_size
from textual.geometry import Size
from typing_extensions import override

from ...rules.contract import BadState, Difficulty, Edition, Outcome, titled
from ...rules.text import plain
from ...storage.archive import replay_of
from ...storage.errors import StorageError
from ...storage.records import Finished, Result, finished_runs, pars
from ..game_ui import GameUI
from ..input.keymap import Stroke
from ..morgue import write_morgue
from ..session import ReplaySession
from ..text.inks import BRIGHT, DIM, GOOD, HEADING, TEXT
from ..text.lines import Line, cut
from ..widgets.key_line import Hint
from .list_screen import ListScreen
from .replay import ReplayScreen

EDITION_KEY = "v"

_DAILY, _UNRANKED = "Daily", "Unranked"
_EMPTY = {
    _DAILY: "Everyone gets the same run each day. Your first try is ranked, under Normal.",
    _UNRANKED: "Scenarios and second tries at a daily run are listed here.",
}


def _day(when: float) -> str:
    return time.strftime("%Y-%m-%d", time.localtime(when))


def _in_brief(par: Result) -> str:
    score = par.score
    if score.alarm is None:
        return str(par)
    how = f"at alarm {score.alarm}" if par.outcome == Outcome.WON else score.where
    return plain(f"{par.outcome} {how}")


class ScoresScreen(ListScreen):
    def __init__(self, game: GameUI[Any, Any], difficulty: Difficulty) -> None:
        offered = list(game.DIFFICULTIES)
        tabs = [*(name.capitalize() for name in offered), _DAILY, _UNRANKED]
        super().__init__(tabs, offered.index(difficulty))
        self._game = game
        self._load(game.choice.rules.edition)

    def _load(self, edition: Edition) -> None:
        store, self._rules = self._game.store, self._game.rules.editions[edition]
        runs: list[Finished] = []
        self._pars: dict[str, Result] = {}
        try:
            runs, damaged = finished_runs(store, self._rules.shelf)
            self._pars = pars(store, self._rules.shelf)
            self.notice = f"{damaged} damaged runs are left out, and kept." if damaged else ""
        except StorageError as error:
            self.notice = f"The scores can't be read. {plain(str(error))}"
        ranked = [run for run in runs if run.rank]
        dailies = [run for run in ranked if run.character.daily]
        offered = self._game.DIFFICULTIES
        self._runs = [
            *([run for run in ranked if run.result.score.difficulty is one] for one in offered),
            sorted(dailies, key=lambda run: run.character.daily or "", reverse=True),
            [run for run in runs if not run.rank],
        ]

    @override
    def hints(self) -> Sequence[Hint]:
        some = self.count() > 0
        other = self._game.EDITIONS.get(self._other_edition)
        return (
            *([Hint(EDITION_KEY, self._other_edition)] if other else []),
            Hint("{south} {north}", "choose", some),
            Hint("{west} {east}", "list"),
            Hint("enter", "replay", some),
            Hint("space", "write its files", some),
            Hint("{cancel}", "back"),
        )

    @property
    def _other_edition(self) -> Edition:
        return self._game.rules.edition_after(self._rules.edition)

    @override
    async def press(self, stroke: Stroke) -> None:
        is_taken = stroke.vertical or stroke.sideways or stroke.action in ("confirm", "cancel")
        if stroke.key == EDITION_KEY and self._game.EDITIONS and not is_taken:
            self.selection.index = 0
            self._load(self._other_edition)
        else:
            await super().press(stroke)

    @override
    def _paint_heading(self, size: Size) -> list[Line]:
        (tabs,) = super()._paint_heading(size)
        text = self._game.EDITIONS.get(self._rules.edition)
        return [[*tabs, (f"{text.name.capitalize():>34}", HEADING)] if text else tabs]

    @override
    def count(self) -> int:
        return len(self._runs[self.tab])

    @override
    def columns(self) -> str:
        last = "par" if self.tabs[self.tab] == _DAILY else "fate"
        runs = self._runs[self.tab]
        if self._rules.heroes:
            third = "date" if self.tabs[self.tab] == _DAILY else "assassin"
            return f"{'rank':<5}{'name':<13}{third:<10}{'depth':>6}{'alarm':>6}{'time':>8}  {last}"
        reach = "points" if runs and runs[0].result.score.points is not None else "depth"
        return f"{'rank':<5}{'name':<13}{reach:>7}{'time':>8}  {'date':<12}{last}"

    @override
    def row(self, index: int) -> Line:
        character, result, ended_at, rank = self._runs[self.tab][index]
        day = character.daily or _day(ended_at)
        last = plain(result.score.fate).rpartition(f" {result.score.where}")[0] or str(result)
        last = f"Restored. {last}" if result.score.restored else last
        if is_daily := self.tabs[self.tab] == _DAILY:
            last = _in_brief(self._pars[day]) if day in self._pars else "not worked out"
        ink = GOOD if result.outcome == Outcome.WON else TEXT
        who = [(f"{rank or '-':>4} ", DIM), (set_cell_size(cut(character.name, 12), 13), BRIGHT)]
        if self._rules.heroes:
            third = day if is_daily else plain(result.score.hero or "-").title()
            figures = f"{result.reach:>6}{result.score.alarm or 0:>6}{result.time:>8}  "
            return [*who, (f"{cut(third, 10):<10}", DIM), (figures + cut(last, 23), ink)]
        return [
            *who,
            (f"{result.reach:>7}{result.time:>8}  ", ink),
            (f"{cut(day, 10):<12}", DIM),
            (cut(last, 25), ink),
        ]

    @override
    def detail(self) -> Line:
        if not self.count():
            return [(_EMPTY.get(self.tabs[self.tab], "No run has ended on this difficulty."), DIM)]
        character, result, ended_at, _ = self._runs[self.tab][self.selection.index]
        par = self._pars.get(character.daily or "")
        facts = f" {result}, in {character.origin}." + (f" The expert bot {par}." if par else "")
        if self._rules.heroes and not character.daily:  # The row has no room for the date.
            facts = f" {result}, in {character.origin}, on {_day(ended_at)}."
        name, haul = titled(character.name, result.score.hero), self._game.summary().haul
        return [(plain(name), BRIGHT), (f"{facts} {plain(haul(result.score))}".rstrip(), TEXT)]

    @override
    async def use(self, stroke: Stroke) -> None:
        game, character = self._game, self._runs[self.tab][self.selection.index].character
        if stroke.key == "space":
            self.notice = write_morgue(game, character).where
        elif stroke.action == "confirm":
            try:
                replay = replay_of(game.store, character)
                session = ReplaySession(replay, game.rules, game.MARKS.keys)
            except StorageError as error:
                self.notice = plain(str(error))
            except BadState as error:
                self.notice = f"The replay can't be read: {error}."
            else:
                await self.navigator.open_page(ReplayScreen(game, session))
