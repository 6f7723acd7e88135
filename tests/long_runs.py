"""Legal runs of any length, for the tests and benchmarks of long replays."""

from contextlib import suppress

from msgspec.structs import replace

from kusemono_tui.catalog import GAMES
from kusemono_tui.cli.agent import CommandReader
from kusemono_tui.rules import Difficulty, Refused
from kusemono_tui.storage.archive import replay_of
from kusemono_tui.storage.run import Run

EDITIONS = {
    rules.shelf: rules for entry in GAMES.values() for rules in entry.rules().editions.values()
}
SEED = 3
_STRIDE = 20  # commands between the places that a doomed run goes back to
_ESCAPE = 200  # commands that it must then last, to count as rescued


def commands_for(rules, count, skilled=0):
    """The expert's first, then the random bot's. Any stretch that ends the run is played anew."""
    game, bots = rules.new(SEED, Difficulty.NORMAL), GAMES[rules.id].bots()
    expert, flailer = bots["expert"](SEED), bots["random"](SEED)
    commands, marks, back, failures = [], {}, 0, 0
    while len(commands) < count:
        if len(commands) % _STRIDE == 0:
            marks[len(commands)] = game.encode(), dict(getattr(game, "checkpoints", {}))
        commands.append(_played(game, expert if len(commands) < skilled else flailer))
        if game.outcome is not None:
            # Each quick ending goes further back, until it is before whatever doomed the run.
            failures, skilled = failures + 1 if len(commands) - back < _ESCAPE else 0, 0
            back = max(0, (len(commands) - 1) // _STRIDE - failures) * _STRIDE
            state, checkpoints = marks[back]
            game, commands[back:] = rules.decode(state), []
            getattr(game, "checkpoints", {}).update(checkpoints)
    return commands


def _played(game, bot):
    view = game.view()
    while True:
        command = bot.choose(view)
        if getattr(command, "hardcore", False):
            command = replace(command, hardcore=False)
        with suppress(Refused):
            game.apply(command)
            return command


def suspended_after(store, rules, commands):
    run = Run.begin(store, rules, rules.new(SEED, Difficulty.NORMAL), "Aki", SEED)
    for command in commands:
        run.act(command)
    run.close()
    return run


def finished_after(store, rules, commands):
    """Its replay."""
    resign = CommandReader(rules).read(b'{"do":"resign"}')
    return replay_of(store, suspended_after(store, rules, [*commands, resign]).character)
