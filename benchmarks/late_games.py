"""Key to frame in the other games, from late in a bot's run, where there is most to store."""

import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from kusemono_tui.catalog import GAMES
from kusemono_tui.rules import Difficulty, Refused, adventure, torpg
from kusemono_tui.rules.adventure.aids.routes import first_step, unseen
from kusemono_tui.rules.adventure.belongings import has_room
from kusemono_tui.rules.contract import AnyGame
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
    state = json.loads(late.encode())
    state["you"]["worn"][0]["figures"]["armour"] = 99_999  # or it would not last the measurement
    late = GAMES["torpg"].rules().decode(json.dumps(state).encode())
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
    """From level 22, with health to spare: fighting, taking what drops, and going on."""
    state = json.loads(played_until("adventure", lambda view: view.floor == 22).encode())
    for who in state["party"]:
        who["stats"][list(adventure.Stat).index(adventure.Stat.CONSTITUTION)] = 9999
        who["health"] = 500_000
    start, keys = json.dumps(state).encode(), list[Keys]()
    late = adventure.Adventure.decode(start)
    while len(keys) < STEPS and (view := late.view()).floor < view.last_floor:
        key, command = _adventurers_key(view)
        kinds = [event.kind for event in late.apply(command)]
        keys += [("", key), ("\r", "")] if "entrance" in kinds else [("", key)]
    yield from rows_for("Adventure Time", keys, resumed=("adventure", start))


def _adventurers_key(view: adventure.View) -> tuple[str, adventure.Command]:
    if any(one.intent and one.intent.big is one.intent.ploy for one in view.monsters):
        return "q", adventure.Guard()
    if view.monsters:
        return "e", adventure.Attack()
    if any(has_room(view.pack, item) for item in view.ground):
        return "g", adventure.Get()
    if ">" in view.room.things:
        return ">", adventure.Descend()
    way = first_step(view, unseen(view)) or first_step(view, unseen(view), through_locks=True)
    assert way is not None
    return "wdsa"[list(adventure.Way).index(way)], adventure.Move(way)


def in_enchanter() -> Iterator[Row]:
    keys = [(typed, "\r") for _, typed in walkthrough()[:-1]]
    yield from rows_for("Enchanter", keys, "--game", "enchanter", "--seed", 1)
