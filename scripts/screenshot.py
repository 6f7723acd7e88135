"""Write docs/screenshot.svg: the real app, at a busy moment of a bot's run."""

import asyncio
import os
import re
import tempfile
from contextlib import closing
from pathlib import Path

from kusemono_tui.bots.kusemono import expert
from kusemono_tui.rules.kusemono import Kusemono, View
from kusemono_tui.rules.kusemono.game import RULES
from kusemono_tui.storage.config import Config
from kusemono_tui.storage.run import Run
from kusemono_tui.storage.store import Store
from kusemono_tui.ui.app import Shell
from kusemono_tui.ui.kusemono.front import FRONT

SEED = 3


def interest(view: View) -> int:
    known = sum(len(row.replace(" ", "")) for row in view.map)
    attitudes = {ant.attitude for ant in view.ants}
    return (
        6 * len(attitudes)
        + 2 * len(view.ants)
        + 2 * len(view.felt)
        + known // 60
        + len(view.sight) // 20
    )


def commands_to_the_best_moment() -> list[object]:
    game, bot = Kusemono.new(SEED), expert()
    commands: list[object] = []
    scores = []
    while game.outcome is None and len(commands) < 3000:
        scores.append(interest(game.view()))
        commands.append(command := bot.choose(game.view()))
        game.apply(command)
    return commands[: scores.index(max(scores))]


async def photograph(store: Store) -> str:
    run = Run.begin(store, RULES, Kusemono.new(SEED), "Hotaru", SEED)
    for command in commands_to_the_best_moment():
        run.act(command)
    async with Shell(FRONT, store, Config(), run=run).run_test(size=(80, 24)) as pilot:
        await pilot.press("space")
        await pilot.pause()
        return pilot.app.export_screenshot()


def main() -> None:
    os.environ.pop("NO_COLOR", None)
    with tempfile.TemporaryDirectory() as saves, closing(Store(Path(saves))) as store:
        svg = asyncio.run(photograph(store))
    # A README's pictures may not fetch fonts, and some viewers drop leading spaces.
    svg = re.sub(r"@font-face \{.*?\}", "", svg, flags=re.DOTALL)
    svg = svg.replace("Fira Code,", "Fira Code, DejaVu Sans Mono, Menlo,")
    Path("docs/screenshot.svg").write_text(svg.replace("<text ", '<text xml:space="preserve" '))


if __name__ == "__main__":
    main()
