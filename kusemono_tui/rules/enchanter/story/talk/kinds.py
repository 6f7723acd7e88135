"""The shapes of a conversation."""

from typing import NamedTuple

HELLO = "hello hi greetings"
YOURSELF = "me myself enchanter magician council mission quest"
HELP = "help advice hint should next"


class Topic(NamedTuple):
    """Of two with the same first word, the earlier one that applies hides the other."""

    words: str
    says: tuple[str, ...]  # one for each asking
    name: str = ""  # for suggesting it. One with no name has to be thought of
    cue: str = ""  # any of these makes it worth suggesting: a room seen, a fact, or "who topic"
    gist: str = ""  # for NOTES
    only: str = ""  # it applies only while this fact is so


class Speaker(NamedTuple):
    topics: dict[str, Topic]  # by an id, which saves hold
    shrugs: tuple[str, ...]  # in turn, for any other topic
    repeats: tuple[str, ...]  # in turn, before saying something over again
    spent: str  # when greeted with nothing left to tell
