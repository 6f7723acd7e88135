"""Each kind of floor's own ground, sown where people will walk."""

from collections.abc import Callable, Iterable

from ...map.grid import COMPASS, Pos, distance, neighbours, orthogonals, square
from ...map.rings import Bits
from ..living.ground import AMBER, CRAWLWAY, FUNGUS, HUSKS, MEMBRANE
from . import tuning
from .layouts import Layout
from .plan import Plan
from .rock import INTERIOR, WIDTH
from .ways import Ways

_SIDES = COMPASS[::2]


class Field:
    """A planned floor, less its set pieces and the grids by its stairs and doors."""

    def __init__(self, plan: Plan, ways: Ways, doors: list[Pos]) -> None:
        self.rock, self.rng, self.ways, self._plan = plan.rock, plan.rock.rng, ways, plan
        kept = (square(at, tuning.CLEARANCE) for at in (*plan.arrivals, *plan.downs, *doors))
        self._free = INTERIOR.difference(plan.rock.drawn, *kept)

    def is_bare(self, at: Pos) -> bool:
        return at in self.rock.open and at in self._free and at not in self._plan.ground

    def is_rock(self, at: Pos) -> bool:
        return at not in self.rock.open and at in self._free and at not in self._plan.ground

    def lay(self, symbol: str, grids: Iterable[Pos]) -> None:
        self._plan.ground |= dict.fromkeys(grids, symbol)

    def along_the_way(self, fits: Callable[[Pos], bool] = lambda at: True) -> list[Pos]:
        trodden = [at for at in self.ways.trodden if self.is_bare(at) and fits(at)]
        return _spaced(self.rng.shuffled(trodden), [])

    def elsewhere(self, count: int, taken: list[Pos]) -> list[Pos]:
        grids = sorted(filter(self.is_bare, self.rock.open))
        return _spaced([self.rng.choice(grids) for _ in range(8 * count)], taken)[:count]

    def spread(self, symbol: str, root: Pos, sizes: tuple[int, int]) -> None:
        """A patch in one piece, which creeps along walls sooner than into the open."""
        edge = [root]
        for _ in range(self.rng.between(*sizes)):
            if not (edge := list(filter(self.is_bare, edge))):
                return
            at = min(self.rng.choice(edge), self.rng.choice(edge), key=self.rock.room_at)
            self.lay(symbol, [at])
            edge += orthogonals(at)


def _spaced(grids: list[Pos], taken: list[Pos]) -> list[Pos]:
    chosen: list[Pos] = []
    for at in grids:
        if all(distance(at, other) >= tuning.SPACING for other in (*taken, *chosen)):
            chosen.append(at)
    return chosen


def _line(start: Pos, way: Pos, length: int) -> list[Pos]:
    """Leaving out the start."""
    return [(start[0] + n * way[0], start[1] + n * way[1]) for n in range(1, length + 1)]


def _fungus(field: Field) -> None:
    """Thickets in the open stretches: cover to run between, which also hides what is coming."""
    roots = field.along_the_way(lambda at: field.rock.room_at(at) >= 6)
    for root in roots + field.elsewhere(tuning.STRAY_THICKETS, roots):
        field.spread(FUNGUS, root, tuning.THICKET_GRIDS)


def _husks(field: Field) -> None:
    """Drifts across the way: search over them, or find another way to run."""
    roots = field.along_the_way(lambda at: field.rock.room_at(at) >= 5)
    for root in roots + field.elsewhere(tuning.STRAY_DRIFTS, roots):
        field.spread(HUSKS, root, tuning.DRIFT_GRIDS)


def _crawlways(field: Field) -> None:
    """Only through rock, so the bulky lose no way that they had."""
    trodden = field.rng.shuffled(filter(field.is_bare, sorted(field.ways.beside)))
    others = field.rng.shuffled(filter(field.is_bare, sorted(field.rock.open - field.ways.beside)))
    mouths: list[Pos] = []
    for find, count, starts in (
        (_short_cut, tuning.SHORT_CUTS, trodden + others),
        (_bolt_hole, tuning.BOLT_HOLES, trodden),
    ):
        enough = len(mouths) + count
        for start in starts:
            if len(mouths) == enough:
                break
            if any(distance(start, mouth) <= tuning.SPACING // 2 for mouth in mouths):
                continue
            if crawl := next(filter(None, (find(field, start, way) for way in _SIDES)), None):
                field.rock.dig(crawl)
                field.lay(CRAWLWAY, crawl)
                mouths.append(crawl[len(crawl) // 2])


def _short_cut(field: Field, start: Pos, way: Pos) -> list[Pos]:
    crawl: list[Pos] = []
    for at in _line(start, way, tuning.LONGEST_CRAWL + 1):
        if len(crawl) > 1 and field.is_bare(at):
            is_near = field.ways.are_within(len(crawl) + tuning.LEAST_SAVING, start, at)
            return [] if is_near else crawl
        flanks = ((at[0] + way[1], at[1] + way[0]), (at[0] - way[1], at[1] - way[0]))
        if not field.is_rock(at) or not field.rock.open.isdisjoint(flanks):
            break
        crawl.append(at)
    return []


def _bolt_hole(field: Field, start: Pos, way: Pos) -> list[Pos]:
    """Two grids in and one aside, where nothing outside can see or bite you."""
    mouth, bend = _line(start, way, 2)
    if not field.is_rock(mouth) or field.rock.room_at(mouth) > 3:
        return []
    for side in (1, -1):
        den = (bend[0] + side * way[1], bend[1] + side * way[0])
        if all(field.is_rock(at) and not field.rock.room_at(at) for at in (bend, den)):
            return [mouth, bend, den]
    return []


def _amber(field: Field) -> None:
    """Panes from pillar to pillar across the way, and near them pillars that are no cover."""
    rock = field.rock
    pillars = [
        at for at in sorted(INTERIOR - rock.open) if field.is_rock(at) and rock.room_at(at) >= 7
    ]
    spans = {
        gap: gaps
        for pillar in pillars
        for way in ((0, 1), (1, 0))
        for *gaps, end in [_line(pillar, way, 3)]
        if end in pillars and all(map(field.is_bare, gaps))
        for gap in gaps
    }
    panes = field.along_the_way(spans.__contains__)
    panes += _spaced(field.rng.shuffled(sorted(spans)), panes)
    for gap in panes:
        rock.fill(spans[gap])
        if len(Bits(WIDTH, rock.open).reachable(min(rock.open))) < len(rock.open):
            rock.dig(spans[gap])
            continue
        field.lay(AMBER, spans[gap])
        for pillar in pillars:
            apart = min(distance(pillar, at) for at in spans[gap])
            if apart == 1 or (apart <= 3 and field.rng.percent(tuning.AMBER_PILLAR_PERCENT)):
                field.lay(AMBER, [pillar, *(at for at in orthogonals(pillar) if at in pillars)])


def _membranes(field: Field) -> None:
    """In the doorways by the way and in some others, and now and then across a corridor."""
    rock = field.rock

    def is_narrow(at: Pos) -> bool:
        sides = [side in rock.open for side in orthogonals(at)]
        return sides in ([True, False, True, False], [False, True, False, True])

    narrows = [at for at in sorted(rock.open) if field.is_bare(at) and is_narrow(at)]
    doors = [
        at
        for at in narrows
        if rock.room_at(at) >= 5
        and (at in field.ways.beside or field.rng.percent(tuning.MEMBRANE_PERCENT))
    ]
    corridors = field.along_the_way(lambda at: at in narrows and rock.room_at(at) == 2)
    for at in doors + corridors[::2]:
        if all(field.is_bare(near) for near in neighbours(at) if near in rock.open):
            field.lay(MEMBRANE, [at])


SOWERS = {
    Layout.CAVERN: _fungus,
    Layout.NURSERY: _husks,
    Layout.TUNNELS: _crawlways,
    Layout.GALLERY: _amber,
    Layout.BARRACKS: _membranes,
}
