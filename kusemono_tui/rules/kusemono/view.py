"""What the player knows. The screen, the bots and the agent all get this and nothing else."""

from msgspec import Struct, structs

from ..contract import Difficulty
from ..map.grid import Pos, distance, tile
from . import numbers
from .castes import Caste, Habit, habit_of
from .detection import patience
from .living import knacks
from .living.assassins import Assassin
from .living.ground import SEAL, for_steps
from .living.muster import muster_for
from .living.relics import Relic
from .senses import felt, sight
from .state import Ant, Attitude, Detection, Hive, HiveKind, Mode, Stair, Tally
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
    veil: int = 0  # turns for which no ant can see you
    has_danced: bool = False  # a stab has left this turn open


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
    dazed: int = 0  # how many turns its confusion lasts after the next
    told: int = 0  # how much it has raised the alarm
    posted: bool = False  # it keeps its post, whatever its caste

    @property
    def habit(self) -> Habit:
        return habit_of(self.caste, self.posted)


class StairView(Struct, frozen=True):
    """`map` is the 3x3 grids around `to`, on `floor`; its ants stand at positions on that floor."""

    at: Pos
    floor: int
    to: Pos
    map: tuple[str, ...]
    ants: tuple[AntView, ...]
    muster: int = 0  # how many ants that floor would gain if you climbed now


class SealView(Struct, frozen=True):
    at: Pos
    turns: int  # rounds of the ants for which it is still a wall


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
    hive: HiveKind = HiveKind.CLASSIC
    ground: tuple[str, ...] = ()  # `map` with the living hive's symbols; empty if it has none
    alarm: int = 0
    max_alarm: int = 0
    assassin: Assassin | None = None
    relics: tuple[Relic, ...] = ()
    offer: tuple[Relic, ...] = ()
    robbed: int = 0
    knot: Pos | None = None
    seals: tuple[SealView, ...] = ()
    sensed: tuple[AntView, ...] = ()  # the felt ants, if a relic tells you about them

    @property
    def tiles(self) -> tuple[str, ...]:
        """All that you know of the floor. `map` says only what can be walked on."""
        return self.ground or self.map

    @property
    def known_ants(self) -> tuple[AntView, ...]:
        """Those of which you know more than the place."""
        return self.ants + self.sensed

    def can_stab(self, ant: AntView) -> bool:
        is_stricken = ant.confused or ant.hp < ant.max_hp
        return knacks.can_stab(self.relics, ant.caste, ant.attitude, is_stricken)

    def known_ant_at(self, at: Pos) -> AntView | None:
        return next((ant for ant in self.known_ants if ant.at == at), None)

    def ant_at(self, at: Pos) -> AntView | None:
        return next((ant for ant in self.ants if ant.at == at), None)

    def stair_at(self, at: Pos) -> StairView | None:
        return next((stair for stair in self.stairs if stair.at == at), None)

    def is_plain(self, at: Pos) -> bool:
        """Whether you would know of an ant there."""
        you = self.you
        feels = knacks.feels(self.relics, you.mode) and distance(at, you.at) <= you.search_range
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
    you, kit, tiles, unseen = _you_view(hive), hive.kit, tuple(floor.known), tuple(felt(hive))
    known = for_steps(tiles)
    sensed = [ant for ant in floor.ants if ant.at in unseen] if knacks.senses_ants(hive) else ()
    return View(
        floor=floor.number,
        floors=len(hive.floors),
        floor_name=floor.name,
        difficulty=hive.difficulty,
        ticks=hive.ticks,
        you=you,
        ants=ants,
        felt=unseen,
        stairs=tuple(_stair_view(hive, stair) for stair in floor.stairs if stair.at in seen),
        last_known=None if you.noticed else floor.last_known,
        map=known,
        sight=seen,
        danger=_danger(tiles, seen, ants, kit.relics),
        detections=hive.detections,
        tally=structs.replace(hive.tally),
        title=hive.title,
        goal=hive.goal,
        prompt=hive.prompt,
        fate=hive.fate,
        hive=hive.kind,
        ground=() if known == tiles else tiles,
        alarm=hive.alarm.level,
        max_alarm=hive.alarm.ceiling,
        assassin=kit.assassin,
        relics=kit.relics,
        offer=kit.offer,
        robbed=kit.robbed,
        knot=kit.knot,
        seals=_seal_views(hive),
        sensed=tuple(map(_ant_view, sensed)),
    )


def _danger(
    tiles: tuple[str, ...],
    seen: frozenset[Pos],
    ants: tuple[AntView, ...],
    relics: tuple[Relic, ...],
) -> tuple[tuple[int, int, int], ...]:
    awake = [ant.at for ant in ants if not ant.dazed]
    highest = knacks.uncloaked(relics, tiles, watched_by(tiles, awake))
    return tuple(sorted([(*grid, highest[grid]) for grid in seen.intersection(highest)]))


def _seal_views(hive: Hive) -> tuple[SealView, ...]:
    """You made every seal, so you know how long each will last."""
    floor = hive.here
    return tuple(
        SealView(seal.at, -((hive.ticks - seal.until) // numbers.ACTION))
        for seal in hive.seals
        if seal.floor == floor.number and tile(floor.known, seal.at) == SEAL
    )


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
        veil=hive.kit.veil,
        has_danced=hive.kit.has_danced,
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
        dazed=ant.dazed,
        told=ant.told,
        posted=ant.posted,
    )


def _stair_view(hive: Hive, stair: Stair) -> StairView:
    far_floor, (x, y), span = hive.floor(stair.floor), stair.to, (-1, 0, 1)
    return StairView(
        at=stair.at,
        floor=stair.floor,
        to=stair.to,
        map=tuple(
            "".join(tile(far_floor.terrain.walls, (x + dx, y + dy)) for dx in span) for dy in span
        ),
        ants=tuple(_ant_view(ant) for ant in far_floor.ants if distance(ant.at, stair.to) <= 1),
        muster=muster_for(hive, far_floor),
    )
