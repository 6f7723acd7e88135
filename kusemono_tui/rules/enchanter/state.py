"""Everything that a save holds. Released saves must still open: give a new field a default."""

from typing import NamedTuple

from msgspec import Struct, field

from ..contract import Event, Outcome
from ..formats.stored import Count, Signed, Words
from ..map.grid import Pos
from ..rng import Rng
from . import numbers
from .events import Deed
from .story.kinds import Text
from .story.rooms import START
from .story.spells import FIRST_SPELLS
from .story.things import MOVERS, PARTS, YOU

FORMAT = 1
GONE = "gone"  # for good. A thing that has yet to appear is at ""


class Passage(Struct, frozen=True):
    start: str
    way: str
    end: str
    back: str
    known: bool = False


class Maze(Struct):
    places: dict[str, Pos]  # on the map
    passages: list[Passage]


class Question(Struct, frozen=True):
    """The answer goes between these."""

    before: tuple[Words, ...]
    after: tuple[Words, ...] = ()


class Talk(Struct):
    """What the parser keeps from one line to the next."""

    it: str = ""
    him: str = ""
    them: tuple[str, ...] = ()
    spell: str = ""
    offered: str = ""  # what the story has just told you to read, for READ IT
    last: tuple[Words, ...] = ()  # for AGAIN
    slip: Question | None = None  # around the word that OOPS would replace
    question: Question | None = None
    warned: Words = ""  # of what; doing it again straight away goes ahead
    guess: tuple[Words, ...] = ()  # at a mistyped command, which YES carries out


class Spot(Struct, frozen=True):
    """Just where in a room something is."""

    how: Words  # such as "under", or for you "sitting on"
    of: str

    @property
    def way_off(self) -> str:
        ways = {"on": "up off" if self.of == "floor" else "off", "in": "out of"}
        return ways.get(side := self.how.split()[-1], f"out from {side}")


class World(Struct):
    rng: Rng
    maze: Maze
    room: str = START
    came_from: str = ""
    landing: Signed = 0  # on the Endless Stair
    places: dict[str, str] = field(
        default_factory=lambda: {id: t.place for id, t in MOVERS.items()}
    )
    flags: dict[Words, Signed] = {}
    until: dict[Words, Count] = {}  # the turn on which each passing thing ends
    book: list[str] = field(default_factory=lambda: list(FIRST_SPELLS))
    known: list[str] = field(default_factory=lambda: list(FIRST_SPELLS))  # by their meanings
    memory: list[str] = []  # the oldest first
    vigour: Count = numbers.VIGOUR
    awake: Count = 0
    visited: list[str] = field(default_factory=lambda: [START])
    turns: Count = 0
    death: Words = ""
    restores: Count = 0
    talk: Talk = field(default_factory=Talk)
    reply: tuple[Words, ...] = ()
    title: Words = ""
    goal: Words = ""
    outcome: Outcome | None = None
    fate: Words = ""
    spots: dict[str, Spot] = {}  # of things that you have put somewhere in particular
    seat: Spot | None = None
    packs: list[str] = []  # the room of each pack of prowlers that is at large
    heard: list[str] = []  # "who topic", once for each thing that they have said of it
    sightings: dict[str, str] = {}  # where you last saw each thing that can be carried
    last_move: Words = ""  # the line that UNDO would take back
    format: int = FORMAT

    def __post_init__(self) -> None:
        """A released save lacks the things that have been added since."""
        for id, thing in MOVERS.items():
            self.places.setdefault(id, thing.place)

    @property
    def here(self) -> str:
        """Where what you drop will lie."""
        return f"stair {self.landing}" if self.room == "stair" else self.room

    @property
    def score(self) -> int:
        return sum(points for flag, points in numbers.POINTS.items() if self.has(flag))

    def has(self, name: str) -> bool:
        """Whether a flag is set, or a passing thing still lasts."""
        return bool(self.flags.get(name)) or name in self.until

    def is_so(self, fact: str) -> bool:
        """A fact is anything that `has` knows, or where a thing is, as in "egg at vestry"."""
        thing, at, place = fact.partition(" at ")
        return self.places.get(thing) == place if at else self.has(fact)

    def has_met(self, cues: str) -> bool:
        """Whether there is no cue, or one is a room that you have seen, a saying or a fact."""
        return not cues or any(
            cue in self.visited or cue in self.heard or self.is_so(cue) for cue in cues.split(", ")
        )

    def whim(self, whose: int) -> Rng:
        """A wanderer's luck for this turn. It leaves `rng`, and so everyone else's, alone."""
        return Rng(self.rng.state ^ (self.turns << 8 | whose)).split()

    def count(self, name: str) -> int:
        """Add one to a flag."""
        self.flags[name] = self.flags.get(name, 0) + 1
        return self.flags[name]

    def clear(self, *names: str) -> None:
        for name in names:
            self.flags.pop(name, None)
            self.until.pop(name, None)

    def start(self, name: str, turns: int) -> None:
        """It lasts for that many turns after this one."""
        self.until[name] = self.turns + turns + 1

    def text(self, text: Text) -> str:
        if isinstance(text, str):
            return text
        return next(words for fact, words in text.items() if not fact or self.is_so(fact))

    def holder(self, thing: str) -> str:
        """The room or person that has it, however deeply."""
        place = self.places.get(PARTS.get(thing, thing), "")
        return self.holder(place) if place in _CONTAINERS else place

    def holds(self, thing: str) -> bool:
        return self.holder(thing) == YOU

    def within(self, place: str) -> list[str]:
        return [thing for thing, where in self.places.items() if where == place]

    def put(self, thing: str, place: str) -> None:
        self.places[thing] = place
        self.spots.pop(thing, None)
        self.flags[f"moved {thing}"] = 1


_CONTAINERS = frozenset(id for id, thing in MOVERS.items() if thing.has("container"))


class Act(NamedTuple):
    """One thing to do, as the parser understood it."""

    verb: str
    thing: str = ""
    other: str = ""
    spell: str = ""
    way: str = ""
    text: str = ""
    said: str = ""  # the verb as it was typed, such as "jump on"
    how: str = ""  # the word before the other thing, such as "under"


class Failure(Exception):
    """It can't be done, or wasn't understood. It takes no time, and ends the line."""


class Turn:
    """One line being carried out."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.events: list[Event] = []
        self.is_free = False  # whether the present command takes no time
        self.is_alarmed = False  # by something that should stop the rest of the line
        self.is_passing = False  # through a room on a journey, which goes undescribed
        self.warned = ""  # what the command before this one was warned of

    def say(self, text: str, kind: Deed = Deed.SAID) -> None:
        self.events.append(Event(kind, text))

    def alarm(self, text: str) -> None:
        self.say(text, Deed.WARNED)
        self.is_alarmed = True

    def think_twice(self, about: str, warning: str) -> None:
        if self.warned != about:
            self.world.talk.warned = about
            raise Failure(f"{warning} (If you mean it, do it again.)")

    def achieve(self, flag: str) -> None:
        if not self.world.has(flag):
            self.world.flags[flag] = 1
            if not self.world.has("option quiet"):
                self.say(f"[Your score goes up by {numbers.POINTS[flag]}.]", Deed.SCORED)
