"""Which things some words mean: lists, ALL, pronouns, and the choice among several."""

from ...text import listed, quoted
from ..scope import in_view, nameable, people
from ..state import Failure, World
from ..story import grammar
from ..story.details import WHOLE_OF
from ..story.things import EVERYWHERE, SPELL_ON, THINGS, WORN, YOU
from .matching import candidates, support_of
from .mistakes import Mismatch, Unclear
from .words import COMMA, Words, split_at

_FROM_YOUR_HANDS = ("drop", "put", "give", "throw")
_SPEAKING = ("ask", "talk", "beg", "order", "thank", "topics", "farewell")
_NOTHING_TO = {
    "doff": "You are down to the robe, and that stays on.",
    "wear": "There is nothing more here to wear.",
    **dict.fromkeys(_FROM_YOUR_HANDS, "You are carrying nothing of the kind."),
}


def things(world: World, words: Words, verb: str, source: str = "") -> list[str]:
    """`source` is what they are to be taken from."""
    cut = next((n for n, word in enumerate(words) if word in grammar.EXCEPT), len(words))
    wanted = [
        one
        for part in split_at(words[:cut], ("and", COMMA))
        for one in _some(world, part, verb, source)
    ]
    unwanted = {
        one
        for part in split_at(words[cut + 1 :], ("and", COMMA, "for"))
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
        word
        for word in words
        if word not in grammar.EVERYTHING and word not in ("of", "them", "it")
    )
    if kind == words and "scrolls" not in words:
        return (
            candidates(world, words)
            if is_broad and words[0] not in grammar.PRONOUNS
            else [thing(world, words, verb)]
        )
    if not set(words) & grammar.EVERYTHING and "scrolls" not in words:
        return [thing(world, words, verb)]
    kind = tuple("scroll" if word == "scrolls" else word for word in kind)
    pool = candidates(world, kind) if kind else in_view(world)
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
        return [one for one in loose if support_of(world, one) == source]
    return [one for one in loose if world.places[one] != YOU and (kind or not world.holds(one))]


def thing(world: World, words: Words, verb: str) -> str:
    talk = world.talk
    if len(words) == 1 and words[0] in grammar.PRONOUNS:
        meant = {"him": talk.him, "her": talk.him}.get(words[0], talk.it)
        if words[0] in ("him", "her") and len(present := people(world)) == 1:
            meant = present[0]
        if verb == "read" and words[0] == "it" and talk.offered:
            meant = talk.offered
        if words[0] == "them":
            is_spoken_to = verb in (*_SPEAKING, "") and talk.him
            plural = [
                one for one in (talk.it, talk.him, *talk.them) if one and THINGS[one].is_plural
            ]
            meant = talk.him if is_spoken_to and talk.him in plural else (*plural, meant)[0]
        if (
            verb in _SPEAKING
            and talk.him in people(world)
            and not (meant and THINGS[meant].is_alive)
        ):
            meant = talk.him
        if not meant:
            raise Failure(f"I'm not sure what {quoted(words[0])} refers to.")
        return _still_here(world, meant)
    if set(words) & (grammar.EVERYTHING | {"and", COMMA}):
        raise Mismatch("You can do that to only one thing at a time.")
    found = candidates(world, words)
    if verb == "take":
        found = [one for one in found if world.places.get(one) != YOU] or found
    elif verb in _FROM_YOUR_HANDS:
        found = [one for one in found if world.holds(one)] or found
    elif verb == "cast" and talk.it in found and talk.it in SPELL_ON:
        found = [talk.it]
    elif verb in _SPEAKING:  # the foreman speaks for the dwarves
        found = list(
            dict.fromkeys(WHOLE_OF[one] if THINGS[one].has("integral") else one for one in found)
        )
    if len(found) > 1:
        raise Unclear(
            f"Which do you mean, {listed((THINGS[one].the for one in found), 'or')}?", words
        )
    return found[0]


def _still_here(world: World, one: str) -> str:
    if one not in nameable(world):
        raise Failure(f"You can't see {THINGS[one].the} now.")
    return one
