import pytest

from kusemono_tui.rules.adventure import Adventure, Kind
from kusemono_tui.rules.adventure.tables.items import count_of
from kusemono_tui.storage.config import read_config
from kusemono_tui.storage.errors import BadFile
from kusemono_tui.ui.games.adventure.keys import ACTIONS, KEYS
from kusemono_tui.ui.games.adventure.ui import UI
from kusemono_tui.ui.input.keymap import FIXED, SHARED
from tests.quests import quest
from tests.ui.driving import burst, click, rows, shell, text

RING = {"kind": "ring", "rarity": 6, "armour": 5, "sockets": 1}
STOUT = [{"kind": "ring", "health": 90_000, "initiative": 999}]
NAMES = {
    " ": "space",
    "\r": "enter",
    "\x1b": "escape",
    "\t": "tab",
    "↓": "down",
    "→": "right",
    "↑": "up",
}


def playing(store, game=None, size=(80, 24), **settings):
    return shell(store, game, ui=UI, **settings).run_test(size=size)


async def keys(pilot, typed):
    await burst(pilot, [NAMES.get(key, key) for key in typed])


def stage(app):
    """The rows to the left of the panel, at 80x24."""
    return [row[:48].rstrip() for row in rows(app)[:21]]


def stage_text(app):
    return " ".join(" ".join(stage(app)).split())


async def test_creation_takes_a_name_a_race_a_class_points_a_difficulty_a_mode_and_a_seed(store):
    async with playing(store) as pilot:
        await keys(pilot, "nJo [b]↓→↓→↓→→" + "↓" * 7 + "→→↓→↓12x\r")
        assert "A seed is a whole number" in text(pilot.app)
        await burst(pilot, ["backspace", "enter", "A"])
        run = pilot.app.open_run
        assert "Seed 12 " in text(pilot.app)
    you = run.view.you
    assert (run.name, you.race, you.profession, you.stats[0]) == ("Jo [b]", "elf", "barbarian", 11)
    assert (run.view.difficulty, run.view.hardcore, you.points) == ("impossible", True, 10)


async def test_a_seeded_run_begins_with_the_rest_of_creation_by_mouse(store):
    game = Adventure.new(3)
    async with playing(store, game, seed=3) as pilot:
        assert "Seed" not in text(pilot.app)
        await click(pilot, "human", dx=9)
        await click(pilot, "enter begin")
        assert "elf fighter 1" in text(pilot.app)


async def test_the_settings_change_the_numbers_the_keys_and_the_display_and_last(store):
    game = quest("A-B", monsters=["beetle"], level=3, strength=11)
    game._world.you.health = 93
    async with playing(store, game) as pilot:
        assert ("HP 10/" in text(pilot.app), "You 10/" in text(pilot.app)) == (True, True)
        await keys(pilot, "O\r↓\r↓\r\x1b")
        assert ("HP 9.3/" in text(pilot.app), "You 9.3/" in text(pilot.app)) == (True, False)
    game = quest("A-B")
    async with playing(store, game) as pilot:
        await keys(pilot, "e")
        assert game.view().room.letter == "B"
        await keys(pilot, "w")
        assert game.view().room.letter == "A"


async def test_the_combat_order_lets_an_attack_through_stops_a_flight_and_can_be_dismissed(store):
    game = quest("A-B", rooms={"B": {"monsters": ["troll"]}}, worn=STOUT)
    async with playing(store, game) as pilot:
        await keys(pilot, "ddd")
        assert ("Combat order" in text(pilot.app), game.view().room.letter) == (True, "B")
        await keys(pilot, "e")
        assert ("Combat order" in text(pilot.app), game.view().minutes) == (False, 2)
        await keys(pilot, "a\rd")
        assert "Combat order" in text(pilot.app)
        await keys(pilot, "Dad")
        assert ("Combat order" in text(pilot.app), game.view().minutes) == (False, 6)


async def test_the_combat_order_stops_a_flight_by_the_stairs_too(store):
    game = quest("A-B", rooms={"B": {"monsters": ["troll"]}}, worn=STOUT)
    game._world.levels[0][1].stair = ">"
    async with playing(store, game) as pilot:
        await keys(pilot, "d>")
        assert ("Combat order" in text(pilot.app), game.view().room.letter) == (True, "B")


async def test_a_held_attack_stops_when_you_are_badly_hurt(store):
    ring = {"kind": "ring", "health": 600}
    game = quest(monsters=["ogre"], level=12, strength=1, worn=[ring], hardcore=True)
    async with playing(store, game, held_key_guard=True) as pilot:
        await keys(pilot, "e" * 60)
        assert ("held key is stopped" in text(pilot.app), game.outcome) == (True, None)


async def test_a_held_move_stops_at_a_lock(store):
    game = quest("A-B+C", rooms={"C": {"monsters": ["Blazefang Cinderwing"]}})
    async with playing(store, game, held_key_guard=True) as pilot:
        await keys(pilot, "d" * 9)
        assert ("stirs beyond" in text(pilot.app), game.view().room.letter) == (True, "B")


async def test_every_command_has_a_button_on_a_large_screen_and_in_the_list(store):
    async with playing(store, quest(), size=(120, 40)) as pilot:
        bar = " ".join(rows(pilot.app)[-7:])
        missing = [action for action in ACTIONS if f" {KEYS[action][0]} " not in bar]
        assert missing == []
    game = quest(ground=["gem"])
    async with playing(store, game) as pilot:
        await click(pilot, "H commands")
        await click(pilot, "Roam")
        await click(pilot, "Roam")
    assert count_of(game.view().pack, Kind.GEM, "diamond") == 1


@pytest.mark.parametrize(
    "where", [{"map": ""}, {"monsters": ["rat"], "mercenaries": ["rogue"]}], ids=["town", "fight"]
)
async def test_every_command_answers_and_leads_back(store, where):
    async with playing(
        store, quest(level=30, pack=[RING, "gem", "scroll", "spell book"], **where)
    ) as pilot:
        screen = pilot.app.screen
        for action in (one for one in ACTIONS if one not in ("suspend", "attack")):
            await burst(pilot, [KEYS[action][0], "escape", "escape"])
            assert pilot.app.screen is screen, action


async def test_clicks_choose_a_target_and_go_through_a_door(store):
    game = quest("A-B", monsters=["rat", "bat"], level=20)
    async with playing(store, game) as pilot:
        await click(pilot, "bat")
        assert (game.view().target, "Flying" in text(pilot.app)) == (
            game.view().monsters[1].id,
            True,
        )
        await click(pilot, " B ", dx=1)
        assert game.view().room.letter == "B"


async def test_a_list_sorts_filters_searches_and_compares(store):
    game = quest(pack=["gem: opal", "boots", RING])
    async with playing(store, game) as pilot:

        def listed():
            return [row[7:30].strip() for row in rows(pilot.app)[2:5]]

        await keys(pilot, "irr")
        assert listed() == ["Iron ring", "Regular opal", "Iron boots"]
        assert "In your empty slot: +6 armour" in text(pilot.app)
        await keys(pilot, "f")
        assert listed() == ["Iron boots", "", ""]
        await keys(pilot, "fff/ring\r\r\x1bE" + "↓" * 8 + "g\r")
    assert game.view().you.worn[-1].gems == (("opal", 0),)


async def test_the_power_dialog_shows_cost_and_save_and_assigns_a_quick_cast(store):
    game = quest(
        monsters=["giant"], class_="wizard", level=13, spells=["fireburst"], constitution=999
    )
    async with playing(store, game) as pilot:
        await keys(pilot, "c/burst\r\r")
        assert all(words in text(pilot.app) for words in ("Mana 17", "Dice 9d10", "save 16"))
        await keys(pilot, "h")
        assert all(words in text(pilot.app) for words in ("Mana 14", "Dice 7d10", "save 15"))
        await burst(pilot, ["4", "4", "f4"])
    assert (game.view().quick[3], game.view().tally.spells) == (("fireburst", 2), 2)


async def test_a_visit_to_the_priest_and_the_inn(store):
    game = quest("", gold=500)
    async with playing(store, game) as pilot:
        await keys(pilot, "N↑↑\rt\x1b↑↑↑\r\t\r\x1b\x1b")
    assert (count_of(game.view().pack, Kind.POTION, "healing"), len(game.view().party)) == (10, 2)


async def test_saving_and_loading_by_name_and_neither_in_hardcore(store):
    game = quest()
    async with playing(store, game) as pilot:
        await keys(pilot, "S[/] 1.5\r\t\tL")
        assert "[/] 1.5" in text(pilot.app)
        await keys(pilot, "\r")
        assert (game.view().minutes, "Loaded '[/] 1.5'" in text(pilot.app)) == (0, True)
    async with playing(store, quest(hardcore=True)) as pilot:
        await keys(pilot, "S")
        assert "X suspends" in stage_text(pilot.app)


def test_its_keys_are_apart_from_the_shared_ones_in_a_config(tmp_path):
    (path := tmp_path / "config.toml").write_text('[keys]\nnorth = "e"\nheal = "7"\nlook = "j"')
    keys = read_config(path, SHARED, FIXED, apart=KEYS).keys
    assert keys == {"north": ("e",), "heal": ("7",), "look": ("j",), "skill_1": ()}
    path.write_text('[keys]\nheal = "e"')
    with pytest.raises(BadFile, match="both 'heal' and 'attack'"):
        read_config(path, SHARED, FIXED, apart=KEYS)


async def test_a_held_enter_destroys_only_one_thing_and_a_long_round_names_the_right_key(store):
    game = quest(npcs=["wizard"], pack=[RING] * 3)
    async with playing(store, game, held_key_guard=True) as pilot:
        await keys(pilot, "N\t\t\r\r\r")
    assert len(game.view().pack) == 2
    game = quest(monsters=["thieving goblin"] * 8, level=30, strength=999)
    async with playing(store, game) as pilot:
        await keys(pilot, "8")
        assert "(V for more)" in text(pilot.app)
