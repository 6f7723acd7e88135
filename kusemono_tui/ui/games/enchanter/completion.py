"""What Tab offers. Apart from the usual verbs, it has only words that the story has shown you."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain, islice

from ....rules.contract import Event
from ....rules.enchanter import View
from ....rules.enchanter.events import Deed
from ....rules.enchanter.parser.words import words_in
from ....rules.enchanter.story.rooms import WAYS
from ....rules.enchanter.story.talk import SPEAKERS
from ....rules.enchanter.story.things import THINGS

_VERBS = (
    "examine take drop open close read put give throw ask talk tell cast memorize look inventory "
    "go search wait wear remove push pull turn cut untie climb enter listen smell sleep sing "
    "connect disconnect follow fly land back again exits spells topics map goals places objects "
    "notes score fullscore diagnose hint help undo rewind save saves restore script quit resign"
).split()
_LINKS = "about with from into except twice all everything myself".split()
_BEFORE_A_SPELL = ("cast", "memorize", "memorise", "learn", "mem", "study")
_BEFORE_A_VERB = (".", ",", ";", "then")
_LINES_RECALLED = 30


@cache
def _names() -> frozenset[str]:
    """The last word of each name for a thing or a topic."""
    names = [name for thing in THINGS.values() for name in thing.names.split(",")]
    names += [topic.name for speaker in SPEAKERS.values() for topic in speaker.topics.values()]
    return frozenset(word for name in names for word in words_in(name)[-1:])


def completions(typed: str, view: View, log: Sequence[list[Event]]) -> tuple[str, list[str]]:
    """The unfinished word at the end of `typed`, and what it might become, the likeliest first."""
    stem = typed[len(typed.rstrip("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ")) :]
    before = words_in(typed.removesuffix(stem))
    words = dict.fromkeys(_likely(before, view, log))
    return stem, [word for word in words if word.startswith(stem.lower()) and len(word) > 1]


def _likely(before: Sequence[str], view: View, log: Sequence[list[Event]]) -> Iterator[str]:
    spells = [*view.memory, *view.book]
    ways = [WAYS[way] for way in view.exits if way in WAYS]
    names = [words_in(name) for name in (*view.things, *view.carrying)]
    at_hand = [*(word for name in names for word in name[-1:]), *chain(*names)]
    if not before or before[-1] in _BEFORE_A_VERB:
        yield from (*_VERBS, *spells, *ways, *at_hand, *_lately_read(log))
    elif before[-1] in _BEFORE_A_SPELL:
        yield from (*spells, *words_in(" ".join(view.book.values())), *_lately_read(log))
    elif before[-1] == "about":
        yield from (*_lately_read(log), *at_hand)
    elif list(before[-2:]) == ["go", "to"] or list(before[-3:]) == ["go", "to", "the"]:
        yield from _rooms_seen(view, log)
    else:
        rooms = words_in(" ".join(view.chart.places)) if view.chart else ()
        yield from (*at_hand, *_lately_read(log), *spells, *ways, *rooms, *_LINKS)
        yield from _rooms_seen(view, log)


def _lately_read(log: Sequence[list[Event]]) -> Iterator[str]:
    for events in islice(reversed(log), _LINES_RECALLED):
        for event in reversed(events):
            if event.kind not in (Deed.TYPED, Deed.FAILED, Deed.MAP):
                yield from (word for word in words_in(event.text) if word in _names())


def _rooms_seen(view: View, log: Sequence[list[Event]]) -> Iterator[str]:
    names = (event.text for events in reversed(log) for event in events if event.kind == Deed.ROOM)
    for name in dict.fromkeys((*names, *(view.plan.places if view.plan else ()))):
        yield from (word for word in words_in(name)[::-1] if word not in ("of", "the", "room"))
