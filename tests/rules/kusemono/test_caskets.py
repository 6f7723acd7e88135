"""Robbing a vault, choosing a relic, and what each assassin starts with."""

import pytest

from kusemono_tui.rules.kusemono import Kusemono
from kusemono_tui.rules.kusemono.aids.foresight import plans
from kusemono_tui.rules.kusemono.living import numbers
from kusemono_tui.rules.kusemono.living.assassins import CALLINGS
from kusemono_tui.rules.kusemono.living.relics import LORE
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


def test_a_casket_offers_the_other_half_of_a_pair():
    assert robbed(relics=["sandals"]).view().offer == ("chart", "silk", "dread")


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
