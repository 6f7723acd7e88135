"""The vocabulary of Adventure Time's tests: a room or two, some things, commands and a claim."""

import json

from kusemono_tui.rules.adventure import Adventure, Intent, Ploy


def level(map="A", items=None, rooms=None, **settings):
    """What a room can hold, with `ground` for its items, is room A's. The other settings are yours.

    An item is a dict, or "kind" or "kind: base". With no map, you are in town.
    """
    named = dict(items or {})

    def names(things):
        start = len(named)
        for thing in things:
            kind, _, base = thing.partition(": ") if isinstance(thing, str) else ("", "", "")
            named[f"i{len(named)}"] = (
                {"kind": kind, **({"base": base} if base else {})} if kind else thing
            )
        return list(named)[start:]

    for key in sorted({"worn", "pack", "ground"} & settings.keys()):
        settings[key] = names(settings[key])
    room = {
        key.replace("ground", "items"): settings.pop(key)
        for key in ("monsters", "npcs", "chest", "ground", "boss", "trap", "shrine")
        if key in settings
    }
    tables = {
        "you": {key.rstrip("_"): value for key, value in settings.items()},
        **{f"rooms.{letter}": table for letter, table in {"A": room, **(rooms or {})}.items()},
        **{f"items.{name}": table for name, table in named.items()},
    }
    text = f'map = """\n{map}\n"""\n' if map else ""
    for heading, table in tables.items():
        text += f"[{heading}]\n" + "".join(f"{k} = {json.dumps(v)}\n" for k, v in table.items())
    return text


def quest(*arguments, **settings):
    return Adventure.from_scenario(level(*arguments, **settings))


def meaning_to(game, *deeds):
    """Set each monster's intent: a ploy, or "then PLOY" for one that is only announced."""
    monsters = game._world.monsters
    for monster, deed in zip(monsters, deeds, strict=True):
        ploy = Ploy(deed.removeprefix("then "))
        at = monsters[-1].id if ploy is Ploy.COVER else 0
        monster.intent = Intent(ploy, at) if deed == ploy else Intent(Ploy.PAUSE, then=ploy)
    return game


def lost(game, *commands):
    """The health that each of the party and each monster loses, by label."""
    everyone = [*game._world.party, *game._world.monsters]
    before = [one.health for one in everyone]
    play(game, *commands)
    return {one.label: was - one.health for one, was in zip(everyone, before, strict=True)}


def play(game, *commands):
    return [event.kind for command in commands for event in game.apply(command)]


def told(game, *commands):
    return " ".join(event.text for command in commands for event in game.apply(command))


def thing(items, words):
    return next(item for item in items if words in item.name)
