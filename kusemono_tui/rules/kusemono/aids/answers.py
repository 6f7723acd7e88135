"""How the ants of an imagined hive would answer the turn that you have just ended in it."""

from typing import NamedTuple

from msgspec.structs import replace

from ...map.grid import Pos
from ..behaviour.hunting import actions_of, attack_on
from ..castes import Caste
from ..detection import after_seeing, glance, look
from ..senses import sight_on_you
from ..state import CALM, Ant, Attitude, Hive
from ..view import AntView, View
from .imagining import as_known


class Answer(NamedTuple):
    """How one ant would answer your turn."""

    at: Pos
    seen: AntView | None  # None if it is only felt, and so taken to be uninterested
    number: int
    attitude: Attitude  # once it has looked
    suspicion: int
    hears: bool  # a shout later in the round would set it hunting
    may_find_you: bool  # it is lost, and the glance after its step could make it active
    sure: bool  # nothing that you can't foresee comes before its look
    confused: int  # how many of its turns it would lose, and its looks with them

    @property
    def starts_to_hunt(self) -> bool:
        was_calm = self.seen is None or self.seen.attitude in CALM
        return was_calm and self.attitude is Attitude.LOST

    @property
    def threat(self) -> tuple[bool, bool, int, bool]:
        """For comparing answers: the least is the best for you."""
        finds_you = self.attitude is Attitude.ACTIVE and self.number > 0
        return finds_you, self.may_find_you, self.number, self.starts_to_hunt


def answers_in(hive: Hive, view: View, ants_act: bool) -> tuple[Answer, ...]:
    """The ants take their looks, which changes the hive."""
    floor, known = hive.here, {ant.id: ant for ant in view.known_ants}
    answers, sure = [], True
    for ant in floor.ants:
        number = 0 if ant.confused else sight_on_you(hive, floor, ant)
        if not ant.confused:
            (look if ants_act else glance)(hive, floor, ant)
        acts = ants_act and not ant.confused
        may_find_you = acts and ant.attitude is Attitude.LOST and _may_step_into_view(hive, ant)
        answers.append(
            Answer(
                ant.at,
                known.get(ant.id),
                number,
                ant.attitude,
                ant.suspicion,
                hears=False,
                may_find_you=may_find_you,
                sure=sure and ant.id in known,
                confused=ant.confused + ant.dazed,
            )
        )
        # Such an ant may shout, or open a wall, before the next one looks.
        digs = acts and ant.caste is Caste.DIGGER and ant.attitude not in CALM
        sure = sure and not (may_find_you or digs)
    return tuple(
        answer._replace(hears=ant.attitude is not answer.attitude)
        for answer, ant in zip(answers, floor.ants, strict=True)
    )


def _may_step_into_view(hive: Hive, ant: Ant) -> bool:
    floor = hive.here
    stepped = (replace(ant, at=way) for way in floor.terrain.exits[ant.at])
    return any(
        after_seeing(ant.attitude, ant.suspicion, number)[0] is Attitude.ACTIVE
        for number in (sight_on_you(hive, floor, one) for one in stepped)
        if number
    )


def most_damage(hive: Hive, answers: tuple[Answer, ...]) -> int:
    """The most that could be dealt: which way an ant steps depends on those around it."""
    terrain, you, damage = hive.here.terrain, hive.you.at, 0
    for ant, answer in zip(hive.here.ants, answers, strict=True):
        # A shout that you can't foresee would make a calm ant lost, and so sharper.
        sharper = after_seeing(Attitude.LOST, ant.suspicion, answer.number)[0] is Attitude.ACTIVE
        is_active = ant.attitude is Attitude.ACTIVE or (answer.seen and not answer.sure and sharper)
        stands = [ant.at, *(terrain.exits[ant.at] if actions_of(ant) > 1 else ())]
        if is_active and not ant.confused:
            attacks = (attack_on(you, ant.caste, at, terrain.open.__contains__) for at in stands)
            if any(attacks):
                damage += ant.power
    return damage


def climbers(view: View, end: Pos) -> tuple[AntView, ...]:
    """The ants that could climb into you, if your turn ended on a stair."""
    stair = view.stair_at(end)
    if stair is None:
        return ()
    return tuple(
        ant
        for ant in stair.ants
        if ant.at == stair.to or (ant.attitude is Attitude.ACTIVE and actions_of(as_known(ant)) > 1)
    )
