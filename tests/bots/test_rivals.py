"""A weak rival would prove nothing, so each must win a level that suits its style, in its style."""

from collections import Counter

import pytest

from kusemono_tui.bots.kusemono import BOTS
from kusemono_tui.rules import Outcome
from kusemono_tui.rules.kusemono import Kusemono, Quaff, Swap, Zap
from tests.scenes import ant, scene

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
