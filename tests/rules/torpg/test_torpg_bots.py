"""Each rival of the expert differs from it in just the way that its name says."""

from kusemono_tui.bots.torpg import BOTS
from kusemono_tui.rules import Outcome
from kusemono_tui.rules.torpg import Activate, Ascend, Fire, Upgrade, Wear
from tests.dungeons import dungeon, powered, you


def commands_of(bot, game, most=200):
    player, kinds = BOTS[bot](0), set()
    while game.outcome is None and (most := most - 1):
        command = player.choose(game.view())
        game.apply(command)
        kinds.add(type(command))
    return kinds


def test_no_actives_does_all_that_the_expert_does_but_activate():
    def kinds(bot):
        worn = [powered("arc", force=60), "weapon blast=15 cost=1 reach=5"]
        settings = {"worn": worn, "modules": ["torso armour=20"], "bits": 40, "level": 5}
        return commands_of(bot, dungeon("@1" + "." * 12 + "rrr", **settings), 40)

    assert kinds("expert") >= {Activate, Upgrade, Wear}
    assert kinds("no-actives") >= {Fire, Upgrade, Wear}
    assert Activate not in kinds("no-actives")


def test_the_stair_dancer_wears_nothing_and_beats_what_the_brawler_dies_to():
    def level():
        return dungeon("@>", "<..BBB", level=3, worn=["arm armour=1"], B={"strength": 8})

    danced, brawled = level(), level()
    assert Ascend in commands_of("stair-dancer", danced)
    commands_of("brawler", brawled)
    assert (danced.view().kills, you(danced).worn, brawled.outcome) == (3, (), Outcome.DIED)


def test_but_it_does_not_beat_the_menace():
    game = dungeon("@>", ".....\n.<.M.\n.....", level=9, M={"strength": 24})
    assert Ascend in commands_of("stair-dancer", game, 600)
    assert game.outcome is Outcome.DIED
