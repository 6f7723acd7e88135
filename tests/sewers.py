"""The vocabulary of Slime99's tests: a picture, some sequences, a few keys and a claim."""

import json

from kusemono_tui.rules.slime99 import (
    Descend,
    Move,
    Resign,
    Slime99,
    UseAbility,
    UseMeta,
    Wait,
    Way,
)

WORDS = {
    **dict(zip("kljh", map(Move, Way), strict=True)),
    ".": Wait(),
    ">": Descend(),
    **{f">{choice}": Descend(choice) for choice in (1, 2, 3)},
    **{f"w{key}": Move(way, take=False) for key, way in zip("kljh", Way, strict=True)},
    "a": UseAbility(),
    "Q": Resign(),
}


def level(*maps, pickups=(), **settings):
    """A one-letter setting is a slime's health; the rest are your sequences, split at commas."""
    text = "[you]\n"
    for key, value in settings.items():
        if len(key) > 1:
            text += f"{key} = {json.dumps(value.split(', ') if value else [])}\n"
    text += "[pickups]\n" + "".join(f'{n} = "{item}"\n' for n, item in enumerate(pickups, 1))
    text += "".join(f'[[floor]]\nmap = """\n{picture}\n"""\n' for picture in maps)
    return text + "".join(f"[slimes.{k}]\nhp = {v}\n" for k, v in settings.items() if len(k) == 1)


def sewer(*maps, **settings):
    return Slime99.from_scenario(level(*maps, **settings))


def command(word):
    """A key, a3,4 for a blink, or swap:attack for a meta-ability."""
    if word in WORDS:
        return WORDS[word]
    return (
        UseMeta(*word.split(":"))
        if ":" in word
        else UseAbility(tuple(map(int, word[1:].split(","))))
    )


def play(game, words):
    return [event.kind for word in words.split() for event in game.apply(command(word))]


def held(game, sequence):
    return ", ".join(map(str, getattr(game.view(), sequence)))


def slimes(game):
    """The truth: each slime's health, by place."""
    return {slime.at: slime.hp for slime in game._sewer.here.slimes}
