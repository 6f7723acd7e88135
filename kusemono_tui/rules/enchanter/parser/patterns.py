"""Fitting a command's words to the sentences of the grammar."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from ..story.grammar import GRAMMAR
from .words import VERBS, Words

Span = tuple[int, int]


class _Part(NamedTuple):
    slot: str  # or else it is one of these words
    words: tuple[str, ...] = ()
    is_optional: bool = False


class Fit(NamedTuple):
    verb: str
    slots: dict[str, Span]
    literals: int
    missing: str = ""  # the slot at which the words ran out
    lead: Words = ()  # the preposition that was left out before it


def _parts(pattern: str) -> tuple[_Part, ...]:
    return tuple(
        _Part(part)
        if part.isupper()
        else _Part("", tuple(part.strip("[]").split("/")), part[0] == "[")
        for part in pattern.split()
    )


@cache
def _sentences(first: str) -> list[tuple[str, tuple[_Part, ...]]]:
    """Those that can begin with that word. For "", those that begin with a slot."""
    return [
        (verb, _parts(pattern))
        for verb, patterns in GRAMMAR.items()
        for pattern in patterns
        if (head := pattern.partition(" ")[0]).isupper() or first in head.split("/")
    ]


def fits(words: Words) -> list[Fit]:
    """The whole ones first, and among them those that account for the most words themselves."""
    found = [
        fit
        for verb, parts in _sentences(words[0] if words[0] in VERBS else "")
        for fit in _fit(words, 0, parts, Fit(verb, {}, 0))
    ]
    return sorted(
        found,
        key=lambda fit: (
            bool(fit.missing),
            "TEXT" in fit.slots and fit.literals < 2,
            -fit.literals,
            len(fit.lead) * (-1 if fit.slots else 1),
        ),
    )


def _fit(words: Words, at: int, parts: tuple[_Part, ...], so_far: Fit) -> Iterator[Fit]:
    if not parts:
        if at == len(words):
            yield so_far
        return
    part, rest = parts[0], parts[1:]
    if part.is_optional:
        yield from _fit(words, at, rest, so_far)
    if at == len(words):
        if part.slot and so_far.literals:
            yield so_far._replace(missing=part.slot)
        elif not part.is_optional and rest and rest[0].slot and so_far.literals:
            yield so_far._replace(missing=rest[0].slot, lead=part.words[:1])
    elif part.slot:
        for end in range(at + 1, len(words) + 1):
            yield from _fit(
                words, end, rest, so_far._replace(slots=so_far.slots | {part.slot: (at, end)})
            )
    elif words[at] in part.words:
        yield from _fit(words, at + 1, rest, so_far._replace(literals=so_far.literals + 1))
