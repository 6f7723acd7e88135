"""Which things, spells and rooms some words mean."""

import re
from collections.abc import Iterable
from itertools import groupby

from ...text import listed, quoted
from ..ambience import can_see
from ..scope import details_in_view, in_view, people, spot_of
from ..state import Failure, World
from ..story import grammar
from ..story.depths import COLOURS
from ..story.details import WHOLE_OF
from ..story.rooms import ROOMS
from ..story.spells import SPELLS, scroll_of
from ..story.things import EVERYWHERE, MOVERS, SCENERY, SPELL_ON, THINGS, WORN, YOU
from .words import COMMA, INCANTATIONS, Words, names_of, prose_of, spell_names, words_in

_FROM_YOUR_HANDS = ("drop", "put", "give", "throw")
_NOTHING_TO = {
    "doff": "You are down to the robe, and that stays on.",
    "wear": "There is nothing more here to wear.",
    **dict.fromkeys(_FROM_YOUR_HANDS, "You are carrying nothing of the kind."),
}
_PADDING = ("of", "one", "ones", "that", "this", "those", "these", "spell", "own")
_SPELT = {"gray": "grey", "purple": "violet"}


class Unclear(Failure):
    """A question, whose answer goes in front of the words that raised it."""

    def __init__(self, question: str, phrase: Words) -> None:
        super().__init__(question)
        self.phrase = phrase


class Mismatch(Failure):
    """The words aren't of this slot's kind at all, so another sentence may fit them better."""

    def __init__(self, message: str, culprit: str = "") -> None:
        super().__init__(message)
        self.culprit = culprit  # the word that OOPS would replace, if it is known


def _split(words: Words, at: Iterable[str]) -> list[Words]:
    marks = set(at)
    return [tuple(run) for is_mark, run in groupby(words, marks.__contains__) if not is_mark]


def things(world: World, words: Words, verb: str, source: str = "") -> list[str]:
    """`source` is what they are to be taken from."""
    cut = next((n for n, word in enumerate(words) if word in grammar.EXCEPT), len(words))
    wanted = [
        one
        for part in _split(words[:cut], ("and", COMMA))
        for one in _some(world, part, verb, source)
    ]
    unwanted = {
        one
        for part in _split(words[cut + 1 :], ("and", COMMA, "for"))
        for one in _some(world, part, "", "", True)
    }
    if found := [one for one in dict.fromkeys(wanted) if one not in unwanted]:
        return found
    raise Failure(
        "That leaves nothing."
        if wanted
        else _NOTHING_TO.get(verb, f"There is nothing here to {verb}.")
    )


def _some(world: World, words: Words, verb: str, source: str, is_broad: bool = False) -> list[str]:
    if words in (("them",), ("those",), ("these",)) and world.talk.them:
        return [_still_here(world, one) for one in world.talk.them]
    kind = tuple(
        word for word in words if word not in grammar.EVERYTHING and word not in ("of", "them", "it")
    )
    if kind == words and "scrolls" not in words:
        return (
            _candidates(world, words)
            if is_broad and words[0] not in grammar.PRONOUNS
            else [thing(world, words, verb)]
        )
    if not set(words) & grammar.EVERYTHING and "scrolls" not in words:
        return [thing(world, words, verb)]
    kind = tuple("scroll" if word == "scrolls" else word for word in kind)
    pool = _candidates(world, kind) if kind else in_view(world)
    if verb in _FROM_YOUR_HANDS:
        return [one for one in pool if world.places.get(one) == YOU]
    if verb == "doff":
        return [one for one in pool if world.places.get(one) == WORN]
    loose = [one for one in pool if THINGS[one].has("portable") and world.places[one] != WORN]
    if verb == "wear":
        return [one for one in loose if THINGS[one].has("clothes")]
    if verb != "take":
        around = [
            one for one in pool if one not in EVERYWHERE and world.holder(one) not in (YOU, WORN)
        ]
        return loose if kind or verb == "read" else around
    if source and not THINGS[source].has("ground"):
        return [one for one in loose if _support_of(world, one) == source]
    return [one for one in loose if world.places[one] != YOU and (kind or not world.holds(one))]


def thing(world: World, words: Words, verb: str) -> str:
    talk = world.talk
    if len(words) == 1 and words[0] in grammar.PRONOUNS:
        meant = {"him": talk.him, "her": talk.him}.get(words[0], talk.it)
        if words[0] in ("him", "her") and len(present := people(world)) == 1:
            meant = present[0]
        if words[0] == "them":
            is_spoken_to = verb in ("ask", "talk", "beg", "order", "") and talk.him
            plural = [one for one in (talk.it, talk.him, *talk.them) if one and THINGS[one].is_plural]
            meant = talk.him if is_spoken_to and talk.him in plural else (*plural, meant)[0]
        if not meant:
            raise Failure(f"I'm not sure what {quoted(words[0])} refers to.")
        return _still_here(world, meant)
    if set(words) & (grammar.EVERYTHING | {"and", COMMA}):
        raise Mismatch("You can do that to only one thing at a time.")
    found = _candidates(world, words)
    if verb == "take":
        found = [one for one in found if world.places.get(one) != YOU] or found
    elif verb in _FROM_YOUR_HANDS:
        found = [one for one in found if world.holds(one)] or found
    elif verb == "cast" and talk.it in found and talk.it in SPELL_ON:
        found = [talk.it]
    if len(found) > 1:
        raise Unclear(
            f"Which do you mean, {listed((THINGS[one].the for one in found), 'or')}?", words
        )
    return found[0]


def _still_here(world: World, one: str) -> str:
    if one not in _nameable(world):
        raise Failure(f"You can't see {THINGS[one].the} now.")
    return one


def _nameable(world: World) -> list[str]:
    seen = in_view(world)
    return [*seen, *details_in_view(world, seen)]


def _support_of(world: World, id: str) -> str:
    spot = spot_of(world, id)
    return spot.of if spot else world.places.get(id, "")


def _candidates(world: World, words: Words) -> list[str]:
    if found := named(world, words) or _located(world, words):
        return found
    raise _what_is_wrong(world, words)


def named(world: World, words: Words) -> list[str]:
    """Those that fit best. An adjective may be any word that the game has used of the thing."""
    said = [word for word in words if word not in _PADDING] or list(words)
    seen = _nameable(world)
    if words[-1] == "spell" and said[-1] in ("spell", "new"):
        said = ["scroll"] if any(id in SPELL_ON for id in seen) else said
    last = said[-1]
    for number in (last, last.removesuffix("s"), f"{last}s"):
        if merits := _merits(world, [*said[:-1], number], seen):
            return [id for id, merit in merits.items() if merit == max(merits.values())]
    return []


def _merits(world: World, said: list[str], seen: list[str]) -> dict[str, tuple[int, ...]]:
    merits: dict[str, tuple[int, ...]] = {}
    for id in seen:
        nouns, names = names_of(id)
        hits = sum(word in names for word in said)
        if hits and (hits == len(said) or (nouns & set(said) and _describe(world, id, said))):
            is_everywhere = (
                WHOLE_OF.get(id, id) in (*EVERYWHERE, "hat", "shoes") and id not in MOVERS
            )
            merits[id] = (
                hits,
                said[-1] in nouns,
                not is_everywhere,
                id not in WHOLE_OF,
                id in MOVERS,
            )
    return merits


def _describe(world: World, id: str, said: list[str]) -> bool:
    words = _room_words(world) | names_of(id)[1]
    for one in (id, WHOLE_OF.get(id, id)):
        if one in THINGS:
            words |= prose_of(THINGS[one].text) | prose_of(THINGS[one].here) | names_of(one)[1]
    return (words - grammar.PREPOSITIONS).issuperset(said)


def _room_words(world: World) -> set[str]:
    room = ROOMS[world.room]
    return prose_of(room.name) | prose_of(world.text(room.text)) | prose_of(room.gloom)


def _located(world: World, words: Words) -> list[str]:
    """As in THE LOAF ON THE TABLE. Scenery is taken to be where you say that it is."""
    for n, word in enumerate(words[1:-1], 1):
        if word in grammar.RELATIONS and (places := named(world, words[n + 1 :])):
            return [
                one
                for one in named(world, words[:n])
                if _support_of(world, one) in places or not THINGS[one].has("portable")
            ]
    return []


def is_a_paper_in(world: World, words: Words) -> bool:
    """As THE SCROLL IN THE TOMB is, and THE WARLOCK IN THE BOOK isn't."""
    found = _located(world, words)
    return any(THINGS[one].has("paper") or THINGS[one].has("marks") for one in found)


def just_said(world: World) -> set[str]:
    """The words of the last answer, less any that it quoted from you."""
    return prose_of(re.sub(r"(?<!\w)'.*?'(?!\w)", "", " ".join(world.reply)))


def _mentioned(world: World) -> set[str]:
    texts = (
        world.text(text)
        for id in _nameable(world)
        for text in (THINGS[id].text, THINGS[id].here, *THINGS[id].replies.values())
    )
    return just_said(world).union(_room_words(world), *map(prose_of, texts))


def _what_is_wrong(world: World, words: Words) -> Mismatch:
    """The blame goes to as few of the words as deserve it."""

    def quote(some: Words) -> str:
        return quoted(" ".join(some))

    for n in range(1, len(words)):
        head, rest = words[:n], words[n:]
        is_a_break = rest[0] in grammar.PREPOSITIONS
        if (found := named(world, head)) and (is_a_break or named(world, rest)):
            if rest[0] in grammar.RELATIONS and rest[1:] and not named(world, rest[1:]):
                return _what_is_wrong(world, rest[1:])
            if is_a_break or head[-1] in names_of(found[0])[0]:
                return Mismatch(f"I understood {quote(head)}, but not {quote(rest)} after it.")
        if is_a_break and head[0] not in grammar.PREPOSITIONS:
            return _what_is_wrong(world, head)
    if words[0] in grammar.PREPOSITIONS and words[1:]:
        if not named(world, words[1:]):
            return _what_is_wrong(world, words[1:])
        return Mismatch(f"I understood {quote(words[1:])}, but not {quote(words[:1])} before it.")
    if not can_see(world):
        return Mismatch(f"It is too dark to see any {quote(words)} here.")
    is_missing = any(words[-1] in names_of(id)[0] for id in MOVERS) or words[-1] == "key"
    if not is_missing and _mentioned(world).issuperset(words):
        return Mismatch(f"You needn't trouble with {quote(words)}: it was only said in passing.")
    odd = [
        word for word in words if named(world, words[-1:]) and not named(world, (word, words[-1]))
    ]
    return Mismatch(f"You can't see any {quote(words)} here.", (*odd, words[-1])[0])


def heard_of(world: World) -> list[str]:
    seen = in_view(world)
    return [
        id
        for id in SPELLS
        if id in world.known or world.has(f"heard {id}") or scroll_of(id) in seen
    ]


def spell(world: World, words: Words, verb: str, is_named: bool) -> str:
    """`is_named` is whether a verb has said that a spell is coming."""
    said = tuple(word for word in words if word not in ("spell", "spells", "one", "of"))
    if said in (("it",), ("that",), ("this",), ("new",)) and world.talk.spell and is_named:
        return world.talk.spell
    if incantations := [INCANTATIONS[word] for word in said if word in INCANTATIONS]:
        if len(incantations) == 1 and spell_names(incantations[0]) >= set(said) - set(INCANTATIONS):
            return incantations[0]
    elif not said and is_named:
        choices = list(
            dict.fromkeys(world.memory if verb == "cast" and world.memory else world.book)
        )
        if len(choices) == 1:
            return choices[0]
        raise Unclear(
            f"Which spell, {listed((SPELLS[id].word.upper() for id in choices), 'or')}?", words
        )
    elif said and said[0] not in ("to", "from", "magic", "evil"):
        for id in (id for id in SPELLS if spell_names(id).issuperset(said)):
            if id in world.known:
                return id
            if is_named or said[0] not in ("open", "sleep"):
                raise Failure(f"You know no spell called {quoted(' '.join(said))}.")
    if is_named and "scroll" in said and (scroll := thing(world, said, verb)) in SPELL_ON:
        return SPELL_ON[scroll]
    raise Mismatch(f"You know no spell called {quoted(' '.join(words))}.")


def spells(world: World, words: Words) -> list[str]:
    found = []
    for part in _split(words, ("and", COMMA)):
        times = 1
        if part[-1] in grammar.TIMES:
            part, times = part[:-1], grammar.TIMES[part[-1]]
        elif part[-1] == "times" and part[-2:-1] and part[-2] in grammar.NUMBERS:
            part, times = part[:-2], grammar.NUMBERS[part[-2]]
        if set(part) & grammar.EVERYTHING:
            raise Failure("Your head holds only five. Name the ones that you want.")
        found += [spell(world, part, "memorize", True)] * times
    if not found:
        raise Mismatch("Say which spell.")
    return found


def rooms_begun_by(world: World, word: str) -> list[str]:
    """The map has space for only the start of a name."""
    names = {id: words_in(ROOMS[id].name) for id in world.visited if id != "cell" and len(word) > 2}
    return [id for id, name in names.items() if any(one.startswith(word) for one in name)]


def place(world: World, words: Words) -> str:
    """A room that you have seen, or the one where a thing is that you have."""
    said = {_SPELT.get(word, word) for word in words}
    rooms = [id for id in world.visited if said <= set(words_in(ROOMS[id].name)) and id != "cell"]
    rooms = [id for id in rooms if id in words] or rooms
    if not (rooms or named(world, words)):
        rooms = rooms_begun_by(world, "".join(words))
    if len(rooms) > 1:
        raise Unclear(
            f"Which do you mean, {listed((ROOMS[id].name for id in rooms), 'or')}?", words
        )
    homes = {
        id: world.holder(id) for id in MOVERS if id not in SPELL_ON or world.has(f"moved {id}")
    }
    homes |= {id: id.rpartition(" ")[0] for id in SCENERY}
    is_to_hand = any(words[-1] in names_of(id)[0] for id in named(world, words))
    elsewhere = set() if is_to_hand else set(world.visited) - {world.room}
    rooms += [
        home
        for id, home in homes.items()
        if home in elsewhere and said <= names_of(id)[1] and words[-1] in names_of(id)[0]
    ]
    if not rooms:
        raise Mismatch(f"You haven't been to any {quoted(' '.join(words))}.")
    return rooms[0]


def colour(world: World, words: Words) -> str:
    said = [
        _SPELT.get(word, word)
        for word in words
        if word not in ("room", "rooms", "with", "pencil", "on", "map")
    ]
    if said in (["here"], ["this"]) and world.room in COLOURS:
        return world.room
    if len(said) != 1 or said[0] not in COLOURS:
        raise Mismatch(f"There is no room on any map called {quoted(' '.join(words))}.")
    return said[0]
