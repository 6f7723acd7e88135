"""The vocabulary of TORPG's tests: a picture, some modules, a few keys and a claim."""

import json

from kusemono_tui.rules import torpg
from tests.scenes import MOVES

WORDS = {
    **{key: torpg.Move(direction) for key, direction in MOVES.items()},
    ".": torpg.Wait(),
    "z": torpg.Rest(),
    "r": torpg.Rage(),
    ">": torpg.Descend(),
    "<": torpg.Ascend(),
    "g": torpg.PickUp(),
    "w": torpg.Wear(),
    "Q": torpg.Resign(),
}


def level(*maps, modules=(), worn=(), pack=(), **settings):
    """A module reads "arm weight=5 speed=9". A one-letter setting is a monster's, not yours."""
    text = ""
    named = {"worn": [], "pack": [], "": []}
    groups = [("", modules), ("worn", worn), ("pack", pack)]
    for digit, (key, words) in enumerate(((k, one) for k, some in groups for one in some), 1):
        kind, *figures = words.split()
        text += "\n".join([f"[modules.{digit}]", f'kind = "{kind}"', *figures, ""])
        named[key].append(str(digit))
    yours = {k: v for k, v in (settings | named).items() if len(k) > 1}
    for heading, table in [
        ("you", yours),
        *((f"monsters.{k}", settings[k]) for k in settings if len(k) == 1),
    ]:
        text += f"[{heading}]\n" + "".join(f"{k} = {json.dumps(v)}\n" for k, v in table.items())
    return text + "".join(f'[[floor]]\nmap = """\n{picture}\n"""\n' for picture in maps)


def dungeon(*maps, **settings):
    return torpg.Torpg.from_scenario(level(*maps, **settings))


def play(game, keys):
    """`f` fires at the first monster in sight. Returns the kinds of event."""
    kinds = []
    for key in keys:
        command = torpg.Fire(game.view().monsters[0].at) if key == "f" else WORDS[key]
        kinds += [event.kind for event in game.apply(command)]
    return kinds


def you(game):
    return game.view().you


def powered(active, kind="head", **figures):
    """A module with an active, as `level` reads it."""
    return " ".join([kind, f'active="{active}"', *(f"{k}={v}" for k, v in figures.items())])


def use(game, active, at=None):
    """Returns the kinds of event."""
    module = next(one for one in you(game).actives if one.active.name == active)
    return [event.kind for event in game.apply(torpg.Activate(module.id, at))]


def monsters(game):
    """All those on your level, seen or not, to be read or altered."""
    return game._dungeon.here.monsters
