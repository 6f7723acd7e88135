"""Telling a slip of the fingers from a word that was meant."""

from collections.abc import Iterable

from ...text import quoted
from ..scope import in_view
from ..state import Failure, Question, World
from ..story import grammar
from ..story.rooms import ROOMS
from ..story.spells import SPELLS
from . import matching, places, spells
from .english import is_english
from .patterns import fits
from .words import (
    COMMA,
    DIRECTIONS,
    INCANTATIONS,
    SMALL_WORDS,
    VERBS,
    VOCABULARY,
    Words,
    names_of,
    spell_names,
    words_in,
)


def is_a_word(word: str) -> bool:
    return word in VOCABULARY or word in grammar.COINED or word.isdigit() or is_english(word)


def mends(world: World, words: Words) -> dict[str, str]:
    """What each typo seems to be meant for. One that is near to nothing is a failure."""
    found: dict[str, str] = {}
    for index, word in enumerate(words):
        if is_a_word(word):
            continue
        right = tuple(found.get(one, one) for one in words)
        is_free = [
            index in range(*fit.slots.get("TEXT", (0, 0))) for fit in fits(right) if not fit.missing
        ]
        if any(is_free[:1]) or "about" in right[:index] or word in matching.just_said(world):
            continue
        if right[index - 1 : index] in (("to",), ("go",), ("goto",)) and places.rooms_begun_by(
            world, word
        ):
            continue
        may_be_a_verb = index == 0 or right[index - 1] in (COMMA, "to")
        verbs = VERBS - INCANTATIONS.keys() if may_be_a_verb else SMALL_WORDS - VERBS
        if guess := _nearest(word, _likely_words(world) | verbs | {"the"}):
            found[word] = guess
        elif not any(is_free):
            world.talk.slip = Question(right[:index], right[index + 1 :])
            raise Failure(f"I don't know the word {quoted(word)}.")
    return found


def _likely_words(world: World) -> set[str]:
    """Only what the player could know of, so that a typo gives nothing away."""
    words = {word for id in in_view(world) for word in names_of(id)[1]}
    words |= {word for id in world.visited for word in words_in(ROOMS[id].name)}
    words |= {word for id in world.known for word in spell_names(id)}
    return words | {SPELLS[id].word for id in spells.heard_of(world)} | set(DIRECTIONS)


def _nearest(word: str, likely: Iterable[str]) -> str:
    """The one likely word that is a single slip away, if there is a clear favourite."""
    near = {other for other in likely if len(word) > 2 and _is_one_slip(word, other)}
    swaps = {other for other in near if sorted(other) == sorted(word)}
    long = {other for other in near if len(other) > 3}
    best = swaps & grammar.COMMON or long & grammar.COMMON or swaps or long
    best = {other for other in best if other.startswith(word)} or best
    return next(iter(best)) if len(best) == 1 else ""


def _is_one_slip(typed: str, word: str) -> bool:
    same = next(
        (n for n, (a, b) in enumerate(zip(typed, word, strict=False)) if a != b),
        min(len(typed), len(word)),
    )
    a, b = typed[same:], word[same:]
    is_swap = a[:2] == b[1::-1] and a[2:] == b[2:]
    return is_swap or a[1:] == b or a == b[1:] or (a[1:] == b[1:] and len(word) > 3)
