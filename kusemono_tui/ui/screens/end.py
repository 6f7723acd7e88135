"""How the run ended, beside the board as it was at that moment."""

from collections.abc import Mapping, Sequence
from typing import Any, Generic

from textual.geometry import Size
from typing_extensions import override

from ...rules.contract import BadState, Outcome, titled
from ...storage.replay import Replay
from ..board import MapBoard
from ..game_ui import GameUI
from ..input.keymap import Stroke
from ..morgue import MorgueFiles, write_morgue
from ..recap import recap_of
from ..session import ReplaySession, RunSession, V
from ..text.inks import BRIGHT, COOL, DANGER, DIM, GOOD, HEADING, HERE, TEXT, WARNING, over
from ..text.lettering import small
from ..text.lines import Line, centred, cut, rule, spread, width_of, wrapped
from ..widgets.key_line import Hint
from ..widgets.side_panel import SidePanel
from .board_screen import B, BoardScreen, shared_openers
from .recap import recap_screen
from .replay import ReplayScreen

_WORDS = {
    Outcome.WON: ("VICTORY", GOOD),
    Outcome.DIED: ("SLAIN", DANGER),
    Outcome.RESIGNED: ("RESIGNED", DIM),
}


def figure(label: str, value: str, width: int) -> Line:
    return spread([(label, DIM)], [(value, BRIGHT)], width)


class EndScreen(BoardScreen[B], Generic[V, B]):
    """No key of a fight closes it, so keys typed ahead can't whisk it away."""

    SHOWS_ADVICE = False

    def __init__(self, game: GameUI[V, Any], session: RunSession[V, Any], board: B) -> None:
        super().__init__(board)
        self.game, self.session = game, session
        if isinstance(board, MapBoard):
            board.cursor = None
            board.look_at_you(afresh=True)
        has_died = session.run.game.outcome is Outcome.DIED
        self._hindsight = game.summary().hindsight if has_died else None
        self.files = MorgueFiles()
        self._write_files()

    @override
    def hints(self) -> Sequence[Hint]:
        return (
            Hint("enter", "title screen"),
            *([Hint("{describe}", "what killed you")] if self._hindsight else []),
            Hint("{retry}", "replay", self.files.replay is not None),
            *self.board.hints(),
            Hint("{log}", "log"),
            *([Hint("{map}", "map")] if "map" in self.board.openers() else []),
            Hint("{resign}", "quit"),
        )

    @override
    async def press(self, stroke: Stroke) -> None:
        self.show_notice("")
        if self.files.path is None:
            self._write_files()
        if stroke.key == "enter":
            await self.navigator.leave(to_title=True)
        elif stroke.action in ("resign", "save"):
            await self.navigator.leave()
        elif stroke.action == "retry" and (replay := self.files.replay):
            await self._watch(replay)
        elif stroke.action == "describe" and self._hindsight and (replay := self.files.replay):
            recap = recap_of(replay, self.game.rules, self._hindsight)
            await self.navigator.open_page(recap_screen(recap, self.board.TONES))
        elif stroke.action in self.board.OPEN_AT_THE_END:
            await self.open(stroke.action, shared_openers(self.game, self.board))

    @override
    def side_panel(self) -> SidePanel:
        return SidePanel(self.panel)

    @override
    def panel(self, size: Size) -> list[Line]:
        return [[], *self.result_lines(size.width)]

    @override
    def prompt(self) -> Line:
        return [(self.files.where, COOL if self.files.path else WARNING)]

    def result_lines(self, width: int) -> list[Line]:
        run, summary = self.session.run, self.game.summary()
        outcome, score, character = run.game.outcome, run.game.score(), run.character
        assert outcome is not None
        word, ink = _WORDS[outcome]
        name = titled(cut(run.name, width - 1), score.hero)
        lines = [
            *centred([[(row, ink)] for row in small(word)], width),
            *centred([[(summary.verdicts[outcome], over(ink, HERE))]], width),
            *wrapped([(f"{name}: ", HEADING), (score.fate, TEXT)], width),
            rule(width),
            *self.figure_lines(summary.figures(run.view), width),
        ]
        if character.seed is None:
            title = summary.scenario_title(run.view) or "untitled"
            return [*lines, [("Scenario ", DIM), (cut(title, width - 9), BRIGHT)]]
        seed: Line = [("Seed ", DIM), (str(character.seed), BRIGHT)]
        lines.append(spread(seed, [("daily" if character.daily else score.difficulty, DIM)], width))
        if self.files.standing:
            lines.append(figure("Rank", self.files.standing, width))
        if character.daily:
            par: Line = [(str(self.session.par or "not known yet"), BRIGHT)]
            label: Line = [("Par (expert bot) ", DIM)]
            fits = width_of(label + par) <= width
            lines += [spread(label, par, width)] if fits else wrapped(label + par, width)
        return lines

    def figure_lines(self, figures: Mapping[str, str], width: int) -> list[Line]:
        return [figure(label, value, width) for label, value in figures.items()]

    async def _watch(self, replay: Replay) -> None:
        try:
            session = ReplaySession(replay, self.game.rules, self.game.MARKS.keys)
        except BadState as error:
            self.show_notice(f"The replay can't be read: {error}.")
        else:
            await self.navigator.open_page(ReplayScreen(self.game, session))

    def _write_files(self) -> None:
        run = self.session.run
        if cause := run.settle():
            # If the run itself is not saved, the screen already says why.
            self.files.trouble = "Any key tries again." + ("" if run.trouble else f" ({cause})")
            return
        self.files = write_morgue(self.game, run.character)
        self.session.farewell = self.files.where
