"""What the player knows. The screen, the bots and the agent all get this and nothing else."""

from msgspec import Struct, structs

from ..contract import Difficulty
from ..map.grid import Pos, distance, tile
from .castes import Caste
from .detection import patience
from .senses import felt, sight
from .state import Ant, Attitude, Detection, Hive, Mode, Stair, Tally
from .watching import watched_by


class YouView(Struct, frozen=True):
    at: Pos
    hp: int
    max_hp: int
    shield: int
    max_shield: int
    power: int
    mode: Mode
    steps_left: int
    steps_run: int
    hurt: bool
    search_range: int
    haste_turns: int
    noticed: bool


class AntView(Struct, frozen=True):
    id: int
    at: Pos
    caste: Caste
    attitude: Attitude
    hp: int
    max_hp: int
    power: int
    suspicion: int
    confused: bool
    patience: int  # how many more looks must miss you before its attitude falls


class StairView(Struct, frozen=True):
    """`map` is the 3x3 grids around `to`, on `floor`; its ants stand at positions on that floor."""

    at: Pos
    floor: int
    to: Pos
    map: tuple[str, ...]
    ants: tuple[AntView, ...]


class View(Struct, frozen=True):
    floor: int
    floors: int
    floor_name: str
    difficulty: Difficulty
    ticks: int
    you: YouView
    ants: tuple[AntView, ...]
    felt: tuple[Pos, ...]
    stairs: tuple[StairView, ...]
    last_known: Pos | None
    map: tuple[str, ...]
    sight: frozenset[Pos]
    danger: tuple[tuple[int, int, int], ...]
    detections: tuple[Detection, ...]
    tally: Tally
    title: str
    goal: str
    prompt: str
    fate: str

    def ant_at(self, at: Pos) -> AntView | None:
        return next((ant for ant in self.ants if ant.at == at), None)

    def stair_at(self, at: Pos) -> StairView | None:
        return next((stair for stair in self.stairs if stair.at == at), None)

    def is_plain(self, at: Pos) -> bool:
        """Whether you would know of an ant there."""
        you = self.you
        feels = you.mode is Mode.SEARCHING and distance(at, you.at) <= you.search_range
        return feels or at in self.sight

    def is_empty(self, at: Pos) -> bool:
        """Whether you know that no ant is there."""
        return self.is_plain(at) and at not in self.felt and not self.ant_at(at)

    @property
    def hunted(self) -> bool:
        return self.you.noticed or self.last_known is not None

    @property
    def occupied(self) -> set[Pos]:
        """Where you know of an ant."""
        return {*self.felt, *(ant.at for ant in self.ants)}


def view_of(hive: Hive) -> View:
    floor, seen = hive.here, sight(hive)
    ants = tuple(_ant_view(ant) for ant in floor.ants if ant.at in seen)
    you, known = _you_view(hive), tuple(floor.known)
    return View(
        floor=floor.number,
        floors=len(hive.floors),
        floor_name=floor.name,
        difficulty=hive.difficulty,
        ticks=hive.ticks,
        you=you,
        ants=ants,
        felt=tuple(felt(hive)),
        stairs=tuple(_stair_view(hive, stair) for stair in floor.stairs if stair.at in seen),
        last_known=None if you.noticed else floor.last_known,
        map=known,
        sight=seen,
        danger=_danger(known, seen, ants),
        detections=hive.detections,
        tally=structs.replace(hive.tally),
        title=hive.title,
        goal=hive.goal,
        prompt=hive.prompt,
        fate=hive.fate,
    )


def _danger(
    known: tuple[str, ...], seen: frozenset[Pos], ants: tuple[AntView, ...]
) -> tuple[tuple[int, int, int], ...]:
    highest = watched_by(known, [ant.at for ant in ants])
    return tuple(sorted([(*grid, highest[grid]) for grid in seen.intersection(highest)]))


def _you_view(hive: Hive) -> YouView:
    you = hive.you
    return YouView(
        at=you.at,
        hp=you.hp,
        max_hp=you.max_hp,
        shield=you.shield,
        max_shield=you.max_shield,
        power=you.power,
        mode=you.mode,
        steps_left=you.steps_left,
        steps_run=you.steps_run,
        hurt=you.hurt,
        search_range=you.search_range,
        haste_turns=you.haste_turns,
        noticed=hive.here.last_known == you.at,
    )


def _ant_view(ant: Ant) -> AntView:
    return AntView(
        id=ant.id,
        at=ant.at,
        caste=ant.caste,
        attitude=ant.attitude,
        hp=ant.hp,
        max_hp=ant.max_hp,
        power=ant.power,
        suspicion=ant.suspicion,
        confused=ant.confused,
        patience=0 if ant.attitude is Attitude.UNINTERESTED else patience(ant) - ant.quiet,
    )


def _stair_view(hive: Hive, stair: Stair) -> StairView:
    far_floor, (x, y), span = hive.floor(stair.floor), stair.to, (-1, 0, 1)
    return StairView(
        at=stair.at,
        floor=stair.floor,
        to=stair.to,
        map=tuple("".join(tile(far_floor.rows, (x + dx, y + dy)) for dx in span) for dy in span),
        ants=tuple(_ant_view(ant) for ant in far_floor.ants if distance(ant.at, stair.to) <= 1),
    )
