"""Getting about, and dealing with what a room holds."""

import re

import pytest

from kusemono_tui.rules.adventure import Kind, numbers
from kusemono_tui.rules.adventure.tables.items import count_of
from kusemono_tui.storage.config import read_config
from kusemono_tui.ui.games.adventure.keys import COMPASS, KEYS
from kusemono_tui.ui.input.keymap import FIXED, SHARED
from tests.quests import quest
from tests.ui.driving import click, rows, text
from tests.ui.test_adventure import RING, STOUT, keys, playing, stage_text


def explored(map, **settings):
    """With stairs down in the last room."""
    game = quest(map, **settings)
    for room in game._world.rooms:
        room.seen = True
    game._world.rooms[-1].stair = ">"
    return game


def where(game):
    return game.view().room.letter


@pytest.mark.parametrize(
    "decision",
    [{"monsters": ["rat"]}, {"chest": "shut"}, {"shrine": "old anvil"}, {"npcs": ["priest"]}],
    ids=lambda room: next(iter(room)),
)
async def test_roaming_takes_the_loot_and_stops_at_a_decision(store, decision):
    game = quest("A-B-C-D", rooms={"C": decision}, ground=["gem"], worn=STOUT)
    async with playing(store, game) as pilot:
        await keys(pilot, "r")
        assert ("You take" in text(pilot.app), "Room B" in text(pilot.app)) == (True, False)
    assert (where(game), count_of(game.view().pack, Kind.GEM, "diamond")) == ("C", 1)


@pytest.mark.parametrize(("trap", "chest"), [({}, "open"), ({"trap": "dart trap"}, "shut")])
async def test_roaming_opens_only_a_chest_with_no_lock_or_trap(store, trap, chest):
    game = quest("A-B-C", rooms={"B": {"chest": "shut", **trap}})
    async with playing(store, game) as pilot:
        await keys(pilot, "r")
    assert (where(game), game.view().chest, game.view().ground) == ("B", chest, ())


async def test_roaming_spends_no_key_and_says_when_all_is_explored(store):
    game = quest("A-B+C")
    async with playing(store, game) as pilot:
        await keys(pilot, "rr")
        assert ("The way on is locked" in text(pilot.app), where(game)) == (True, "B")
        await keys(pilot, "dr")
        assert ("all explored" in text(pilot.app), where(game)) == (True, "C")


async def test_nobody_roams_into_the_unknown_badly_hurt_or_out_of_a_fight(store):
    nursing = quest("A-B", mercenaries=["rogue"])
    nursing._world.party[1].health = 10
    for game in (quest("A-B", health=1), nursing, quest("A-B", monsters=["rat"])):
        async with playing(store, game) as pilot:
            await keys(pilot, "rTb>")
        assert game.view().minutes == 0


async def test_a_held_roam_stops_at_a_chest(store):
    game = quest("A-B-C", rooms={"B": {"chest": "shut"}})
    async with playing(store, game, held_key_guard=True) as pilot:
        await keys(pilot, "rrrr")
    assert where(game) == "B"


async def test_a_letter_or_a_click_travels_and_stops_short_of_monsters(store):
    game = explored("A-B-C-D", rooms={"D": {"monsters": ["rat"]}})
    async with playing(store, game) as pilot:
        await keys(pilot, "Tb")
        assert where(game) == "B"
        await click(pilot, "A───")
        assert where(game) == "A"
        await keys(pilot, "TD")
        assert ("Monsters wait in D" in text(pilot.app), where(game)) == (True, "C")


async def test_a_stair_key_walks_to_the_stair_and_held_does_not_take_it(store):
    game = explored("A-B-C")
    async with playing(store, game, held_key_guard=True) as pilot:
        await keys(pilot, ">>>>")
        assert (where(game), game.view().minutes) == ("C", 2)
        await keys(pilot, "<")
    assert (where(game), game.view().area) == ("A", "dungeon")


async def test_a_trapped_chest_asks_first(store):
    game = quest("A-B", rooms={"A": {"chest": "shut", "trap": "dart trap"}})
    async with playing(store, game) as pilot:
        assert "(C<^)" in text(pilot.app)
        await keys(pilot, "ooo")
        assert re.search(r"works \d+% of the time.*ruins.*the loot", stage_text(pilot.app))
        await keys(pilot, "\x1b")
        assert game.view().minutes == 0
        await keys(pilot, "o2")
    assert (game.view().chest, game.view().you.effects[0].name) == ("open", "weakened")


async def test_one_key_springs_a_trap_disarms_one_and_prays(store):
    rooms = {
        "A": {"trap": "dart trap", "monsters": ["rat"]},
        "B": {"trap": "dart trap"},
        "C": {"shrine": "font of mercy"},
    }
    game = quest("A-B-C", rooms=rooms, level=20)
    async with playing(store, game) as pilot:
        await keys(pilot, "u")
        assert game.view().round[0].deed == "dart trap"
        await keys(pilot, "Fdu")
        assert (where(game), game.view().room.trap) == ("B", "")
        await keys(pilot, "d")
        assert "(_)" in text(pilot.app)
        await keys(pilot, "u")
        await click(pilot, "four healing")
    assert count_of(game.view().pack, Kind.POTION, "healing") == numbers.START["healing"] + 4


def cooling(name, minutes, **settings):
    game = quest(**settings)
    game._world.ready_at = {name: minutes}
    return game


@pytest.mark.parametrize(
    ("key", "cooldown", "done"),
    [("t", "town", "The world folds"), ("R", "rest", "wake"), ("I", "identify", "iron ring")],
)
async def test_a_cooldown_can_be_waited_out_with_one_answer(store, key, cooldown, done):
    game = cooling(cooldown, 5, pack=[RING | {"identified": False}])
    async with playing(store, game) as pilot:
        await keys(pilot, key)
        assert ("wanderers" in text(pilot.app), game.view().minutes) == (True, 0)
        await keys(pilot, "o")
        assert done in " ".join(event.text for event in pilot.app.session.log[-1])
    assert game.view().cooldowns[cooldown] > 5


async def test_wanderers_cut_a_wait_short_and_the_deed_is_not_done(store, monkeypatch):
    monkeypatch.setattr(numbers, "WANDERER_PERCENT", 100)
    game = cooling("rest", 50, worn=STOUT)
    async with playing(store, game) as pilot:
        await keys(pilot, "Ro")
        assert "in the middle of a fight" not in text(pilot.app)
    assert (bool(game.view().monsters), game.view().minutes) == (True, numbers.QUIET_MINUTES + 1)


async def test_a_key_waits_without_asking(store):
    game = cooling("town", 5)
    async with playing(store, game) as pilot:
        await keys(pilot, "WW")
        assert ("nothing to wait for" in text(pilot.app), game.view().minutes) == (True, 5)


async def test_three_keys_equip_the_best_and_sell_the_rest(store):
    game = quest(npcs=["jeweler"], pack=[RING] * 3, gold=0)
    async with playing(store, game) as pilot:
        await keys(pilot, "bJ$")
    rings = [item for item in game.view().you.worn if item.kind is Kind.RING]
    assert (len(rings), game.view().pack, game.view().gold > 0) == (2, (), True)


async def test_a_room_has_its_map_its_picture_and_its_theme_and_one_point_is_singular(store):
    async with playing(store, quest("A-B", points=1)) as pilot:
        assert re.search(r"Old Cellars.*1 stat point\b", text(pilot.app))
        assert any(re.match(r" +\+-+\+ .*[▀▄]", row) for row in rows(pilot.app))


def test_the_newer_keys_give_way_to_a_players_own_and_suit_the_compass(tmp_path):
    (path := tmp_path / "config.toml").write_text('[keys]\nheal = "q"\nlook = ["r", "7", "$"]')
    changed = read_config(path, SHARED, FIXED, apart=KEYS).keys
    assert [changed[one] for one in ("guard", "roam", "skill_1", "sell_junk")] == [()] * 4
    bound = [key for keys in {**KEYS, **COMPASS}.values() for key in keys]
    assert len(bound) == len(set(bound))
