"""A hive that holds only what you know, on which the real rules can be tried."""

from ...map.grid import Pos
from ...rng import Rng
from .. import numbers
from ..castes import Caste
from ..detection import patience
from ..state import Alarm, Ant, Floor, Hive, Kit, You
from ..view import AntView, View

_FELT_IDS = 10**9  # a felt ant's place in the order of turns is unknown


def imagined(view: View) -> Hive:
    """Unknown grids count as open, which errs on the safe side."""
    known = sorted(view.known_ants, key=lambda ant: ant.id)
    felt = (at for at in view.felt if not view.known_ant_at(at))
    ants = [*map(as_known, known), *(_as_felt(id, at) for id, at in enumerate(felt, _FELT_IDS))]
    floor, you = Floor(1, "", view.tiles, list(view.tiles), ants=ants), view.you
    floor.last_known = you.at if you.noticed else view.last_known
    return Hive(
        [floor],
        You(
            1,
            you.at,
            hp=you.hp,
            max_hp=you.max_hp,
            shield=you.shield,
            max_shield=you.max_shield,
            power=you.power,
            mode=you.mode,
            search_range=you.search_range,
            haste_turns=you.haste_turns,
            steps_run=you.steps_run,
            hurt=you.hurt,
        ),
        Rng(0),
        ticks=view.ticks,
        kit=Kit(
            view.assassin,
            view.relics,
            view.offer,
            veil=you.veil,
            has_danced=you.has_danced,
            knot=view.knot,
        ),
        alarm=Alarm(view.alarm, view.max_alarm),
    )


def as_known(seen: AntView) -> Ant:
    ant = Ant.hatch(seen.id, seen.caste, 1, seen.at)
    ant.hp, ant.max_hp, ant.confused = seen.hp, seen.max_hp, seen.confused
    ant.attitude, ant.suspicion = seen.attitude, seen.suspicion
    ant.dazed, ant.told, ant.posted = seen.dazed, seen.told, seen.posted
    ant.quiet = patience(ant) - seen.patience
    return ant


def _as_felt(id: int, at: Pos) -> Ant:
    """An uninterested worker, but one that you can't count on a burst to kill."""
    ant = Ant.hatch(id, Caste.WORKER, 1, at)
    ant.hp = ant.max_hp = numbers.BALL_DAMAGE + 1
    return ant
