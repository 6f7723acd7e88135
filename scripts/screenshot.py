"""Write the pictures in docs/: the real app, at a busy moment of a bot's run."""

import asyncio
import os
import re
import sys
import tempfile
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from kusemono_tui.catalog import GAMES, Entry
from kusemono_tui.rules import Difficulty, Refused, adventure, enchanter, kusemono, slime99, torpg
from kusemono_tui.storage.config import Config
from kusemono_tui.storage.run import Run
from kusemono_tui.storage.store import Store
from kusemono_tui.ui.app import Shell

SEED = 3


def hive_interest(view: kusemono.View) -> int:
    known = sum(len(row.replace(" ", "")) for row in view.map)
    attitudes = {ant.attitude for ant in view.ants}
    return 6 * len(attitudes) + 2 * len(view.occupied) + known // 60 + len(view.sight) // 20


def sewer_interest(view: slime99.View) -> int:
    pickups = sum(pickup.at in view.sight for pickup in view.pickups)
    return 3 * len({slime.kind for slime in view.slimes}) + pickups + len(view.sight) // 10


def dungeon_interest(view: torpg.View) -> int:
    things = 3 * len(view.monsters) + len(view.modules) + 2 * len(view.blows)
    return things + (4 if view.you.ring == 3 else 0) + len(view.sight) // 15


def quest_interest(view: adventure.View) -> int:
    is_hurt = any(monster.health < monster.max_health for monster in view.monsters)
    return (20 if is_hurt else 0) + 3 * len(view.monsters) + len(view.rooms) - abs(view.floor - 12)


def story_interest(view: enchanter.View) -> int:
    """Early, so that it gives nothing away."""
    return view.room == "Cloakroom"


def commands_to_the_best_moment(entry: Entry, interest: Callable[[Any], int]) -> list[object]:
    game, bot = entry.rules().new(SEED, Difficulty.NORMAL), entry.bots()["expert"](SEED)
    commands: list[object] = []
    scores = []
    while game.outcome is None and len(commands) < 3000:
        scores.append(interest(game.view()))
        commands.append(command := bot.choose(game.view()))
        with suppress(Refused):
            game.apply(command)
    return commands[: scores.index(max(scores))]


async def photograph(store: Store, entry: Entry, commands: list[object], keys: list[str]) -> str:
    rules = entry.rules()
    run = Run.begin(store, rules, rules.new(SEED, Difficulty.NORMAL), "Hotaru", SEED)
    for command in commands:
        with suppress(Refused):
            run.act(command)
    async with Shell(entry.ui(), store, Config(), run).run_test(size=(80, 24)) as pilot:
        await pilot.press(*keys)
        await pilot.pause()
        return pilot.app.export_screenshot()


def main() -> None:
    os.environ.pop("NO_COLOR", None)
    for id, interest, keys in (
        ("kusemono", hive_interest, ["space"]),
        ("slime99", sewer_interest, []),
        ("torpg", dungeon_interest, []),
        ("adventure", quest_interest, []),
        (
            "enchanter",
            story_interest,
            [*"x", "space", *"cloak", "enter", *"learn", "space", *"bekla"],
        ),
    ):
        if sys.argv[1:] and id not in sys.argv:
            continue
        commands = commands_to_the_best_moment(GAMES[id], interest)
        with tempfile.TemporaryDirectory() as saves, closing(Store(Path(saves))) as store:
            svg = asyncio.run(photograph(store, GAMES[id], commands, keys))
        # A README's pictures may not fetch fonts, and some viewers drop leading spaces.
        svg = re.sub(r"@font-face \{.*?\}", "", svg, flags=re.DOTALL)
        svg = svg.replace("Fira Code,", "Fira Code, DejaVu Sans Mono, Menlo,")
        Path(f"docs/{id}.svg").write_text(svg.replace("<text ", '<text xml:space="preserve" '))


if __name__ == "__main__":
    main()
