"""Monsters show their next deed, and each big one has an answer that isn't a plain attack."""

from collections import Counter
from itertools import pairwise

import pytest

from kusemono_tui.rules import Difficulty
from kusemono_tui.rules import adventure as do
from kusemono_tui.rules.adventure import Ability, Way
from kusemono_tui.rules.adventure.aids.mopping_up import next_command, risk_in
from kusemono_tui.rules.adventure.creation import build_world
from kusemono_tui.rules.adventure.danger import deadly_round, new_danger
from kusemono_tui.rules.adventure.packs import a_pack
from kusemono_tui.rules.adventure.tables.bestiary import SPECIES
from kusemono_tui.rules.adventure.tables.effects import Timed
from kusemono_tui.rules.adventure.tables.ploys import PLOYS
from tests.quests import lost, meaning_to, play, quest, thing, told

STURDY = {"level": 5, "constitution": 9999}
BIG = [ploy for ploy, rule in PLOYS.items() if rule.is_big]


def facing(monsters, *deeds, **settings):
    return meaning_to(quest("A-B", monsters=monsters, **STURDY | settings), *deeds)


@pytest.mark.parametrize("ploy", BIG)
def test_a_big_deed_is_always_announced_a_round_ahead(ploy):
    kind = next(k for k, one in SPECIES.items() if PLOYS[ploy].abilities[0] in one.abilities)
    game, intents = quest("A-B", monsters=[kind] * 3, **STURDY), []
    for _ in range(12):
        intents.append({monster.id: monster.intent for monster in game.view().monsters})
        play(game, do.Wait())
    pairs = [(was.get(id), now[id]) for was, now in pairwise(intents) for id in now]
    warnings = [before and before.then for before, now in pairs if now.ploy is ploy]
    assert set(warnings) == {ploy}


def test_those_who_act_before_you_begin_no_big_deed_unseen():
    for luck in range(20):
        game = quest("A-B", rooms={"B": {"monsters": ["mimic"] * 3}}, **STURDY)
        game._world.rng.state = luck
        play(game, do.Move(Way.E))
        assert not any(PLOYS[one.intent.ploy].is_big for one in game.view().monsters)


def test_a_monster_strikes_whom_it_said():
    game = quest(monsters=["rat"], mercenaries=["fighter", "rogue"], **STURDY)
    game._world.monsters[0].health = game._world.monsters[0].max_health = 10**7
    for _ in range(20):
        view = game.view()
        (victim,) = (who.label for who in view.party if who.id == view.monsters[0].intent.at)
        play(game, do.Wait())
        assert [beat.whom for beat in game.view().round if beat.who == "rat"] == [victim]


@pytest.mark.parametrize(
    ("deed", "percent"), [("crush", 20), ("rampage", 20), ("blast", 25), ("quake", 75)]
)
def test_a_guard_takes_a_known_share_of_a_big_deed(deed, percent):
    whole, guarded = (lost(facing(["ogre"], deed), one)["You"] for one in (do.Wait(), do.Guard()))
    assert guarded == whole * percent // 100 > 0


def test_your_guard_shelters_a_mercenary_from_a_big_deed_and_works_when_you_are_stunned():
    def harm(command):
        game = facing(["rat"], "rampage", mercenaries=["fighter"])
        game._world.you.effects = game._world.party[1].effects = (Timed("stunned", 1),)
        return lost(game, command)["Bran"]

    assert harm(do.Guard()) == harm(do.Attack()) // 5 > 0


@pytest.mark.parametrize("answer", [do.Guard(), do.Use("shield bash")])
def test_an_answered_crush_leaves_it_reeling_and_open_to_half_as_much_again(answer):
    game, fresh = facing(["ogre"], "crush"), facing(["ogre"], "strike")
    play(game, answer)
    game._world.rng.state = fresh._world.rng.state
    assert lost(game, do.Cast("spark"))["ogre"] == lost(fresh, do.Cast("spark"))["ogre"] * 3 // 2


@pytest.mark.parametrize(
    ("deed", "is_stopped"),
    [("then crush", True), ("doom", True), ("summon", True), ("rampage", False), ("breath", False)],
)
def test_an_interrupt_stops_some_deeds_and_not_others(deed, is_stopped):
    assert ("interrupted" in play(facing(["giant"], deed), do.Use("shield bash"))) == is_stopped


@pytest.mark.parametrize(("spell", "is_choked"), [("rime", True), ("spark", False)])
def test_the_right_element_chokes_a_breath(spell, is_choked):
    game = facing(["dragon"], "breath", spells=["rime"])
    assert (lost(game, do.Cast(spell))["You"] == 0) == is_choked


def test_a_doom_falls_after_three_rounds_unless_it_is_cleansed():
    def harm(cleanse):
        game = facing(["mummy"], "doom", pack=["potion: cleansing"])
        assert lost(game, do.Guard())["You"] == 0
        game._world.monsters[0].effects = (Timed("asleep", 9),)
        first = do.Quaff(game.view().pack[0].id) if cleanse else do.Wait()
        return [lost(game, command)["You"] > 0 for command in (first, do.Wait(), do.Wait())]

    assert (harm(False), harm(True)) == ([False, False, True], [False] * 3)


def test_fleeing_a_quake_drops_the_roof_on_the_monsters():
    game = facing(["giant", "ogre"], "then quake", "strike")
    giant, ogre = game.view().monsters
    harm = lost(game, do.Move(Way.E))
    assert (harm["giant"], harm["ogre"]) == (giant.health // 2, ogre.health // 2)


def test_nobody_quakes_where_you_cannot_flee():
    game = quest(monsters=["golem"] * 4, **STURDY)
    assert "roof" not in told(game, *[do.Wait()] * 15)


def test_a_shield_bearer_covers_against_all_but_a_blow_at_everyone():
    def harm(deed, spell):
        game = facing(["giant", "ogre"], deed, "pause", spells=["thunderclap"])
        return lost(game, do.Target(game.view().monsters[1].id), do.Cast(spell))["ogre"]

    assert harm("cover", "spark") == harm("pause", "spark") // 4
    assert harm("cover", "thunderclap") == harm("pause", "thunderclap")


def test_a_parry_turns_and_answers_a_weapon_but_not_a_spell():
    cut, parried = (lost(facing(["ogre"], one), do.Use("cleave")) for one in ("pause", "parry"))
    assert (parried["ogre"], parried["You"] > 0) == (cut["ogre"] // 4, True)
    assert lost(facing(["ogre"], "parry"), do.Cast("spark"))["You"] == 0


def test_a_healer_undoes_your_work_on_the_brute():
    game = facing(["giant", "rat mender"], "pause", "mend")
    game._world.monsters[0].health //= 2
    assert lost(game, do.Wait())["giant"] < 0


def test_packs_are_mixed_and_have_every_role():
    world = build_world(1, Difficulty.NORMAL)
    packs = [a_pack(world, world.rng, 1 + n % 30) for n in range(300)]
    roles = Counter(a for pack in packs for monster in pack for a in monster.species.abilities)
    assert sum(len({monster.kind for monster in pack}) > 1 for pack in packs) > 285
    assert min(roles[a] for a in (Ability.HEAL, Ability.SUMMON, Ability.SHIELD, Ability.CRUSH)) > 25


def test_like_monsters_are_numbered_and_keep_their_numbers():
    game = quest(monsters=["rat", "bat", "rat"], strength=99, **STURDY)
    assert [one.label for one in game.view().monsters] == ["rat 1", "bat", "rat 2"]
    assert "Rat 1 dies" in told(game, do.Use("shield bash"))
    assert [one.label for one in game.view().monsters] == ["bat", "rat 2"]


def test_monsters_are_sized_to_the_party_once():
    alone = quest(monsters=["giant"]).view().monsters[0]
    game = quest("A-B", monsters=["giant"], mercenaries=["fighter"] * 2, **STURDY)
    play(game, do.Move(Way.E), do.Wait())
    game._world.room.monsters = []
    play(game, do.Move(Way.W))
    assert game.view().monsters[0].max_health == alone.max_health * 180 // 100


def test_each_potion_in_a_fight_heals_less_until_it_is_won():
    potions = {"kind": "potion", "base": "healing", "count": 99}
    game = quest(monsters=["rat"], strength=99, pack=[potions], **STURDY)
    most = game.view().sheets[0].max_health
    gains = []
    for _ in range(60):
        game._world.you.health = 10
        gains.append(-lost(game, do.Heal())["You"])
    assert (game.view().minutes, gains[1], sum(gains) < 1.2 * most) == (0, gains[0] * 7 // 10, True)
    assert not thing(game.view().you.effects, "sated").is_curable
    play(game, do.Use("cleave"))
    assert -lost(game, do.Heal())["You"] == gains[0]


def test_potions_sate_just_as_much_in_the_next_room():
    game = facing(["rat"], "strike", health=100)
    play(game, do.Move(Way.E))
    game._world.room.monsters = []
    first, second = (-lost(game, do.Heal())["You"] for _ in range(2))
    assert second == first * 7 // 10


def test_a_mercenary_who_faces_death_drinks_and_guards_first():
    game = facing(["beetle"], "crush", mercenaries=["rogue"])
    world = game._world
    bran, beetle = world.party[1], world.monsters[0]
    bran.health, beetle.damage = 100, bran.sheet.max_health // 2
    beetle.intent = do.Intent(do.Ploy.CRUSH, bran.id)
    assert "Bran guards" in (words := told(game, do.Wait()))
    assert ("Bran drinks" in words, bran.health > 0) == (True, True)


def test_a_wind_up_that_is_stopped_in_the_same_round_is_not_told():
    for luck in range(20):
        game = quest("A-B", rooms={"B": {"monsters": ["ogre"]}}, mercenaries=["rogue"], **STURDY)
        game._world.rng.state = luck
        kinds = play(game, do.Instruct(game.view().party[1].id, do.Order.HINDER), do.Move(Way.E))
        assert ("omen" in kinds) == bool(game.view().monsters[0].intent.then)


def test_slow_halves_what_someone_with_one_attack_does():
    def harm(*effects):
        game = facing(["giant"], "pause", strength=30)
        game._world.you.effects = effects
        return lost(game, do.Use("cleave"))["giant"]

    assert harm(Timed("slowed", 3)) == pytest.approx(harm() / 2, abs=1)


def test_a_round_is_also_a_table():
    game = facing(["rat", "barbed ogre"], "pause", "crush", strength=30)
    ogre = game.view().monsters[1]
    harm = lost(game, do.Use("cleave"))
    cleave, crush = game.view().round
    assert (cleave.who, cleave.deed, cleave.whom) == ("You", "cleave", "all")
    assert ("slain" in cleave.notes, cleave.notes[-1].startswith("barbs")) == (True, True)
    assert (crush.who, crush.whom, crush.amount) == (
        ogre.kind,
        "You",
        harm["You"] - ogre.damage // 3,
    )


def test_only_what_is_aimed_at_you_is_warned_of_and_the_warning_knows_a_guard():
    game = facing(["giant"], "then crush", health=200)
    before = game.view()
    assert deadly_round(before, None) is None
    play(game, do.Wait())
    assert "on guard" in deadly_round(game.view(), None)
    assert deadly_round(game.view(), do.Guard()) is None
    assert new_danger(before, game.view()) == "a big deed is coming"


def test_a_fight_with_no_risk_can_be_played_out_for_nothing():
    for profession in ("fighter", "wizard"):
        game = quest(monsters=["rat"] * 3, class_=profession, level=9)
        pack, mana = game.view().pack, game.view().you.mana
        while (view := game.view()).monsters:
            assert risk_in(view) is None
            game.apply(next_command(view))
        assert (view.pack, view.you.mana) == (pack, mana)


@pytest.mark.parametrize(
    ("game", "words"),
    [
        (lambda: quest(monsters=["rat"], boss="warlord", **STURDY), "boss"),
        (lambda: facing(["beetle"], "crush"), "about to land"),
        (lambda: facing(["ogre"], "then crush"), "winding up"),
        (lambda: quest(monsters=["rat"], health=3), "badly hurt"),
        (lambda: facing(["giant"], "strike"), "long fight"),
    ],
)
def test_a_fight_with_a_risk_says_which(game, words):
    assert words in risk_in(game().view())
