"""Cutting a line into words and commands."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import groupby, takewhile

from ..story import grammar
from ..story.kinds import Text
from ..story.rooms import ROOMS, WAYS
from ..story.spells import SPELLS
from ..story.things import THINGS

Words = tuple[str, ...]

COMMA = ","
DIRECTIONS = {
    **{way: way for way in WAYS},
    **{name: way for way, name in WAYS.items()},
    **grammar.OTHER_WAYS,
}
INCANTATIONS = {spell.word: id for id, spell in SPELLS.items()}

_STOPS = (".", ";", "!", "?", "then")


def words_in(text: str) -> Words:
    letters = unicodedata.normalize("NFKD", text.casefold().replace("\u2019", "'"))
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    plain = re.sub(r"\b(what|where|who)'s\b", r"\1 is", plain).replace("let's", "lets")
    plain = re.sub(r"\b(north|south)[- ](east|west)\b", r"\1\2", re.sub(r"'s\b|'", "", plain))
    return tuple(re.findall(r"[^\W_]+|[.,;!?]", plain.replace("&", " and ").replace(":", ",")))


def prose_of(text: Text) -> set[str]:
    return set(_words_of_prose(text if isinstance(text, str) else " ".join(text.values())))


@lru_cache(512)
def _words_of_prose(text: str) -> Words:
    return words_in(text)


@cache
def names_of(thing: str) -> tuple[frozenset[str], frozenset[str]]:
    """The words that may end a name for it, and all the words of its names."""
    names = [words_in(name) for name in THINGS[thing].names.split(",")]
    return frozenset(name[-1] for name in names), frozenset(word for name in names for word in name)


@cache
def spell_names(spell: str) -> frozenset[str]:
    return frozenset(words_in(f"{SPELLS[spell].name} {SPELLS[spell].other_names}"))


def _literals(parts: Iterable[str]) -> frozenset[str]:
    return frozenset(
        word for part in parts if part.islower() for word in part.strip("[]").split("/")
    )


_PATTERNS = [pattern.split() for patterns in grammar.GRAMMAR.values() for pattern in patterns]
_INTRANSITIVE = _literals(
    parts[0] for parts in _PATTERNS if all(part[0] == "[" for part in parts[1:])
)
VERBS = _literals({parts[0] for parts in _PATTERNS}) | {
    *DIRECTIONS,
    *INCANTATIONS,
    *grammar.AGAIN,
    *grammar.ORDERING,
}
SMALL_WORDS = _literals({part for parts in _PATTERNS for part in parts}).union(
    grammar.FILLERS | grammar.EVERYTHING | grammar.EXCEPT | grammar.PRONOUNS | grammar.OOPS,
    grammar.TIMES | grammar.NUMBERS,
    grammar.PREPOSITIONS | grammar.ASKING | grammar.POLITE | grammar.NEGATIVE,
    DIRECTIONS,
    ("and", "of", "spell", "times", "ones", "scrolls", "gray", "purple", COMMA),
)


_PROSE = (
    *(text for room in ROOMS.values() for text in (room.name, room.text, room.gloom)),
    *(text for thing in THINGS.values() for text in (thing.names, thing.text, thing.here)),
)
# Every word that the game uses for a thing, a room or a spell, or in describing them.
VOCABULARY = VERBS.union(SMALL_WORDS, *map(prose_of, _PROSE), *map(spell_names, SPELLS))


def split_at(words: Words, at: Iterable[str]) -> list[Words]:
    marks = set(at)
    return [tuple(run) for is_mark, run in groupby(words, marks.__contains__) if not is_mark]


def commands_in(words: Words) -> Iterator[Words]:
    """A comma or AND ends a command only where a verb follows it."""
    command: list[str] = []
    words = _simplified(words)
    for index, word in enumerate(words):
        if word in _STOPS or (word in (COMMA, "and") and _begins_anew(command, words[index + 1 :])):
            yield from [tuple(command)] if command else []
            command = []
        elif word not in grammar.FILLERS and (command or word not in (COMMA, "and")):
            command.append(word)
    while command and command[-1] in (COMMA, "and"):
        command.pop()
    yield from [tuple(command)] if command else []


def _simplified(words: Words) -> Words:
    line = f" {' '.join(words)} "
    for phrase, simpler in grammar.PHRASES.items():
        line = line.replace(f" {phrase} ", f" {simpler} ")
    return tuple(line.split())


def _begins_anew(command: list[str], rest: Words) -> bool:
    rest = tuple(word for word in rest if word != "please")
    if rest[:1] in (("then",), ("and",)):
        return rest[0] == "then" or _begins_anew(command, rest[1:])
    if not command or command[0] not in VERBS or not rest or rest[0] not in VERBS:
        return False
    is_alone = rest[1:2] in ((), (COMMA,), ("and",), ("twice",), *((stop,) for stop in _STOPS))
    is_name = rest[0] in INCANTATIONS or any(rest[0] in spell_names(spell) for spell in SPELLS)
    if command[0].startswith(("mem", "learn", "study", "prepare")) and is_name:
        return not (is_alone or rest[:2] in (("write", "magic"), ("talk", "to")))
    return not (len(command) > 1 and _is_a_things_name(rest))


def _is_a_things_name(rest: Words) -> bool:
    """ROCK and MAP are verbs too, but not in TAKE PENCIL AND MAP."""
    phrase = " ".join(takewhile(lambda word: word not in (*_STOPS, COMMA, "and"), rest))
    if phrase in _INTRANSITIVE - {"map"} or phrase in INCANTATIONS or phrase in DIRECTIONS:
        return False
    names = (name for thing in THINGS.values() for name in thing.names.lower().split(", "))
    return any(f" {name}".endswith(f" {phrase}") for name in names)
