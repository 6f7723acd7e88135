"""Everything that a save holds.

Released saves must go on opening: give a new field a default, or raise `FORMAT` and migrate
the old shape in `game.decode`.
"""

from collections.abc import Iterable
from enum import StrEnum

from msgspec import UNSET, Struct, UnsetType, field

from ..contract import Difficulty, Outcome
from ..map.grid import UNKNOWN, Pos, distance, with_tile
from ..prompts import Prompt
from ..rng import Rng
from . import numbers
from .castes import Caste, Habit, habit_of
from .living.assassins import Assassin
from .living.relics import Relic
from .terrain import HiveTerrain, terrain_of

FORMAT = 1
LIVING_FORMAT = 2  # so that a release without the living hive refuses it, rather than maim it
UP = "<"
DOWN = ">"


class HiveKind(StrEnum):
    CLASSIC = "classic"
    LIVING = "living"


class Mode(StrEnum):
    SEARCHING = "searching"
    RUNNING = "running"


class Attitude(StrEnum):
    UNINTERESTED = "uninterested"
    CONCERNED = "concerned"
    ACTIVE = "active"
    LOST = "lost"


CALM = (Attitude.UNINTERESTED, Attitude.CONCERNED)


class You(Struct):
    floor: int
    at: Pos
    hp: int = numbers.HP
    max_hp: int = numbers.HP
    shield: int = numbers.SHIELD
    max_shield: int = numbers.SHIELD
    power: int = numbers.POWER
    mode: Mode = Mode.SEARCHING
    search_range: int = 0
    haste_turns: int = 0
    steps_run: int = 0  # in the turn that is under way
    hurt: bool = False  # since your last turn began

    @property
    def steps_left(self) -> int:
        if self.mode is Mode.SEARCHING or self.hurt:
            return 1
        return numbers.RUNNING_STEPS - self.steps_run


class Look(Struct, frozen=True):
    """One look that changed an ant's suspicion. If it saw nothing, neither place is kept."""

    ticks: int
    number: int
    gain: int
    suspicion: int  # afterwards
    ant_at: Pos | None = None
    you_at: Pos | None = None


class Detection(Struct, frozen=True):
    """An ant's attitude rose because of you. It has no looks if it climbed a stair into you."""

    ticks: int
    floor: int
    caste: Caste
    was: Attitude
    became: Attitude
    you_at: Pos
    looks: tuple[Look, ...] = ()


class Ant(Struct, eq=False, omit_defaults=True):
    id: int
    caste: Caste
    at: Pos
    hp: int
    max_hp: int
    home: int  # the floor that it goes back to
    post: Pos
    route: tuple[Pos, ...] = ()
    leg: int = 0  # how far it has come round its route
    leader: int | None = None  # the ant that it keeps beside, while that one is about
    attitude: Attitude = Attitude.UNINTERESTED
    suspicion: int = 0
    looks: tuple[Look, ...] = ()  # the latest of those that built its suspicion
    quiet: int = 0  # turns since the last sign of you
    goal: Pos | None = None
    stair: Pos | None = None  # the stair that it means to climb
    combing: Pos | None = None  # the last known position that it has already reached
    confused: bool = False
    dazed: int = 0  # how many turns its confusion lasts after the next
    told: int = 0  # how much it has raised the alarm
    posted: bool = False  # it keeps its post, whatever its caste

    @classmethod
    def hatch(cls, id: int, caste: Caste, floor: int, at: Pos) -> "Ant":
        hp = numbers.STRENGTH[caste].hp
        return cls(id, caste, at, hp, hp, home=floor, post=at)

    @property
    def power(self) -> int:
        return numbers.STRENGTH[self.caste].power

    @property
    def habit(self) -> Habit:
        return habit_of(self.caste, self.posted)


class Stair(Struct, frozen=True):
    at: Pos
    floor: int  # where it leads
    to: Pos


class Floor(Struct, eq=False):
    number: int
    name: str
    rows: tuple[str, ...]
    known: list[str] = []  # the rows as you remember them
    stairs: list[Stair] = []
    ants: list[Ant] = []
    last_known: Pos | None = None
    trail: list[Pos] = []  # the first grids that you trod after it
    inscription: str | UnsetType = UNSET  # of its vault or throne room, until you have read it

    def __post_init__(self) -> None:
        self.known = self.known or [UNKNOWN * len(row) for row in self.rows]

    @property
    def terrain(self) -> HiveTerrain:
        return terrain_of(self.rows)

    def lay(self, symbol: str, grids: Iterable[Pos]) -> None:
        rows = list(self.rows)
        for x, y in grids:
            rows[y] = with_tile(rows[y], x, symbol)
        self.rows = tuple(rows)

    def set_last_known(self, at: Pos | None) -> None:
        self.last_known, self.trail = at, []

    def ant_at(self, at: Pos) -> Ant | None:
        return next((ant for ant in self.ants if ant.at == at), None)

    def stair_at(self, at: Pos) -> Stair | None:
        return next((stair for stair in self.stairs if stair.at == at), None)

    def ants_within(self, steps: int, of: Pos) -> list[Ant]:
        way = self.terrain.steps_to(of)
        near = (ant for ant in self.ants if distance(ant.at, of) <= steps)
        return [ant for ant in near if way.at(ant.at, steps) is not None]


class Tally(Struct):
    stabs: int = 0
    other_kills: int = 0
    times_seen: int = 0
    devices: int = 0
    deepest: int = 1
    zaps: int = 0
    damage: int = 0  # taken, on the shield or not


class Kit(Struct, omit_defaults=True):
    """What you have in the living hive, besides the manual's devices."""

    assassin: Assassin | None = None
    relics: tuple[Relic, ...] = ()
    offer: tuple[Relic, ...] = ()  # from the casket that you have just robbed
    hoard: tuple[Relic, ...] = ()  # what caskets have yet to offer, in order
    veil: int = 0  # turns for which no ant can see you
    has_danced: bool = False  # a stab has left this turn open
    is_still: bool = False  # your last turn was nothing but a wait
    knot: Pos | None = None  # of the red thread, on this floor
    robbed: int = 0
    ground_met: str = ""  # the symbols that you have been warned of


class Reserve(Struct, frozen=True):
    """An ant or some ground that a floor gains, if the alarm is high enough when you reach it."""

    floor: int
    level: int
    at: Pos
    symbol: str


class Alarm(Struct, omit_defaults=True):
    level: int = 0
    ceiling: int = 0  # so in the classic hive it never rises
    mustered: int = 0  # ants, in the whole run
    reserves: tuple[Reserve, ...] = ()

    def rise(self, points: int) -> int:
        """Return how far it rose."""
        points = min(points, self.ceiling - self.level)
        self.level += points
        return points

    def ease(self, points: int) -> None:
        self.level = max(0, self.level - points)


class Seal(Struct, frozen=True):
    """A grid that is a wall for a while."""

    floor: int
    at: Pos
    until: int  # in ticks
    was: str


class Hive(Struct, eq=False):
    floors: list[Floor]
    you: You
    rng: Rng  # steers wandering, and nothing else
    title: str = ""
    goal: str = ""
    difficulty: Difficulty = Difficulty.NORMAL
    ticks: int = 0
    met: list[Caste] = []  # those that you have been warned of
    detections: tuple[Detection, ...] = ()  # the latest few, oldest first
    prompts: list[Prompt] = []  # those still to be given
    prompt: str = ""  # the latest that was
    tally: Tally = field(default_factory=Tally)
    outcome: Outcome | None = None
    fate: str = ""  # how the run ended, in a sentence
    format: int = FORMAT
    # A classic save leaves these out.
    kind: HiveKind = HiveKind.CLASSIC
    kit: Kit = field(default_factory=Kit)
    alarm: Alarm = field(default_factory=Alarm)
    seals: tuple[Seal, ...] = ()

    def floor(self, number: int) -> Floor:
        return self.floors[number - 1]

    @property
    def here(self) -> Floor:
        return self.floors[self.you.floor - 1]

    @property
    def running_floors(self) -> list[Floor]:
        """Yours and the two next to it. The rest wait."""
        return self.floors[max(0, self.you.floor - 2) : self.you.floor + 1]

    def end(self, outcome: Outcome, fate: str, floor: Floor) -> None:
        self.outcome, self.fate = outcome, f"{fate} on floor {floor.number}."


def join(upper: Floor, down: Pos, lower: Floor, up: Pos) -> None:
    upper.stairs.append(Stair(down, lower.number, up))
    lower.stairs.append(Stair(up, upper.number, down))
