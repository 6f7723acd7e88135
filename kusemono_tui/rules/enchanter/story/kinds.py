"""The shapes of the story's data."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

# Plain, or by the first flag that is set, with "" for when none is.
Text = str | Mapping[str, str]
Replies = Mapping[str, str]  # by verbs, with spaces between

NOTHING: Mapping[Any, Any] = MappingProxyType({})


class Thing(NamedTuple):
    names: str  # with commas between. The first is what the game calls it
    text: Text
    replies: Replies = NOTHING
    place: str = ""  # where it starts
    here: Text = ""  # its line in a room; for one that can be carried, only until it is moved
    traits: str = ""  # of: portable container shut person animal plural
    way: str = ""  # that going into it, or along it, leads

    @property
    def name(self) -> str:
        return self.names.partition(",")[0]

    @property
    def the(self) -> str:
        return self.name if self.name == "yourself" else f"the {self.name}"

    def has(self, trait: str) -> bool:
        return trait in self.traits.split()

    def reply(self, verb: str) -> str | None:
        return next((text for verbs, text in self.replies.items() if verb in verbs.split()), None)


class Room(NamedTuple):
    name: str
    text: Text
    scenery: tuple[Thing, ...] = ()
    gloom: str = ""  # added once the Warlock's hold has reached it


class Link(NamedTuple):
    """It runs both ways."""

    start: str
    way: str
    end: str
    when: str = ""  # a flag
    unless: str = ""
