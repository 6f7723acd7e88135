"""A weak rival would prove nothing, so each must win a level that suits its style, in its style."""

from collections import Counter

import pytest

from kusemono_tui.bots.kusemono import BOTS
from kusemono_tui.rules import Outcome
from kusemono_tui.rules.kusemono import Kusemono, Potion, Quaff, Swap, Zap
from tests.scenes import ant, living, scene

HALLS = """
    ##########################
    #@.....#........#........#
    #..#...#...t....#..#.....#
    #......#.............#.Q.#
    #...w......#....#........#
    ##########################
"""
CORNER = "#" * 27 + ".Q"


def watch(name, game):
    """The kinds of command and event in a run that the bot must win."""
    bot, seen = BOTS[name](0), Counter()
    while game.outcome is None and seen["commands"] < 2000:
        command = bot.choose(view := game.view())
        seen.update(["commands", type(command), *(event.kind for event in game.apply(command))])
        seen["felt"] += len(view.felt)
    assert game.outcome is Outcome.WON
    return seen


def test_the_expert_searches_and_is_never_seen():
    game = scene(HALLS)
    seen = watch("expert", game)
    assert seen["felt"] > 0
    assert game.view().tally.times_seen == 0


def test_the_unsearching_bot_feels_nothing():
    assert watch("unsearching", scene(HALLS))["felt"] == 0


def test_the_reckless_bot_lets_itself_be_seen():
    game = scene("@.............tt............\n" + CORNER)
    watch("reckless", game)
    assert game.view().tally.times_seen > 0


def test_the_brawler_fights_face_to_face_and_heals():
    game = scene("@.A" + "." * 25 + "\n" + CORNER, hp=14, A=ant("sentry", "active"))
    seen = watch("brawler", game)
    assert seen["hit"] > 0
    assert seen[Quaff] > 0


def test_the_sprinter_outruns_what_sees_it():
    corridor = "@" + "." * 30 + ">\n" + "#" * 15 + "t\n"
    game = scene(corridor, "<" + "." * 9 + "#\n" + "#" * 9 + ".Q")
    watch("sprinter", game)
    assert game.view().ticks <= 4 * 14  # 41 grids


def test_the_bomber_blows_up_a_frail_queen():
    game = scene("#@..........w.Q#", Q=ant("queen", hp=18))
    assert watch("bomber", game)[Zap] > 0


def test_the_camper_makes_a_noise_and_stabs_what_comes():
    game = scene("""
        ##########################
        #@....#t.................#
        #####.#.################.#
        #####...###############Q.#
        ##########################
    """)
    seen = watch("camper", game)
    assert seen[Zap] > 0
    assert seen["stabbed"] == 2


@pytest.mark.parametrize(
    ("name", "device"), [("no-potions", Quaff), ("no-spellbook", Swap), ("no-rod", Zap)]
)
def test_a_bot_without_a_device_never_uses_it(name, device):
    game, bot = Kusemono.new(2), BOTS[name](0)
    while game.outcome is None:
        command = bot.choose(game.view())
        assert not isinstance(command, device)
        game.apply(command)
    assert game.view().tally.devices > 0


@pytest.mark.parametrize(
    ("name", "devices"),
    [
        ("no-devices", []),
        ("only-potions", [Quaff]),
        ("only-spellbook", [Swap]),
        ("only-rod", [Zap]),
    ],
)
@pytest.mark.parametrize("hive", ["classic", "living"])
def test_a_cornered_bot_turns_to_the_device_that_it_has_and_no_other(name, devices, hive):
    hunter = ant("trailer", "active")
    game = scene("@...AAA#w.\n########..", hive=hive, A=hunter)
    bot, used = BOTS[name](0), set()
    for _ in range(12):
        if game.outcome is None:
            game.apply(command := bot.choose(game.view()))
            used.add(type(command))
    assert [device for device in (Quaff, Swap, Zap) if device in used] == devices


@pytest.mark.parametrize(("name", "robbed"), [("expert", 1), ("empty-handed", 0)])
def test_only_the_empty_handed_bot_passes_a_casket_by(name, robbed):
    game = living("@.....>\n.......\n...$...", "<.......#\n#######.Q")
    watch(name, game)
    assert game.view().robbed == robbed


def test_the_expert_does_not_wait_on_a_stair_to_be_bitten_from_its_far_end():
    game = living("A@>", "<" + "." * 9 + "#\n" + "#" * 9 + ".Q", A=ant("sentry", "active"), hp=12)
    assert watch("expert", game)["hurt"] <= 2


def test_the_expert_drinks_speed_before_a_search_party_finds_it():
    game = living("@......\n....A..\n....A..", A=ant("soldier", "concerned"))
    assert BOTS["expert"](0).choose(game.view()) == Quaff(Potion.SPEED)


def test_the_expert_does_not_swap_to_the_queens_side_while_guards_may_be_hidden_there():
    court = """
        ....|......
        @...|..t%A.
        ....|......
        ....|.Q....
    """
    game, bot = living(court, A=ant("guard", on="%")), BOTS["expert"](0)
    for _ in range(3):
        game.apply(bot.choose(game.view()))
    assert game.view().tally.devices == 0
