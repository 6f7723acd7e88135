"""Write the README's moving picture: the real app, as the expert bot robs a vault."""

import asyncio
import os
import tempfile
from collections.abc import Iterator
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from kusemono_tui.catalog import GAMES
from kusemono_tui.rules import Difficulty, Refused
from kusemono_tui.rules.kusemono import Command, Take
from kusemono_tui.rules.kusemono.events import Kind
from kusemono_tui.rules.kusemono.game import LIVING_RULES
from kusemono_tui.storage.config import Config
from kusemono_tui.storage.run import Run
from kusemono_tui.storage.store import Store
from kusemono_tui.ui.games.kusemono.play import Play
from kusemono_tui.ui.games.kusemono.ui import UI
from kusemono_tui.ui.terminal.projector import Projector
from scripts.screenshot import rows_of
from scripts.svg import moving_svg_of

PATH = Path("docs/heist.svg")
SIZE = (80, 24)
SEEDS = range(1, 7)
MOST_COMMANDS = 500  # of each run
BEFORE, AFTER = 60, 6  # commands that are shown on each side of the theft
STEP_SECONDS, NEWS_SECONDS, READING_SECONDS = 0.2, 0.7, 2.5


class Scene(NamedTuple):
    interest: float
    seed: int
    commands: list[Command]  # from the run's start


def heists(seed: int) -> Iterator[Scene]:
    """The best have stabs and ants in sight, and stay on one floor."""
    game, bot = LIVING_RULES.new(seed, Difficulty.NORMAL), GAMES["kusemono"].bots()["expert"](seed)
    commands, interest = list[Command](), list[float]()
    while game.outcome is None and len(commands) < MOST_COMMANDS:
        with suppress(Refused):
            command = bot.choose(view := game.view())
            kinds = [event.kind for event in game.apply(command)]
            commands.append(command)
            sights = min(len(view.ants), 2) + min(len(view.sight), 100) / 100
            interest.append(sights + 12 * kinds.count(Kind.STABBED) - 40 * (Kind.CLIMBED in kinds))
            if len(commands) > BEFORE + AFTER and isinstance(commands[-1 - AFTER], Take):
                yield Scene(sum(interest[-BEFORE - AFTER :]), seed, commands.copy())


async def filmed(store: Store, scene: Scene) -> str:
    game = LIVING_RULES.new(scene.seed, Difficulty.NORMAL)
    run = Run.begin(store, LIVING_RULES, game, "Hotaru", scene.seed)
    for command in scene.commands[: -BEFORE - AFTER]:
        run.act(command)
    app = Projector(UI, store, Config(held_key_guard=False), run)

    async def play(screen: Play, commands: list[Command]) -> None:
        await app.return_to(screen)
        await screen.act(commands[0])
        seconds = NEWS_SECONDS if screen.session.fresh else STEP_SECONDS
        if commands[1:]:
            wait = seconds if app.page is screen else READING_SECONDS
            app.after(wait, partial(play, screen, commands[1:]))

    async with app.run_test(size=SIZE) as pilot:
        await pilot.pause()
        frames = [(0.0, rows_of(app))]
        app.after(1, partial(play, app.page, scene.commands[-BEFORE - AFTER :]))
        while await app.fire_next_timer():
            for page in app.screen_stack[1:]:
                app.draw(page)
            await pilot.pause()
            frames.append((app.clock, rows_of(app)))
    assert len(list(run.steps())) == len(scene.commands) + 1, "the screen held a command back"
    return moving_svg_of(frames, app.clock + READING_SECONDS)


def main() -> None:
    os.environ.pop("NO_COLOR", None)
    scene = max((scene for seed in SEEDS for scene in heists(seed)), key=lambda one: one.interest)
    with tempfile.TemporaryDirectory() as saves, closing(Store(Path(saves))) as store:
        PATH.write_text(asyncio.run(filmed(store, scene)), encoding="utf-8")


if __name__ == "__main__":
    main()
