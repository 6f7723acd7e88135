"""Speed, energy, protection and levels, and what each figure of a module does to them."""

import pytest

from kusemono_tui.rules import Refused
from kusemono_tui.rules.torpg import Drop
from kusemono_tui.rules.torpg.combat import hurt
from kusemono_tui.rules.torpg.modules import Figures
from kusemono_tui.rules.torpg.state import Turn
from tests.dungeons import dungeon, monsters, play, you

BLASTER = "weapon blast=10 cost=5 reach=4"
FLAT = "back power=-100"


@pytest.mark.parametrize(("bonus", "moves"), [(100, 200), (0, 100), (-50, 50)])
def test_speed_sets_the_moves_in_a_hundred_turns(bonus, moves):
    game, made = dungeon("@.", worn=[f"leg speed={bonus}"]), 0
    while game.view().turn < 100:
        play(game, "lh"[made % 2])
        made += 1
    assert (made, game.view().turn) == (moves, 100)


@pytest.mark.parametrize(("weight", "speed"), [(650, 100), (975, 50), (1299, 1), (1300, 0)])
def test_past_capacity_speed_falls_to_nothing_at_double(weight, speed):
    assert dungeon("@", pack=[f"arm weight={weight}"]).view().figures.speed == speed


def test_too_heavy_to_move_you_can_still_wait_and_drop():
    game = dungeon("@.", worn=["torso weight=2000"])
    with pytest.raises(Refused, match="Drop something"):
        play(game, "l")
    play(game, ".")
    game.apply(Drop(you(game).worn[0].id))
    play(game, "l")
    assert (you(game).at, game.view().turn) == ((1, 0), 2)


def test_with_no_energy_the_shield_stays_empty_and_the_blaster_silent():
    game = dungeon("@...s", worn=[BLASTER, FLAT], energy=0, charge=0)
    play(game, "..")
    assert you(game).charge == 0
    with pytest.raises(Refused, match="too little energy"):
        play(game, "f")


def test_the_shield_recharges_at_one_energy_a_point():
    game = dungeon("@", worn=[FLAT], energy=7, charge=0)
    play(game, "." * 20)
    assert (you(game).charge, you(game).energy) == (7, 0)


def test_with_no_energy_modules_add_no_speed_or_sight():
    lit, dark = (
        dungeon("@", worn=["head sight=2 speed=30", FLAT], energy=energy).view().figures
        for energy in (1, 0)
    )
    assert [(lit.speed, lit.sight), (dark.speed, dark.sight)] == [(130, 7), (100, 5)]


@pytest.mark.parametrize(
    ("figures", "charge", "most"),
    [("armour=12", 0, 12), ("shield=0", 99, 17), ("shield=1", 99, 34), ("shield=1", 5, 5)],
)
def test_what_armour_and_a_shield_stop(figures, charge, most):
    state, stopped = dungeon("@", worn=[f"torso {figures}"])._dungeon, set()
    for _ in range(600):
        state.you.integrity, state.you.charge = 1000, charge
        hurt(Turn(state), 100, "test", "hits")
        stopped.add(state.you.integrity - 900)
    assert stopped == set(range(most + 1))


def test_levels_come_at_doubling_totals_and_raise_integrity_energy_and_damage():
    views = [dungeon("@", level=level).view() for level in range(1, 5)]
    assert [view.you.next_level_xp for view in views] == [20, 40, 80, 160]
    gains = [(v.you.max_integrity, v.figures.energy, v.figures.damage) for v in views]
    assert all(a < b for a, b in zip(gains[0], gains[1], strict=True))
    game = dungeon("@r", worn=["glove damage=999"], r={"strength": 12})
    assert play(game, "l").count("levelled") == 1  # however strong it was
    assert (you(game).xp, you(game).level) == (20, 2)


def trial(figure, value):
    """All that a walk, a rest, a volley and a fight come to."""
    module = {"weight": 700, "blast": 10, "cost": 5, "reach": 3} | {figure: value}
    words = " ".join(f"{name}={number}" for name, number in module.items())
    game = dungeon("@" + "." * 11 + "s", worn=[f"weapon {words}"], level=9, s={"strength": 12})
    monsters(game)[0].integrity = monsters(game)[0].max_integrity = 300
    monsters(game)[0].damage = 30
    state = game._dungeon.you
    state.integrity, state.charge, state.energy = 200, 0, 100
    record = []
    for key in "lh" * 20 + "l" * 7 + ".f" * 9 + "l" * 9:
        try:
            play(game, key)
        except (Refused, IndexError):
            record.append("refused")
        view = game.view()
        seen = [monster.integrity for monster in view.monsters]
        record.append((view.turn, view.you.integrity, view.you.charge, view.you.energy, seen))
    return record


@pytest.mark.parametrize("figure", Figures.__struct_fields__)
def test_every_figure_of_a_module_changes_an_outcome(figure):
    usual = {"weight": 700, "blast": 10, "cost": 5, "reach": 3}.get(figure, 0)
    assert trial(figure, usual) != trial(figure, usual + 60)
