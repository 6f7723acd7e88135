from collections import Counter
from itertools import pairwise

import pytest

from kusemono_tui.rules import Outcome, Refused
from kusemono_tui.rules import adventure as do
from kusemono_tui.rules.adventure import Way
from kusemono_tui.rules.adventure.amounts import exact, rounded_up
from kusemono_tui.rules.adventure.fights.intents import choose
from kusemono_tui.rules.adventure.fights.monsters import act
from kusemono_tui.rules.adventure.fights.threats import chance_to_hit
from kusemono_tui.rules.adventure.fights.wounds import wound
from kusemono_tui.rules.adventure.state import Turn
from kusemono_tui.rules.adventure.tables.abilities import Ability
from kusemono_tui.rules.adventure.tables.bestiary import BLAZEFANG, SPECIES
from kusemono_tui.rules.adventure.tables.effects import Timed
from kusemono_tui.rules.adventure.tables.spells import SPELLS
from tests.quests import play, quest, thing, told

TOUGH = {"level": 30, "constitution": 9999}
DOOMED = {"monsters": ["dread giant"] * 4, "health": 1}


def test_a_blow_of_9_3_to_9_8_health_shows_as_10_and_10_and_leaves_1():
    world = quest(monsters=["rat"])._world
    (rat,) = world.room.monsters
    rat.health = 98
    before = exact(rat.health)
    wound(Turn(world), rat, 93, world.you)
    assert [before, exact(93), exact(rat.health)] == ["9.8", "9.3", "0.5"]
    assert rounded_up(f"{before} {exact(93)} {exact(rat.health)} 4.0.") == "10 10 1 4."


def test_monsters_pick_among_you_and_the_mercenaries_evenly():
    world = quest(monsters=["rat"], mercenaries=["fighter", "rogue", "ranger"], **TOUGH)._world
    picks = Counter()
    for _ in range(2000):
        turn = Turn(world)
        choose(turn, world.room.monsters[0])
        act(turn, world.room.monsters[0])
        picks[turn.events[0].text.split()[3].rstrip(".")] += 1
        for member in world.party:
            member.fill_up()
    assert (len(picks), all(440 < count < 560 for count in picks.values())) == (4, True)


@pytest.mark.parametrize(("bonus", "firsts"), [(-99, 0), (99, 12)])
def test_initiative_sets_who_acts_first(bonus, firsts):
    game = quest(
        "A-B",
        rooms={"B": {"monsters": ["rat"]}},
        worn=[{"kind": "ring", "initiative": bonus}],
        **TOUGH,
    )
    count = 0
    for _ in range(12):
        count += "You act first" in told(game, do.Move(Way.E))
        play(game, do.Move(Way.W))
        game._world.room.monsters = []
    assert count == firsts


def test_attacks_grow_with_level_and_go_to_the_chosen_target_and_then_the_next():
    assert [quest(level=n).view().sheets[0].attacks for n in (1, 6, 12, 30)] == [1, 2, 3, 6]
    game = quest(monsters=["rat", "bat", "beetle"], strength=99, **TOUGH)
    words = told(game, do.Attack(game.view().monsters[2].id))
    assert words.index("beetle dies") < words.index("rat dies")


def test_a_bow_goes_by_dexterity_and_keeps_clear_of_barbs():
    for weapon, stat, is_pricked in (("bow", "dexterity", False), ("sword", "strength", True)):
        weak, game = (
            quest(monsters=["barbed giant"], worn=[f"weapon: {weapon}"], **{stat: n}, **TOUGH)
            for n in (10, 30)
        )
        assert game.view().sheets[0].damage == weak.view().sheets[0].damage + 100
        assert ("prick" in told(game, do.Attack())) == is_pricked


def test_a_healing_potion_takes_no_turn_even_when_you_are_stunned():
    game = quest(monsters=["rat"], health=5)
    game._world.you.effects = (Timed("stunned", 1),)
    assert (play(game, do.Heal()), game.view().minutes) == (["healed"], 0)
    assert "lose the turn" in told(game, do.Attack())
    assert "lose the turn" not in told(game, do.Attack())


def test_nobody_is_stunned_twice_running():
    game = quest(
        monsters=["ogre"] * 8, level=1, constitution=1, worn=[{"kind": "ring", "health": 999_999}]
    )
    lost = ["lose the turn" in told(game, do.Wait()) for _ in range(40)]
    assert (any(lost), any(a and b for a, b in pairwise(lost))) == (True, False)


def test_fleeing_gives_a_free_attack_and_may_meet_a_refilled_room():
    game, refills = quest("A-B", monsters=["giant"], **TOUGH), 0
    for _ in range(60):
        words = told(game, do.Move(Way.E))
        assert "run away! The giant" in words
        refills += bool(game.view().monsters)
        game._world.room.monsters = []
        play(game, do.Move(Way.W))
        game._world.you.fill_up()
        game._world.you.effects = ()
    assert 10 < refills < 35


def test_you_cannot_teleport_rest_or_unlock_in_a_fight():
    game = quest("A+B", monsters=["rat"], chest="shut")
    for command in (do.Teleport(), do.Rest(), do.Open(), do.Move(Way.E), do.Ascend()):
        with pytest.raises(Refused, match="middle of a fight"):
            game.apply(command)


def test_armour_wears_and_is_worth_less():
    game = quest(monsters=["caustic ogre"], **TOUGH)
    before = game.view().sheets[0].armour
    play(game, *[do.Wait()] * 20)
    assert game.view().sheets[0].armour < before


def test_an_effect_runs_out_and_poison_never_kills_after_the_fight():
    game = quest(health=3)
    game._world.you.effects = (Timed("poisoned", 5, 20),)
    assert play(game, *[do.Wait()] * 5).count("expired") == 1
    assert (game.view().you.health, game.view().you.effects) == (1, ())


def test_a_mercenary_fights_drinks_levels_and_dies():
    game = quest(
        monsters=["rat"] * 8, mercenaries=["fighter"], worn=[{"kind": "ring", "health": 9999}]
    )
    bran = game._world.party[1]
    bran.health, bran.xp = 10, bran.next_level_xp - 1
    bran.effects = (Timed("stone-skinned", 99, 9999),)
    game._world.order = (0, bran.id, *game._world.order[2:])
    words = told(game, *[do.Wait()] * 4)
    assert [part in words for part in ("Bran drinks", "Bran hits", "Bran reaches level 2")] == [
        True
    ] * 3
    game = quest(
        monsters=["giant"], mercenaries=["rogue"], worn=[{"kind": "ring", "health": 999_999}]
    )
    assert "Bran falls dead" in told(game, *[do.Wait()] * 12)


def test_a_regular_death_has_a_penalty_and_a_hardcore_one_is_the_end():
    game = quest(gold=400, **DOOMED)
    play(game, do.Wait())
    view = game.view()
    assert (game.outcome, view.area, view.gold, view.tally.deaths) == (None, "town", 300, 1)
    assert (view.you.health, view.score < 0) == (view.sheets[0].max_health, True)
    game = quest(hardcore=True, **DOOMED)
    play(game, do.Wait())
    assert (game.outcome, game.score().fate) == (
        Outcome.DIED,
        "Killed by a dread giant on level 1.",
    )


def test_killing_blazefang_wins():
    game = quest(monsters=[BLAZEFANG], worn=[{"kind": "weapon", "damage": 99_999}], **TOUGH)
    play(game, do.Attack())
    assert game.outcome is Outcome.WON


def test_a_power_level_costs_more_does_more_and_needs_your_level():
    def cast(power, level=30):
        game = quest(monsters=["giant"], class_="wizard", level=level, constitution=999)
        play(game, do.Cast("force darts", power))
        view = game.view()
        return view.sheets[0].max_mana - view.you.mana, view.monsters[0].max_health - view.monsters[
            0
        ].health

    assert (cast(1)[0], cast(5)[0], cast(5)[1] > cast(1)[1]) == (40, 80, True)
    with pytest.raises(Refused, match="level 4"):
        cast(2, level=3)


def test_a_scroll_needs_no_mana_or_level_and_is_not_wasted_on_nothing():
    game = quest("A-B", pack=["scroll: falling stars"], rooms={"B": {"monsters": ["rat"] * 3}})
    read = do.Read(thing(game.view().pack, "scroll").id)
    with pytest.raises(Refused, match="nothing here to fight"):
        game.apply(read)
    assert (play(game, do.Move(Way.E), read).count("killed"), game.view().pack) == (3, ())


@pytest.mark.parametrize("ability", Ability)
def test_no_round_does_more_than_the_view_warns_of(ability):
    kinds = [name for name, one in SPECIES.items() if ability in one.abilities]
    for kind in kinds[:: -(-len(kinds) // 4)]:
        game = quest(monsters=[kind], **TOUGH)
        for _ in range(30):
            game._world.you.health = game._world.you.sheet.max_health
            if not (before := game.view()).monsters:
                break
            play(game, do.Attack())
            assert before.you.health - game.view().you.health <= before.worst_round, kind


def test_a_leader_betters_the_aim_of_the_others_alone():
    leader = next(name for name, one in SPECIES.items() if Ability.LEADER in one.abilities)
    both = first, second = quest(monsters=[leader] * 2).view().monsters
    armour = first.species.attack
    alone = chance_to_hit(second, armour, ())
    assert chance_to_hit(second, armour, both) > alone == chance_to_hit(second, armour, [second])


def test_a_stun_lasts_a_minute_and_haste_gives_one_attack_at_any_power():
    assert SPELLS["earthshout"].minutes(3) == 1
    assert [dict(Timed("hasted", 5, one).gives)["attacks"] for one in (10, 16)] == [10, 10]


def test_a_kill_tells_of_stolen_gold_then_of_loot_and_only_then_of_levels():
    world = quest(monsters=["dread giant"], gold=0)._world
    (giant,) = world.room.monsters
    giant.gold = 1200
    wound(turn := Turn(world), giant, giant.health, world.you)
    assert [event.kind for event in turn.events][:4] == ["killed", "got", "looted", "levelled"]
    assert (turn.events[1].text, world.gold > 1200) == ("You take back 1,200 gold.", True)
