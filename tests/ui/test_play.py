import pytest

from kusemono_tui.rules import Outcome
from kusemono_tui.rules.kusemono import Kusemono
from kusemono_tui.ui.games.kusemono.play import Play
from kusemono_tui.ui.screens.end import EndScreen
from tests.keystrokes import first_victory
from tests.scenes import ant, ants, hive, scene, you
from tests.ui.driving import burst, rows, shell, text

ROOM = "\n".join(["." * 9] * 4 + ["....@...."] + ["." * 9] * 4)
CROWD = """
    ############
    #@......t.s#
    #.#........#
    #.#t#......#
    ############
"""


async def test_a_bot_wins_a_generated_hive_by_keys(store):
    seed, won, _, keys = first_victory()
    game = Kusemono.new(seed)
    async with shell(store, game, seed=seed).run_test() as pilot:
        await burst(pilot, "".join(keys))
        assert isinstance(pilot.app.screen, EndScreen)
        assert "You win" in text(pilot.app)
        assert f"Seed {seed}" in text(pilot.app)
    assert game.encode() == won.encode()


@pytest.mark.parametrize(
    "keys", ["y k u h l b j n", "7 8 9 4 6 1 2 3", "home up pageup left right end down pagedown"]
)
async def test_every_set_of_direction_keys(store, keys):
    game = scene(ROOM)
    async with shell(store, game).run_test() as pilot:
        steps = []
        for key in keys.split():
            x, y = you(game).at
            await burst(pilot, [key])
            steps.append((you(game).at[0] - x, you(game).at[1] - y))
    assert steps == [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)]


async def test_the_keys_that_wait_and_climb(store):
    game = scene("@", "<", on=">")
    async with shell(store, game).run_test() as pilot:
        await pilot.press(".", "5", "kp_begin", "decimal")
        assert "Time 2 " in text(pilot.app)
        await pilot.press("<")
        assert "Floor 2 " in text(pilot.app)
        await pilot.press(">")
        assert "Floor 1 " in text(pilot.app)


async def test_keys_are_case_sensitive(store):
    game = scene(ROOM)
    before = game.encode()
    async with shell(store, game).run_test() as pilot:
        await burst(pilot, "HJKLZRXMP")
        assert "'P' does nothing here" in text(pilot.app)
    assert game.encode() == before


@pytest.mark.parametrize(
    ("key", "why"),
    [
        ("h", "A wall is in the way."),
        (">", "There is no stair here."),
        ("q", "The potion bag needs at least 1 shield."),
        ("r", "The spellbook needs at least 1 shield."),
        ("z", "The rod needs at least 1 shield."),
        ("space", "You neither see nor feel an ant."),
    ],
)
async def test_a_refused_command_says_why_until_the_next_key(store, key, why):
    async with shell(store, scene("#@.#", shield=0)).run_test() as pilot:
        await pilot.press(key)
        assert why in text(pilot.app)
        await pilot.press("l")
        assert why not in text(pilot.app)


@pytest.mark.parametrize("cancel", ["c", "escape"])
async def test_every_dialog_cancels_and_changes_nothing(store, cancel):
    game = scene(CROWD)
    before = game.encode()
    async with shell(store, game).run_test() as pilot:
        for opener in "qrzxmp?Q":
            await burst(pilot, [opener])
            assert not isinstance(pilot.app.screen, Play)
            await burst(pilot, ["l", cancel])
            assert isinstance(pilot.app.screen, Play)
    assert game.encode() == before


@pytest.mark.parametrize(("key", "effect"), [("a", "HP 40/40"), ("b", "Speed 8")])
async def test_the_potions(store, key, effect):
    async with shell(store, scene(ROOM, hp=5)).run_test() as pilot:
        await pilot.press("q", key)
        assert effect in text(pilot.app)
        assert "Shield 0/12" in text(pilot.app)


async def test_space_cycles_through_seen_ants_and_then_felt_ones(store):
    game = scene(CROWD)
    hive(game).you.search_range = 4
    async with shell(store, game).run_test() as pilot:
        for shown in ("t sentry", "s soldier", "? An unseen ant", "t sentry"):
            await pilot.press("space")
            panel = [row[57:].strip() for row in rows(pilot.app)]
            assert "Under the cursor" in panel[11]
            assert panel[12] == shown


async def test_the_cursor_stays_with_its_ant(store):
    game = scene("@......t")
    async with shell(store, game).run_test() as pilot:
        await pilot.press("space", ".")
        assert pilot.app.screen.board.cursor == ants(game)[0].at == (6, 0)


async def test_swapping_with_a_felt_ant(store):
    game = scene("@#t")
    async with shell(store, game).run_test() as pilot:
        await pilot.press(".", ".", "r", "space")
        assert "the ant that you feel" in text(pilot.app)
        await pilot.press("o")
    assert you(game).at == (2, 0)


async def test_a_swap_out_of_reach_is_refused_and_you_can_aim_again(store):
    game = scene("@" + "#" * 11 + "t.")
    async with shell(store, game).run_test() as pilot:
        await burst(pilot, "r" + "l" * 20 + "o")
        assert "out of reach" in text(pilot.app)
        await burst(pilot, "ho")
    assert you(game).at == (12, 0)


async def test_the_rods_preview_shows_the_path_and_the_harm_that_follows(store):
    game = scene("@....gw", shield=3)
    async with shell(store, game).run_test() as pilot:
        await pilot.press("z", "space")
        assert "@****gw" in text(pilot.app)
        assert "leaves the guard 18 HP, kills the worker" in text(pilot.app)
        await pilot.press("o")
    assert [a.hp for a in ants(game)] == [18]


async def test_the_rods_preview_knows_no_more_than_you(store, tmp_path):
    screens = []
    for hidden in ("g", "#"):
        async with shell(store, scene(f"@..#{hidden}")).run_test() as pilot:
            await burst(pilot, "zll")
            screens.append(rows(pilot.app))
    assert screens[0] == screens[1]


async def test_examining_takes_no_time(store):
    game = scene("@.>...w", "A..", A=ant("sentry", on="<"))
    async with shell(store, game).run_test() as pilot:
        await pilot.press("x", "l", "l")
        assert "A stair down" in text(pilot.app)
        await pilot.press("<")
        assert "The sentry blocks it" in text(pilot.app)
        await pilot.press("c", "space", "5")
        assert "drifts from chamber to chamber" in text(pilot.app)
        await pilot.press("c", ">")
        assert "A stair down" in text(pilot.app)
    assert game.view().ticks == 0


async def test_only_o_confirms_resigning_and_the_end_screen_leads_to_the_title(store):
    game = scene(ROOM)
    async with shell(store, game).run_test() as pilot:
        await burst(pilot, ["Q", "y", "enter", "Q", "O"])
        assert game.outcome is None
        await pilot.press("o")
        assert game.outcome is Outcome.RESIGNED
        await pilot.press("enter")
        assert "New run" in text(pilot.app)
        assert "Continue" not in text(pilot.app)


async def test_keys_typed_ahead_of_a_death_leave_the_end_screen_up(store):
    game = scene("@A", hp=1, shield=0, A=ant("soldier", "active"))
    async with shell(store, game).run_test() as pilot:
        await burst(pilot, "lllnnqazos..c")
        assert "Killed by a soldier on floor 1." in text(pilot.app)


async def test_a_burst_of_keys_ends_on_the_same_screen_as_slow_typing(store):
    keys = [*"s" + "l" * 60 + "qbxhh.cpc?lcmcQcz", "escape", *"h" * 15 + "rl"]
    screens = []
    for fast in (True, False):
        async with shell(store, scene("@" + "." * 120 + "#w....")).run_test() as pilot:
            for typed in [keys] if fast else [[key] for key in keys]:
                await burst(pilot, typed)
            screens.append((rows(pilot.app), pilot.app.open_run.game.encode()))
    assert screens[0] == screens[1]


async def test_the_log_holds_what_scrolled_away(store):
    game = scene("@A", hp=999, shield=0, A=ant("worker", "active", hp=999))
    async with shell(store, game).run_test() as pilot:
        await burst(pilot, ".." + "l" * 30 + "p")
        assert rows(pilot.app)[2].strip().startswith("You hit")
        await pilot.press("home")
        assert rows(pilot.app)[2].strip() == "The worker bites you for 4."


async def test_a_turn_with_more_news_than_fits_says_so_and_cuts_no_message(store):
    async with shell(store, scene("wstg\ng@ws\ntswg", hp=999)).run_test() as pilot:
        await pilot.press(".")
        assert rows(pilot.app)[20].startswith((" (p for more) The ", " (p for more) Another "))


async def test_no_key_acts_while_the_terminal_is_too_small(store):
    game = scene(ROOM, hp=5)
    async with shell(store, game).run_test() as pilot:
        await pilot.press("q")
        await pilot.resize_terminal(79, 24)
        await pilot.press("b")
        assert "The game needs 80x24" in text(pilot.app)
        await pilot.resize_terminal(80, 24)
        await pilot.press("a")
    assert (you(game).hp, you(game).haste_turns) == (40, 0)
