"""Wearing from the floor, and upgrades."""

import pytest

from kusemono_tui.rules import Refused
from kusemono_tui.rules.torpg import PickUp, Upgrade, Wear, numbers
from kusemono_tui.rules.torpg.gear import sale_price, upgrade_price, upgraded, you_after
from kusemono_tui.rules.torpg.modules import DESIGNS, POWERED, made
from tests.dungeons import dungeon, play, powered, you

ARMS = ["arm armour=1 price=90", "arm armour=2 price=10"]


def armours(modules):
    return sorted(module.figures.armour for module in modules)


def test_one_turn_wears_from_the_floor_and_leaves_the_cheapest_there():
    game = dungeon("@1", modules=["arm armour=7"], worn=ARMS)
    play(game, "lw")
    view = game.view()
    assert (armours(view.you.worn), armours(view.modules_at((1, 0))), view.turn) == ([1, 7], [2], 2)


def test_you_can_name_the_one_that_it_replaces_but_only_in_its_slot():
    game = dungeon("@", worn=[*ARMS, "leg armour=3"], pack=["arm armour=7"])
    first, _, leg = you(game).worn
    with pytest.raises(Refused, match="to swap"):
        game.apply(Wear(you(game).pack[0].id, leg.id))
    game.apply(Wear(you(game).pack[0].id, first.id))
    assert (armours(you(game).worn), you(game).pack) == ([2, 3, 7], (first,))


def test_at_a_fabricator_it_buys_wears_and_sells_the_old_one():
    full = [f"{kind} price=100" for kind in "head arm arm glove glove torso back".split()]
    game = dungeon("@&", worn=full, bits=200)
    play(game, "l")
    new = next(one for one in game.view().stock if one.kind not in ("leg", "foot"))
    game.apply(Wear(new.id))
    old = game.view().stock[-1]
    assert (new in you(game).worn, old.price) == (True, 100)
    assert you(game).bits == 200 - new.price + sale_price(old)


def test_a_preview_gives_the_true_weight_and_speed():
    game = dungeon("@1", modules=["back weight=1300"], pack=["arm weight=45"])
    play(game, "l")
    view, before = game.view(), game.encode()
    assert you_after(view, Wear(view.you.pack[0].id)).figures.weight == view.figures.weight
    assert you_after(view, PickUp()).figures.speed == 0
    assert (game.encode(), game.view()) == (before, view)


def test_an_upgrade_raises_the_gains_and_the_force_and_leaves_the_drawbacks():
    module = powered("arc", force=40, drain=9, armour=20, power=-30, weight=50, price=100)
    game = dungeon("@", worn=[module], bits=100)
    game.apply(Upgrade(1))
    (better,) = you(game).worn
    assert better.effects == {"weight": 50, "armour": 24, "power": -30}
    assert (better.active.force, better.active.cost, better.name) == (48, 9, "head module +1")
    assert (you(game).bits, game.view().turn) == (30, 0)
    with pytest.raises(Refused, match="costs 87 bits, and you have 30"):
        game.apply(Upgrade(1))


def test_five_upgrades_double_a_module_so_a_deep_find_can_beat_it():
    rack = next(design for design in POWERED if design.name == "shell rack")
    new = old = made(rack, 1, 6)
    for _ in range(numbers.MOST_UPGRADES):
        old = upgraded(old)
    assert abs(old.active.force - 2 * new.active.force) <= 3
    assert made(rack, 1, 14).active.force > old.active.force


def test_upgrades_have_a_cap_and_need_peace():
    game = dungeon("@", worn=ARMS, bits=9999)
    for _ in range(numbers.MOST_UPGRADES):
        game.apply(Upgrade(1))
    with pytest.raises(Refused, match="no better"):
        game.apply(Upgrade(1))
    with pytest.raises(Refused, match="in sight"):
        dungeon("@.r", worn=ARMS, bits=9999).apply(Upgrade(1))


@pytest.mark.parametrize("mark", [1, 15])
def test_every_design_can_be_upgraded_and_never_at_a_profit(mark):
    for design in (*DESIGNS, *POWERED):
        module = made(design, 1, mark)
        assert upgrade_price(module) > sale_price(upgraded(module)) - sale_price(module) > 0
