import pytest

from kusemono_tui.rules import BadScenario, Difficulty, Refused
from kusemono_tui.rules import adventure as do
from kusemono_tui.rules.adventure import Adventure, Kind, Way, loot
from kusemono_tui.rules.adventure.creation import build_world
from kusemono_tui.rules.adventure.levels import build_next_level
from kusemono_tui.rules.adventure.soundness import flaw_in
from kusemono_tui.rules.adventure.state import Chest
from kusemono_tui.rules.adventure.tables.bestiary import BLAZEFANG
from kusemono_tui.rules.adventure.tables.items import count_of
from kusemono_tui.rules.rng import Rng
from tests.quests import level, play, quest, thing, told

UNKNOWN = {"kind": "ring", "rarity": 4, "luck": 3, "identified": False}
PIECES = {"kind": "puzzle piece", "base": "iron star", "count": 8}


def whole(seed, meddle=lambda world: None):
    world = build_world(seed, Difficulty.NORMAL)
    while world.to_build:
        meddle(world)
        build_next_level(world)
    return world


def outline(world):
    return [
        (
            room.name,
            room.at,
            room.doors,
            room.locked,
            room.chest,
            room.npcs,
            [m.name for m in room.monsters],
            [i.name for i in room.items],
        )
        for rooms in world.levels
        for room in rooms
    ]


def test_one_seed_gives_one_dungeon_however_you_play():
    played = whole(5, lambda world: (world.rng.next(), world.new_id()))
    assert outline(whole(5)) == outline(played) != outline(whole(6))


def test_levels_are_joined_and_the_way_down_needs_no_key_that_is_not_there(soak):
    bare = 0
    for seed in range(500 if soak else 8):
        world = whole(seed)
        assert (len(world.levels), flaw_in(world)) == (30, None)
        assert [monster.name for monster in world.levels[-1][-1].monsters] == [BLAZEFANG]
        for rooms in world.levels:
            by_place, reached = {room.at: room for room in rooms}, [rooms[0]]
            for room in reached:
                has_key = count_of(room.items, Kind.KEY)
                beyond = (
                    by_place[way.beyond(room.at)]
                    for way in room.doors
                    if has_key or way not in room.locked
                )
                reached += [one for one in beyond if one not in reached]
            assert (rooms[-1] in reached, len(reached) >= len(rooms) - 1, rooms[0].monsters) == (
                True,
                True,
                [],
            )
            bare += len(rooms) <= 5 and bool(rooms[-1].monsters[0].title)
    assert bare > 20


def test_dexterity_and_luck_spare_keys_and_the_lock_opens_either_way():
    def broken(**stats):
        game = quest(pack=[{"kind": "key", "count": 200}], **stats)
        for _ in range(200):
            game._world.room.chest, game._world.room.items = Chest.LOCKED, ()
            assert "opened" in play(game, do.Open())
        return 200 - count_of(game.view().pack, Kind.KEY)

    assert max(broken(dexterity=30), broken(luck=30)) < broken() - 40


def test_a_locked_door_takes_a_key_and_then_opens_both_ways():
    with pytest.raises(Refused, match="no key"):
        quest("A+B", pack=[]).apply(do.Move(Way.E))
    game = quest("A+B")
    play(game, do.Move(Way.E), do.Move(Way.E), do.Move(Way.W))
    assert (game.view().minutes, [room.locked for room in game.view().rooms]) == (3, [(), ()])


@pytest.mark.parametrize("command", [do.Move(Way.E), do.Cast("knock")])
@pytest.mark.parametrize(("monster", "warned"), [("Blazefang Cinderwing", True), ("wolf", False)])
def test_unlocking_a_door_warns_of_a_boss_behind_it(command, monster, warned):
    game = quest("A+B", rooms={"B": {"monsters": [monster]}}, level=20, spells=["knock"])
    assert ("Something large stirs beyond the east door" in told(game, command)) == warned


def test_rarer_gear_has_more_and_stronger_enchantments_and_luck_and_depth_find_it():
    rng = Rng(1)
    assert [len(loot.enchantments(rng, rarity)) for rarity in (0, 1, 8, 16)] == [0, 1, 3, 6]
    weak, strong = (
        sum(loot.enchantments(rng, rarity)[0][1] for _ in range(200)) for rarity in (1, 16)
    )
    usual, lucky, deep = (
        sum(loot.gear(rng, depth, luck).rarity for _ in range(400))
        for depth, luck in ((5, 0), (5, 25), (25, 0))
    )
    assert (strong > 3 * weak, usual < lucky < deep) == (True, True)
    assert {loot.gear(rng, n % 31).rarity for n in range(3000)} == set(range(17))


def test_identifying_has_a_cooldown_that_the_spell_gets_round():
    for spells in ([], ["identify"]):
        game = quest(pack=[UNKNOWN], ground=[UNKNOWN], spells=spells)
        assert (game.view().pack[0].enchantments, game.view().ground[0].enchantments) == ((), ())
        with pytest.raises(Refused, match="Identify it first"):
            game.apply(do.Equip(game.view().pack[0].id))
        play(game, do.Identify(), do.Get())
        assert game.view().pack[0].enchantments == (("luck", 30),)
        if spells:
            assert "You cast identify" in told(game, do.Identify())
        else:
            with pytest.raises(Refused, match="in 58 minutes"):
                game.apply(do.Identify())


def test_books_are_inscribed_and_spells_assigned():
    game = quest(pack=["spell book: rime", "spell book: spark"])
    play(game, do.Inscribe(), do.Assign(6, "rime"))
    assert (game.view().spells[-1], game.view().quick[5]) == ("rime", ("rime", 1))
    assert [item.name for item in game.view().pack] == ["book of spark"]


def test_a_rest_in_the_dungeon_is_sometimes_broken():
    game, kinds = quest(level=30), []
    for _ in range(60):
        game._world.room.monsters, game._world.ready_at = [], {}
        kinds += play(game, do.Rest())
    assert 8 < kinds.count("ambushed") < 30 < kinds.count("rested")


def test_a_puzzle_opens_one_lasting_portal_to_a_sealed_lair():
    game = quest(pack=[PIECES], level=30, strength=99)
    play(game, do.Activate("Iron Star"))
    assert (game.view().area, bool(game.view().monsters[0].title)) == ("lair", True)
    for command in (do.Teleport(), do.Move(Way.N)):
        with pytest.raises(Refused, match="sealed"):
            game.apply(command)
    play(game, do.Attack(), do.Teleport())
    with pytest.raises(Refused, match="portal already"):
        game.apply(do.Activate("Iron Star"))
    play(game, do.Teleport(portal=True), do.Get())
    assert game.view().area == "lair"


def test_a_lair_keeps_its_boss_if_you_die_and_a_deeper_one_is_worse():
    ratings = []
    for depth in (1, 20):
        game = quest(pack=[PIECES], health=1, worn=[])
        game._world.levels *= 20
        game._world.place = type(game._world.place)(depth, 0)
        play(game, do.Activate("Iron Star"))
        while game.view().area != "town":
            play(game, do.Wait())
        ratings.append(game._world.lairs[0].monsters[0].species.rating)
        play(game, do.Teleport())
        assert "O" in game.view().room.things
    assert ratings[1] > ratings[0] + 15


def test_the_last_portals_hold_the_monsters_that_no_room_does():
    ratings = set()
    for luck in range(30):
        game = quest(pack=[PIECES], level=30, constitution=9999)
        game._world.levels *= 30
        game._world.place = type(game._world.place)(28 + luck % 3, 0)
        game._world.rng.state = luck
        play(game, do.Activate("Iron Star"))
        ratings.add(game.view().monsters[0].species.rating)
    assert ratings >= set(range(34, 39))


def test_the_score_has_every_factor():
    def score(**changes):
        game = quest(gold=changes.pop("gold", 0), pack=changes.pop("pack", []))
        for name, value in changes.items():
            setattr(game._world.tally, name, value)
        return game.view().score

    better = [score(xp=100), score(kills=1), score(gold=99), score(pack=[UNKNOWN])]
    assert min(better) > score() > max(score(deaths=1), score(trips=1))
    assert score(kills=1) < score(kills=1, spells=5) == score(kills=1, spells=999)


def test_named_saves_go_back_and_mark_the_score_and_hardcore_has_none():
    game = quest(ground=["gem: opal"])
    play(game, do.Save("  Before "), do.Get(), do.Save("after"), do.Load("BEFORE"))
    view = game.view()
    assert ([name for name, _ in view.saves], view.minutes) == (["Before", "after"], 0)
    assert (thing(view.ground, "opal").count, game.score().restored) == (1, True)
    with pytest.raises(Refused, match="no save named"):
        game.apply(do.Load("never"))
    with pytest.raises(Refused, match="Hardcore"):
        quest(hardcore=True).apply(do.Save("x"))


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (level("B"), "no room A"),
        (level("A-"), "between two rooms"),
        (level("AB"), "odd row and column"),
        (level("A?B"), "unknown symbol"),
        (level(monsters=["goblim"]), "did you mean 'goblin'"),
        (level(worn=["ring"] * 3), "can wear 2"),
        (level(pack=["weapon: spoon"]), "unknown base"),
        (level(rooms={"Q": {}}), "no room 'Q'"),
    ],
    ids=lambda value: value if len(value) < 30 else "",
)
def test_a_bad_scenario_names_its_fault(source, words):
    with pytest.raises(BadScenario, match=words):
        Adventure.from_scenario(source)
