"""Robbing a vault, choosing a relic, and what each assassin starts with."""

import pytest

from kusemono_tui.rules.kusemono import Caste, Kusemono
from kusemono_tui.rules.kusemono.aids.foresight import plans
from kusemono_tui.rules.kusemono.living import numbers
from kusemono_tui.rules.kusemono.living.assassins import CALLINGS
from kusemono_tui.rules.kusemono.living.relics import LORE
from kusemono_tui.rules.kusemono.state import Ant
from tests.scenes import hive, living, play, refusal, you

HOARD = ["chart", "silk", "stone", "gag", "dread", "cloak"]
FULL_HANDS = ["awl", "page", "flask", "greaves"]


def robbed(**settings):
    game = living("$@$", hoard=HOARD, **settings)
    play(game, "l")
    return game


def test_a_casket_offers_three_relics_and_choosing_takes_no_time():
    game = robbed()
    assert (list(game.view().offer), game.view().ticks) == (HOARD[:3], 4)
    play(game, "+silk")
    assert (game.view().relics, game.view().offer, game.view().ticks) == (("silk",), (), 4)
    play(game, "h")
    assert (list(game.view().offer), game.view().robbed) == (HOARD[3:], 2)


@pytest.mark.parametrize(("earlier", "third"), [(0, "stone"), (2, "dread"), (3, "stone")])
def test_only_the_third_casket_is_sure_to_offer_the_other_half_of_a_pair(earlier, third):
    game = living("@$", hoard=HOARD, relics=["sandals"])
    hive(game).kit.robbed = earlier
    play(game, "l")
    assert game.view().offer == ("chart", "silk", third)


def test_a_shut_casket_wards_its_paving_against_swaps_but_not_against_the_page():
    game = living("$@;;;\n#####\n;;;##", relics=["page"], hoard=HOARD)
    floor = hive(game).here
    floor.known, floor.ants = list(floor.rows), [Ant.hatch(1, Caste.SENTRY, 1, (0, 2))]
    assert refusal(game, "r0,2") == refusal(game, "r1,2")  # so it tells nothing of an unseen ant
    assert "wards" in refusal(game, "r0,2")
    play(game, "r2,0 h h")
    hive(game).you.shield = 1
    play(game, "r0,2")
    assert you(game).at == (0, 2)


@pytest.mark.parametrize(("relics", "then"), [([], ["chart"]), (FULL_HANDS, FULL_HANDS)])
def test_any_other_command_takes_the_first_if_there_is_room(relics, then):
    game = robbed(relics=relics)
    play(game, ".")
    assert (list(game.view().relics), game.view().offer) == (then, ())


def test_a_refused_command_and_a_save_keep_the_offer():
    game = robbed()
    refusal(game, "k")
    assert list(Kusemono.decode(game.encode()).view().offer) == HOARD[:3]


def test_robbing_again_at_once_loses_neither_choice():
    game = robbed()
    play(game, "h")
    assert (game.view().relics, len(game.view().offer)) == (("chart",), 3)


def test_with_full_hands_you_drop_one_or_leave_them_all():
    game = robbed(relics=FULL_HANDS)
    assert refusal(game, "+silk") == "You can carry only 4 relics. Name one to drop."
    assert refusal(game, "+silk-gag") == "You carry no Wax gag."
    assert refusal(game, "+milk-awl") == "The casket has no Moth's milk."
    play(game, "+silk-awl h +")
    assert game.view().relics == ("page", "flask", "greaves", "silk")
    assert refusal(game, "+") == "No relic is on offer. Rob a casket first."


def test_a_searchers_plan_to_rob_leaves_the_choice_open():
    game = living("@..$")
    for command in plans(game.view())[3, 0].commands:
        game.apply(command)
    assert (len(game.view().offer), you(game).mode) == (3, "searching")


def test_each_assassin_has_a_relic_and_a_weakness_of_its_own():
    relics, weaknesses = zip(*CALLINGS.values(), strict=True)
    assert len(set(relics)) == len(set(weaknesses)) == len(CALLINGS) >= 4
    for assassin, calling in CALLINGS.items():
        assert living("@", assassin=assassin).view().relics == (calling.relic,)


def test_the_dancer_is_frail():
    assert you(living("@", assassin="dancer")).max_hp == 40 * numbers.FRAIL_PERCENT // 100


@pytest.mark.parametrize(
    ("assassin", "key", "device"), [("listener", "z1,0", "rod"), ("conjurer", "qa", "potion bag")]
)
def test_one_who_lacks_a_device_is_offered_no_relic_for_it(assassin, key, device):
    game = living("@.", assassin=assassin)
    assert refusal(game, key) == f"The {assassin.title()} carries no {device}."
    assert device not in {LORE[relic].device for relic in hive(game).kit.hoard}


def test_the_fowler_is_infamous():
    game = living("@..t", assassin="fowler")
    play(game, ".")
    assert game.view().alarm == numbers.INFAMY > 1
