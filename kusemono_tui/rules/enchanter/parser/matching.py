"""Which things a name could mean, and what is wrong with one that means none."""

import re

from ...text import quoted
from ..ambience import can_see
from ..scope import is_there, nameable, spot_of
from ..state import World
from ..story import grammar
from ..story.depths import COLOURS
from ..story.details import WHOLE_OF
from ..story.rooms import ROOMS
from ..story.things import EVERYWHERE, MOVERS, SCENERY, SPELL_ON, THINGS
from .mistakes import Mismatch
from .words import DIRECTIONS, Words, names_of, prose_of

_PADDING = ("of", "one", "ones", "that", "this", "those", "these", "spell", "own")


def support_of(world: World, id: str) -> str:
    spot = spot_of(world, id)
    return spot.of if spot else world.places.get(id, "")


def candidates(world: World, words: Words) -> list[str]:
    if found := named(world, words) or _located(world, words):
        return found
    if words[0] in grammar.PORTIONS and words[1:2] == ("of",) and words[2:]:
        return candidates(world, words[2:])
    raise _what_is_wrong(world, words)


def named(world: World, words: Words) -> list[str]:
    """Those that fit best. An adjective may be any word that the game has used of the thing."""
    said = [word for word in words if word not in _PADDING] or list(words)
    seen = nameable(world)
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
    words = _room_words(world) | names_of(id)[1] | set(DIRECTIONS if id == "way" else ())
    for one in (id, WHOLE_OF.get(id, id)):
        if one in THINGS:
            words |= prose_of(THINGS[one].text) | prose_of(THINGS[one].here) | names_of(one)[1]
    return said[-1] not in DIRECTIONS and (words - grammar.PREPOSITIONS).issuperset(said)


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
                if support_of(world, one) in places or not THINGS[one].has("portable")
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
        for id in nameable(world)
        for text in (THINGS[id].text, THINGS[id].here, *THINGS[id].replies.values())
    )
    return just_said(world).union(_room_words(world), *map(prose_of, texts))


def _home_of(world: World, words: Words) -> str:
    """The first other room that you have seen with furniture of that name."""
    for id, thing in SCENERY.items():
        room = id.rpartition(" ")[0]
        is_furniture = thing.has("bed") or thing.has("seat") or thing.has("surface")
        is_known = room in world.visited and room not in ("cell", world.room)
        if (
            is_furniture
            and is_known
            and is_there(world, id)
            and " ".join(words) in thing.names.split(", ")
        ):
            return ROOMS[room].name.removeprefix("The ")
    return ""


def _what_is_wrong(world: World, words: Words) -> Mismatch:
    """The blame goes to as few of the words as deserve it."""

    def quote(some: Words) -> str:
        return quoted(" ".join(some))

    for n in range(1, len(words)):
        head, rest = words[:n], words[n:]
        is_a_break = rest[0] in grammar.PREPOSITIONS
        found = named(world, head)
        is_whole = bool(found) and head[-1] in names_of(found[0])[0]
        if is_whole or (found and is_a_break):
            longer = any(named(world, words[:more]) for more in range(n + 1, len(words)))
            if not longer:
                return Mismatch(f"I understood {quote(head)}, but not {quote(rest)} after it.")
        if is_a_break and head[0] not in grammar.PREPOSITIONS:
            return _what_is_wrong(world, head)
    if words[0] in grammar.PREPOSITIONS and words[1:]:
        if not named(world, words[1:]):
            return _what_is_wrong(world, words[1:])
        return Mismatch(f"I understood {quote(words[1:])}, but not {quote(words[:1])} before it.")
    if not can_see(world):
        return Mismatch(f"It is too dark to see any {quote(words)} here.")
    if words[0] in COLOURS and words[1:] in ((), ("room",)) and world.holds("map"):
        return Mismatch(f"The {ROOMS[words[0]].name} is in the maze. READ MAP shows where.")
    gone = (id for id in SCENERY if id.startswith(f"{world.room} ") and not is_there(world, id))
    is_missing = any(words[-1] in names_of(id)[0] for id in (*MOVERS, *gone)) or words[-1] == "key"
    if home := _home_of(world, words):
        return Mismatch(f"You can't see any {quote(words)} here. Try the {home}.")
    if not is_missing and _mentioned(world).issuperset(words):
        return Mismatch(f"You can make out no more of {quote(words)} than you have been told.")
    odd = [
        word for word in words if named(world, words[-1:]) and not named(world, (word, words[-1]))
    ]
    return Mismatch(f"You can't see any {quote(words)} here.", (*odd, words[-1])[0])
