"""Understanding one command, in the light of those before it."""

from typing import NamedTuple

from ...text import quoted
from ..events import Deed
from ..magic import check_ready, likely_target
from ..scope import in_view, people
from ..state import Act, Failure, Question, Turn, World
from ..story import grammar
from ..story.rooms import ROOMS
from ..story.spells import SPELLS
from ..story.things import SPELL_ON, THINGS
from . import nouns
from .nouns import Mismatch, Unclear
from .patterns import Fit, fits
from .words import (
    COMMA,
    DIRECTIONS,
    INCANTATIONS,
    SMALL_WORDS,
    VERBS,
    VOCABULARY,
    Words,
    mended,
    names_of,
    spell_names,
    words_in,
)

_FREE_TEXT = frozenset(
    "say save restore load shout yell call hint pray whisper answer damn fuck".split()
)
_ASKS = {"WAY": "Which way", "PLACE": "Where", "COLOUR": "Which room", "SHADE": "Which room"}
_MOST_WORDS = 24


class Meaning(NamedTuple):
    acts: list[Act]
    actor: str = ""  # if it is an order


class Asked(Failure):
    """The next line may be the answer."""


def understand(turn: Turn, words: Words) -> Meaning:
    talk = turn.world.talk
    question, slip, talk.question, talk.slip = talk.question, talk.slip, None, None
    if words[0] in grammar.OOPS:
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
    if len(words) > _MOST_WORDS:
        raise Failure(f"That is more than {_MOST_WORDS} words. Try it in smaller pieces.")
    words = _spelt_right(turn, words)
    meaning = _read(turn.world, words)
    talk.last = words
    _note_pronouns(turn.world, meaning)
    return meaning


def _as_an_answer(world: World, question: Question, words: Words) -> Words | None:
    """Unless it is plainly a new command."""
    whole = (*question.before, *words, *question.after)
    if words[0] not in VERBS:
        return whole
    if len(words) > 1 and words[0] not in ("write", "talk") and _makes_sense(world, words):
        return None
    return whole if _makes_sense(world, whole) and not fits(whole)[0].slots.get("TEXT") else None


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


def _spelt_right(turn: Turn, words: Words) -> Words:
    world, right = turn.world, list(words)
    for index, word in enumerate(words):
        if index and (
            right[0] in _FREE_TEXT
            or (right[0] in ("ask", "question") and index > 1)
            or "about" in right[:index]
        ):
            break
        if word in VOCABULARY:
            continue
        likely = _likely_words(world) | (
            VERBS - {spell.word for spell in SPELLS.values()}
            if index == 0 or right[index - 1] in (COMMA, "to")
            else SMALL_WORDS - VERBS
        )
        if (guess := mended(word, likely)) is None:
            world.talk.slip = Question(tuple(right[:index]), words[index + 1 :])
            raise Failure(f"I don't know the word {quoted(word)}.")
        turn.say(f"(taking {quoted(word)} as {quoted(guess)})", Deed.NOTE)
        right[index] = guess
    return tuple(right)


def _likely_words(world: World) -> set[str]:
    """Only what the player could know of, so that a typo gives nothing away."""
    words = {word for id in in_view(world) for word in names_of(id)[1]}
    words |= {word for id in world.visited for word in words_in(ROOMS[id].name)}
    words |= {word for id in world.known for word in spell_names(id)}
    return words | {SPELLS[id].word for id in nouns.heard_of(world)} | set(DIRECTIONS)


def _read(world: World, words: Words) -> Meaning:
    cut = 0
    if words[0] not in VERBS and COMMA in words:
        name, cut = words[: words.index(COMMA)], words.index(COMMA) + 1
    elif (
        words[0] in grammar.ORDERING
        and "to" in words[2:-1]
        and words[words.index("to") + 1] in VERBS
    ):
        name, cut = words[1 : words.index("to")], words.index("to") + 1
    elif (
        words[0] not in VERBS
        and words[1:2]
        and words[1] in VERBS
        and any(words[0] in names_of(one)[0] for one in people(world))
    ):
        name, cut = words[:1], 1
    if not (cut and name and words[cut:]):
        return Meaning(_acts(world, (), _with_its_tool(words)))
    if words[cut] in grammar.POLITE and words[cut + 1 : cut + 2] == ("you",) and words[cut + 2 :]:
        cut += 2
    if words[-2:] == ("for", "me") and words[cut:-2]:
        words = words[:-2]
    actor = nouns.thing(world, name, "order")
    try:
        return Meaning(_acts(world, words[:cut], words[cut:]), actor)
    except Mismatch:
        return Meaning(
            [Act("say", text=" ".join(words[cut:]))], actor
        )  # They make of it what they can.


def _with_its_tool(words: Words) -> Words:
    """USE THE KNIFE TO CUT THE ROPE is CUT THE ROPE WITH THE KNIFE."""
    to = words.index("to") if words[0] == "use" and "to" in words[2:-2] else 0
    if not to or words[to + 1] not in VERBS or INCANTATIONS.keys() & set(words[:to]):
        return words
    return (*words[to + 1 :], "with", *words[1:to])


def _acts(world: World, lead: Words, words: Words) -> list[Act]:
    """`lead` is the address before an order."""
    failures: list[tuple[Failure, Fit]] = []
    for fit in fits(words):
        try:
            acts = _filled(world, words, fit)
        except Unclear as unclear:
            start = _find(words, unclear.phrase)
            world.talk.question = Question((*lead, *words[:start]), words[start:])
            raise Asked(str(unclear)) from unclear
        except Failure as failure:
            failures.append((failure, fit))
            continue
        if fit.missing and any(not isinstance(failure, Mismatch) for failure, _ in failures):
            break
        if fit.missing:
            _ask_for_more(world, lead, (*words, *fit.lead), fit)
        return [_aimed(world, act, (*lead, *words)) for act in acts] if not lead else acts
    raise _best(world, lead, words, failures)


def _find(words: Words, phrase: Words) -> int:
    return next(
        (n for n in range(len(words)) if words[n : n + len(phrase)] == phrase and (phrase or n)),
        len(words),
    )


def _best(world: World, lead: Words, words: Words, failures: list[tuple[Failure, Fit]]) -> Failure:
    telling = [one for one in failures if not isinstance(one[0], Mismatch)]
    telling += [one for one in failures if one[1].literals and words[0] in VERBS]
    if words[0] in INCANTATIONS and not telling and words[1:]:
        return Mismatch(f"You can't see any {quoted(' '.join(words[1:]))} here.")
    if telling:
        failure, fit = telling[0]
        end = max((end for _, end in fit.slots.values()), default=len(words))
        world.talk.slip = Question((*lead, *words[: end - 1]), words[end:])
        return failure
    if words[0] in VERBS:
        return Mismatch(
            f"I understood {quoted(words[0])}, but not {quoted(' '.join(words[1:]))} after it."
        )
    world.talk.slip = Question(lead, words[1:])
    return Mismatch(
        f"{quoted(words[0]).capitalize()} isn't a verb that I know. HELP lists the useful ones."
    )


def _ask_for_more(world: World, lead: Words, words: Words, fit: Fit) -> None:
    world.talk.question = Question((*lead, *words))
    if fit.missing in ("SPELL", "SPELLS"):
        try:
            nouns.spell(world, (), fit.verb, True)
        except Unclear as unclear:
            raise Asked(str(unclear)) from unclear
    said = [grammar.SHORT.get(word, word) for word in words]
    takes_articles = fit.verb not in ("cast", "connect", "disconnect")
    for start, _ in sorted(fit.slots.values(), reverse=True):
        if takes_articles and said[start] not in grammar.PRONOUNS:
            said.insert(start, "the")
    raise Asked(f"{_ASKS.get(fit.missing, 'What')} do you want to {' '.join(said)}?")


def _aimed(world: World, act: Act, words: Words) -> Act:
    """A spell needs something to be cast on."""
    if act.verb != "cast" or act.thing:
        return act
    check_ready(world, act.spell)
    if target := likely_target(world, act.spell):
        return act._replace(thing=target)
    world.talk.question = Question((*words, "on"))
    raise Asked(f"What do you want to cast {SPELLS[act.spell].word.upper()} on?")


def _filled(world: World, words: Words, fit: Fit) -> list[Act]:
    said = {slot: words[start:end] for slot, (start, end) in fit.slots.items()}
    act = Act(fit.verb, text=" ".join(said.get("TEXT", ())))
    if "WAY" in said:
        if len(said["WAY"]) > 1 or said["WAY"][0] not in DIRECTIONS:
            raise Mismatch(f"{quoted(' '.join(said['WAY'])).capitalize()} isn't a direction.")
        act = act._replace(way=DIRECTIONS[said["WAY"][0]])
    if "SPELL" in said:
        act = act._replace(
            spell=nouns.spell(
                world, said["SPELL"], fit.verb, fit.literals > 0 and fit.slots["SPELL"][0] > 0
            )
        )
    if "PLACE" in said:
        act = act._replace(text=nouns.place(world, said["PLACE"]))
        if words[0] == "enter" and act.text == world.room:  # as with the mirror in its own room
            raise Mismatch("You are there already.")
    if "COLOUR" in said:
        act = act._replace(text=nouns.colour(world, said["COLOUR"]))
    if "SHADE" in said:
        act = act._replace(way=nouns.colour(world, said["SHADE"]))
    if "OTHER" in said:
        if fit.verb == "open" and said["OTHER"] in (("spell",), ("magic",)):
            raise Mismatch("Say which spell.")
        act = act._replace(other=nouns.thing(world, said["OTHER"], ""))
    if "THING" in said:
        act = act._replace(thing=nouns.thing(world, said["THING"], fit.verb))
    if "SPELLS" in said:
        return [act._replace(spell=spell) for spell in nouns.spells(world, said["SPELLS"])]
    if "THINGS" in said:
        things = nouns.things(world, said["THINGS"], fit.verb, act.other)
        return [act._replace(thing=one) for one in things if one != act.other or len(things) == 1]
    return [act]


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
    talk.spell = meaning.acts[-1].spell or SPELL_ON.get(talk.it if things else "", talk.spell)
