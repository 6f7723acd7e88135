"""Finding the sentence that a command is, or else what to ask or to blame."""

from contextlib import suppress

from ...text import quoted
from ..magic import check_ready, likely_target
from ..scope import people
from ..state import Act, Failure, Question, World
from ..story import grammar
from ..story.rooms import ROOMS
from ..story.spells import SPELLS
from ..story.things import THINGS
from . import matching, nouns, places, spells
from .mistakes import Asked, Mismatch, Unclear
from .patterns import Fit, fits
from .words import COMMA, DIRECTIONS, INCANTATIONS, VERBS, Words

_ONESELF = ("me", "myself", "yourself", "self")
_ASKS = {"WAY": "Which way", "PLACE": "Where", "COLOUR": "Which room", "SHADE": "Which room"}


def acts_in(world: World, lead: Words, words: Words) -> list[Act]:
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
        if fit.missing and "TEXT" in fit.slots and any(one.literals for _, one in failures):
            break  # READ BANANA is no start on READ BANANA IN BOOK
        if fit.missing == "OTHER" and fit.verb in ("give", "show") and fit.lead == ("to",):
            if THINGS[acts[0].thing].is_alive:
                continue  # GIVE RAVEN lacks a gift, not someone to give it to
            if not lead and len(present := people(world)) == 1:
                return [acts[0]._replace(other=present[0])]
        if _is_better_as_a_verb(world, words, acts[0]):
            continue
        if fit.missing in _ASKS and len(words) == 1 and words[0] in grammar.MOSTLY_OF_THINGS:
            continue
        if fit.missing:
            _ask_for_more(world, lead, (*words, *fit.lead), fit)
        return [_aimed(world, act, (*lead, *words)) for act in acts] if not lead else acts
    is_lost = all(
        isinstance(one, Mismatch) and not _begins_well(words, fit) for one, fit in failures
    )
    if is_lost and (fuller := _with_its_preposition(world, words)):
        return acts_in(world, lead, fuller)
    raise _best(world, lead, words, failures)


def _is_better_as_a_verb(world: World, words: Words, act: Act) -> bool:
    """OPEN alone asks what to open, and not what to spend the Open spell on."""
    if act.verb != "cast" or not act.spell or act.thing or likely_target(world, act.spell):
        return False
    return any(fit.verb == words[0] != "cast" for fit in fits(words))


def _with_its_preposition(world: World, words: Words) -> Words:
    """TINKER CART is TINKER WITH CART."""
    wanted = next((fit.lead for fit in fits(words[:1]) if fit.missing == "THING"), ())
    is_lacking = (
        wanted and words[1:] and words[1] not in wanted and matching.named(world, words[1:])
    )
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
            "PLACE" in one[1].slots and words[0] in ("enter", "leave", "exit"),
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
            spells.spell(world, (), fit.verb, True)
        except Unclear as unclear:
            raise Asked(str(unclear)) from unclear
    if words[0] in grammar.QUESTION_WORDS:
        raise Asked("What is it that you want to know about? (GOALS says what is left to do.)")
    if words[0] in grammar.NOT_VERBS:
        raise Asked(f"{' '.join(words).capitalize()} what?")
    said = [grammar.SHORT.get(word, word) for word in words]
    takes_articles = fit.verb not in ("cast", "connect", "disconnect")
    for start, _ in sorted(fit.slots.values(), reverse=True):
        if takes_articles and said[start] not in (
            *grammar.PRONOUNS,
            *grammar.EVERYTHING,
            *_ONESELF,
        ):
            said.insert(start, "the")
    is_for_someone = fit.verb in ("give", "show") and fit.missing == "OTHER" and fit.lead
    what = "Whom" if is_for_someone else _ASKS.get(fit.missing, "What")
    doer = f" {THINGS[_addressed(world, lead)].the}" if lead else ""
    raise Asked(f"{what} do you want{doer} to {' '.join(said)}?")


def _addressed(world: World, lead: Words) -> str:
    name = tuple(word for word in lead if word not in (*grammar.ORDERING, "to", COMMA))
    return nouns.thing(world, name, "order")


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
    if fit.verb == "consult" and verb == ["read"] and matching.is_a_paper_in(world, words[1:]):
        raise Mismatch("That is where it is, not what you want to look up.")
    if "WAY" in said:
        if len(said["WAY"]) > 1 or said["WAY"][0] not in DIRECTIONS:
            raise Mismatch(f"{quoted(' '.join(said['WAY']).capitalize())} isn't a direction.")
        act = act._replace(way=DIRECTIONS[said["WAY"][0]])
    if "SPELL" in said:
        act = act._replace(
            spell=spells.spell(
                world, said["SPELL"], fit.verb, fit.literals > 0 and fit.slots["SPELL"][0] > 0
            )
        )
    if "PLACE" in said:
        act = act._replace(text=places.place(world, said["PLACE"]))
        is_entering = words[0] == "enter" or verb[-1] in grammar.RELATIONS
        if fit.verb == "leave" and act.text != world.room:
            raise Mismatch(f"You aren't in the {ROOMS[act.text].name.removeprefix('The ')}.")
        if is_entering and act.text == world.room:  # as with the mirror in its own room
            raise Mismatch("You are there already.")
    if "COLOUR" in said:
        act = act._replace(text=places.colour(world, said["COLOUR"]))
    if "SHADE" in said:
        act = act._replace(way=places.colour(world, said["SHADE"]))
    if "OTHER" in said:
        if fit.verb == "open" and said["OTHER"] in (("spell",), ("magic",)):
            raise Mismatch("Say which spell.")
        act = act._replace(other=nouns.thing(world, said["OTHER"], ""))
    if "THING" in said:
        act = act._replace(thing=nouns.thing(world, said["THING"], fit.verb))
    if "SPELLS" in said:
        return [act._replace(spell=spell) for spell in spells.spells(world, said["SPELLS"])]
    if "THINGS" in said:
        is_stripping = (
            verb == ["remove"] and not act.other and set(said["THINGS"]) <= grammar.EVERYTHING
        )
        things = nouns.things(
            world, said["THINGS"], "doff" if is_stripping else fit.verb, act.other
        )
        return [act._replace(thing=one) for one in things if one != act.other or len(things) == 1]
    return [act]
