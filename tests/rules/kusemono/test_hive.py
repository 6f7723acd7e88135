import pytest

from kusemono_tui.rules.kusemono import Kusemono
from kusemono_tui.rules.kusemono.hive import build_hive
from kusemono_tui.rules.kusemono.senses import sight_number
from tests.scenes import hive, play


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
def test_hives_are_whole_connected_and_safe_to_enter(batch, soak):
    for seed in range(batch, 1000 if soak else 100, 4):
        built = build_hive(seed)
        assert len(built.floors) == 6
        for floor in built.floors:
            check_floor(built, floor)
        assert [f.number for f in built.floors for a in f.ants if a.caste == "queen"] == [6]
        assert sum(a.caste == "guard" for a in built.floors[-1].ants) >= 4
        assert {"worker", "soldier", "sentry"} <= {a.caste for f in built.floors for a in f.ants}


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
