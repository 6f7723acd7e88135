"""Named items and sets, and dealing with a whole pack at once."""

from contextlib import suppress

import pytest

from kusemono_tui.rules import Refused
from kusemono_tui.rules import adventure as do
from kusemono_tui.rules.adventure import Kind, Mark, Perk, Trade, loot, party
from kusemono_tui.rules.adventure.gear.appraisal import upgrade
from kusemono_tui.rules.adventure.tables.legends import LEGENDS, SET_OF, SETS, perks_of
from kusemono_tui.rules.adventure.tables.perks import PERKS
from tests.quests import meaning_to, play, quest, thing, told

POTIONS = {"kind": "potion", "base": "healing", "count": 99}


def gear(kind, grade, **more):
    return {"kind": kind, "grade": grade, **more}


def worn_by(game, who=0):
    return [(item.kind, item.grade) for item in game.view().party[who].worn]


def test_there_are_enough_named_items_and_every_perk_is_to_be_had():
    assert (len(LEGENDS.keys() - SET_OF.keys()) >= 30, len(SETS)) == (True, 5)
    assert set(perks_of(LEGENDS)) == set(Perk) == set(PERKS)


def test_a_set_gives_more_with_each_piece_but_not_for_a_second_of_one():
    names = [piece.name for piece in SETS[0].pieces]
    assert [len(perks_of(names[:n])) for n in (1, 2, 3)] == [0, 1, 3]
    assert perks_of([names[2]] * 2) == {}


def forget_sheets():
    party.sheet_of.cache_clear()
    party._sheet_under.cache_clear()


def perk_trial():
    """Every deed that a perk could touch, with and without a mercenary."""
    cleave, spark = do.Use("cleave"), do.Cast("spark")
    steps = [cleave, do.Use("shield bash"), cleave, do.Attack(), do.Heal(), do.Heal()]
    steps += [
        do.Cast("force darts"),
        spark,
        do.Guard(),
        do.Attack(),
        cleave,
        do.Guard(),
        cleave,
        cleave,
        *[do.Attack()] * 9,
    ]
    foes = ["venomous ogre", "rat", "wolf guardian", "wary gnoll", "storm skeleton"]
    for luck in range(6):
        game = quest(
            monsters=foes,
            level=16,
            strength=40,
            constitution=120 if luck < 4 else 9,
            health=400,
            spells=["force darts"],
            mercenaries=["fighter"] * (luck % 2),
            worn=[{"kind": "weapon", "critical_percent": 30, "fire_dice": 1}],
            pack=[POTIONS, "key"],
            chest="locked",
        )
        game._world.rng.state = luck
        for command in steps:
            if isinstance(command, do.Guard) and game._world.monsters:
                game._world.monsters[0].intent = do.Intent(do.Ploy.CRUSH, 0)
            with suppress(Refused):
                game.apply(command)
            view = game.view()
            party = [(who.health, who.mana) for who in view.party]
            yield party, [m.health for m in view.monsters], view.gold, view.sheets[0].key_percent


@pytest.mark.parametrize("perk", Perk)
def test_every_perk_changes_how_a_fight_comes_out(perk, monkeypatch):
    def trial(perks):
        monkeypatch.setattr(party, "perks_of", lambda names: perks)
        forget_sheets()
        yield from perk_trial()

    try:
        is_changed = list(trial({perk: PERKS[perk].amount})) != list(trial({}))
        assert is_changed
    finally:
        forget_sheets()


def test_a_named_item_gives_its_perk_and_turns_up_once():
    game = quest(worn=[{"name": "Leech's Tooth", "grade": 9}])
    assert game.view().sheets[0].perks == {Perk.LIFESTEAL: 4}
    names = [loot.prize(game._world, 0).legend for _ in LEGENDS]
    assert sorted(names) == sorted({"", *LEGENDS} - {"Leech's Tooth"})


def test_a_last_stand_saves_you_once():
    game = quest(monsters=["giant"], worn=[{"name": "Widow's Promise"}], hardcore=True)
    play(meaning_to(game, "crush"), do.Wait())
    assert game.outcome is None
    assert "died" in play(meaning_to(game, "crush"), do.Wait())


def test_the_blacksmith_reforges_a_named_item_for_your_depth_and_loses_nothing():
    game = quest("", worn=[{"name": "Thick Skull"}], shards=99)
    (old,) = game.view().you.worn
    with pytest.raises(Refused, match="Only a named"):
        quest("").apply(do.Reforge(quest("").view().you.worn[0].id))
    game._world.tally.deepest = 20
    play(game, do.Reforge(old.id))
    (new,) = game.view().you.worn
    assert (new.grade, new.rarity > old.rarity, game.view().shards) == (21, True, 73)
    assert all(dict(new.enchantments)[name] > amount for name, amount in old.enchantments)
    with pytest.raises(Refused, match="fit for this depth"):
        game.apply(do.Reforge(old.id))


def test_one_command_identifies_equips_the_party_and_moves_gems():
    found = gear("chest plate", 20, rarity=1, sockets=1, identified=False)
    worn = [gear("chest plate", 10, sockets=1)]
    game = quest(mercenaries=["fighter"], worn=worn, pack=[found, "gem: emerald"])
    play(game, do.Socket(game.view().you.worn[0].id, game.view().pack[1].id), do.EquipBest())
    view = game.view()
    assert (worn_by(game), view.you.worn[0].gems) == ([(Kind.CHEST, 20)], (("emerald", 0),))
    assert ((Kind.CHEST, 10) in worn_by(game, 1), [item.grade for item in view.pack]) == (True, [1])
    state = game.encode()
    with pytest.raises(Refused, match="nothing better"):
        game.apply(do.EquipBest())
    assert game.encode() == state


def test_it_sees_a_whole_set_and_leaves_what_you_keep():
    pieces = [{"name": piece.name} for piece in SETS[1].pieces]
    rivals = [gear(kind, 1, health=8) for kind in ("gloves", "boots", "amulet")]
    game = quest(level=20, worn=[*rivals, gear("helmet", 1)], pack=[*pieces, gear("helmet", 30)])
    play(game, do.SetMark(game.view().you.worn[-1].id, Mark.KEEP), do.EquipBest())
    assert (len(game.view().sheets[0].perks), worn_by(game)[-1]) == (3, (Kind.HELMET, 1))


def test_two_copies_of_a_sets_ring_put_both_old_rings_in_the_pack():
    rings = [gear("ring", 1), gear("ring", 2)]
    game = quest(level=20, worn=rings, pack=[{"name": "Watchman's Seal"}] * 2)
    owned = sorted(item.id for item in (*game.view().you.worn, *game.view().pack))
    play(game, do.EquipBest())
    view = game.view()
    assert [item.name for item in view.you.worn] == ["Watchman's Seal"] * 2
    assert sorted(item.id for item in (*view.you.worn, *view.pack)) == owned


def test_an_upgrade_is_for_you_first_and_a_caster_wants_other_things():
    wit = gear("ring", 1, intelligence=9)
    view = quest(mercenaries=["wizard"], pack=[wit, gear("boots", 9), gear("boots", 0)]).view()
    changes = [upgrade(view.party, item) for item in view.pack]
    assert [change and change.who for change in changes] == [view.party[1].id, 0, None]


def test_junk_is_marked_and_then_sold_or_salvaged_with_one_command_each():
    def marked():
        pack = [gear("boots", 0), gear("boots", 9), {"name": "Bear Sark"}, "spell book: spark"]
        game = quest("", pack=[*pack, gear("leggings", 0), "scroll"], gold=0)
        play(game, do.SetMark(game.view().pack[4].id, Mark.KEEP), do.MarkJunk())
        return game

    game = marked()
    assert [item.mark for item in game.view().pack] == ["junk", None, None, "junk", "keep", None]
    assert "You sell 2 things" in told(game, do.SellJunk())
    assert (len(game.view().pack), game.view().gold > 0, game.view().minutes) == (4, True, 1)
    assert not any(item.mark for item in game.view().npc(Trade.SHOPKEEPER).stock)
    game = marked()
    play(game, do.SalvageJunk())
    assert (len(game.view().pack), game.view().shards) == (5, 1)


def test_gold_is_picked_up_by_itself():
    rooms = {"B": {"items": ["coins"]}}
    coins = {"coins": {"kind": "gold", "count": 7}}
    game = quest("A-B", coins, rooms, monsters=["rat"], chest="shut", strength=99, level=9, gold=0)
    purses = []
    for command in (do.Use("cleave"), do.Open(), do.Move(do.Way.E)):
        play(game, command)
        purses.append(game.view().gold)
        assert all(item.kind is not Kind.GOLD for item in game.view().ground)
    assert 0 < purses[0] < purses[1] == purses[2] - 7


def test_what_you_take_off_goes_where_the_new_thing_was():
    game = quest(pack=["key", gear("boots", 9), "scroll"])
    kinds = [item.kind for item in game.view().you.worn]
    play(game, do.Equip(game.view().pack[1].id))
    assert [item.name for item in game.view().pack][:2] == ["key", "iron boots"]
    assert [item.kind for item in game.view().you.worn] == kinds


def test_a_gamble_says_what_you_won():
    game = quest("", pack=[], shards=99)
    words = told(game, do.Gamble(Kind.BOOTS))
    assert (game.view().pack[0].name in words, " armour" in words) == (True, True)


def test_no_change_of_gear_leaves_more_mercenaries_than_your_charisma_allows():
    amulet = {"kind": "amulet", "charisma": 20}
    better = {"kind": "amulet", "health": 999}
    game = quest(charisma=1, mercenaries=["fighter"] * 3, worn=[amulet], pack=[better])
    charm, other = game.view().you.worn[0], thing(game.view().pack, "amulet")
    for command in (do.Unequip(charm.id), do.Equip(other.id)):
        with pytest.raises(Refused, match="too little Charisma for 3 mercenaries"):
            game.apply(command)
    play(game, do.EquipBest())
    assert game.view().you.worn == (charm,)
    play(game, *(do.Release(who.id) for who in game.view().party[1:]), do.Unequip(charm.id))
    assert game.view().sheets[0].followers == 0


def test_training_spends_points_as_the_class_would():
    game = quest("", class_="wizard", points=4, mercenaries=["rogue"])
    game._world.party[1].points = 9
    play(game, do.Train(0), do.Train())
    you, bran = game.view().party
    assert (you.bought(do.Stat.INTELLIGENCE), you.points, bran.points < 3) == (12, 0, True)
