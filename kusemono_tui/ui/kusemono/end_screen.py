"""How the run ended, beside the map as it was at that moment."""

from collections.abc import Sequence

from textual.geometry import Size

from ...rules.contract import Outcome
from ...rules.kusemono.turns import in_turns
from ..ink import BRIGHT, DANGER, DIM, GOOD, HEADING, TEXT
from ..lettering import small
from ..lines import Line, centred, cut, rule, spread, wrapped
from ..messages import log_screen
from ..page import Hint
from .full_map import FullMap
from .mission import HiveBoard, Mission

_VERDICTS = {
    Outcome.WON: ("VICTORY", GOOD, "You win. The Queen is dead."),
    Outcome.DIED: ("SLAIN", DANGER, "You died. The Queen lives."),
    Outcome.RESIGNED: ("RESIGNED", DIM, "You resigned. The Queen lives."),
}


class EndScreen(HiveBoard):
    """No key of a fight closes it, so keys typed ahead can't whisk it away."""

    def __init__(self, play: Mission) -> None:
        super().__init__(play)
        play.cursor = None

    def hints(self) -> Sequence[Hint]:
        return Hint("enter", "title screen"), Hint("p", "log"), Hint("m", "map"), Hint("Q", "quit")

    async def press(self, key: str) -> None:
        self.play.run.save()
        if key == "enter":
            await self.shell.leave(to_title=True)
        elif key in ("Q", "S"):
            await self.shell.leave()
        elif key == "p":
            await self.shell.open_page(log_screen(self.play.run.log, self.TONES))
        elif key == "m":
            await self.shell.open_page(FullMap(self.play.view))

    def panel(self, size: Size) -> list[Line]:
        run, view, width = self.play.run, self.play.view, size.width
        assert run.game.outcome is not None
        word, ink, verdict = _VERDICTS[run.game.outcome]
        tally, seed = view.tally, run.character.seed
        figures = {
            "Time": in_turns(view.ticks),
            "Deepest floor": f"{tally.deepest} of {view.floors}",
            "Stabs": tally.stabs,
            "Other kills": tally.other_kills,
            "Times seen": tally.times_seen,
            "Devices used": tally.devices,
        }
        origin = (
            ("Scenario", cut(view.title or "untitled", width - 9))
            if seed is None
            else ("Seed", seed)
        )
        return [
            [],
            *centred([[(row, ink)] for row in small(word)], width),
            *centred([[(verdict, ink)]], width),
            [],
            [(cut(run.character.name, width), HEADING)],
            *wrapped([(view.fate, TEXT)], width),
            rule(width),
            *(
                spread([(label, DIM)], [(str(value), BRIGHT)], width)
                for label, value in figures.items()
            ),
            rule(width),
            [(f"{origin[0]} ", DIM), (str(origin[1]), BRIGHT)],
            *([] if seed is None else [[(f"{view.difficulty.capitalize()} difficulty", DIM)]]),
        ]
