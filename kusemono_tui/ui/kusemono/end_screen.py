"""How the run ended, beside the map as it was at that moment."""

from collections.abc import Callable, Sequence

from textual.app import ComposeResult
from textual.geometry import Size

from ...rules.contract import Outcome
from ...rules.kusemono.conducts import conducts
from ..aftermath import Aftermath, keep
from ..canvas import Canvas
from ..held_keys import HeldKeyGuard
from ..ink import BRIGHT, COOL, DANGER, DIM, GOOD, HEADING, TEXT, WARNING
from ..keymap import Stroke
from ..lettering import small
from ..lines import Line, centred, cut, indented, rule, spread, wrapped
from ..page import Hint, Page
from ..playback import Playback
from .mission import Mission
from .morgue import figures
from .readable import Readable
from .replay_screen import ReplayScreen
from .timeline import Moment, chart, moments

_VERDICTS = {
    Outcome.WON: ("VICTORY", GOOD, "You win. The Queen is dead."),
    Outcome.DIED: ("SLAIN", DANGER, "You died. The Queen lives."),
    Outcome.RESIGNED: ("RESIGNED", DIM, "You resigned. The Queen lives."),
}
_TIMELINE_ROWS = 7


class EndScreen(Readable[Mission]):
    """No key of a fight closes it, so keys typed ahead can't whisk it away."""

    SHADED = ADVISED = False

    def __init__(self, play: Mission) -> None:
        super().__init__(play)
        play.cursor = None
        play.camera.follow(play.view.you.at, (), afresh=True)
        self._kept = Aftermath()
        self._story: list[Moment] = []
        self._keep()
        # Enter also confirms a plan or a shot.
        self._guard = HeldKeyGuard(lambda: self.shell.key_time)
        self._guard.arm(self.shell.last_key)

    def hints(self) -> Sequence[Hint]:
        return (
            Hint("enter", "title screen"),
            Hint("{retry}", "replay", self._kept.replay is not None),
            Hint("{why}", "why", bool(self.play.view.detections)),
            Hint("{log}", "log"),
            Hint("{map}", "map"),
            Hint("{resign}", "quit"),
        )

    async def press(self, stroke: Stroke) -> None:
        self.play.notice = ""
        if self._guard.drops(stroke.key):
            return
        if self._kept.morgue_file is None:
            self._keep()
        if stroke.key == "enter":
            await self.shell.leave(to_title=True)
        elif stroke.action in ("resign", "save"):
            await self.shell.leave()
        elif stroke.action in ("retry", "why", "log", "map"):
            await self.open(stroke)

    def openers(self) -> dict[str, Callable[[], Page]]:
        if (replay := self._kept.replay) is None:
            return super().openers()
        rules = self.shell.front.rules
        return super().openers() | {
            "retry": lambda: ReplayScreen(Playback(replay, replay.frames(), rules))
        }

    def extras(self) -> ComposeResult:
        yield Canvas(self._paint_timeline, id="timeline")

    def prompt(self) -> Line:
        return [(self._kept.where, COOL if self._kept.morgue_file else WARNING)]

    def panel(self, size: Size) -> list[Line]:
        run, view, width = self.play.run, self.play.view, size.width
        assert run.game.outcome is not None
        word, ink, verdict = _VERDICTS[run.game.outcome]
        cells = [
            spread([(label, DIM)], [(value, BRIGHT)], width)
            for label, value in figures(view).items()
        ]
        kept = conducts(view.tally, run.game.outcome is Outcome.WON)
        return [
            *centred([[(row, ink)] for row in small(word)], width),
            *centred([[(verdict, ink)]], width),
            *wrapped([(f"{cut(run.name, width - 1)}: ", HEADING), (view.fate, TEXT)], width),
            rule(width),
            *cells,
            *self._origin(width),
            *wrapped([("Conducts: ", DIM), (". ".join(kept or ["none"]) + ".", GOOD)], width),
        ]

    def _origin(self, width: int) -> list[Line]:
        character, view = self.play.run.character, self.play.view
        if character.seed is None:
            return [[("Scenario ", DIM), (cut(view.title or "untitled", width - 9), BRIGHT)]]
        seed: Line = [("Seed ", DIM), (str(character.seed), BRIGHT)]
        lines = [spread(seed, [(view.difficulty if not character.daily else "daily", DIM)], width)]
        if self._kept.standing:
            lines.append(spread([("Rank", DIM)], [(self._kept.standing, BRIGHT)], width))
        if character.daily:
            par = self.shell.par or "not known yet"
            lines.append(spread([("Par (expert bot)", DIM)], [(str(par), BRIGHT)], width))
        return lines

    def _keep(self) -> None:
        run, shell = self.play.run, self.shell
        if not run.save():
            self._kept.trouble = "Any key tries again."
            return
        self._kept = keep(shell.front, shell.store, run.character)
        self._story = list(moments(self._kept.replay)) if self._kept.replay else []
        shell.farewell = self._kept.where

    def _paint_timeline(self, size: Size) -> list[Line]:
        width = size.width - 2
        lines = chart(self._story, width, _TIMELINE_ROWS) if self._story else []
        return indented([rule(width, "Timeline, by floor", DIM), *lines], 1)
