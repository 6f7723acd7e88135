"""Key to frame in the other games, from late in a bot's run, where there is most to store."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from kusemono_tui.catalog import GAMES
from kusemono_tui.rules import Difficulty, Refused, adventure, torpg
from kusemono_tui.rules.contract import AnyGame
from kusemono_tui.rules.rng import Rng
from tests.dungeons import WORDS
from tests.keystrokes import first_slime_victory
from tests.stories import walkthrough

from .latency import STEPS, Keys, side_by_side, steps_among
from .rig import Row, game, one_cell

SIZES = ((80, 24), (200, 60))


def rows_for(title: str, keys: list[Keys], *flags: object, **more: Any) -> Iterator[Row]:
    for size in SIZES:
        with game(*flags, size=size, **more) as player, one_cell(size) as baseline:
            times = side_by_side(player, baseline, keys)
        where = f"in {title} at {size[0]}x{size[1]}"
        yield from (times.usual(where), times.slow(where))


def played_until(id: str, is_late: Callable[[Any], bool]) -> AnyGame:
    for seed in range(1, 20):
        late, bot = GAMES[id].rules().new(seed, Difficulty.NORMAL), GAMES[id].bots()["expert"](seed)
        while late.outcome is None:
            if is_late(view := late.view()):
                return late
            with suppress(Refused):
                late.apply(bot.choose(view))
    raise AssertionError("the expert never got that far")


def in_the_sewers() -> Iterator[Row]:
    run = first_slime_victory()
    yield from rows_for("Slime99", steps_among(run.keys), "--game", "slime99", "--seed", run.seed)


def in_torpg() -> Iterator[Row]:
    """The bot that touches no module goes on from level 9, since its commands are single keys."""
    late = played_until("torpg", lambda view: view.floor == 9)
    start, bot, keys = late.encode(), GAMES["torpg"].bots()["brawler"](0), list[Keys]()
    while len(keys) < STEPS + 20:
        command = bot.choose(late.view())
        late.apply(command)
        if late.outcome:
            break
        key = next(key for key, known in WORDS.items() if known == command)
        keys.append(("", key) if isinstance(command, torpg.Move) else (key, ""))
    yield from rows_for("TORPG", keys, resumed=("torpg", start))


def in_adventure_time() -> Iterator[Row]:
    """From level 26: fighting what is met, taking what drops, and wandering on."""
    late = played_until("adventure", lambda view: view.floor == 26)
    start, dice, keys = late.encode(), Rng(1), list[Keys]()
    while len(keys) < STEPS:
        view, choices = late.view(), list[tuple[str, adventure.Command]]()
        if view.you.health < view.sheets[0].max_health * 3 // 4:
            choices.append(("h", adventure.Heal()))
        choices += [("e", adventure.Attack()), ("g", adventure.Get())]
        if view.floor < view.last_floor - 1:
            choices.append((">", adventure.Descend()))
        ways = dice.shuffled(zip("wdsa", map(adventure.Move, adventure.Way), strict=True))
        for key, command in (*choices, *ways):
            with suppress(Refused):
                late.apply(command)
                keys.append(("", key))
                break
        if late.outcome:
            keys.pop()
            break
    yield from rows_for("Adventure Time", keys, resumed=("adventure", start))


def in_enchanter() -> Iterator[Row]:
    keys = [(typed, "\r") for _, typed in walkthrough()[:-1]]
    yield from rows_for("Enchanter", keys, "--game", "enchanter", "--seed", 1)
