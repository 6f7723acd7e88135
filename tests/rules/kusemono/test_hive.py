import pytest

from kusemono_tui.rules.contract import USUAL_DIFFICULTIES
from kusemono_tui.rules.kusemono import Caste, Kusemono
from kusemono_tui.rules.kusemono.hive import build_hive
from kusemono_tui.rules.kusemono.hive.layouts import STYLES, Layout
from kusemono_tui.rules.kusemono.hive.pieces import ROOMS, THRONE_ROOMS
from kusemono_tui.rules.kusemono.hive.plan import plan_floor
from kusemono_tui.rules.kusemono.senses import sight_number
from kusemono_tui.rules.map.grid import with_tile
from kusemono_tui.rules.rng import Rng
from tests.scenes import hive, play

LAYOUT_OF = {name: layout for layout, style in STYLES.items() for name in style.names}


def reachable(rows, start):
    """A flood of its own, so that a fault in the game's paths can't hide a fault in its floors."""
    found, edge = {start}, [start]
    for x, y in edge:
        for near in [(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]:
            if near not in found and rows[near[1]][near[0]] != "#":
                found.add(near)
                edge.append(near)
    return found


def check_floor(built, floor):
    rows = floor.rows
    assert len(rows) <= 21
    assert {len(row) for row in rows} == {78}
    assert set(rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows)) == {"#"}
    assert reachable(rows, floor.stairs[0].at) == floor.terrain.open
    assert 550 <= len(floor.terrain.open) <= 800
    assert floor.name
    drawn = "".join(rows)
    assert drawn.count("<") == (0 if floor.number == 1 else 2)
    assert drawn.count(">") == (0 if floor.number == 6 else 2)
    for stair in floor.stairs:
        assert built.floor(stair.floor).stair_at(stair.to).to == stair.at
    places = [a.at for a in floor.ants]
    assert len(set(places)) == len(places)
    assert floor.terrain.open.issuperset(places)
    arrivals = [s.at for s in floor.stairs if s.floor < floor.number] or [built.you.at]
    assert not any(sight_number(floor, a, at) or a.at == at for a in floor.ants for at in arrivals)


@pytest.mark.parametrize("batch", range(4))
def test_hives_are_whole_connected_varied_and_safe_to_enter(batch, soak):
    seeds = range(batch, 1000 if soak else 100, 4)
    first_floors, orders = {}, set()
    for seed in seeds:
        built = build_hive(seed, USUAL_DIFFICULTIES[seed % 3])
        assert len(built.floors) == 6
        for floor in built.floors:
            check_floor(built, floor)
            for a in floor.ants:
                first_floors[a.caste] = min(floor.number, first_floors.get(a.caste, 9))
        assert [f.number for f in built.floors for a in f.ants if a.caste == "queen"] == [6]
        assert sum(a.caste == "guard" for a in built.floors[-1].ants) >= 4
        assert {a.caste for floor in built.floors for a in floor.ants} == set(Caste)
        order = tuple(LAYOUT_OF[floor.name] for floor in built.floors[:-1])
        assert set(order) == set(Layout)
        orders.add(order)
    assert len(orders) > 15
    assert first_floors == {
        **dict.fromkeys(["worker", "soldier", "sentry"], 1),
        **dict.fromkeys(["crier", "bloater"], 2),
        **dict.fromkeys(["lurker", "trailer"], 3),
        "spitter": 4,
        "digger": 5,
        "guard": 6,
        "queen": 6,
    }


@pytest.mark.parametrize("seed", range(3))
def test_no_one_grid_bars_the_way_on(seed):
    built = build_hive(seed)
    for floor in built.floors:
        start = next((s.at for s in floor.stairs if s.floor < floor.number), built.you.at)
        goals = [s.at for s in floor.stairs if s.floor > floor.number]
        goals = goals or [a.at for a in floor.ants if a.caste == "queen"]
        steps, at = floor.terrain.steps_to(goals[0]), start
        while (at := steps.ways(at)[0]) != goals[0]:
            rows = list(floor.rows)
            rows[at[1]] = with_tile(rows[at[1]], at[0], "#")
            assert not reachable(rows, start).isdisjoint(goals)


@pytest.mark.parametrize("piece", ROOMS + THRONE_ROOMS, ids=lambda piece: "")
def test_every_set_piece_can_be_built_in(piece):
    number = 6 if piece in THRONE_ROOMS else 3
    plan = plan_floor(Rng(1), number, Layout.TUNNELS, piece)
    assert sorted(plan.marks.values()) == sorted("".join(piece.split()))
    assert {at for at, mark in plan.marks.items() if mark != "#"} <= reachable(
        plan.rows(number), plan.arrivals[0]
    )


def test_difficulty_changes_the_ants_and_you_but_not_the_walls():
    easy, normal, hard = (build_hive(5, difficulty) for difficulty in USUAL_DIFFICULTIES)
    assert [f.rows for f in easy.floors] == [f.rows for f in hard.floors]
    few, some, many = (sum(len(floor.ants) for floor in h.floors) for h in (easy, normal, hard))
    assert few < some < many
    assert easy.you.max_hp > normal.you.max_hp


def test_one_seed_gives_one_hive_however_you_play():
    idle, busy = Kusemono.new(7), Kusemono.new(7)
    assert idle.encode() == busy.encode()
    play(busy, ". " * 40)
    assert [f.rows for f in hive(idle).floors] == [f.rows for f in hive(busy).floors]


def test_every_bit_of_the_seed_counts():
    seeds = [0, 1, 2**32, 2**63, 2**64 - 1]
    assert len({build_hive(seed).floors[0].rows for seed in seeds}) == len(seeds)


@pytest.mark.parametrize("seed", [-1, 2**64])
def test_a_seed_out_of_range_is_an_error(seed):
    with pytest.raises(ValueError, match="from 0 to"):
        Kusemono.new(seed)
