"""The overlay, the plan, why and journeys, by their keys."""

import pytest

from kusemono_tui.rules.kusemono import Direction, Move
from kusemono_tui.storage.run import Run
from kusemono_tui.ui.games.kusemono.ui import UI
from tests.scenes import ant, hive, scene, you
from tests.ui.driving import arrived, burst, map_cells, shell, style_of, text

LONG = "@" + "." * 40


def grounds(app):
    return [style.bgcolor for glyph, style in map_cells(app).values() if glyph == "."]


async def test_the_overlay_is_on_at_first_has_three_shades_and_toggles(store):
    async with shell(store, scene("@.......t\n" + "." * 9)).run_test() as pilot:
        shaded = set(grounds(pilot.app))
        await pilot.press("v")
        assert len(shaded - set(grounds(pilot.app))) == 3
        await pilot.press("v")
        assert set(grounds(pilot.app)) == shaded


async def test_the_panel_shows_how_near_an_ant_is_to_noticing_you(store):
    async with shell(store, scene("@......Q")).run_test() as pilot:
        await pilot.press("space", ".", ".")
        assert "Suspicion 4/5" in text(pilot.app)
        assert "In sight: 2" in text(pilot.app)
        assert "Active on sight 1+" in text(pilot.app)


async def test_a_plan_changes_nothing_until_it_is_confirmed(store):
    game = scene("@..t")
    before = game.encode()
    async with shell(store, game).run_test() as pilot:
        await burst(pilot, "fll")
        assert "The sentry would know where you are" in text(pilot.app)
        assert "you could stab the sentry" in text(pilot.app)
        await burst(pilot, ["c", "f", "space"])
        assert ("run 2 and stab the sentry" in text(pilot.app), game.encode()) == (True, before)
        await pilot.press("o")
    assert (game.view().tally.stabs, game.view().ticks, you(game).mode) == (1, 4, "searching")


async def test_a_plan_breaks_off_when_a_step_shows_an_ant(store):
    game = scene("##t##\n##.##\n##.##\n@....", mode="running")
    async with shell(store, game).run_test() as pilot:
        await burst(pilot, "fllo")
        assert "break off the plan" in text(pilot.app)
    assert (you(game).at, game.view().ticks) == ((2, 3), 0)


async def test_a_plan_goes_on_past_an_ant_that_could_not_see_you(store):
    game = scene("#s#######\n" + "#.#######\n" * 3 + "@..w.....", mode="running")
    async with shell(store, game).run_test() as pilot:
        await burst(pilot, ["f", "space", "o"])
    assert (game.view().tally.stabs, game.view().detections) == (1, ())


async def test_a_plan_to_stab_is_refused_with_no_ant_in_reach(store):
    game = scene("@........t")
    async with shell(store, game).run_test() as pilot:
        await burst(pilot, ["f", "space", "o", "o"])
        assert ("No ant is in reach" in text(pilot.app), game.view().ticks) == (True, 0)
        await burst(pilot, "lo")
    assert you(game).at == (1, 0)


@pytest.mark.parametrize(
    ("other", "verdict"),
    [("#t", "No ant that you know of would see you"), (".t", "The sentry would know where")],
)
async def test_aiming_a_swap_shows_who_would_see_you_arrive(store, other, verdict):
    game = scene("@.......w" + other)
    hive(game).here.known = list(hive(game).here.rows)
    hive(game).here.ants[1].at = (9, 0) if other == ".t" else (10, 0)
    async with shell(store, game).run_test() as pilot:
        await burst(pilot, ["r", "space"])
        assert verdict in text(pilot.app)
        await pilot.press("o")
    assert bool(game.view().detections) == (other == ".t")


async def test_the_cursor_shows_where_an_ant_is_going(store):
    async with shell(store, scene("t........@")).run_test() as pilot:
        await burst(pilot, ["space"])
        assert "It keeps its post" in text(pilot.app)
        await burst(pilot, ["r", "o", "s", "l", "x", "space"])
        assert "going back to its post at _, 1 west of you" in text(pilot.app)
        assert "_" in {glyph for glyph, _ in map_cells(pilot.app).values()}


async def test_why_does_not_deny_a_hunt_that_no_look_began(store):
    async with shell(store, scene("@.....A", A=ant("guard", "active"))).run_test() as pilot:
        await pilot.press("w")
        assert "You are hunted, but no ant's look began the hunt" in text(pilot.app)


async def test_a_bite_with_half_a_turn_in_hand_brings_the_tip_and_it_is_true(store):
    game = scene("A@........", A=ant("worker", "active"), mode="running")
    async with shell(store, game).run_test() as pilot:
        await pilot.press(".")
        assert (". shakes off the bite" in text(pilot.app), you(game).steps_left) == (True, 1)
        await pilot.press(".")
        assert "shakes off" not in text(pilot.app)
    assert (you(game).steps_left, game.view().tally.damage) == (3, 4)


async def test_one_key_waits_out_a_hunt(store):
    game = scene("@.#...A", A=ant("sentry", "lost"))
    async with shell(store, game).run_test() as pilot:
        assert "W rest" in text(pilot.app)
        await pilot.press("W")
        await arrived(pilot)
        assert "the hunt is over" in text(pilot.app)


async def test_a_barred_explorer_marks_the_ant_and_travel_goes_near(store):
    game = scene("#@........t" + "." * 20)
    async with shell(store, game).run_test() as pilot:
        plain = style_of(pilot.app, "t")
        await pilot.press("e")
        assert "A sentry watches every way on. t goes as near as is safe." in text(pilot.app)
        assert (style_of(pilot.app, "t") != plain, game.view().ticks) == (True, 0)
        await pilot.press("t")
        assert "You would go 1 step, to the last safe grid" in text(pilot.app)
        await pilot.press("o")
        await arrived(pilot)
    assert you(game).at == (2, 0)


async def test_the_key_that_set_a_journey_off_does_not_stop_it(store):
    game = scene(LONG)
    async with shell(store, game).run_test() as pilot:
        await burst(pilot, "ee")
        await arrived(pilot)
        assert "This floor is explored" in text(pilot.app)


async def test_why_explains_the_latest_detection_and_then_the_one_before(store):
    async with shell(store, scene("@......Q", hp=999)).run_test() as pilot:
        await pilot.press("w")
        assert "No ant has noticed you yet" in text(pilot.app)
        await burst(pilot, "...w")
        assert "the Queen, 7 east of you, saw you with sight 2, on its line" in text(pilot.app)
        assert "from 4 to 6, and at 5 an ant is active" in text(pilot.app)
        assert "@233333Q" in text(pilot.app)
        await pilot.press("space")
        assert "at 2 an ant is concerned" in text(pilot.app)


async def test_exploring_stops_for_an_ant_and_travel_goes_to_the_stair(store):
    game = scene("@" + "." * 14 + ">" + "." * 15 + "t", "<")
    async with shell(store, game).run_test() as pilot:
        for stop in ("you find a stair down", "An unseen ant watches every way on"):
            await pilot.press("e")
            await arrived(pilot)
            assert stop in text(pilot.app)
        await pilot.press("t", ">", "o")
        await arrived(pilot)
    assert you(game).at == (15, 0)


async def test_any_key_stops_a_journey_and_does_nothing_else(store):
    game = scene(LONG)
    hive(game).you.search_range = 12
    async with shell(store, game).run_test() as pilot:
        await burst(pilot, "es")
        await pilot.pause(0.1)
    assert (you(game).at, you(game).mode) == ((1, 0), "searching")


@pytest.mark.parametrize("key", "et")
async def test_no_journey_starts_while_you_are_hunted(store, key):
    game = scene(LONG + "#A", A=ant("sentry", "lost"))
    async with shell(store, game).run_test() as pilot:
        await pilot.press(key)
        assert "while you are hunted" in text(pilot.app)
    assert game.view().ticks == 0


@pytest.mark.parametrize("is_damaged", [False, True])
async def test_a_resumed_run_remembers_a_sentry_that_is_out_of_sight(store, is_damaged):
    game = scene("####t####\n" + "####.####\n" * 3 + "....@....", mode="running")
    async with shell(store, game).run_test() as pilot:
        await burst(pilot, "hh.")
        run = pilot.app.open_run
    assert not run.view.occupied
    if is_damaged:
        with store.open() as database:
            database.execute("UPDATE runs SET notes = substr(notes, 1, 20)")
    app = shell(store, run=Run.resume(store, UI.rules, run.character))
    async with app.run_test() as pilot:
        await burst(pilot, "xll")
        assert ("Ending a turn here: sight" in text(app)) != is_damaged


@pytest.mark.parametrize("size", [(80, 24), (100, 30), (200, 60)])
@pytest.mark.parametrize("y", [1, 9, 10, 18])
async def test_a_description_leaves_its_ant_in_view(store, size, y):
    rows = ["." * 30] * 20
    rows[y] = "." * 10 + "@....Q" + "." * 14
    async with shell(store, scene("\n".join(rows))).run_test(size=size) as pilot:
        await pilot.press("x", "space")
        (ant_at,) = (at for at, (glyph, _) in map_cells(pilot.app).items() if glyph == "Q")
        await pilot.press(".")
        assert not pilot.app.screen.query_one("#box").region.contains(*ant_at)


async def test_the_view_in_words(store):
    game = scene("@......t\n.>######", "<")
    async with shell(store, game).run_test() as pilot:
        await pilot.press("d")
        assert "Sentry, uninterested, 7 east. Its sight on you is 2" in text(pilot.app)
        assert "Stairs down: 1 south-east." in text(pilot.app)
        assert "Safe grids in reach: 1 south" in text(pilot.app)


async def test_the_stair_key_finishes_a_travel_that_stopped_two_steps_short(store):
    game = scene("#####t\n#####.\n#####.\n#####.\n@....>", "<.")
    hive(game).here.known = list(hive(game).here.rows)
    async with shell(store, game).run_test() as pilot:
        while "> runs there and climbs" not in text(pilot.app):
            assert game.view().ticks < 400
            await pilot.press("t", "o")
            await arrived(pilot)
        await pilot.press(">")
    assert (game.view().floor, you(game).mode, game.view().detections) == (2, "searching", ())


async def test_an_ant_that_you_left_standing_is_drawn_and_can_be_chosen(store):
    game = scene("####t####\n" + "####.####\n" * 3 + "....@....", mode="running")
    async with shell(store, game).run_test() as pilot:
        await burst(pilot, "hh.")
        assert "+" in {glyph for glyph, _ in map_cells(pilot.app).values()}
        assert "+ 1 in mind" in text(pilot.app)
        await burst(pilot, ["r", "space"])
        assert "trade places with the sentry" in text(pilot.app)


async def test_the_potion_bag_says_which_potion_could_be_your_last(store):
    game = scene("@A", hp=40, A=ant("guard", "active"))
    hive(game).you.hp = 5
    async with shell(store, game).run_test() as pilot:
        await pilot.press("q")
        assert "After speed you could die: up to 10 damage" in text(pilot.app)
        assert "After healing" not in text(pilot.app)


async def test_the_panel_warns_of_a_watch_during_a_hunt_too(store):
    game = scene("A#..@......t", A=ant("sentry", "lost"), mode="running")
    async with shell(store, game).run_test() as pilot:
        await pilot.press("l")
        assert "Hunted, sight 2" in text(pilot.app)
        hive(game).you.haste_turns = 10
        await pilot.press("s")
        assert "In sight: 2 Speed 10" in text(pilot.app)


async def test_a_pane_that_a_smaller_terminal_hides_is_no_longer_drawn(store):
    async with shell(store, scene("@" + "." * 70)).run_test(size=(120, 40)) as pilot:
        overview = pilot.app.screen.query_one("#overview")
        await pilot.resize_terminal(80, 24)
        await pilot.pause()
        for _ in range(6):
            pilot.app.session.act(Move(Direction.E))
        assert overview.repaint(overview.region) == []


async def test_a_capital_moves_the_travel_cursor_seven_grids(store):
    async with shell(store, scene(LONG)).run_test() as pilot:
        await burst(pilot, "tL")
        assert "Travel: 7 steps" in text(pilot.app)
