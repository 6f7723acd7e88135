"""What the play screen shows of a fight, and the keys that fight it."""

import re

import pytest
from msgspec.structs import replace

from kusemono_tui.rules.adventure import Intent, Ploy, Timed
from kusemono_tui.storage.config import Theme
from tests.quests import quest
from tests.ui.driving import burst, click, rows, text
from tests.ui.test_adventure import STOUT, keys, playing, stage, stage_text

WYRM = "Blazefang Cinderwing"
PARTY = ["ranger", "cleric", "wizard", "rogue"]


def meaning_to(*intents, **settings):
    game = quest(**{"worn": STOUT, **settings})
    for monster, intent in zip(game._world.monsters, intents, strict=False):
        monster.intent = intent
    return game


async def test_each_foe_shows_its_next_deed(store):
    game = quest(monsters=["rat", "rat", "bat", "wolf"], mercenaries=["rogue"], level=9)
    first, second, bat, wolf = game._world.monsters
    first.intent = Intent(Ploy.STRIKE, game._world.party[1].id)
    second.intent, bat.intent = Intent(Ploy.COVER, wolf.id), Intent(Ploy.PARRY)
    wolf.intent = Intent(Ploy.MEND)
    async with playing(store, game) as pilot:
        listed = " ".join(" ".join(row[18:] for row in stage(pilot.app)[1:9]).split())
    health = r"\d+/\d+"
    assert re.fullmatch(
        rf"▸ rat 1 {health} hits Bran ~\d+ rat 2 {health} covers wolf bat {health} parries "
        rf"wolf {health} heals",
        listed,
    )


async def test_a_mercenarys_peril_and_the_price_of_flight_are_told(store):
    game = meaning_to(
        Intent(Ploy.RAMPAGE), map="A-B", monsters=["ogre"], mercenaries=["rogue"], worn=[]
    )
    async with playing(store, game) as pilot:
        assert re.search(r"Bran could die.*Fleeing \d+", text(pilot.app))


async def test_a_crowded_fight_still_gives_the_odds(store):
    async with playing(store, quest(monsters=["barbed goblin"] * 6, worn=STOUT)) as pilot:
        assert re.search(r"You hit \d+%", text(pilot.app))


async def test_a_big_deed_is_plain_without_colour_and_its_answer_is_a_key(store):
    game = meaning_to(Intent(Ploy.PAUSE, then=Ploy.CRUSH), monsters=["ogre"])
    async with playing(store, game, theme=Theme.MONOCHROME) as pilot:
        assert f"! CRUSH next {force(game)}" in text(pilot.app)
        assert stage(pilot.app)[12].strip() == "7 shield bash  next round, q guards"
        await keys(pilot, "e")
        assert f"!! CRUSH you {force(game)}" in text(pilot.app)
        assert f"Lose up to {force(game)}, guarding" in text(pilot.app)
        assert stage(pilot.app)[12].strip() == "q guard  7 shield bash"
        await keys(pilot, "q")
        assert re.search(r"ogre +crush +You +\d+ guarded", text(pilot.app))


def force(game):
    return str(-(-game.view().monsters[0].damage * 350 // 100 // 10))


async def test_a_breath_names_the_banes_and_a_steadied_boss_offers_no_interrupt(store):
    game = meaning_to(Intent(Ploy.BREATH), monsters=[WYRM])
    async with playing(store, game) as pilot:
        assert "Hit it with cold to choke it" in text(pilot.app)
        assert "crush, breath, strike, parry" in text(pilot.app)
    game = meaning_to(Intent(Ploy.CRUSH, 0), monsters=[WYRM])
    game._world.monsters[0].effects = (Timed("steadied", 3),)
    async with playing(store, game) as pilot:
        shown = " ".join(stage(pilot.app))
    assert ("Steadied" in shown, "q guard" in shown, "shield bash" in shown) == (True, True, False)


async def test_a_doom_counts_down_and_a_potion_shows_what_it_would_heal(store):
    game = quest(monsters=["rat"], level=10, health=1)
    game._world.you.effects = (Timed("doomed", 3, 50),)
    async with playing(store, game) as pilot:
        gains = []
        for _ in range(2):
            gains.append(int(re.search(r"h heals \+(\d+)", text(pilot.app))[1]))
            await keys(pilot, "h")
            assert re.search(rf"You potion You \+{gains[-1]}\b", text(pilot.app))
        assert gains[0] > gains[1]
        await keys(pilot, ".")
        assert "DOOM on you: 5 in 2 rounds" in text(pilot.app)


async def test_eight_foes_and_five_of_the_party_fit_the_smallest_screen(store):
    game = quest(monsters=["deathless hydra"] * 8, mercenaries=PARTY, level=35, worn=STOUT)
    for monster in game._world.monsters:
        monster.health = monster.max_health = 10**7
    async with playing(store, game) as pilot:
        await keys(pilot, "e")
        shown = stage(pilot.app)
    assert [row[3:].split()[2] for row in shown[1:9]] == list("12345678")
    assert any(re.match(r" You \d+% Bra.* Odi.* Tul.* Wre", row) for row in shown)
    assert re.search(r"You +(hit|miss).* \d (foes|allies) ", " ".join(shown[9:]))


async def test_a_round_is_a_table_and_the_log_keeps_its_sentences(store):
    game = quest(monsters=["rat", "rat", "ogre"], level=20, strength=60, worn=STOUT)
    async with playing(store, game) as pilot:
        await keys(pilot, "8")
        assert re.search(r"You cleave all \d+ slain x2", text(pilot.app))
        assert ("drops" in text(pilot.app), "use cleave" in text(pilot.app)) == (True, False)
        assert "8 cleave in 2" in text(pilot.app)
        await keys(pilot, "O\r\x1b")
        assert re.search(r"You cleave all \d+\.\d slain x2", text(pilot.app))
        await keys(pilot, "V")
        assert "You use cleave." in text(pilot.app)


async def test_a_view_with_no_round_falls_back_to_sentences(store):
    game = quest(monsters=["ogre"], worn=STOUT)
    view = game.view
    game.view = lambda: replace(view(), round=())
    async with playing(store, game) as pilot:
        await keys(pilot, "q")
        assert "You guard." in text(pilot.app)


async def test_the_skills_can_be_clicked_and_a_locked_one_says_when_it_comes(store):
    game = quest(monsters=["ogre"], worn=STOUT)
    async with playing(store, game) as pilot:
        await click(pilot, "8 cleave lv3")
        assert "You learn cleave at level 3." in text(pilot.app)
        await click(pilot, "7 shield bash", nth=-1)
    assert game.view().round[0].deed == "shield bash"


async def test_a_safe_fight_has_no_order_and_one_key_plays_it_out(store):
    game = quest("A-B", rooms={"B": {"monsters": ["rat"] * 3}}, level=4, strength=16, worn=STOUT)
    async with playing(store, game) as pilot:
        await keys(pilot, "d")
        assert ("F finish" in text(pilot.app), "Combat order" in text(pilot.app)) == (True, False)
        await keys(pilot, "F")
        assert re.search(r"You fight for \d+ rounds:.* slain x3.* drops", text(pilot.app))
    assert not game.view().monsters


async def test_a_risky_fight_is_not_played_out_nor_fled_by_the_next_key(store):
    game = quest("A-B", monsters=[WYRM], worn=STOUT)
    async with playing(store, game, held_key_guard=True) as pilot:
        await keys(pilot, "F")
        assert "This fight needs you: Blazefang" in text(pilot.app)
        await keys(pilot, "d")
    assert game.view().minutes == 0


async def test_the_combat_order_has_whole_labels_and_hides_nothing(store):
    game = quest("A-B", rooms={"B": {"monsters": ["nightmare elemental"] * 2}}, worn=STOUT)
    async with playing(store, game) as pilot:
        await keys(pilot, "d")
        under = rows(pilot.app)[:21]
        assert re.search(r"Combat order.*1\.You.*\d\.nightmare elemental 2", text(pilot.app))
        await keys(pilot, "\r")
        assert rows(pilot.app)[:21] == under


def before_the_wyrm(**settings):
    return quest("A-B", rooms={"B": {"monsters": [WYRM]}}, **{"worn": STOUT, **settings})


async def test_no_key_typed_ahead_gets_past_an_entrance(store):
    game = before_the_wyrm()
    async with playing(store, game, held_key_guard=True) as pilot:
        await keys(pilot, "da\ra e.")
        assert "The Great Wyrm" in text(pilot.app)
    assert (game.view().minutes, game.view().room.letter) == (1, "B")


async def test_the_wyrms_new_phase_has_a_page(store):
    game = before_the_wyrm(level=30, strength=99)
    async with playing(store, game) as pilot:
        await keys(pilot, "d\r\r")
        wyrm = game._world.monsters[0]
        wyrm.health = wyrm.max_health * 7 // 10 + 1
        await keys(pilot, "7ee")
        assert re.search("Phase 2/3 on the wing.*beats his wings.*fight on", text(pilot.app))
        assert game.view().minutes == 2
        await keys(pilot, "\r")
        assert "is joined by" in stage_text(pilot.app)


@pytest.mark.parametrize(("size", "least"), [((80, 24), 35), ((160, 50), 50)], ids=str)
async def test_the_wyrm_fills_the_stage(store, size, least):
    async with playing(store, quest(monsters=[WYRM], worn=STOUT), size) as pilot:
        drawn = [x for row in rows(pilot.app)[1:9] for x, one in enumerate(row) if one in "▀▄"]
    assert max(drawn) - min(drawn) >= least


async def test_a_wide_screen_has_the_pack_side_by_side_and_a_click_on_one_aims_at_it(store):
    game = quest(monsters=["rat", "bat", "wolf"], worn=STOUT)
    async with playing(store, game, (160, 50)) as pilot:
        assert any(re.search("▸ rat +bat +wolf", row) for row in rows(pilot.app))
        await click(pilot, "wolf", dy=-3)
    assert game.view().target == game.view().monsters[2].id


def about_to_die(**settings):
    return meaning_to(Intent(Ploy.CRUSH, 0), monsters=["ogre"], worn=[], gold=100, **settings)


async def test_a_death_has_a_page_with_the_killer_the_last_round_and_the_cost(store):
    game = about_to_die()
    async with playing(store, game) as pilot:
        await keys(pilot, "ett")
        assert re.search("killed by an ogre.*last round.*ogre.*cost you 25 gold", text(pilot.app))
        await keys(pilot, "\r")
        assert ("last round" in text(pilot.app), game.view().area) == (False, "town")


async def test_a_hardcore_death_ends_with_a_picture_and_the_last_round(store):
    async with playing(store, about_to_die(hardcore=True)) as pilot:
        await burst(pilot, "e")
        shown = " ".join(row[:44] for row in rows(pilot.app))
    assert re.search(r"▀.*ogre +crush +You +\d+ +You die", shown)
    assert "Lose up to" not in shown


async def test_a_win_ends_with_a_picture_and_the_last_round(store):
    game = quest(monsters=[WYRM], worn=STOUT)
    game._world.monsters[0].health = 1
    async with playing(store, game) as pilot:
        await burst(pilot, "7")
        assert "puts a kettle on" in text(pilot.app)
        await burst(pilot, ["enter"])
        shown = " ".join(row[:44] for row in rows(pilot.app))
    assert re.search(r"▀.*You +shield bash +Blazefang +\d+ slain", shown)
    assert "+-----" not in shown
