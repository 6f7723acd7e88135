import ast
import re
from itertools import pairwise
from pathlib import Path

import pytest

from kusemono_tui.rules import adventure as do
from kusemono_tui.rules.adventure import Kind, numbers
from kusemono_tui.rules.adventure.events import Deed
from kusemono_tui.rules.adventure.tables.items import RARITIES, count_of
from kusemono_tui.rules.adventure.tables.legends import LEGENDS
from kusemono_tui.rules.adventure.tables.skills import SKILLS_OF
from kusemono_tui.storage.config import Theme
from kusemono_tui.ui.games.adventure import inks
from kusemono_tui.ui.games.adventure.menus import loot
from kusemono_tui.ui.games.adventure.ui import UI
from kusemono_tui.ui.text.inks import PAPER
from kusemono_tui.ui.text.palette import Palette, style_of
from tests.quests import quest, thing
from tests.ui.driving import burst, click, rows, shell, text

NAMES = {" ": "space", "\r": "enter", "\x1b": "escape", "\t": "tab", "↓": "down", "→": "right"}
SWORD = {"kind": "weapon", "base": "sword", "grade": 8, "rarity": 6, "damage": 9, "sockets": 2}
HELMET = {"kind": "helmet", "grade": 8, "rarity": 3, "health": 30}
DAGGER = {"kind": "weapon", "base": "dagger"}
STAFF = {"kind": "weapon", "base": "staff", "intelligence": 12}
TOOTH = {"name": "Leech's Tooth"}
SALLET, SEAL = {"name": "Watchman's Sallet"}, {"name": "Watchman's Seal"}
GAUNTLETS = {"name": "Watchman's Gauntlets"}


def playing(store, game=None, size=(80, 24), **settings):
    return shell(store, game, ui=UI, **settings).run_test(size=size)


async def keys(pilot, typed):
    await burst(pilot, [NAMES.get(key, key) for key in typed])


def row(pilot, words):
    return " ".join(next(one for one in rows(pilot.app)[2:] if words in one).split())


def names(pilot, count):
    return [one[7:30].strip() for one in rows(pilot.app)[2 : 2 + count]]


def chosen(pilot):
    return next(one for one in rows(pilot.app) if "▸" in one)[7:30].strip()


def missing(pilot, *phrases):
    return [one for one in phrases if one not in text(pilot.app)]


def picture(pilot):
    return [found for one in rows(pilot.app) if (found := re.findall("[▀▄]+", one))]


async def test_a_row_has_its_figures_and_says_whom_it_would_help_and_how_much(store):
    game = quest(worn=[SWORD], pack=[STAFF, HELMET, DAGGER], ground=[SWORD], mercenaries=["wizard"])
    async with playing(store, game) as pilot:
        await keys(pilot, "i")
        assert re.search(r"r4 Steel helmet 6 arm \+30 HP ▲\d+% you$", row(pilot, "helmet"))
        assert re.search(r"r1 Iron staff 1d6 \+12 Int ▲\d+% Bran$", row(pilot, "staff"))
        assert row(pilot, "dagger") == "r1 Iron dagger 1d4"
        assert missing(pilot, "In place of Bran's", "enter give to Bran") == []
        await keys(pilot, "\r\x1bG")
        assert row(pilot, "sword") == "▸ r7 Steel sword 1d8+4 +9 dmg oo"
    assert thing(game.view().party[1].worn, "staff").enchantments


async def test_the_slots_the_shops_and_the_stash_mark_upgrades_too(store):
    async with playing(store, quest("", pack=[SWORD], gold=900)) as pilot:
        await keys(pilot, "E")
        assert re.search(r"▲\d+% spare", row(pilot, "sword"))
        await keys(pilot, "\r")
        assert re.search(r"▲\d+% you", row(pilot, "Steel sword"))
        await keys(pilot, "\x1b\x1bNb")
        assert re.search(r"▲\d+% you +\d+", row(pilot, "▲"))
        await keys(pilot, "\x1bi\t\t\r\t")
        assert re.search(r"▲\d+% you", row(pilot, "Steel sword"))


async def test_a_ring_goes_on_the_hand_where_it_helps_and_is_judged_for_a_chosen_one(store):
    strong, weak, new = ({"kind": "ring", "health": health} for health in (50, 5, 20))
    game = quest(worn=[strong, weak], pack=[new])
    async with playing(store, game) as pilot:
        await keys(pilot, "E" + "↓" * 8 + "\r")
        assert "▲" not in text(pilot.app)
        await keys(pilot, "\x1b↓\r")
        assert "▲" in text(pilot.app)
        await keys(pilot, "\x1b\x1bi\r")
    assert [item.enchantments[0][1] for item in game.view().you.worn] == [500, 200]


async def test_moving_through_a_list_judges_nothing_again(store, monkeypatch):
    judged, upgrade = [], loot.upgrade
    monkeypatch.setattr(loot, "upgrade", lambda *both: judged.append(1) or upgrade(*both))
    async with playing(store, quest(pack=[SWORD] * 20)) as pilot:
        await keys(pilot, "i")
        before = len(judged)
        await keys(pilot, "jjjk/sw\rf")
        assert len(judged) == before > 0


async def test_a_named_item_tells_its_perk_and_lore_and_a_piece_its_set(store):
    game = quest(worn=[{"name": "Last Orders"}, SEAL], pack=[TOOTH, SALLET])
    async with playing(store, game) as pilot:
        await keys(pilot, "i")
        assert "* Leech's Tooth 1d4+1 lifesteal" in row(pilot, "Leech")
        perk = "Lifesteal: You heal by"
        assert missing(pilot, perk, "it sulks", "gains lifesteal, loses execute") == []
        await keys(pilot, "j")
        pieces = "Watchman's Sallet (owned), Watchman's Gauntlets, Watchman's Seal (worn)"
        gives = ("2 pieces: On guard", "3 pieces: When you guard", "gains counter")
        assert missing(pilot, "& Watchman's Sallet", pieces, *gives) == []
        await keys(pilot, "\r\x1bE↓")
        assert "2 pieces (on)" in text(pilot.app)
        await keys(pilot, "\x1bx")
        assert missing(pilot, "The Last Watch, 2 of 3", "Counter: On guard", "Execute: +") == []


@pytest.mark.parametrize("sixteen", [False, True])
@pytest.mark.parametrize("theme", Theme)
def test_each_rarity_looks_unlike_its_neighbours(theme, sixteen):
    styles = [style_of(ink, PAPER, Palette(theme, sixteen)) for ink in inks.RARITIES]
    looks = styles if theme is Theme.MONOCHROME else [(one.color, one.bgcolor) for one in styles]
    assert len(looks) == len(RARITIES)
    assert [rank for rank, (low, high) in enumerate(pairwise(looks)) if low == high] == []


def test_each_new_kind_of_event_has_a_tone():
    assert set(list(Deed)[list(Deed).index(Deed.OMEN) :]) <= set(inks.TONES)


async def test_marks_toggle_by_key_and_click_and_leave_the_list_open_in_a_fight(store):
    game = quest(pack=[DAGGER, HELMET], monsters=["rat"])
    async with playing(store, game) as pilot:
        await keys(pilot, "imj")
        await click(pilot, "K keep")
        assert ("junk" in row(pilot, "dagger"), "keep ▲" in row(pilot, "helmet")) == (True, True)
        await keys(pilot, "Kkm")
    assert [item.mark for item in game.view().pack] == [None, None]


async def test_three_keys_equip_the_best_mark_the_rest_and_sell_it_for_the_total_shown(store):
    game = quest(npcs=["priest"], worn=[DAGGER], pack=[SWORD, SWORD | {"damage": 1}], gold=0)
    async with playing(store, game) as pilot:
        await keys(pilot, "Nb")
        await click(pilot, "J mark 2 junk")
        total = int(re.search(r"sell junk for (\d+)", text(pilot.app))[1])
        await keys(pilot, "$")
    view = game.view()
    assert (view.gold, view.pack, view.you.worn[0].enchantments) == (total, (), (("damage", 90),))


async def test_the_wizard_salvages_all_junk(store):
    game = quest(npcs=["wizard"], worn=[SWORD], pack=[DAGGER, DAGGER, HELMET])
    async with playing(store, game) as pilot:
        await keys(pilot, "NJ")
        await click(pilot, "S salvage junk for 2")
    assert (game.view().shards, len(game.view().pack)) == (2, 1)


async def test_the_sort_lasts_and_rows_and_cursor_stay_put(store):
    boots = {"kind": "boots", "rarity": 1}
    game = quest(npcs=["priest"], worn=[DAGGER], pack=[boots, "belt", HELMET, SWORD])
    async with playing(store, game) as pilot:
        await keys(pilot, "irr\r")
        assert names(pilot, 4) == ["Iron dagger", "Steel helmet", "Iron boots", "Iron belt"]
        await keys(pilot, "mjj$")
        assert (names(pilot, 3), chosen(pilot)) == (
            ["Steel helmet", "Iron boots", "Iron belt"],
            "Iron boots",
        )
        await keys(pilot, "\x1bN\tj\t\t\t")
        assert (names(pilot, 1), chosen(pilot)) == (["Steel helmet"], "Iron boots")
        await keys(pilot, "\r")
        assert chosen(pilot) == "Iron belt"


async def test_one_key_picks_each_npc_and_another_stocks_up_as_far_as_the_gold_goes(store):
    game = quest("", gold=260)
    async with playing(store, game) as pilot:
        await keys(pilot, "N")
        for key, trade in zip("abiegpz", do.Trade, strict=True):
            await keys(pilot, key)
            assert rows(pilot.app)[0].split()[0] == trade.capitalize()
            await keys(pilot, "\x1b")
        await keys(pilot, "pT\x1bzT")
    potions = [count_of(game.view().pack, Kind.POTION, base) for base in ("healing", "mana")]
    assert potions == [20, 2]


async def test_the_blacksmith_reforges_only_named_items(store):
    game = quest(npcs=["blacksmith"], pack=[SWORD, TOOTH], shards=50)
    async with playing(store, game) as pilot:
        await keys(pilot, "Nh")
        cost = int(re.search(r"reforge for (\d+) shards", text(pilot.app))[1])
        await keys(pilot, "\r")
        assert (row(pilot, "Leech").split()[-1], "sword" in row(pilot, "▸")) == ("fit", False)
    assert (thing(game.view().pack, "Leech").grade, game.view().shards) == (2, 50 - cost)


async def test_a_gamble_shows_the_prize_and_one_key_equips_it(store):
    game = quest(npcs=["wizard"], worn=[], pack=[], shards=15)
    async with playing(store, game) as pilot:
        await keys(pilot, "Nhj\r")
        (prize,) = game.view().pack
        assert missing(pilot, "You win", prize.name, "In your empty slot") == []
        assert len(picture(pilot)) > 6
        await keys(pilot, "e\r")
        assert missing(pilot, "Gamble", "and you have 3") == []
    assert game.view().you.worn == (prize,)


async def test_the_skills_are_explained_and_used_in_a_fight(store):
    game = quest(monsters=["giant"], level=3, constitution=9999)
    async with playing(store, game) as pilot:
        await keys(pilot, "K")
        assert missing(pilot, "Interrupts your target", "Cooldown 4 rounds", "at level 15") == []
        await keys(pilot, "j\rK")
        assert re.search(r"Cleave in \d rounds?", row(pilot, "Cleave"))
        await keys(pilot, "q")
    assert ("You", "guard") in [(beat.who, beat.deed) for beat in game.view().round]


async def test_orders_change_with_one_key_each_and_no_time_passes(store):
    game = quest(monsters=["rat"], mercenaries=["cleric", "rogue"])
    async with playing(store, game) as pilot:
        await keys(pilot, "Uej\r")
        assert missing(pilot, "Orders", "Hunt (now)") == []
    view = game.view()
    assert ([who.order for who in view.party[1:]], view.minutes) == (["careful", "hunt"], 0)


async def test_mercenaries_and_recruits_show_their_order_skills_spells_and_cost_in_danger(store):
    crowd = f"have {numbers.CROWD_HEALTH}%", f"do {numbers.CROWD_DAMAGE}%"
    async with playing(store, quest("", level=30, mercenaries=["wizard"])) as pilot:
        await keys(pilot, "m")
        assert (
            missing(pilot, "Order assist", "counterspell", "overcharge", "hailstorm", *crowd) == []
        )
        await keys(pilot, "\x1bNi\t")
        assert missing(pilot, "Order assist", "Skills ", "Spells ", *crowd) == []


async def test_one_key_spends_your_points_and_another_the_mercenaries(store):
    game = quest("", points=1, mercenaries=["rogue", "cleric"])
    for who in game._world.party[1:]:
        who.points = 20
    async with playing(store, game) as pilot:
        await keys(pilot, "P")
        assert "1 point to spend" in text(pilot.app)
        await keys(pilot, "t")
        assert [who.points for who in game.view().party] == [0, 20, 20]
        await keys(pilot, "T")
    assert max(who.points for who in game.view().party) < 5


async def test_creation_shows_each_class_with_its_skills(store):
    seen = [[]]
    async with playing(store) as pilot:
        await keys(pilot, "n↓↓")
        for profession in do.Profession:
            skills = (f"{one.level} {one.name.capitalize()}" for one in SKILLS_OF[profession])
            assert (missing(pilot, *skills), picture(pilot) in seen) == ([], False)
            seen.append(picture(pilot))
            await keys(pilot, "→")


async def test_the_end_and_the_morgue_name_what_you_wore(store):
    async with playing(store, quest(worn=[TOOTH, SALLET, SEAL])) as pilot:
        await keys(pilot, "Qo")
        assert "Named items Leech's Tooth +2" in text(pilot.app)
        morgue = pilot.app.screen.files.path.read_text()
    assert ("Watchman's Seal" in morgue, "Counter: On guard" in morgue) == (True, True)


async def test_the_spell_book_says_when_a_quick_cast_could_be_stronger_and_raises_it(store):
    game = quest(class_="wizard", level=7)
    async with playing(store, game) as pilot:
        await keys(pilot, "cj")
        assert missing(pilot, "▲Q2", "You could use power 3") == []
        await keys(pilot, "u")
        assert "▲" not in text(pilot.app)
    assert game.view().quick[1] == ("force darts", 3)


async def test_the_bestiary_gives_a_picture_banes_and_each_deed_with_its_answer(store):
    game = quest()
    game._world.bestiary["Blazefang Cinderwing"] = game._world.bestiary["ogre"] = 0
    async with playing(store, game) as pilot:
        await keys(pilot, "B")
        assert missing(pilot, "Banes", "Guard as it lands, or interrupt it") == []
        assert picture(pilot)
        await keys(pilot, "j")
        assert "with cold to choke it" in text(pilot.app)


async def test_a_puzzle_fills_in_and_pictures_grow_with_the_terminal(store):
    seen = []
    for count, size in ((1, (80, 24)), (3, (80, 24)), (3, (160, 50))):
        pieces = {"kind": "puzzle piece", "base": "copper knot", "count": count}
        async with playing(store, quest(pack=[pieces]), size) as pilot:
            await keys(pilot, "z")
            assert "the worse the boss" in text(pilot.app)
            seen.append(picture(pilot))
    assert seen[0] != seen[1]
    assert len(seen[2]) > len(seen[1])


async def test_no_picture_pushes_the_words_off(store):
    legends = [{"name": name, "grade": 30} for name in list(LEGENDS)[::4]]
    pictured = set()
    async with playing(store, quest(worn=[SEAL, GAUNTLETS, TOOTH], pack=legends)) as pilot:
        await keys(pilot, "i")
        for legend in legends:
            pictured.add(has_picture := bool(picture(pilot)))
            assert not has_picture or LEGENDS[legend["name"]].lore in text(pilot.app)
            await keys(pilot, "j")
    assert pictured == {False, True}


async def test_space_reads_on_in_a_long_description(store):
    game = quest(
        worn=[SEAL, {"name": "Encore"}], pack=[{"name": "Cantor's Ring", "grade": 30}] * 12
    )
    async with playing(store, game) as pilot:
        await keys(pilot, "i")
        assert "It keeps the note" not in text(pilot.app)
        await click(pilot, "space for more")
        assert "It keeps the note" in text(pilot.app)


async def test_the_example_of_rounding_is_not_rounded(store):
    async with playing(store, quest()) as pilot:
        await keys(pilot, "O")
        assert "rounded up: 9.3" in text(pilot.app)


def test_fixed_text_with_a_decimal_is_marked_verbatim():
    folders = (Path(inks.__file__).parent, Path(do.__file__).parent / "tables")
    found = {}
    for path in (one for folder in folders for one in folder.rglob("*.py")):
        for parent in ast.walk(ast.parse(path.read_text())) if path.stem != "help" else ():
            for node in () if isinstance(parent, ast.Expr) else ast.iter_child_nodes(parent):
                if isinstance(words := getattr(node, "value", None), str) and re.search(
                    r"\d\.\d", words
                ):
                    found[words] = ast.unparse(parent).startswith("Verbatim(")
    assert set(found.values()) == {True}, found
