from functools import cache

import pytest

from kusemono_tui.rules.contract import USUAL_DIFFICULTIES
from kusemono_tui.rules.kusemono import Assassin, HiveKind, Kusemono, Relic
from kusemono_tui.rules.kusemono.castes import BULKY
from kusemono_tui.rules.kusemono.hive import build_living_hive, tuning
from kusemono_tui.rules.kusemono.hive.layouts import STYLES, Layout
from kusemono_tui.rules.kusemono.hive.living_plan import choose_strongholds, plan_living_floor
from kusemono_tui.rules.kusemono.hive.pieces import ROOMS
from kusemono_tui.rules.kusemono.hive.thrones import THRONES
from kusemono_tui.rules.kusemono.hive.vaults import VAULTS
from kusemono_tui.rules.kusemono.living.caskets import rob, take
from kusemono_tui.rules.kusemono.senses import sight_number
from kusemono_tui.rules.kusemono.soundness import flaw_in
from kusemono_tui.rules.map.grid import COMPASS, neighbours
from kusemono_tui.rules.rng import Rng
from tests.heists import Heist

SOLID = "#|$!"
SIGNATURES = {"cavern": "%", "nursery": ",", "tunnels": ":", "gallery": "|", "barracks": "/"}
LAYOUT_OF = {name: layout for layout, style in STYLES.items() for name in style.names}


@cache
def living(seed):
    return build_living_hive(seed, USUAL_DIFFICULTIES[seed % 3], Assassin.DANCER)


@pytest.fixture
def floors(soak):
    hives = map(living, range(200 if soak else 9))
    return [(built, floor) for built in hives for floor in built.floors]


def grids(floor, symbols):
    return {(x, y) for y, row in enumerate(floor.rows) for x, at in enumerate(row) if at in symbols}


def flood(floor, starts, barred=SOLID):
    """Steps to each grid, by a search that shares nothing with the game's."""
    steps, edge = dict.fromkeys(starts, 0), list(starts)
    for at in edge:
        for x, y in neighbours(at):
            if (x, y) not in steps and floor.rows[y][x] not in barred:
                steps[x, y] = steps[at] + 1
                edge.append((x, y))
    return steps


def arrivals(built, floor):
    return sorted(grids(floor, "<")) or [built.you.at]


def vault_of(floor):
    """Its door, and all that lies within."""
    plain = grids(floor, ".")
    (door,) = {at for at in grids(floor, ";") if not plain.isdisjoint(neighbours(at))}
    (casket,) = grids(floor, "$")
    within, edge = {door, casket}, [casket]
    for at in edge:
        for x, y in neighbours(at):
            if (x, y) not in within and floor.rows[y][x] != "#":
                within.add((x, y))
                edge.append((x, y))
    return door, within


def detour(built, floor, spots):
    there, on = flood(floor, arrivals(built, floor)), flood(floor, grids(floor, ">"))
    direct = min(on[at] for at in arrivals(built, floor))
    return min(there[at] + on[at] for at in spots if at in there) - direct


def test_floors_are_sound_connected_and_safe_to_enter(floors):
    for built, floor in floors:
        assert flaw_in(built) is None
        rows, starts = floor.rows, arrivals(built, floor)
        assert set(rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows)) == {"#"}
        assert flood(floor, starts[:1]).keys() == floor.terrain.open
        assert {stair.at for stair in floor.stairs} == grids(floor, "<>")
        assert len(floor.stairs) == (2 if floor.number in (1, 6) else 4)
        for at in starts:
            assert not any(ant.at == at or sight_number(floor, ant, at) for ant in floor.ants)
            assert all(rows[y][x] in "#." for x, y in neighbours(at))


def test_the_bulky_can_reach_all_plain_floor_the_stairs_and_their_routes(floors):
    for built, floor in floors:
        roomy = flood(floor, arrivals(built, floor)[:1], SOLID + ":")
        assert roomy.keys() >= grids(floor, ".<>")
        for ant in floor.ants:
            if ant.caste in BULKY:
                own = roomy if ant.at in roomy else flood(floor, [ant.at], SOLID + ":")
                assert floor.rows[ant.at[1]][ant.at[0]] != ":"
                assert own.keys() >= set(ant.route)


def test_a_vault_is_a_dead_end_near_the_way_known_from_the_start_and_left_to_its_crew(floors):
    for built, floor in floors:
        if floor.number == 6:
            assert not grids(floor, "$") and set("".join(floor.known)) == {" "}
            continue
        door, within = vault_of(floor)
        assert within.isdisjoint(grids(floor, ".<>"))
        assert detour(built, floor, [door]) <= 2 * tuning.MOST_VAULT_DETOUR
        assert all(floor.known[y][x] == floor.rows[y][x] for x, y in within)
        (vault,) = [one for one in VAULTS if floor.inscription.startswith(one.name)]
        crew = [ant for ant in floor.ants if ant.at in within]
        assert len(crew) in [len(Heist(vault, one).site.watchers()) for one in vault.crews]
        assert all(ant.posted or (ant.route and within.issuperset(ant.route)) for ant in crew)


def test_from_outside_the_awl_reaches_no_post_or_beat_of_a_stronghold(floors):
    for built, floor in floors:
        inside = vault_of(floor)[1] if floor.number < 6 else grids(floor, ";")
        outside = floor.terrain.open - inside if floor.number < 6 else grids(floor, ".<>")
        manned = {at for ant in floor.ants if ant.at in inside for at in (ant.at, *ant.route)}
        manned |= {one.at for one in built.alarm.reserves if one.floor == floor.number}
        assert manned
        for x, y in manned:
            assert outside.isdisjoint((x + 2 * dx, y + 2 * dy) for dx, dy in COMPASS)


def test_floors_2_to_5_have_a_gland_that_is_known_and_watched(floors):
    for built, floor in floors:
        glands = grids(floor, "!")
        assert len(glands) == (2 <= floor.number <= 5)
        for x, y in glands:
            assert floor.known[y][x] == "!"
            assert detour(built, floor, neighbours((x, y))) > 2
            assert any(ant.posted and sight_number(floor, ant, (x, y)) for ant in floor.ants)


def test_each_kind_of_floor_has_its_own_ground_and_no_other_outside_its_vault(floors):
    for _, floor in floors:
        if floor.number < 6:
            signature, (_, within) = SIGNATURES[LAYOUT_OF[floor.name]], vault_of(floor)
            sown = grids(floor, SIGNATURES.values()) - within
            assert {floor.rows[y][x] for x, y in sown} == {signature}
            assert len(sown) >= 4


def test_the_last_floor_has_a_queen_and_reserves_for_her_room(floors):
    for built, floor in floors:
        assert sum(ant.caste == "queen" for ant in floor.ants) == (floor.number == 6)
        reserves = [one for one in built.alarm.reserves if one.floor == floor.number]
        assert bool(reserves) == (floor.number == 6)
        assert not any(floor.ant_at(one.at) for one in reserves)


def test_every_stronghold_is_chosen_and_none_twice_in_a_hive():
    choices = [choose_strongholds(Rng(seed)) for seed in range(100)]
    assert all(len(set(chosen)) == 6 for chosen in choices)
    assert {one for chosen in choices for one in chosen} == {*VAULTS, *THRONES}


@pytest.mark.soak
def test_every_stronghold_occurs(floors):
    names = {floor.inscription.partition(".")[0] for _, floor in floors}
    assert names == {one.name for one in (*VAULTS, *THRONES)}


@pytest.mark.soak
@pytest.mark.parametrize("layout", Layout)
def test_every_stronghold_can_be_built_into_every_kind_of_floor(layout):
    widest = max(ROOMS, key=lambda room: max(map(len, room.split())))
    for one in (*VAULTS, *THRONES):
        plan, site, _ = plan_living_floor(Rng(1), max(one.floors or [6]), layout, widest, one)
        assert sorted(filter(str.isalnum, site.marks.values())) == sorted(
            filter(str.isalnum, one.picture)
        )
        assert plan.ground.items() >= site.ground().items()


def test_every_relic_is_on_offer_somewhere():
    offered = set()
    for seed in range(9):
        built = Kusemono.decode(Kusemono(living(seed)).encode())._hive
        built.kit.relics = ()
        for floor in built.floors[:-1]:
            built.you.floor = floor.number
            rob(built, *grids(floor, "$"))
            offered.update(built.kit.offer)
            take(built, None, None)
    assert offered == set(Relic)


def test_a_seed_gives_the_same_floors_to_any_assassin_at_any_difficulty():
    easy = Kusemono.new(0, "easy", HiveKind.LIVING, Assassin.DANCER)
    assert easy.encode() == Kusemono(living(0)).encode()
    hard = build_living_hive(0, USUAL_DIFFICULTIES[2], Assassin.FOWLER)
    assert [floor.rows for floor in hard.floors] == [floor.rows for floor in living(0).floors]
    assert living(0).floors[0].rows != living(3).floors[0].rows
