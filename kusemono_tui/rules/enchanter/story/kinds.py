"""The shapes of the story's data."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

# Plain, or by the first fact that is so, with "" for when none is. `World.is_so` has the facts.
Text = str | Mapping[str, str]
Replies = Mapping[str, Text]  # by verbs, with spaces between. An empty one is no reply

Answers = dict[str, dict[str, str]]  # by verb, and then by kinds of thing, with "" for any other

NOTHING: Mapping[Any, Any] = MappingProxyType({})

# What a thing is, if it isn't an ordinary solid within reach. The first that applies counts.
NATURES = (
    "absent",  # only spoken of
    "distant",
    "airy",  # a light, a sound or a smell
    "self",
    "person",
    "animal",
    "fire",
    "liquid",
    "hole",
    "marks",  # writing or a picture, on something else
)
MATERIALS = tuple("food plant cloth paper glass china bone earth metal wood stone".split())
TRAITS = {
    *NATURES,
    *MATERIALS,
    *("portable", "small", "huge", "sharp", "clothes", "headwear"),
    *("plural", "mass", "he"),  # for its grammar. A name that ends in one S is plural anyway
    "proper",  # its name takes no article
    *("container", "shut"),  # it moves with its contents, or has a lid
    *("surface", "hook", "hollow"),  # things can be left on it, or in it
    *("seat", "bed", "perch", "roomy"),  # you can sit on it, lie on it, climb on it, or get in it
    "ground",
    "aloft",  # out of reach, until someone flies up and takes it
    "steps",
    "perilous",  # laying hands on it in any way is touching it
    "integral",  # a detail, and what is done to it is done to its whole
}


class Thing(NamedTuple):
    names: str  # with commas between. The first is what the game calls it
    text: Text
    replies: Replies = NOTHING
    place: str = ""  # where it starts
    here: Text = ""  # its line in a room; for one that can be carried, only until it is moved
    traits: str = ""  # of TRAITS, with spaces between
    way: str = ""  # that going into it, or along it, leads
    when: str = ""  # for scenery and details: it is there only while this fact is so
    unless: str = ""

    @property
    def name(self) -> str:
        return self.names.partition(",")[0]

    @property
    def nouns(self) -> list[str]:
        """The last word of each name."""
        return [name.split()[-1].lower() for name in self.names.split(",")]

    @property
    def the(self) -> str:
        if self.name == "yourself" or self.has("proper"):
            return self.name
        return f"{'your' if self.has('self') else 'the'} {self.name}"

    @property
    def is_plural(self) -> bool:
        return self.has("plural") or (self.name.endswith("s") and not self.name.endswith("ss"))

    @property
    def is_alive(self) -> bool:
        return self.has("person") or self.has("animal")

    def has(self, trait: str) -> bool:
        return trait in self.traits.split()

    def reply(self, verb: str) -> Text | None:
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
