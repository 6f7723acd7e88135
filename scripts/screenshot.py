"""Write the pictures in docs/: the real app, at telling moments of a bot's runs.

Name some pictures, as in `kusemono torpg`, to write only those.
"""

import asyncio
import os
import sys
import tempfile
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from rich.segment import Segment
from textual.app import App

from kusemono_tui.catalog import GAMES
from kusemono_tui.rules import Difficulty, Refused, adventure, enchanter, kusemono, slime99, torpg
from kusemono_tui.rules.kusemono.aids.danger import watched
from kusemono_tui.storage.config import Config
from kusemono_tui.storage.run import Run
from kusemono_tui.storage.store import Store
from kusemono_tui.ui.app import Shell
from kusemono_tui.ui.games.kusemono.stones import STONES, kind_of
from scripts.svg import svg_of

SEEDS = {"kusemono": range(1, 13)}  # enough to have good floors of every kind
USUAL_SEEDS = [3]


class Shot(NamedTuple):
    game: str
    interest: Callable[[Any], float]  # of a view
    size: tuple[int, int] = (80, 24)
    keys: Sequence[str] = ()


def hive_interest(kind: str, view: kusemono.View) -> float:
    """Unseen in a well-lit place, with ants about and some of the ground watched."""
    if view.you.mode is not kusemono.Mode.SEARCHING or not view.ants:
        return 0
    if kind_of(view.floor_name) != kind or view.you.at in (watch := watched(view)):
        return 0
    known = sum(len(row.replace(" ", "")) for row in view.map)
    in_sight = len(view.sight & watch.keys())
    company = 25 * min(len(view.ants), 4) + 4 * min(len(view.felt), 3)
    attitudes = 15 * len({ant.attitude for ant in view.ants})
    queen = 60 * any(ant.caste is kusemono.Caste.QUEEN for ant in view.ants)
    balance = min(in_sight, len(view.sight) - in_sight - 40)
    return company + attitudes + queen + balance + min(known, 700) / 10


def sewer_interest(view: slime99.View) -> int:
    pickups = sum(pickup.at in view.sight for pickup in view.pickups)
    return 3 * len({slime.kind for slime in view.slimes}) + pickups + len(view.sight) // 10


def dungeon_interest(view: torpg.View) -> int:
    things = 3 * len(view.monsters) + len(view.modules) + 2 * len(view.blows)
    return things + (4 if view.you.ring == 3 else 0) + len(view.sight) // 15


def quest_interest(view: adventure.View) -> int:
    is_hurt = any(monster.health < monster.max_health for monster in view.monsters)
    is_tense = any(one.intent and one.intent.big for one in view.monsters)
    return 20 * is_hurt + 10 * is_tense - 5 * abs(len(view.monsters) - 3) - abs(view.floor - 12)


def story_interest(view: enchanter.View) -> int:
    """Early, so that it gives nothing away."""
    return view.room == "Cloakroom"


SHOTS = {
    "kusemono": Shot("kusemono", partial(hive_interest, "nursery"), (120, 40)),
    "kusemono-large": Shot("kusemono", partial(hive_interest, "barracks"), (200, 60)),
    **{f"floors/{kind}": Shot("kusemono", partial(hive_interest, kind)) for kind in STONES},
    "slime99": Shot("slime99", sewer_interest),
    "torpg": Shot("torpg", dungeon_interest),
    "adventure": Shot("adventure", quest_interest),
    "enchanter": Shot(
        "enchanter",
        story_interest,
        keys=[*"x", "space", *"cloak", "enter", *"learn", "space", *"bekla"],
    ),
}


@cache
def played(id: str, seed: int) -> tuple[list[Any], list[object]]:
    """The expert bot's views, and its command at each."""
    game, bot = GAMES[id].rules().new(seed, Difficulty.NORMAL), GAMES[id].bots()["expert"](seed)
    views, commands = [], list[object]()
    while game.outcome is None and len(commands) < 3000:
        views.append(game.view())
        commands.append(command := bot.choose(views[-1]))
        with suppress(Refused):
            game.apply(command)
    return views, commands


def best_moment(shot: Shot) -> tuple[int, list[object]]:
    """A seed, and the commands that lead there."""
    moments = (
        (seed, step, view)
        for seed in SEEDS.get(shot.game, USUAL_SEEDS)
        for step, view in enumerate(played(shot.game, seed)[0])
    )
    seed, step, _ = max(moments, key=lambda moment: shot.interest(moment[2]))
    return seed, played(shot.game, seed)[1][:step]


async def photograph(store: Store, shot: Shot) -> str:
    entry, (seed, commands) = GAMES[shot.game], best_moment(shot)
    rules = entry.rules()
    run = Run.begin(store, rules, rules.new(seed, Difficulty.NORMAL), "Hotaru", seed)
    for command in commands:
        with suppress(Refused):
            run.act(command)
    app = Shell(entry.ui(), store, Config(effects=False, held_key_guard=False), run)
    async with app.run_test(size=shot.size) as pilot:
        await pilot.press(*shot.keys)
        await pilot.pause()
        return svg_of(rows_of(app))


def rows_of(app: App[None]) -> list[list[Segment]]:
    return [list(strip) for strip in app.screen._compositor.render_strips()]


def main() -> None:
    os.environ.pop("NO_COLOR", None)
    for name in sys.argv[1:] or SHOTS:
        with tempfile.TemporaryDirectory() as saves, closing(Store(Path(saves))) as store:
            svg = asyncio.run(photograph(store, SHOTS[name]))
        path = Path(f"docs/{name}.svg")
        path.parent.mkdir(exist_ok=True)
        path.write_text(svg, encoding="utf-8")


if __name__ == "__main__":
    main()
