"""Understanding one command, in the light of those before it."""

from typing import NamedTuple

from ...text import quoted
from ..events import Deed
from ..scope import in_view, people
from ..state import Act, Failure, Question, Turn, World
from ..story import grammar
from ..story.things import SPELL_ON, THINGS
from . import matching, nouns
from .mistakes import Asked, Mismatch
from .patterns import fits
from .sentences import acts_in
from .spelling import is_a_word, mends
from .words import COMMA, DIRECTIONS, INCANTATIONS, VERBS, Words, names_of, spell_names

_MOST_WORDS = 24


class Meaning(NamedTuple):
    acts: list[Act]
    actor: str = ""  # if it is an order
    is_a_guess: bool = False  # at a typo


def understand(turn: Turn, words: Words) -> Meaning:
    talk = turn.world.talk
    question, slip, talk.question, talk.slip = talk.question, talk.slip, None, None
    guess, talk.guess = talk.guess, ()
    if (guess or turn.warned) and _is_only(words, "yes"):
        words = guess or talk.last
    elif (guess or turn.warned) and _is_only(words, "no"):
        raise Failure("Very well. Nothing has happened.")
    elif words[0] in grammar.OOPS:
        if slip is None or not words[1:]:
            talk.slip = slip
            raise Failure(
                "Give the right word too, as in OOPS BOOK."
                if slip
                else "There is no word to correct."
            )
        words = (*slip.before, *words[1:], *slip.after)
    elif len(words) == 1 and words[0] in grammar.AGAIN:
        if not (words := talk.last):
            raise Failure("You haven't done anything yet.")
    elif question and (answered := _as_an_answer(turn.world, question, words)):
        words = answered
    elif _is_a_topic(turn.world, words):
        words = ("ask", "about", *words)
    if len(words) > _MOST_WORDS:
        raise Failure(f"That is more than {_MOST_WORDS} words. Try it in smaller pieces.")
    words = _with_its_own_verb(_without_padding(words))
    for typo, meant in (mended := mends(turn.world, words)).items():
        turn.say(f"(taking {quoted(typo)} as {quoted(meant)})", Deed.NOTE)
    words = tuple(mended.get(word, word) for word in words if mended.get(word) != "the") or ("the",)
    meaning = _read(turn.world, words)
    talk.last = words
    _note_pronouns(turn.world, meaning)
    return meaning._replace(is_a_guess=bool(mended))


def _is_a_topic(world: World, words: Words) -> bool:
    """In the middle of a conversation, what is no command is something to raise."""
    talk = world.talk
    if not talk.last or COMMA in words or talk.him not in people(world):
        return False
    if not any(fit.verb in ("ask", "talk", "say", "topics") for fit in fits(talk.last)[:1]):
        return False
    if _is_only(words, "yes") or _is_only(words, "no"):
        return True
    is_a_spell = any(spell_names(id).issuperset(words[:1]) for id in world.known)
    is_a_command = is_a_spell or not VERBS.isdisjoint(words[:2])
    return not is_a_command and len(words) < 3 and all(map(is_a_word, words))


def _is_only(words: Words, verb: str) -> bool:
    return any(fit.verb == verb and not fit.missing for fit in fits(words))


def _without_padding(words: Words) -> Words:
    """I WANT TO TAKE IT AGAIN is TAKE IT."""
    for preamble in grammar.PREAMBLES:
        rest = words[len(preamble) :]
        is_padding = words[: len(preamble)] == preamble and rest and rest[0] in VERBS
        if is_padding and not any(not fit.slots and not fit.missing for fit in fits(words)):
            return _without_padding(rest)
    is_tacked_on = words[-1] in ("again", "too", "instead", "first") and len(words) > 1
    return words[:-1] if is_tacked_on and words[0] not in ("start", "begin", "try") else words


def _with_its_own_verb(words: Words) -> Words:
    """TAKE A BITE OF THE LOAF is BITE THE LOAF, and GIVE IT A KICK is KICK IT."""
    if words[0] in ("take", "have") and words[3:] and words[1] in grammar.DEEDS:
        return (words[1], *words[3:]) if words[2] in ("of", "at", "from") else words
    if words[0] == "give" and words[2:] and words[-1] in grammar.DEEDS:
        return (words[-1], *(word for word in words[1:-1] if word not in ("good", "quick")))
    return words


def _as_an_answer(world: World, question: Question, words: Words) -> Words | None:
    """Unless it is plainly a new command."""
    whole = (*question.before, *words, *question.after)
    if words[0] not in VERBS or _is_a_name(world, words):
        return whole
    if len(words) > 1 and words[0] not in ("write", "talk") and _makes_sense(world, words):
        return None
    return whole if _makes_sense(world, whole) and not fits(whole)[0].slots.get("TEXT") else None


def _is_a_name(world: World, words: Words) -> bool:
    """ROCK may be a verb, but on its own it is likelier to be the rock."""
    is_a_command = any(fit.literals and not fit.missing and not fit.slots for fit in fits(words))
    found = [] if is_a_command else matching.named(world, words)
    return any(set(words) <= names_of(one)[1] for one in found) and len(words) == 1


def _makes_sense(world: World, words: Words) -> bool:
    try:
        _read(world, words)
    except Asked:
        return True
    except Failure:
        return False
    finally:
        world.talk.question = world.talk.slip = None
    return True


def _read(world: World, words: Words) -> Meaning:
    cut = 0
    if COMMA in words and (words[0] not in VERBS or _is_a_name(world, words[: words.index(COMMA)])):
        name, cut = words[: words.index(COMMA)], words.index(COMMA) + 1
    elif (
        words[0] in grammar.ORDERING
        and "to" in words[2:-1]
        and words[words.index("to") + 1] in VERBS
    ):
        name, cut = words[1 : words.index("to")], words.index("to") + 1
    elif words[0] == "send" and words[2:] and words[-1] in DIRECTIONS:
        name, cut = words[1:-1], len(words) - 1
    elif (
        words[0] not in VERBS
        and words[1:2]
        and words[1] in VERBS
        and any(words[0] in names_of(one)[0] for one in people(world))
    ):
        name, cut = words[:1], 1
    if not (cut and name and words[cut:]):
        return Meaning(_unless_a_name(world, _with_its_tool(words)))
    if words[cut] in grammar.POLITE and words[cut + 1 : cut + 2] == ("you",) and words[cut + 2 :]:
        cut += 2
    if words[-2:] == ("for", "me") and words[cut:-2]:
        words = words[:-2]
    actor = nouns.thing(world, name, "order")
    try:
        return Meaning(acts_in(world, words[:cut], words[cut:]), actor)
    except Mismatch:
        # They make of it what they can.
        return Meaning([Act("say", text=" ".join(words[cut:]))], actor)


def _unless_a_name(world: World, words: Words) -> list[Act]:
    """A thing's name alone asks to look at it."""
    is_a_noun = words[0] not in VERBS and words[0] not in grammar.PRONOUNS
    try:
        return acts_in(world, (), words)
    except Mismatch:
        if not (
            is_a_noun and any(words[-1] in names_of(id)[0] for id in matching.named(world, words))
        ):
            raise
    world.talk.slip = None
    return acts_in(world, (), ("examine", *words))


def _with_its_tool(words: Words) -> Words:
    """USE THE KNIFE TO CUT THE ROPE is CUT THE ROPE WITH THE KNIFE."""
    to = words.index("to") if words[0] == "use" and "to" in words[2:-2] else 0
    if not to or words[to + 1] not in VERBS or INCANTATIONS.keys() & set(words[:to]):
        return words
    return (*words[to + 1 :], "with", *words[1:to])


def _note_pronouns(world: World, meaning: Meaning) -> None:
    talk, things = world.talk, [act.thing for act in meaning.acts if act.thing not in ("", "me")]
    for one in filter(None, (meaning.actor, *(act.other for act in meaning.acts), *things)):
        if THINGS[one].has("person") or THINGS[one].has("animal"):
            talk.him = one
    if things:
        is_spoken_to = meaning.acts[-1].verb in ("talk", "thank", "ask") and talk.it in in_view(
            world
        )
        talk.it = talk.it if is_spoken_to and talk.it in SPELL_ON else things[-1]
        talk.them = (
            tuple(things) if len(things) > 1 or THINGS[things[0]].has("plural") else talk.them
        )
    talk.offered = ""
    talk.spell = meaning.acts[-1].spell or SPELL_ON.get(talk.it if things else "", talk.spell)
