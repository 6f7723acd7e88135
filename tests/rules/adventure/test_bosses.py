import pytest

from kusemono_tui.rules import adventure as do
from kusemono_tui.rules.adventure import Adventure, Way
from kusemono_tui.rules.adventure.tables.bestiary import BLAZEFANG
from kusemono_tui.rules.adventure.tables.bosses import LESSER_STYLES, STYLES
from kusemono_tui.rules.adventure.tables.effects import strength_of
from kusemono_tui.rules.adventure.tables.items import PUZZLES
from tests.quests import lost, meaning_to, play, quest, told

STURDY = {"level": 20, "constitution": 9999}
BOSSES = [{"monsters": ["ogre"], "boss": style} for style in LESSER_STYLES]
BOSSES.append({"monsters": [BLAZEFANG]})


def meeting(room, **settings):
    game = quest("A-B", rooms={"B": room}, **STURDY | settings)
    return game, play(game, do.Move(Way.E))


def bring_down_to(game, percent):
    boss = game._world.monsters[0]
    boss.health = boss.max_health * percent // 100
    return play(game, do.Target(boss.id), do.Cast("spark"))


@pytest.mark.parametrize("room", BOSSES, ids=STYLES)
def test_a_boss_has_an_entrance_three_phases_and_helpers_who_scatter(room):
    game, kinds = meeting(room)
    assert "entrance" in kinds
    assert ("phase" in bring_down_to(game, 55), len(game.view().monsters) > 1) == (True, True)
    assert ("phase" in bring_down_to(game, 24), game.view().monsters[0].phase) == (True, 2)
    game._world.monsters[0].health = 1
    play(game, do.Use("cleave"))
    assert game.view().monsters == ()
    assert game.outcome == "won" or any(item.legend for item in game.view().ground)


def test_a_new_phase_and_its_helpers_do_nothing_until_you_have_seen_them():
    game, _ = meeting(BOSSES[-1])
    meaning_to(game, "crush")
    health = game.view().you.health
    bring_down_to(game, 60)
    assert (game.view().you.health, len(game.view().monsters)) == (health, 3)


def test_the_last_phase_only_gets_worse():
    game, _ = meeting(BOSSES[0])
    bring_down_to(game, 20)
    before = strength_of(game.view().monsters[0].effects, "furious")
    play(game, *[do.Guard()] * 3)
    assert strength_of(game.view().monsters[0].effects, "furious") == before + 30


def test_a_boss_takes_less_from_a_spell():
    def harm(**boss):
        game = meaning_to(quest(monsters=["ogre"], **boss, **STURDY), "pause")
        game._world.rng.state = 1
        return max(lost(game, do.Cast("spark")).values())

    assert harm(boss="warlord") == harm() * 60 // 100


def test_a_boss_cannot_be_interrupted_twice_running():
    game = quest(monsters=["giant"], boss="warlord", **STURDY)
    assert lost(meaning_to(game, "crush"), do.Use("shield bash"))["You"] == 0
    game._world.you.ready_at = {}
    assert "can't be interrupted" in told(meaning_to(game, "crush"), do.Use("shield bash"))


def test_a_boss_recovers_a_little_while_you_step_out_and_wholly_while_you_sleep():
    def after(*commands):
        game, _ = meeting(BOSSES[-1])
        bring_down_to(game, 50)
        play(game, do.Move(Way.W))
        game._world.room.monsters = []
        play(game, *commands, do.Move(Way.E))
        boss, *helpers = game.view().monsters
        return 100 * boss.health // boss.max_health, boss.phase, len(helpers)

    percent, phase, helpers = after()
    assert (50 < percent < 70, phase, helpers) == (True, 1, 2)
    assert after(do.Teleport(), do.Rest(), do.Teleport()) == (100, 0, 0)


@pytest.mark.parametrize("sleeps", [False, True])
def test_a_puzzle_boss_keeps_its_wounds_when_you_die_until_you_sleep(sleeps):
    game = quest(pack=[{"kind": "puzzle piece", "base": "iron star", "count": 4}], level=9)
    play(game, do.Activate("Iron Star"))
    boss = game._world.monsters[0]
    boss.health, game._world.you.health = boss.max_health * 9 // 10, 1
    assert "keep those wounds" in told(meaning_to(game, "crush"), do.Wait())
    play(game, *[do.Rest()] * sleeps, do.Teleport(), do.Teleport(portal=True))
    assert (boss.health == boss.max_health) == sleeps


def test_each_puzzle_has_its_own_style_of_boss():
    styles = []
    for puzzle in PUZZLES:
        game = quest(pack=[{"kind": "puzzle piece", "base": puzzle, "count": 4}], **STURDY)
        play(game, do.Activate(puzzle))
        styles.append(game.view().monsters[0].style)
    assert len(set(styles)) == len(PUZZLES)


def test_a_fight_saved_in_format_1_goes_on_with_intents_and_phases():
    state = quest(monsters=["rat", "rat", BLAZEFANG], **STURDY)._world
    for monster in state.monsters:
        monster.intent, monster.number, monster.is_met = None, 0, False
    state.format = 1
    game = Adventure.decode(Adventure(state).encode())
    assert [(one.label, one.intent.ploy) for one in game.view().monsters[:2]] == [
        ("rat 1", "strike"),
        ("rat 2", "strike"),
    ]
    assert lost(game, *[do.Wait()] * 4)["You"] > 0
    assert b'"format":2' in game.encode()
