"""Which ants you have met, so that each is news only once."""

from typing import NamedTuple

from msgspec import Struct

from ...map.grid import distance
from ..castes import Caste, Habit
from ..state import Attitude
from ..view import AntView, View

_PARTY_SPREAD = 2


class News(NamedTuple):
    """What one view showed."""

    strangers: list[AntView]  # seen for the first time
    new_castes: set[Caste]  # seen for the first time in the run
    roused: list[AntView]  # met before, and in a new attitude other than uninterested


class Sightings(Struct):
    """Saved with a run, so give a new field a default."""

    met: set[int] = set()
    castes: set[Caste] = set()
    attitudes: dict[int, Attitude] = {}  # as last seen, leaving out the uninterested

    def update(self, view: View) -> News:
        known = [ant for ant in view.ants if ant.id in self.met]
        strangers = [ant for ant in view.ants if ant.id not in self.met]
        new_castes = {ant.caste for ant in view.ants} - self.castes
        news = News(
            [
                ant
                for ant in strangers
                if ant.caste in new_castes or not any(_are_a_party(ant, one) for one in known)
            ],
            new_castes,
            [
                ant
                for ant in known
                if ant.attitude not in (self.attitudes.get(ant.id), Attitude.UNINTERESTED)
            ],
        )
        self.castes |= new_castes
        for ant in view.ants:
            self.met.add(ant.id)
            if ant.attitude is Attitude.UNINTERESTED:
                self.attitudes.pop(ant.id, None)
            else:
                self.attitudes[ant.id] = ant.attitude
        return news


def _are_a_party(one: AntView, other: AntView) -> bool:
    habits = {one.habit, other.habit}
    return habits <= {Habit.WANDER, Habit.PATROL} and distance(one.at, other.at) <= _PARTY_SPREAD
