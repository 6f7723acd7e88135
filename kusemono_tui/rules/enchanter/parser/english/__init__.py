"""Which words are English, so that a real one is never taken for a slip of the fingers."""

import re
from collections.abc import Iterator
from functools import cache

# Each ending, and what its stem may have lost to it.
_ENDINGS = {
    "s": ("",),
    "es": ("",),
    "ies": ("y",),
    "ed": ("", "e"),
    "ied": ("y",),
    "ing": ("", "e"),
    "er": ("", "e"),
    "est": ("", "e"),
    "ly": ("",),
    "ness": ("",),
}
_LONGEST = 30


def stems_of(word: str) -> Iterator[str]:
    """The words that it could be a regular form of."""
    for ending, losses in _ENDINGS.items():
        if word.endswith(ending) and len(word) - len(ending) > 2:
            yield from (word.removesuffix(ending) + lost for lost in losses)


def is_english(word: str) -> bool:
    return len(word) <= _LONGEST and (word in _roots() or any(map(is_english, stems_of(word))))


@cache
def _roots() -> frozenset[str]:
    from .roots import PACKED  # late, since most lines have only the story's own words

    words, word = [], ""
    for shared, rest in re.findall(r"(\d)([a-z]+)", PACKED):
        word = word[: int(shared)] + rest
        words.append(word)
    return frozenset(words)
