"""Each vault and throne room is a fair puzzle. `tests/heists.py` does the searching."""

import pytest

from kusemono_tui.rules.kusemono import Wait, numbers
from kusemono_tui.rules.kusemono.castes import BY_SYMBOL
from kusemono_tui.rules.kusemono.hive.stamp import rows_of
from kusemono_tui.rules.kusemono.hive.strongholds import Stronghold
from kusemono_tui.rules.kusemono.hive.thrones import THRONES
from kusemono_tui.rules.kusemono.hive.tuning import THRONE_ALARMS
from kusemono_tui.rules.kusemono.hive.vaults import VAULTS
from kusemono_tui.rules.kusemono.living.ground import is_warded
from kusemono_tui.rules.kusemono.living.numbers import ALARM_CEILING, DIFFICULTY
from kusemono_tui.rules.kusemono.senses import ANT_SIGHT, diagram
from kusemono_tui.rules.kusemono.terrain import HiveTerrain
from kusemono_tui.rules.kusemono.turns import apply
from kusemono_tui.rules.rng import Rng
from tests.heists import MIRRORINGS, Heist

FIRST_FLOORS = {"w": 1, "s": 1, "t": 1, "c": 2, "b": 2, "l": 3, "r": 3, "p": 4, "d": 5}
NAMED = {vault.name.removeprefix("The "): vault for vault in VAULTS}
GUARDS = sorted({setting.guards for setting in DIFFICULTY.values()}, reverse=True)


def manned(strongholds, sample):
    """Each with each crew. All but a seeded sample are left to the soak."""
    cases = [(one, crew) for one in strongholds for crew in one.crews]
    chosen = Rng(15).shuffled(cases)[:sample]
    return [
        pytest.param(
            one,
            crew,
            id=f"{one.name} {one.crews.index(crew) + 1}",
            marks=() if (one, crew) in chosen else pytest.mark.soak,
        )
        for one, crew in cases
    ]


def check_can_be_done(heist, known_ways):
    """A way that did for another mirroring or alarm is tried first, since a search is slow."""
    if not any(heist.is_solved_by(heist.mirrored(way)) for way in known_ways):
        way = heist.solve()
        assert way and heist.is_solved_by(way)
        known_ways.insert(0, heist.mirrored(way))


def grids_walked(heist, turns):
    """Where each ant goes while you stand in the doorway."""
    hive = heist.hive
    hive.you.at = heist.doors()[0]
    walked = {ant: {ant.at} for ant in hive.here.ants}
    for _ in range(2 * turns):
        apply(hive, Wait())
        for ant in hive.here.ants:
            walked[ant].add(ant.at)
    return walked


@pytest.mark.parametrize(("vault", "crew"), manned(VAULTS, 4))
def test_a_vault_can_be_robbed_unseen_and_left_but_not_by_walking_straight_in(vault, crew):
    known_ways = []
    for mirroring in MIRRORINGS:
        heist = Heist(vault, crew, mirroring)
        check_can_be_done(heist, known_ways)
        assert heist.walk_straight_in() is None


@pytest.mark.parametrize(("throne", "crew"), manned(THRONES, 1))
def test_a_queen_can_be_stabbed_unseen_at_any_alarm_but_not_by_walking_straight_in(
    throne, crew, soak
):
    known_ways = []
    levels = [*reversed(THRONE_ALARMS), 0] if soak else [ALARM_CEILING, 0]
    normal = DIFFICULTY["normal"].guards
    for guards in GUARDS if soak else [normal]:
        for mirroring in MIRRORINGS if soak else MIRRORINGS[-1:]:
            for alarm in levels:
                heist = Heist(throne, crew, mirroring, guards, alarm)
                check_can_be_done(heist, known_ways)
                # With easy's few guards, an answer may leave a shortest way open.
                if guards >= normal or not alarm:
                    assert heist.walk_straight_in() is None, (guards, mirroring, alarm)


@pytest.mark.parametrize("name", ["Manger", "Witness Box", "Warren", "Gasworks"])
def test_a_vault_about_luring_needs_a_lure(name):
    for crew in NAMED[name].crews:
        assert Heist(NAMED[name], crew).slip_in() is None


@pytest.mark.parametrize(
    ("name", "ground", "instead"),
    [("Mushroom Beds", "%", "."), ("Hedge Maze", "%", "."), ("Mousehole", ":", "#")],
)
def test_a_vault_about_its_ground_has_no_quiet_way_without_it(name, ground, instead):
    vault = NAMED[name]
    bare = vault._replace(picture=vault.picture.replace(ground, instead))
    for crew in vault.crews:
        assert Heist(vault, crew).slip_in()
        assert Heist(bare, crew).slip_in() is None


def test_the_search_tells_a_vault_that_is_too_easy_and_one_that_is_too_hard():
    picture = """
    ##########
    #..#######
    #.#....A$#
    #+########
    """
    corridor = Stronghold("", "", picture, ())
    assert Heist(corridor, "").walk_straight_in()
    assert Heist(corridor, "A=t").solve() is None


def test_no_guard_of_a_vault_sees_its_door_or_anything_outside():
    for vault in VAULTS:
        for crew in vault.crews:
            heist = Heist(vault, crew)
            rows, margin = heist.hive.here.rows, "." * ANT_SIGHT
            open_rows = [margin + "." * len(rows[0]) + margin] * ANT_SIGHT
            field = HiveTerrain((*open_rows, *(margin + row + margin for row in rows), *open_rows))
            (door,) = heist.site.doors
            for x, y in set().union(*grids_walked(heist, turns=32).values()):
                for far_x, far_y in field.sight((x + ANT_SIGHT, y + ANT_SIGHT), ANT_SIGHT):
                    at = (far_x - ANT_SIGHT, far_y - ANT_SIGHT)
                    is_inside = at in heist.site.marks and at != door
                    assert is_inside or not diagram((x, y), at), (vault.name, crew)


def test_the_ward_against_swaps_covers_every_post_and_beat_of_a_vault():
    for vault in VAULTS:
        for crew in vault.crews:
            heist = Heist(vault, crew)
            rows = heist.hive.here.rows
            for watcher in heist.site.watchers():
                assert all(is_warded(rows, at) for at in watcher.beat), (vault.name, crew)


def test_no_guard_blocks_a_soldiers_beat():
    for vault in VAULTS:
        for crew in vault.crews:
            for ant, grids in grids_walked(Heist(vault, crew), turns=32).items():
                assert grids >= set(ant.route), (vault.name, crew)


def test_the_vaults_are_many_compact_and_bring_in_no_caste_early():
    assert len({vault.name for vault in VAULTS}) == len(VAULTS) >= 20
    for vault in VAULTS:
        rows = rows_of(vault.picture)
        assert len(rows) <= 9 and len(rows[0]) <= 17
        posts = [Heist(vault, crew).site.watchers() for crew in vault.crews]
        assert len({frozenset(watcher.beat for watcher in crew) for crew in posts}) >= 2
        symbols = {order[-1] for crew in vault.crews for order in crew.split()}
        assert all(FIRST_FLOORS[one] <= min(vault.floors) for one in symbols & BY_SYMBOL.keys())
    for number in range(1, numbers.FLOORS):
        assert sum(number in vault.floors for vault in VAULTS) >= number + 3


def test_each_answer_to_the_alarm_changes_a_throne_room_and_leaves_it_whole():
    assert len({throne.name for throne in THRONES}) == len(THRONES) >= 8
    levels = [0, *THRONE_ALARMS]
    assert max(levels) <= ALARM_CEILING
    for throne in THRONES:
        assert len(throne.answers) == len(THRONE_ALARMS)
        floors = [Heist(throne, throne.crews[0], alarm=level).hive.here for level in levels]
        assert len({(floor.rows, len(floor.ants)) for floor in floors}) == len(levels)
        for floor in floors:
            terrain = floor.terrain.for_the_bulky
            assert set(terrain.around(floor.ants[0].at, 99)) == terrain.open, throne.name


def test_left_alone_the_court_keeps_its_posts():
    for throne in THRONES:
        for crew in throne.crews:
            heist = Heist(throne, crew, alarm=ALARM_CEILING)
            assert len(heist.site.watchers()) >= max(GUARDS)
            for ant, grids in grids_walked(heist, turns=2).items():
                assert ant.route or grids == {ant.post}, (throne.name, crew)
