"""The finished runs, and the way to their replays."""

import time
from collections.abc import Sequence
from typing import Any

from rich.cells import set_cell_size
from typing_extensions import override

from ...rules import Difficulty
from ...rules.contract import BadState, Outcome
from ...rules.text import plain
from ...storage.archive import replay_of
from ...storage.errors import StorageError
from ...storage.records import Finished, Result, finished_runs, pars
from ...storage.replay import checked_frames
from ..game_ui import GameUI
from ..input.keymap import Stroke
from ..morgue import write_morgue
from ..session import ReplaySession
from ..text.inks import BRIGHT, DIM, GOOD, TEXT
from ..text.lines import Line, cut
from ..widgets.key_line import Hint
from .list_screen import ListScreen
from .replay import ReplayScreen

_DAILY, _UNRANKED = "Daily", "Unranked"
_EMPTY = {
    _DAILY: "Everyone gets the same run each day. Your first try is ranked, under Normal.",
    _UNRANKED: "Scenarios and second tries at a daily run are listed here.",
}


class ScoresScreen(ListScreen):
    def __init__(self, game: GameUI[Any, Any], difficulty: Difficulty) -> None:
        offered = list(game.DIFFICULTIES)
        tabs = [*(name.capitalize() for name in offered), _DAILY, _UNRANKED]
        super().__init__(tabs, offered.index(difficulty))
        self._game = game
        runs: list[Finished] = []
        self._pars: dict[str, Result] = {}
        try:
            runs, damaged = finished_runs(game.store, game.rules.id)
            self._pars = pars(game.store, game.rules.id)
            self.notice = f"{damaged} damaged runs are left out, and kept." if damaged else ""
        except StorageError as error:
            self.notice = f"The scores can't be read. {plain(str(error))}"
        ranked = [run for run in runs if run.rank]
        dailies = [run for run in ranked if run.character.daily]
        self._runs = [
            *([run for run in ranked if run.result.score.difficulty is one] for one in offered),
            sorted(dailies, key=lambda run: run.character.daily or "", reverse=True),
            [run for run in runs if not run.rank],
        ]

    @override
    def hints(self) -> Sequence[Hint]:
        some = self.count() > 0
        return (
            Hint("{south} {north}", "choose", some),
            Hint("{west} {east}", "list"),
            Hint("enter", "watch the replay", some),
            Hint("space", "write its files", some),
            Hint("{cancel}", "back"),
        )

    @override
    def count(self) -> int:
        return len(self._runs[self.tab])

    @override
    def columns(self) -> str:
        last = "par" if self.tabs[self.tab] == _DAILY else "fate"
        runs = self._runs[self.tab]
        reach = "points" if runs and runs[0].result.score.points is not None else "depth"
        return f"{'rank':<5}{'name':<13}{reach:>7}{'time':>8}  {'date':<12}{last}"

    @override
    def row(self, index: int) -> Line:
        character, result, ended_at, rank = self._runs[self.tab][index]
        day = character.daily or time.strftime("%Y-%m-%d", time.localtime(ended_at))
        last = plain(result.score.fate).rpartition(f" {result.score.where}")[0] or str(result)
        last = f"Restored. {last}" if result.score.restored else last
        if self.tabs[self.tab] == _DAILY:
            last = str(self._pars.get(day, "not worked out"))
        ink = GOOD if result.outcome == Outcome.WON else TEXT
        return [
            (f"{rank or '-':>4} ", DIM),
            (set_cell_size(cut(character.name, 12), 13), BRIGHT),
            (f"{result.reach:>7}{result.time:>8}  ", ink),
            (f"{cut(day, 10):<12}", DIM),
            (cut(last, 25), ink),
        ]

    @override
    def detail(self) -> Line:
        if not self.count():
            return [(_EMPTY.get(self.tabs[self.tab], "No run has ended on this difficulty."), DIM)]
        character, result, *_ = self._runs[self.tab][self.selection.index]
        par = self._pars.get(character.daily or "")
        facts = f" {result}, in {character.origin}." + (f" The expert bot {par}." if par else "")
        return [(character.name, BRIGHT), (facts, TEXT)]

    @override
    async def use(self, stroke: Stroke) -> None:
        game, character = self._game, self._runs[self.tab][self.selection.index].character
        if stroke.key == "space":
            self.notice = write_morgue(game, character).where
        elif stroke.action == "confirm":
            try:
                replay = replay_of(game.store, character)
                frames = checked_frames(replay, game.rules)
            except StorageError as error:
                self.notice = plain(str(error))
            except BadState as error:
                self.notice = f"The replay can't be read: {error}."
            else:
                await self.navigator.open_page(
                    ReplayScreen(game, ReplaySession(replay, frames, game.rules))
                )
