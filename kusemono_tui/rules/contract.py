"""What the rules of every game offer: to storage, the command line, the bots and the screens."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Generic, NamedTuple, Protocol

from msgspec import Struct
from typing_extensions import TypeVar

MAX_SEED = 2**64 - 1


class Outcome(StrEnum):
    WON = "won"
    DIED = "died"
    RESIGNED = "resigned"


class Difficulty(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    IMPOSSIBLE = "impossible"


class Edition(StrEnum):
    """Every game has the first. Each has its own runs, scores and daily."""

    CLASSIC = "classic"
    LIVING = "living"


USUAL_DIFFICULTIES = (Difficulty.EASY, Difficulty.NORMAL, Difficulty.HARD)


class Event(Struct, frozen=True):
    """Something that the player noticed, and the sentence that the log shows for it."""

    kind: str
    text: str


class Tagged(Struct, frozen=True, tag_field="do", forbid_unknown_fields=True):
    """The base of every game's commands."""


class Score(Struct, frozen=True, omit_defaults=True):
    """Within its edition and difficulty, a run ranks by victory, points, depth, alarm, time."""

    difficulty: Difficulty
    depth: int
    time: float  # in turns; only ever a multiple of a quarter, and so exact
    fate: str
    place: str = ""  # such as "on level 3", in a game that has no floors
    points: int | None = None  # in a game that counts them
    restored: bool = False  # whether the run ever went back to a checkpoint
    edition: Edition = Edition.CLASSIC
    hero: str | None = None  # in an edition that has a choice of them
    # In the living hive, as the run ended.
    alarm: int | None = None
    robbed: int = 0
    relics: tuple[str, ...] = ()

    @property
    def where(self) -> str:
        return self.place or f"on floor {self.depth}"


Frame = dict[str, Any]  # a view as plain data, for a replay


class Refused(Exception):
    """A command can't be carried out, and nothing has changed. The message says why."""


class BadScenario(ValueError):
    """A scenario can't be read. The message names the place and the cause."""


class BadState(ValueError):
    """An encoded game is damaged, or comes from a newer release."""


Command_contra = TypeVar("Command_contra", contravariant=True)
View_co = TypeVar("View_co", covariant=True)


class Game(Protocol[Command_contra, View_co]):
    @property
    def outcome(self) -> Outcome | None: ...

    def apply(self, command: Command_contra) -> list[Event]:
        """Carry out a command, or raise `Refused`."""

    def view(self) -> View_co:
        """What the player knows."""

    def encode(self) -> bytes:
        """The whole state."""

    def opening(self) -> list[Event]:
        """What the log says before the first command."""

    def summary(self) -> str:
        """Where the run stands, in a few words for a list of runs."""

    def place(self) -> str:
        """Where the player is, such as "floor 3", for counting where runs end."""

    def score(self) -> Score: ...


AnyGame = Game[Any, Any]


def checked_seed(seed: int) -> int:
    if not 0 <= seed <= MAX_SEED:
        raise ValueError(f"a seed is a whole number from 0 to {MAX_SEED}")
    return seed


def checked_difficulty(
    difficulty: Difficulty, offered: tuple[Difficulty, ...] = USUAL_DIFFICULTIES
) -> Difficulty:
    if difficulty not in offered:
        raise ValueError(f"this game's difficulties are: {', '.join(offered)}")
    return Difficulty(difficulty)


def titled(name: str, hero: str | None) -> str:
    """Such as "Aki the Fowler"."""
    return f"{name} the {hero.title()}" if hero else name


def digest(state: bytes) -> str:
    return hashlib.sha256(state).hexdigest()[:16]


# A game's view and its command. Code that serves all games alike leaves them out.
V = TypeVar("V", default=Any)
C = TypeVar("C", default=Any)
H = TypeVar("H")


def shelf_for(game: str, edition: Edition) -> str:
    """What runs are stored under. A release that lacks an edition never looks on its shelf."""
    return game if edition is Edition.CLASSIC else f"{game}/{edition}"


def hero_by_seed(heroes: Sequence[H], seed: int) -> H:
    """Seeds in a row take the heroes in turn."""
    return heroes[seed % len(heroes)]


class Hero(NamedTuple, Generic[V, C]):
    """The ways to begin as one of an edition's heroes."""

    new: Callable[[int, Difficulty], Game[C, V]]
    from_scenario: Callable[[bytes], Game[C, V]]


@dataclass(frozen=True)
class Ruleset(Generic[V, C]):
    """The ways to begin one edition of a game, and to read its commands and what it stored."""

    id: str
    new: Callable[[int, Difficulty], Game[C, V]]
    from_scenario: Callable[[bytes], Game[C, V]]
    decode: Callable[[bytes], Game[C, V]]
    commands: tuple[type[Struct], ...]
    revision: str  # differs whenever the same commands might give another result
    to_frame: Callable[[V], Frame]
    from_frame: Callable[[Frame], V]  # raises BadState
    # What a careful player would stop for between two views, in a few words.
    new_danger: Callable[[V, V], str | None]
    difficulties: tuple[Difficulty, ...] = USUAL_DIFFICULTIES
    command_cap: int = 10_000  # at which a bot's run counts as stalled
    # How the enemies in the view could kill you, in a few words: in answer to a command, or with
    # none, if you stay and fight. It may warn in vain, but it must never miss.
    deadly_round: Callable[[V, C | None], str | None] = lambda view, command: None
    # Whether the second view begins a turn that enemies answer. In the middle of a run it doesn't.
    faces_a_round: Callable[[V, V], bool] = lambda before, after: True
    # Whether a warning that came with the first view is due again by the second, in the same spell.
    has_worsened: Callable[[V, V], bool] = lambda warned, now: False
    # False while the character has yet to be made. Such a run is not stored.
    has_begun: Callable[[V], bool] = lambda view: True
    # A game's editions share its view and its commands.
    edition: Edition = Edition.CLASSIC
    later_editions: "tuple[Ruleset[V, C], ...]" = ()  # the classic one lists them
    heroes: Mapping[str, Hero[V, C]] = field(default_factory=dict)  # `new` lets the seed choose

    @property
    def editions(self) -> "dict[Edition, Ruleset[V, C]]":
        return {rules.edition: rules for rules in (self, *self.later_editions)}

    @property
    def shelf(self) -> str:
        return shelf_for(self.id, self.edition)

    def edition_after(self, edition: Edition) -> Edition:
        order = list(self.editions)
        return order[(order.index(edition) + 1) % len(order)]

    def with_hero(self, name: str | None) -> "Ruleset[V, C]":
        if name is None:
            return self
        hero = self.heroes[name]
        return replace(self, new=hero.new, from_scenario=hero.from_scenario)
