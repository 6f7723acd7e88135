"""Getting about in TORPG by keys and clicks, and how a lesson or a life ends."""

import pytest

from kusemono_tui.rules.torpg import Torpg
from kusemono_tui.storage.config import read_config
from kusemono_tui.ui.games.torpg.ui import UI
from kusemono_tui.ui.input.keymap import FIXED, SHARED
from kusemono_tui.ui.lessons import lessons_of
from scripts.torpg_pace import Typist
from tests.dungeons import dungeon, powered, you
from tests.ui.driving import arrived, burst, click, map_cells, shell, text
from tests.ui.test_fingers import Fingers

BEND = "@....#\n####.#\n####.#\n..>..."


@pytest.fixture(autouse=True)
def quick_steps(monkeypatch):
    monkeypatch.setattr("kusemono_tui.ui.screens.grid.autopilot._STEP_SECONDS", 0.0001)


def playing(store, game, **settings):
    return shell(store, game, ui=UI, **settings).run_test()


async def go(pilot, keys):
    for key in keys:
        await burst(pilot, [key])
        if hasattr(pilot.app.screen, "autopilot"):
            await arrived(pilot)


async def test_explore_asks_at_a_vault_and_ends_on_the_stair_which_its_key_takes(store):
    game = dungeon("1r######\n#*######\n@......>", "<.", modules=["head armour=3"])
    async with playing(store, game) as pilot:
        await go(pilot, "e")
        assert "Open the vault?" in text(pilot.app) and "armour +3." in text(pilot.app)
        await go(pilot, "ce")
        assert "This level is explored. Press + to go down." in text(pilot.app)
        assert not game.view().doors[0].is_open
        await go(pilot, ">")
    assert game.view().floor == 1


async def test_running_travel_and_the_stair_key(store):
    game = dungeon(BEND, "<.")
    async with playing(store, game) as pilot:
        await go(pilot, "L")
        assert you(game).at == (4, 3)
        await go(pilot, "tkkk")
        assert "Travel" in text(pilot.app)
        await go(pilot, "ct")
        assert "Travel to the stair down: 2 steps." in text(pilot.app)
        assert "·" in [glyph for glyph, _ in map_cells(pilot.app).values()]
        await go(pilot, "o")
        assert you(game).at == (2, 3)
        await go(pilot, "lll>")
    assert (you(game).at, game.view().floor) == ((2, 3), 0)


async def test_with_a_monster_in_sight_nothing_runs_and_s_waits_for_it(store):
    game = dungeon("......\n.@...r")
    async with playing(store, game) as pilot:
        await go(pilot, "Yew")
        assert game.view().turn == 0
        await go(pilot, "s")
    assert (game.view().monsters[0].at[0], you(game).integrity) == (2, 70)


async def test_a_click_walks_to_a_far_cell_and_fires_at_a_monster(store):
    game = dungeon("@...$.....s", worn=["weapon blast=2 reach=9"])
    async with playing(store, game) as pilot:
        await click(pilot, "$")
        await arrived(pilot)
        assert you(game).at == (4, 0)
        await go(pilot, "l")
        await click(pilot, ". s", dx=2)
        assert ("You blast the sludge" in text(pilot.app), you(game).at) == (True, (5, 0))


async def test_describe_tells_of_monsters_marks_modules_and_actives(store):
    game = dungeon(
        "1.....\n@...a.", modules=['head name="visor" sight=2'], worn=[powered("ice", "arm")]
    )
    async with playing(store, game) as pilot:
        await go(pilot, "..d")
        for words in (
            "The rail ram's charge lands here next: up to",
            "Rail ram, 4 east.",
            "Steps that are not marked: 1 north; 1 north-east.",
            "Visor, 1 north: sight +2. In the free head slot: sight +2.",
            "Key I. Ice",
        ):
            assert words in text(pilot.app)


async def test_a_lesson_advises_and_is_won_by_keys(store):
    async with playing(store, None) as pilot:
        await pilot.app.start_lesson(lessons_of("torpg")[0])
        await burst(pilot, "")
        assert "Advice" in text(pilot.app)
        await go(pilot, "e")
        assert all(words in text(pilot.app) for words in ("w In the free", "Press w to wear"))
        await go(pilot, "wewes")
        for _ in range(20):
            if not (view := pilot.app.session.view).monsters:
                break
            (x, y), (to_x, to_y) = view.you.at, view.monsters[0].at
            await go(pilot, "ykuh.lbjn"[3 * (to_y - y + 1) + to_x - x + 1])
        assert f"Next: {lessons_of('torpg')[1].title}." in text(pilot.app)


async def test_the_recap_names_the_killer_the_way_out_and_what_was_unused(store):
    game = dungeon("......\n@...a.", worn=[powered("fix")], integrity=9, a={"strength": 20})
    async with playing(store, game) as pilot:
        await go(pilot, "...d")
        for words in (
            "Killed by a rail ram",
            "marked for the rail ram's charge. These were clear of it: 1 north",
            "you could have used fix",
            "Time 3, Int 0/70",
        ):
            assert words in text(pilot.app)


@pytest.mark.parametrize("keys", ["", 'describe = "d"', 'explore = "d"'])
async def test_under_any_config_d_describes_on_the_map_and_drops_in_the_inventory(
    store, tmp_path, keys
):
    (path := tmp_path / "keys.toml").write_text(f"[keys]\n{keys}")
    config = read_config(path, {**SHARED, **UI.KEYS}, FIXED, borrowed=UI.BORROWED)
    game = dungeon("@", pack=["head"])
    async with playing(store, game, keys=config.keys) as pilot:
        await burst(pilot, "idcd")
        assert ("Around you" in text(pilot.app), you(game).pack) == (True, ())


async def test_the_keys_that_the_pace_counts_play_the_same_game_on_screen(store, soak):
    seed, levels = 30_000, 16 if soak else 1
    typist, game, count = Typist(seed, is_guarded=False), Torpg.new(seed), 0
    async with playing(store, game) as pilot:
        for count, key in enumerate(typist.keys(), 1):  # noqa: B007
            await go(pilot, [key.name])
            if key.name == ">" and game.view().floor == levels:
                break
    assert game.encode() == typist.game.encode()
    assert count <= 80 * (game.view().deepest + (game.outcome is not None))


async def test_keys_typed_before_a_mark_could_be_seen_do_not_leave_you_in_it(store):
    game = dungeon("......\n@...a.", worn=["weapon blast=1 reach=9"], level=9)
    async with playing(store, game, held_key_guard=True) as pilot:
        fingers = Fingers(pilot)
        await fingers.tap("f.f.f.", gap=0.3)
        assert "lands here next" in fingers.screen and "Not done. Step off" in fingers.screen
        assert (len(game.view().strikes), you(game).charge) == (1, 20)
        await fingers.tap("f", gap=1)
    assert not game.view().strikes


async def test_a_mark_that_ends_a_journey_holds_back_the_next_key_however_late(store):
    game = dungeon(".......\n@....a.", worn=["weapon blast=1 reach=9"], level=9)
    async with playing(store, game, held_key_guard=True) as pilot:
        fingers = Fingers(pilot)
        await fingers.tap("s")
        await arrived(pilot)
        await fingers.tap("f", gap=2)
        assert "Not done. Step off" in fingers.screen and len(game.view().strikes) == 1
        await fingers.tap("f", gap=1)
    assert not game.view().strikes


async def test_you_are_not_told_to_step_off_a_mark_that_fills_the_corridor(store):
    game = dungeon("..@...m", level=9)
    async with playing(store, game, held_key_guard=True) as pilot:
        fingers = Fingers(pilot)
        await fingers.tap("...", gap=0.3)
        assert "Not done. No step is clear" in fingers.screen


async def test_the_warning_comes_again_when_your_integrity_has_halved(store):
    game = dungeon("@r", level=9, r={"strength": 30})
    blow, body = game.view().monsters[0].damage, game._dungeon.you
    body.integrity = blow
    async with playing(store, game, held_key_guard=True) as pilot:
        fingers, is_warned = Fingers(pilot), []
        for left in (blow * 3 // 4, blow // 3, blow // 4):
            is_warned.append("could kill you" in fingers.screen)
            await fingers.tap("Y" * is_warned[-1], gap=1)
            # One blow is absorbed whole, so that the test and not the dice sets what is left.
            body.integrity, body.barrier = left, blow
            await fingers.tap(".", gap=1)
        is_warned.append("could kill you" in fingers.screen)
    assert is_warned == [True, False, True, False]
