"""Every enchantment, gem, spell, potion and monster ability changes how a trial comes out."""

from contextlib import suppress

import pytest
from msgspec.structs import replace

from kusemono_tui.rules import Refused
from kusemono_tui.rules import adventure as do
from kusemono_tui.rules.adventure import Kind, Profession, Race, Stat, Way
from kusemono_tui.rules.adventure.fights import magic, monsters
from kusemono_tui.rules.adventure.tables.abilities import AFFLICTIONS, MEANINGS, Ability
from kusemono_tui.rules.adventure.tables.bestiary import BLAZEFANG, SPECIES
from kusemono_tui.rules.adventure.tables.bonuses import DICE, ENCHANTMENTS, RESIST, Element
from kusemono_tui.rules.adventure.tables.effects import Timed
from kusemono_tui.rules.adventure.tables.gems import GEMS, QUALITIES, Setting, gem_bonus
from kusemono_tui.rules.adventure.tables.items import RARITIES, bases_of
from kusemono_tui.rules.adventure.tables.spells import SPELLS
from tests.quests import quest

BELT = {"kind": "belt", "armour": 90}
FOES = ["rat", "bat", "rat", "arcane golem", "blazing ogre", "nightmare scorpion"]


def standing(game):
    """What has come of it all. Effects and gear are left out: they must change something else."""
    view = game.view()
    party = [(who.health, who.mana, who.xp, who.level) for who in view.party]
    wear = sum(item.wear for item in view.you.worn)
    loot = [
        (item.name, item.known) for item in (*view.ground, *(i for i in view.pack if i.is_gear))
    ]
    foes = [monster.health for monster in view.monsters]
    return party, foes, view.gold, wear, loot, view.chest, view.rooms, view.order


def trial(game, *first, lucks=range(8)):
    """A fight by sword, spell and potion, a flight and a return, under several throws of dice."""
    steps = [do.Attack(), do.Attack(), do.Heal(), do.Cast("force darts"), do.Attack()]
    away = [do.Move(Way.E), do.Move(Way.W)]
    for luck in lucks:
        twin = do.Adventure.decode(game.encode())
        twin._world.rng.state = luck
        for command in (*first, *steps * 2, *away * 2, *steps * 2):
            with suppress(Refused):
                twin.apply(command)
            yield standing(twin)


def differ(one, other):
    return any(a != b for a, b in zip(one, other, strict=True))


def arena(foes=FOES, pack=(), **settings):
    potions = {"kind": "potion", "base": "healing", "count": 99}
    settings = {
        "level": 26,
        "spells": list(SPELLS),
        "constitution": 5000,
        "strength": 30,
        "worn": ["weapon", BELT],
        "gold": 900,
    } | settings
    return quest("A-B", monsters=foes, pack=[potions, *pack], **settings)


def wearing(kind, **changes):
    game = arena(worn=[kind, BELT])
    you = game._world.you
    you.worn = (replace(you.worn[0], **changes), you.worn[1])
    you.fill_up()
    you.health //= 2
    return game


def test_the_trial_is_the_same_when_nothing_differs():
    assert not differ(trial(wearing("ring", sockets=3)), trial(wearing("ring")))


@pytest.mark.parametrize("name", ENCHANTMENTS)
def test_every_enchantment(name):
    name = f"fire_{name}" if name in (DICE, RESIST) else name
    assert differ(trial(wearing("ring", enchantments=((name, 200),))), trial(wearing("ring")))


@pytest.mark.parametrize("gem", GEMS)
@pytest.mark.parametrize("kind", ["amulet", "boots", "weapon"])
def test_every_gem_in_every_setting(gem, kind):
    assert differ(trial(wearing(kind, sockets=3, gems=((gem, 16),) * 3)), trial(wearing(kind)))


def troubled():
    """With a use for every spell."""
    unknown = {"kind": "ring", "rarity": 3, "identified": False}
    game = arena(
        class_="wizard", intelligence=60, mercenaries=["fighter"], chest="locked", pack=[unknown]
    )
    you, mercenary = game._world.party
    you.health, you.effects, mercenary.health = you.health // 2, (Timed("poisoned", 9),), 0
    you.worn = tuple(replace(item, wear=50) for item in you.worn)
    return game


@pytest.mark.parametrize("name", SPELLS)
def test_every_spell(name, monkeypatch):
    """Against the same cast, with the same dice and cost, that comes to nothing."""

    def casts(*nulled):
        for luck in range(40):
            game = troubled()
            game._world.rng.state = luck
            game._world.target = game.view().monsters[luck % len(FOES)].id
            with monkeypatch.context() as patch:
                for effect in nulled:
                    patch.setattr(magic, effect, lambda *_, **__: 0)
                game.apply(do.Cast(name))
            yield from trial(game, lucks=[luck])

    assert differ(casts(), casts("land", "hex_monster", "heal", "tend", "bless", "_work_a_wonder"))


@pytest.mark.parametrize("base", bases_of(Kind.POTION)[1:])
def test_every_potion(base):
    game, idle = troubled(), troubled()
    for one in (game, idle):
        one._world.you.mana //= 2
    game._world.pack += (replace(game._world.pack[0], id=999, base=base, count=1),)
    assert differ(trial(game, do.Quaff(999)), trial(idle, do.Wait()))


@pytest.mark.parametrize("ability", Ability)
def test_every_monster_ability(ability, monkeypatch):
    def fight(*abilities):
        monkeypatch.setitem(SPECIES, "mummy", SPECIES["mummy"]._replace(abilities=abilities))
        return list(
            trial(arena(["mummy", "mummy", "giant"], level=24, strength=60, wisdom=1, dexterity=30))
        )

    able = fight(ability)
    assert able != fight()
    if ability in AFFLICTIONS:  # whose saving throw alone would change the dice
        monkeypatch.setattr(monsters, "afflict", lambda *_: False)
        assert able != fight(ability)


@pytest.mark.parametrize("element", Element)
def test_each_damage_type_is_dealt_by_a_spell_and_resisted_by_a_monster(element, monkeypatch):
    spell = next(one for one in SPELLS.values() if one.element is element)
    assert any(dict(one.resists).get(element, 0) > 0 for one in SPECIES.values())

    def dealt(percent):
        monkeypatch.setitem(
            SPECIES, "giant", SPECIES["giant"]._replace(resists=((element, percent),))
        )
        game = arena(["giant"], class_="wizard")
        game.apply(do.Cast(spell.name))
        return game.view().monsters[0].max_health - game.view().monsters[0].health

    assert (dealt(500), dealt(-500)) == (dealt(0) // 2, dealt(0) * 3 // 2)


def test_the_counts():
    kinds = {(one.family.name, frozenset(one.abilities), one.resists) for one in SPECIES.values()}
    ratings = {one.rating for one in SPECIES.values()}
    assert len(kinds) == len(SPECIES) > 650
    assert (ratings, SPECIES[BLAZEFANG].rating) == (set(range(39)), 38)
    assert {a for one in SPECIES.values() for a in one.abilities} == set(Ability) == set(MEANINGS)
    assert (len(RARITIES), len(ENCHANTMENTS), len(GEMS), len(QUALITIES)) == (17, 24, 8, 17)
    assert (len(SPELLS) >= 60, {one.level for one in SPELLS.values()}) == (True, set(range(10)))


def test_a_better_gem_always_gives_more():
    for gem in GEMS:
        for setting in Setting:
            amounts = [gem_bonus(gem, quality, setting)[1] for quality in range(len(QUALITIES))]
            assert amounts == sorted(set(amounts))


def test_races_and_classes_differ():
    sheets = [quest(race=race, level=12).view().sheets[0] for race in Race]
    sheets += [
        quest(class_=one, level=12, race="elf").view().sheets[0] for one in list(Profession)[1:]
    ]
    assert len(set(map(repr, sheets))) == 13
    assert len(Stat) == 7
