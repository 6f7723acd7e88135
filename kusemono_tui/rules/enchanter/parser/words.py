"""Cutting a line into words and commands, and mending typos."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache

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
    plain = re.sub(r"\b(north|south)[- ](east|west)\b", r"\1\2", re.sub(r"'s\b|'", "", plain))
    return tuple(re.findall(r"[^\W_]+|[.,;!?]", plain.replace("&", " and ").replace(":", ",")))


def prose_of(text: Text) -> set[str]:
    return set(words_in(text if isinstance(text, str) else " ".join(text.values())))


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
VERBS = _literals(parts[0] for parts in _PATTERNS) | {
    *DIRECTIONS,
    *INCANTATIONS,
    *grammar.AGAIN,
    *grammar.ORDERING,
}
SMALL_WORDS = _literals(part for parts in _PATTERNS for part in parts).union(
    grammar.FILLERS | grammar.EVERYTHING | grammar.EXCEPT | grammar.PRONOUNS | grammar.OOPS,
    grammar.TIMES | grammar.NUMBERS,
    grammar.ASKING | grammar.POLITE | grammar.NEGATIVE,
    DIRECTIONS,
    ("and", "of", "spell", "times", "ones", "scrolls", "gray", "purple", COMMA),
)


_PROSE = (
    *(text for room in ROOMS.values() for text in (room.name, room.text, room.gloom)),
    *(text for thing in THINGS.values() for text in (thing.names, thing.text, thing.here)),
)
# Every word that the game uses for a thing, a room or a spell, or in describing them.
VOCABULARY = VERBS.union(SMALL_WORDS, *map(prose_of, _PROSE), *map(spell_names, SPELLS))


def commands_in(words: Words) -> Iterator[Words]:
    """A comma or AND ends a command only where a verb follows it."""
    command: list[str] = []
    for index, word in enumerate(words):
        if word in _STOPS or (word in (COMMA, "and") and _begins_anew(command, words[index + 1 :])):
            yield from [tuple(command)] if command else []
            command = []
        elif word not in grammar.FILLERS and (command or word not in (COMMA, "and")):
            command.append(word)
    while command and command[-1] in (COMMA, "and"):
        command.pop()
    yield from [tuple(command)] if command else []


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
    # MAP is a verb too, but not in TAKE PENCIL AND MAP.
    return not (rest[0] == "map" and len(command) > 1)


def mended(word: str, likely: Iterable[str]) -> str | None:
    """The one likely word that is a single slip of the fingers away, if there is just one."""
    near = {
        other for other in likely if len(word) > 2 and len(other) > 3 and _is_one_slip(word, other)
    }
    swaps = {other for other in near if sorted(other) == sorted(word)}
    best = swaps or near
    return next(iter(best)) if len(best) == 1 else None


def _is_one_slip(typed: str, word: str) -> bool:
    same = next(
        (n for n, (a, b) in enumerate(zip(typed, word, strict=False)) if a != b),
        min(len(typed), len(word)),
    )
    a, b = typed[same:], word[same:]
    is_swap = a[:2] == b[1::-1] and a[2:] == b[2:]
    # A short word with one letter changed is usually just another word.
    return is_swap or a[1:] == b or a == b[1:] or (a[1:] == b[1:] and len(word) > 4)
