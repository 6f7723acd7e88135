"""A test is a picture, a few moves and a claim."""

import json

import pytest

from kusemono_tui.rules import Refused
from kusemono_tui.rules.kusemono import (
    Climb,
    Direction,
    Kusemono,
    Move,
    Potion,
    Quaff,
    Resign,
    Swap,
    ToggleMode,
    Wait,
    Zap,
)
from kusemono_tui.rules.kusemono.commands import Take, Use

MOVES = dict(zip("kulnjbhy", Direction, strict=True))
WORDS = {
    **{key: Move(direction) for key, direction in MOVES.items()},
    ".": Wait(),
    "s": ToggleMode(),
    ">": Climb(),
    "<": Climb(),
    "qa": Quaff(Potion.HEALING),
    "qb": Quaff(Potion.SPEED),
    "Q": Resign(),
}


def toml(*maps, **settings):
    """A one-letter setting defines an ant. The rest are yours, but for those of the whole hive."""

    def lines(values):
        return "".join(f"{k} = {json.dumps(v)}\n" for k, v in values.items())

    def table(name, values):
        return f"[{name}]\n{lines(values)}"

    text = lines({key: settings.pop(key) for key in ("hive", "alarm", "hoard") if key in settings})
    text += table("you", {key: value for key, value in settings.items() if len(key) > 1})
    text += "".join(f'[[floor]]\nmap = """\n{picture}\n"""\n' for picture in maps)
    return text + "".join(table(f"ants.{k}", v) for k, v in settings.items() if len(k) == 1)


def scene(*maps, **settings):
    return Kusemono.from_scenario(toml(*maps, **settings))


def living(*maps, **settings):
    return scene(*maps, hive="living", **settings)


def ant(caste, attitude="uninterested", **more):
    return {"caste": caste, "attitude": attitude, **more}


def command(word):
    """A key; r3,4 and z3,4 for the spellbook and the rod; resin@3,4 or thread@ to use a tool;
    +awl to take a relic, +awl-page to drop another for it, and + to take none.
    """
    if word in WORDS:
        return WORDS[word]
    if word.startswith("+"):
        return Take(*filter(None, word[1:].split("-")))
    tool, is_a_tool, grid = word.partition("@")
    if is_a_tool:
        return Use(tool, _grid(grid) if grid else None)
    return {"r": Swap, "z": Zap}[word[0]](_grid(word[1:]))


def _grid(text):
    return tuple(map(int, text.split(",")))


def play(game, words):
    return [event for word in words.split() for event in game.apply(command(word))]


def kinds(events):
    return [event.kind for event in events if event.text]


def refusal(game, word):
    """Why a command is refused, having checked that it changed nothing."""
    before = game.encode()
    with pytest.raises(Refused) as raised:
        game.apply(command(word))
    assert game.encode() == before
    return str(raised.value)


def hive(game):
    """The truth, which the player can't see."""
    return game._hive


def ants(game):
    """Every living ant, in the reading order of the maps that they began on."""
    return sorted((a for floor in hive(game).floors for a in floor.ants), key=lambda a: a.id)


def attitudes(game):
    return [a.attitude for a in ants(game)]


def you(game):
    return game.view().you


def rest(game, turns):
    """Two waits make a turn."""
    return play(game, ". . " * turns)
