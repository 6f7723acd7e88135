"""Which spells some words mean."""

from ...text import listed, quoted
from ..scope import in_view
from ..state import Failure, World
from ..story import grammar
from ..story.spells import SPELLS, scroll_of
from ..story.things import SPELL_ON
from .mistakes import Mismatch, Unclear
from .nouns import thing
from .words import COMMA, INCANTATIONS, Words, spell_names, split_at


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
    for part in split_at(words, ("and", COMMA)):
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
