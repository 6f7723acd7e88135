"""Sentences that agree with the things that they are about."""

import re

from ..text import sentence_case
from .story.things import THINGS

_CHOICE = re.compile(r"\[([^|\]]*)\|([^\]]*)\]")


def name_of(id: str) -> str:
    """As the subject or object of a stock sentence, where YOURSELF would not do."""
    return "your own person" if id == "me" else THINGS[id].the


def one_of(id: str) -> str:
    """As a place for something, which takes up only one of a row of pegs or pews."""
    thing = THINGS[id]
    is_a_row = thing.is_plural and not (thing.has("steps") or thing.has("earth"))
    return f"one of {thing.the}" if is_a_row else thing.the


def worded(template: str, id: str, **others: str) -> str:
    """{it} is the thing, {they}, {them} and {their} its pronouns, and [is|are] goes by its number.

    Each has a form with a capital, as have the `others`.
    """
    thing = THINGS[id]
    pronouns = "he him his" if thing.has("he") else "it it its"
    they, them, their = ("they them their" if thing.is_plural else pronouns).split()
    words = {"it": name_of(id), "they": they, "them": them, "their": their, **others}
    words |= {key.capitalize(): sentence_case(value) for key, value in words.items()}
    return _CHOICE.sub(r"\2" if thing.is_plural else r"\1", template).format(**words)
