"""What the end screen of every game does."""

from collections.abc import Callable, Mapping, Sequence

from ..rules.contract import Outcome
from .aftermath import Aftermath, keep
from .board import Board
from .held_keys import HeldKeyGuard
from .ink import BRIGHT, COOL, DANGER, DIM, GOOD, HEADING, TEXT, WARNING
from .keymap import Stroke
from .lettering import small
from .lines import Line, centred, cut, rule, spread, width_of, wrapped
from .page import Hint, Page
from .playback import Playback
from .playing import R

_WORDS = {
    Outcome.WON: ("VICTORY", GOOD),
    Outcome.DIED: ("SLAIN", DANGER),
    Outcome.RESIGNED: ("RESIGNED", DIM),
}


class Ending(Board[R]):
    """No key of a fight closes it, so keys typed ahead can't whisk it away."""

    def __init__(self, play: R) -> None:
        super().__init__(play)
        play.cursor = None
        play.look_at_you(afresh=True)
        self.kept = Aftermath()
        self._keep()
        # Enter also confirms a plan or a shot.
        self._guard = HeldKeyGuard(lambda: self.shell.key_time)
        self._guard.arm(self.shell.last_key)

    def hints(self) -> Sequence[Hint]:
        return (
            Hint("enter", "title screen"),
            Hint("{retry}", "replay", self.kept.replay is not None),
            Hint("{log}", "log"),
            *[Hint("{map}", "map")] * ("map" in self.openers()),
            Hint("{resign}", "quit"),
        )

    async def press(self, stroke: Stroke) -> None:
        self.play.notice = ""
        if self._guard.drops(stroke.key):
            return
        if self.kept.morgue_file is None:
            self._keep()
        if stroke.key == "enter":
            await self.shell.leave(to_title=True)
        elif stroke.action in ("resign", "save"):
            await self.shell.leave()
        elif any(hint.key == f"{{{stroke.action}}}" for hint in self.hints()):
            await self.open(stroke)

    def openers(self) -> dict[str, Callable[[], Page]]:
        if (replay := self.kept.replay) is None:
            return super().openers()
        front = self.shell.front
        return super().openers() | {
            "retry": lambda: front.watch(Playback(replay, replay.frames(), front.rules))
        }

    def prompt(self) -> Line:
        return [(self.kept.where, COOL if self.kept.morgue_file else WARNING)]

    def reckoning(
        self, verdicts: Mapping[Outcome, str], figures: Mapping[str, str], title: str, width: int
    ) -> list[Line]:
        """For the panel. `title` is a scenario's."""
        run = self.play.run
        outcome, score, character = run.game.outcome, run.game.score(), run.character
        assert outcome is not None
        word, ink = _WORDS[outcome]

        def figure(label: str, value: object) -> Line:
            return spread([(label, DIM)], [(str(value), BRIGHT)], width)

        lines = [
            *centred([[(row, ink)] for row in small(word)], width),
            *centred([[(verdicts[outcome], ink)]], width),
            *wrapped([(f"{cut(run.name, width - 1)}: ", HEADING), (score.fate, TEXT)], width),
            rule(width),
            *(figure(label, value) for label, value in figures.items()),
        ]
        if character.seed is None:
            return [*lines, [("Scenario ", DIM), (cut(title or "untitled", width - 9), BRIGHT)]]
        seed: Line = [("Seed ", DIM), (str(character.seed), BRIGHT)]
        lines.append(spread(seed, [("daily" if character.daily else score.difficulty, DIM)], width))
        if self.kept.standing:
            lines.append(figure("Rank", self.kept.standing))
        if character.daily:
            par: Line = [(str(self.shell.par or "not known yet"), BRIGHT)]
            label: Line = [("Par (expert bot) ", DIM)]
            fits = width_of(label + par) <= width
            lines += [spread(label, par, width)] if fits else wrapped(label + par, width)
        return lines

    def _keep(self) -> None:
        run, shell = self.play.run, self.shell
        if not run.save():
            self.kept.trouble = "Any key tries again."
            return
        self.kept = keep(shell.front, shell.store, run.character)
        shell.farewell = self.kept.where
