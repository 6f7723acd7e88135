"""The vocabulary of Enchanter's tests: a place in the story, some typing and a claim."""

import json
from functools import cache

from kusemono_tui.bots.enchanter import BOTS
from kusemono_tui.rules.enchanter import Enchanter, Type


def level(**settings):
    """A setting that is a list may be written with commas."""
    lists = {k: v.split(", ") for k, v in settings.items() if k in ("carrying", "book", "memory")}
    return "".join(f"{key} = {json.dumps(value)}\n" for key, value in (settings | lists).items())


def story(room="chalk circle", **settings):
    return Enchanter.from_scenario(level(room=room, **settings))


@cache
def walkthrough(seed=1):
    """Each state of the expert's victory, with the line that it typed there."""
    game, bot, steps = Enchanter.new(seed), BOTS["expert"](seed), []
    while game.outcome is None:
        steps.append((game.encode(), (command := bot.choose(game.view())).text))
        game.apply(command)
    return steps


def just_before(line):
    return Enchanter.decode(next(state for state, typed in walkthrough() if typed == line))


def says(game, *lines):
    """The answer to the last line."""
    for line in lines:
        events = game.apply(Type(line))
    return " ".join(event.text for event in events[1:])


def kinds(game, line):
    return [event.kind for event in game.apply(Type(line))][1:]
