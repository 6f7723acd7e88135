"""Sentences of the grammar filled at random with what is in view, and now and then mere noise."""

from ...rules.enchanter import Type, View
from ...rules.enchanter.story.grammar import GRAMMAR
from ...rules.rng import Rng

_PATTERNS = [pattern for patterns in GRAMMAR.values() for pattern in patterns]
_NOISE = (
    "it them all except and , then . oops again twice spell the me to red black scroll \x1b[2J 曲 '"
).split()


class Babbler:
    def __init__(self, seed: int) -> None:
        self._rng = Rng(seed).split()

    def choose(self, view: View) -> Type:
        rng = self._rng
        if view.condition == "dead":
            return Type(rng.choice(["undo", "rewind", "restore", "look"]))
        if view.room == "Darkness" and rng.one_in(4):
            return Type("learn glimmo. glimmo")
        if view.exits and rng.one_in(4):
            return Type(rng.choice(view.exits))
        nouns = [*view.things * 2, *view.carrying, *view.room.split(), *_NOISE[:3]]
        slots = {"WAY": [*view.exits, "up"], "SPELL": [*view.book, *view.memory, "spell"]}
        slots |= {"SPELLS": slots["SPELL"], "COLOUR": ["red", "blue"], "SHADE": ["black", "green"]}
        words = [
            rng.choice(slots.get(part, nouns) if part.isupper() else part.strip("[]").split("/"))
            for part in rng.choice(_PATTERNS).split()
        ]
        while rng.one_in(4):
            words.insert(rng.below(len(words) + 1), rng.choice([*_NOISE, *nouns]))
        return Type(" ".join(words[rng.one_in(12) : len(words) - rng.one_in(8)]))
