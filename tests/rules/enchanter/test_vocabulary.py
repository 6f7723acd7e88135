"""Every word that the game prints, and every verb with every kind of thing."""

import ast
import re
from itertools import product
from pathlib import Path

import pytest

from kusemono_tui.rules import enchanter
from kusemono_tui.rules.enchanter import Enchanter, Type
from kusemono_tui.rules.enchanter.everyday import stock
from kusemono_tui.rules.enchanter.parser.spelling import is_a_word
from kusemono_tui.rules.enchanter.parser.words import prose_of, words_in
from kusemono_tui.rules.enchanter.scenario import new_world
from kusemono_tui.rules.enchanter.scope import details_in_view, in_view
from kusemono_tui.rules.enchanter.state import Act
from kusemono_tui.rules.enchanter.story.details import WHOLE_OF
from kusemono_tui.rules.enchanter.story.grammar import FILLERS, GRAMMAR
from kusemono_tui.rules.enchanter.story.kinds import TRAITS
from kusemono_tui.rules.enchanter.story.replies import CONTACT, MISCAST, REMOTE, SOCIAL
from kusemono_tui.rules.enchanter.story.rooms import ROOMS
from kusemono_tui.rules.enchanter.story.things import MOVERS, PARTS, SCENERY, THINGS
from kusemono_tui.rules.enchanter.wording import worded
from tests.stories import says, story

NOT_UNDERSTOOD = re.compile(
    "don't know the word|isn't a verb|see any|I understood|Did you mean|taking '|to say what\\."
)
SINGULAR = "is|was|has|does|isn't|wasn't|hasn't|doesn't|[a-z]+[^su]s"
PLURAL = "are|were|have|do|aren't|weren't|haven't|don't"
STOCK = CONTACT | REMOTE | SOCIAL


def faults_in(answer, id="me"):
    """What is wrong with its grammar, as an answer about that thing."""
    thing = THINGS[id]
    wrong = SINGULAR if thing.is_plural else PLURAL
    checks = {
        "no capital": r"^[a-z]",
        "no full stop": r"[^.?!)\]\"]$",
        "unfilled": r"[{}|]|  [a-z]| [.,](?!\.)",
        "article": r"\b(the|a|an) (the|your|yourself)\b|\ba [aeio]",
        "agreement": rf"(^|\. )(?i:{re.escape(thing.the)}) ({wrong})\b",
        "pronoun": r"\b[Tt]hey (is|was|has|does)\b|(^|\. )(It|He) (are|were|have)\b",
    }
    return [fault for fault, pattern in checks.items() if re.search(pattern, answer)]


def printable_texts():
    """Each string of prose in the rules, whether in a table or in the code."""
    for path in Path(enchanter.__file__).parent.rglob("*.py"):
        if {"english", "grammar"}.isdisjoint(path.parts):
            nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
            docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
            for node in nodes:
                is_text = isinstance(node, ast.Constant) and isinstance(node.value, str)
                if is_text and node not in docstrings and " " in node.value:
                    yield "" if "\\" in node.value else re.sub(r"\{\w*\}", " ", node.value)


def printable_words():
    return sorted({word for text in printable_texts() for word in words_in(text) if word.isalpha()})


def beside(id):
    """A lit game in which that thing can be seen."""
    world, whole = new_world(1), WHOLE_OF.get(id, id)
    whole = PARTS.get(whole, whole)
    home = whole.rpartition(" ")[0] if whole in SCENERY else world.places.get(whole, whole)
    world.room = {"sea": "beach"}.get(whole, home if home in ROOMS else "cloakroom")
    if whole in MOVERS and home not in (world.room, "you", "me") and whole != "sea":
        world.places[whole] = world.room
    world.flags |= {"light": 1, "book open": 1, "stalked": -(whole == "prowlers")}
    if THINGS[id].when:
        world.flags[THINGS[id].when] = world.flags[f"relit {world.room}"] = 1
    assert id in [*in_view(world), *details_in_view(world, in_view(world))]
    return Enchanter(world)


def test_every_word_that_can_be_printed_is_known():
    """One that isn't English belongs in the grammar's COINED."""
    assert len(words := printable_words()) > 2000
    assert [word for word in words if not is_a_word(word)] == []


def test_asking_after_any_printed_word_gets_a_sentence(soak):
    game = story("minehead")
    for word in printable_words()[:: 1 if soak else 10]:
        answer = says(game, f"examine {word}")
        assert not re.search("know the word|Did you mean|taking '", answer), word
        game = game if game.view().turn == 0 else story("minehead")


def test_every_word_of_a_description_is_a_thing_or_is_owned_up_to(soak):
    """Only what goes by the name of something that is elsewhere may be denied."""
    elsewhere = {name.split()[-1].lower() for t in MOVERS.values() for name in t.names.split(",")}
    for id in list(THINGS)[:: 1 if soak else 3]:
        game = beside(id)
        words = (
            prose_of(game._world.text(THINGS[id].text)) - FILLERS - elsewhere - {"key", "scrolls"}
        )
        for word in sorted(word for word in words if len(word) > 3):
            assert "see any" not in says(game, f"examine {word}"), (id, word)


def test_every_thing_answers_to_its_first_name_and_has_known_traits():
    for id, thing in THINGS.items():
        assert set(thing.traits.split()) <= TRAITS, id
        assert not NOT_UNDERSTOOD.search(says(beside(id), f"examine {thing.name}")), id


@pytest.mark.parametrize(
    ("room", "line", "words"),
    [
        ("cloakroom", "x moth", "best wool"),
        ("cloakroom", "read the label", "TOO CLOSE"),
        ("cloakroom", "look at the bead", "bright dog"),
        ("minehead", "x anvils", "for the journey"),
        ("minehead", "x anvil", "for the journey"),
        ("dormitory", "x sock", "stand up by itself"),
        ("belfry", "x pawnbroker", "than you have been told"),
    ],
)
def test_what_is_mentioned_can_be_examined(room, line, words):
    assert words in says(story(room), line)


def one_of_each_kind():
    """For each trait, a singular thing and a plural one."""
    world = new_world(1)
    kinds = {
        (kind, THINGS[id].is_plural): id
        for id in reversed(THINGS)
        for kind in sorted(stock.kinds_of(world, id))
    }
    return sorted(set(kinds.values()))


def a_sentence_for(verb):
    """Its first pattern that takes a thing, with {} for that."""
    fillings = {"THING": "{}", "THINGS": "{}", "OTHER": "book", "TEXT": "magic", "WAY": "north"}
    for pattern in GRAMMAR[verb]:
        parts = [part for part in pattern.split() if part[0] != "["]
        if "THING" in pattern and all(part in fillings for part in parts if part.isupper()):
            return " ".join(fillings.get(part, part.split("/")[0]) for part in parts)
    return ""


def test_every_verb_with_every_kind_of_thing_gets_a_grammatical_answer(soak):
    sentences = list(filter(None, map(a_sentence_for, GRAMMAR)))
    for n, id in enumerate(THINGS if soak else one_of_each_kind()):
        start = beside(id).encode()
        for sentence in sentences if soak else sentences[n % 4 :: 4]:
            line = sentence.format(THINGS[id].name)
            for event in Enchanter.decode(start).apply(Type(line))[1:]:
                if event.kind in ("said", "failed", "asked") and not event.text.endswith(":"):
                    assert not NOT_UNDERSTOOD.search(event.text), (line, event.text)
                    assert faults_in(event.text, id) == [], (line, event.text)


def test_every_stock_answer_agrees_with_every_kind_of_thing():
    world = new_world(1)
    for id in one_of_each_kind():
        for verb, other in product(STOCK, ("", "book")):
            answer = stock.answer(
                world, Act(verb, id, other or "sea" * (verb == "compare"), how="on")
            )
            assert faults_in(answer, id) == [], answer
        for template in MISCAST.values():
            assert faults_in(worded(template, id), id) == []


def test_the_check_on_grammar_can_fail():
    assert faults_in("The dwarves is as awake as it is", "dwarves") == ["no full stop", "agreement"]


def test_no_two_verbs_share_a_stock_answer():
    usual = [answers[""] for answers in STOCK.values()]
    assert len(set(usual)) == len(usual)


def test_every_verb_that_can_stand_alone_has_something_to_say():
    start = story("kitchen").encode()
    for pattern in (pattern for patterns in GRAMMAR.values() for pattern in patterns):
        if pattern.islower():
            line = " ".join(part.split("/")[0] for part in pattern.split() if part[0] != "[")
            assert not NOT_UNDERSTOOD.search(says(Enchanter.decode(start), line)), line
