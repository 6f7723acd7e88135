"""Halls, phases, and why resting elsewhere beats no boss."""

import pytest

from kusemono_tui.rules import Outcome
from kusemono_tui.rules.torpg import Fire, Pattern, Rest
from kusemono_tui.rules.torpg.combat import damage_range
from kusemono_tui.rules.torpg.danger import deadly_round
from kusemono_tui.rules.torpg.forms import FORMS, MENACE
from kusemono_tui.rules.torpg.turns import needs_rest
from tests.dungeons import WORDS, dungeon, monsters, play, you

PLATE = "torso armour=99999"
HALL = """\
#########.......
#########.......
.......@=...X...
#########.......
#########......."""


def hall(form=MENACE, **settings):
    """With you just inside it."""
    game = dungeon(HALL, **{"worn": [PLATE], "X": {"form": form, "strength": 5}} | settings)
    play(game, "ll")
    return game, monsters(game)[0]


def minions(game):
    return sorted(one.form for one in monsters(game) if one.summoned)


def beat_phase(game, boss):
    boss.integrity -= 1 + boss.max_integrity // len(boss.traits.phases)
    return play(game, ".")


@pytest.mark.parametrize("below", ["<M", "<M=."])
@pytest.mark.parametrize(("blows", "speed"), [(1, 0), (3, 0), (1, 25), (2, 200)])
def test_to_hit_the_menace_and_rest_upstairs_gets_nowhere(below, blows, speed):
    game = dungeon("@>", below, level=9, worn=[f"foot speed={speed}"], M={"strength": 24})
    play(game, "l>")
    menace = monsters(game)[0]
    for trip in range(30):
        for _ in range(blows):
            if not deadly_round(game.view(), WORDS["l"]):
                play(game, "l")
        play(game, "<")
        while needs_rest(you(game)):
            game.apply(Rest())
        play(game, "hl" * (trip % 4) + ">")  # so as to arrive at any moment of a turn
        assert 4 * menace.integrity > 3 * menace.max_integrity


def test_a_blow_on_your_return_finds_it_already_whole():
    game = dungeon("@>", "<M", worn=[PLATE, "foot speed=900"], level=9, M={"strength": 24})
    play(game, "l>")
    monsters(game)[0].integrity = 1
    assert play(game, "<>l")[-2:] == ["mended", "hit"]


def test_it_rebuilds_only_after_you_are_back_so_the_level_stays_frozen():
    game = dungeon("@>", "<M", worn=[PLATE], level=9)
    play(game, "l>l<" + "." * 30)
    menace = game._dungeon.levels[1].monsters[0]
    wounded = menace.integrity
    play(game, ">")
    assert menace.integrity == wounded < menace.max_integrity
    assert "mended" in play(game, ".")
    assert menace.integrity == menace.max_integrity


def test_a_boss_sleeps_until_you_are_in_its_hall_and_never_leaves_it():
    game = dungeon(HALL, worn=[PLATE], X={"form": "forge warden"})
    assert "phase" not in play(game, "l....")
    assert "phase" in play(game, "l")
    for key in "hhh" + "." * 30:
        play(game, key)
        assert monsters(game)[0].at[0] > 8


def test_the_menace_has_three_phases_each_with_its_own_attacks():
    game, boss = hall()
    seen = []
    for _ in FORMS[MENACE].phases:
        seen.append({s.pattern for _ in range(14) if play(game, ".") for s in game.view().strikes})
        if boss.phase < 2:
            assert "phase" in beat_phase(game, boss)
            monsters(game)[:] = [boss]
    assert seen == [set(phase.patterns) for phase in FORMS[MENACE].phases]


def test_while_you_are_out_it_mends_and_when_you_are_back_it_begins_again():
    game, boss = hall()
    beat_phase(game, boss)
    assert (boss.phase, minions(game)) == (1, ["lens sentry", "ward drone"])
    monsters(game)[:] = [boss]
    play(game, "h" * 6)
    assert (boss.phase, boss.integrity) == (0, boss.max_integrity)
    assert "phase" in play(game, "l" * 6)
    beat_phase(game, boss)
    assert minions(game) == ["lens sentry", "ward drone"]


def test_one_step_into_the_gate_costs_only_a_tenth():
    game, boss = hall()
    boss.integrity = boss.max_integrity // 5
    play(game, "hl.")
    assert (boss.phase, boss.integrity < boss.max_integrity // 3) == (2, True)


@pytest.mark.parametrize(("pattern", "keys"), [(Pattern.QUAKE, "hh"), (Pattern.ECLIPSE, "..")])
def test_the_last_phases_attacks_leave_two_actions_to_escape(pattern, keys):
    game = dungeon("...@M=", worn=["torso armour=-9"], level=40, M={"strength": 5})
    boss = monsters(game)[0]
    play(game, ".")
    boss.integrity = boss.max_integrity // 4
    while not any(strike.pattern is pattern for strike in game.view().strikes):
        play(game, ".")
    assert [kind for kind in play(game, keys) if kind in ("hurt", "missed")] == ["missed"]


def test_the_warden_takes_three_times_as_much_when_it_has_crashed():
    game, boss = hall("forge warden")
    while "marked" not in play(game, "."):
        pass
    plated = damage_range(game.view(), boss, 10)[1]
    play(game, "k")
    assert (plated, damage_range(game.view(), boss, 10)[1]) == (5, 15)


def test_a_huge_blow_is_blunted_as_its_preview_says():
    game, boss = hall(worn=[PLATE, "weapon blast=300 reach=9"])
    tenth, (least, most) = boss.max_integrity // 10, damage_range(game.view(), boss, 300)
    assert most == tenth + (300 - tenth) // 3
    game.apply(Fire(boss.at))
    assert least <= game.view().blows[0].amount <= most


def test_the_mother_is_sheltered_by_a_brood_that_is_worth_nothing():
    game, boss = hall("vat mother", worn=[PLATE, "weapon blast=99 reach=9"])
    while len(minions(game)) > 1:
        assert damage_range(game.view(), boss, 10)[1] == 5
        game.apply(Fire(monsters(game)[1].at))
    assert damage_range(game.view(), boss, 10)[1] == 10
    assert (game.view().kills, you(game).xp, you(game).bits, you(game).rage) == (2, 0, 0, 0)


def test_a_lesser_boss_takes_its_minions_with_it_and_leaves_two_modules():
    game, boss = hall("vat mother", worn=[PLATE, "weapon blast=99999 reach=9"])
    game.apply(Fire(boss.at))
    view = game.view()
    assert (game.outcome, monsters(game), view.bosses) == (None, [], ("vat mother",))
    assert [bool(module.active) for module in view.modules_at(boss.at)] == [True, False]


def test_the_menaces_death_wins_whatever_else_lives():
    game, boss = hall(worn=[PLATE, "weapon blast=99999 reach=9"])
    beat_phase(game, boss)
    game.apply(Fire(boss.at))
    assert game.outcome is Outcome.WON


def test_the_mother_does_not_slam_the_helpers_that_she_has_just_summoned():
    game = dungeon(".....\n.@Q..\n.....", worn=[PLATE], Q={"strength": 20})
    mother = monsters(game)[0]
    play(game, ".")
    monsters(game)[:] = [mother]
    assert "phase" in beat_phase(game, mother)
    play(game, ".")
    helpers = [one for one in monsters(game) if one.form in ("puffer", "mortar toad")]
    assert [one.integrity == one.max_integrity for one in helpers] == [True, True]
