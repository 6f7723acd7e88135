"""Understanding one command, in the light of those before it."""

from contextlib import suppress
from typing import NamedTuple

from ...text import quoted
from ..events import Deed
from ..magic import check_ready, likely_target
from ..scope import in_view, people
from ..state import Act, Failure, Question, Turn, World
from ..story import grammar
from ..story.spells import SPELLS
from ..story.things import SPELL_ON, THINGS
from . import nouns
from .nouns import Mismatch, Unclear
from .patterns import Fit, fits
from .spelling import mends
from .words import COMMA, DIRECTIONS, INCANTATIONS, VERBS, Words, names_of

_ASKS = {"WAY": "Which way", "PLACE": "Where", "COLOUR": "Which room", "SHADE": "Which room"}
_MOST_WORDS = 24


class Meaning(NamedTuple):
    acts: list[Act]
    actor: str = ""  # if it is an order
    is_a_guess: bool = False  # at a typo


class Asked(Failure):
    """The next line may be the answer."""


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
    if len(words) > _MOST_WORDS:
        raise Failure(f"That is more than {_MOST_WORDS} words. Try it in smaller pieces.")
    words = _without_padding(words)
    for typo, meant in (mended := mends(turn.world, words)).items():
        turn.say(f"(taking {quoted(typo)} as {quoted(meant)})", Deed.NOTE)
    words = tuple(mended.get(word, word) for word in words if mended.get(word) != "the") or ("the",)
    meaning = _read(turn.world, words)
    talk.last = words
    _note_pronouns(turn.world, meaning)
    return meaning._replace(is_a_guess=bool(mended))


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
    found = [] if is_a_command else nouns.named(world, words)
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
        return Meaning(_acts(world, words[:cut], words[cut:]), actor)
    except Mismatch:
        return Meaning(
            [Act("say", text=" ".join(words[cut:]))], actor
        )  # They make of it what they can.


def _unless_a_name(world: World, words: Words) -> list[Act]:
    """A thing's name alone asks to look at it."""
    is_a_noun = words[0] not in VERBS and words[0] not in grammar.PRONOUNS
    try:
        return _acts(world, (), words)
    except Mismatch:
        if not (
            is_a_noun and any(words[-1] in names_of(id)[0] for id in nouns.named(world, words))
        ):
            raise
    world.talk.slip = None
    return _acts(world, (), ("examine", *words))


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
        if fit.missing == "OTHER" and fit.verb in ("give", "show") and fit.lead == ("to",):
            if THINGS[acts[0].thing].is_alive:
                continue  # GIVE RAVEN lacks a gift, not someone to give it to
            if not lead and len(present := people(world)) == 1:
                return [acts[0]._replace(other=present[0])]
        if fit.missing:
            _ask_for_more(world, lead, (*words, *fit.lead), fit)
        return [_aimed(world, act, (*lead, *words)) for act in acts] if not lead else acts
    is_lost = all(
        isinstance(one, Mismatch) and not _begins_well(words, fit) for one, fit in failures
    )
    if is_lost and (fuller := _with_its_preposition(world, words)):
        return _acts(world, lead, fuller)
    raise _best(world, lead, words, failures)


def _with_its_preposition(world: World, words: Words) -> Words:
    """TINKER CART is TINKER WITH CART."""
    wanted = next((fit.lead for fit in fits(words[:1]) if fit.missing == "THING"), ())
    is_lacking = wanted and words[1:] and words[1] not in wanted and nouns.named(world, words[1:])
    return (words[0], *wanted, *words[1:]) if is_lacking else ()


def _find(words: Words, phrase: Words) -> int:
    return next(
        (n for n in range(len(words)) if words[n : n + len(phrase)] == phrase and (phrase or n)),
        len(words),
    )


def _begins_well(words: Words, fit: Fit) -> bool:
    is_led_by_a_slot = any(start == 0 for start, _ in fit.slots.values())
    return not is_led_by_a_slot or (words[0] in INCANTATIONS and fit.slots.get("SPELL") == (0, 1))


def _progress(world: World, words: Words, fit: Fit) -> int:
    """How many of the words this sentence makes sense of."""
    start, end = fit.slots.get("WAY", (0, 0))
    if end - start > 1:
        return 0
    made_out = fit.literals
    for slot, (start, end) in fit.slots.items():
        with suppress(Failure):
            with suppress(Unclear):
                _filled(world, words, fit._replace(slots={slot: (start, end)}))
            made_out += end - start if slot != "TEXT" else 0
    return made_out


def _best(world: World, lead: Words, words: Words, failures: list[tuple[Failure, Fit]]) -> Failure:
    """The failure of the sentence that came nearest. One that needs no verb has to be a spell."""
    telling = [one for one in failures if not isinstance(one[0], Mismatch)] or sorted(
        (one for one in failures if _begins_well(words, one[1]) and not one[1].missing),
        key=lambda one: (
            -_progress(world, words, one[1]),
            "WAY" in one[1].slots,
            "SPELL" in one[1].slots,
        ),
    )
    telling = telling or [one for one in failures if _begins_well(words, one[1])]
    if telling:
        failure, fit = telling[0]
        end = max((end for _, end in fit.slots.values()), default=len(words))
        if isinstance(failure, Mismatch) and failure.culprit in words:
            end = words.index(failure.culprit) + 1
        world.talk.slip = Question((*lead, *words[: end - 1]), words[end:])
        return failure
    if words[0] in VERBS and not words[1:]:
        return Mismatch(f"{quoted(words[0].capitalize())} needs some more words after it.")
    if words[0] in VERBS:
        return Mismatch(
            f"I understood {quoted(words[0])}, but not {quoted(' '.join(words[1:]))} after it."
        )
    world.talk.slip = Question(lead, words[1:])
    return Mismatch(
        f"{quoted(words[0].capitalize())} isn't a verb that I know. HELP lists the useful ones."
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
        if takes_articles and said[start] not in (*grammar.PRONOUNS, *grammar.EVERYTHING, "me"):
            said.insert(start, "the")
    is_for_someone = fit.verb in ("give", "show") and fit.missing == "OTHER" and fit.lead
    what = "Whom" if is_for_someone else _ASKS.get(fit.missing, "What")
    raise Asked(f"{what} do you want to {' '.join(said)}?")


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
    starts, ends = ([span[side] for span in fit.slots.values()] for side in (0, 1))
    verb = [grammar.SHORT.get(word, word) for word in words[: min(starts, default=len(words))]]
    other = fit.slots.get("OTHER", (0, 0))[0]
    how = words[other - 1] if other > len(verb) and other not in ends else ""
    act = Act(fit.verb, text=" ".join(said.get("TEXT", ())), said=" ".join(verb), how=how)
    if fit.verb == "consult" and verb == ["read"] and nouns.is_a_paper_in(world, words[1:]):
        raise Mismatch("That is where it is, not what you want to look up.")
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
        is_entering = words[0] == "enter" or verb[-1] in grammar.RELATIONS
        if is_entering and act.text == world.room:  # as with the mirror in its own room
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
