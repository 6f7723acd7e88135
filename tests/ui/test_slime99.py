import pytest

from kusemono_tui.rules.slime99 import Slime99, Wait
from kusemono_tui.ui.games.slime99.ui import UI
from tests.cli.program import kusemono
from tests.keystrokes import first_slime_victory
from tests.sewers import held, sewer
from tests.terminal.checks import game_after
from tests.terminal.player import Player
from tests.ui.driving import burst, rows, shell, text


async def test_a_bot_wins_by_keys_and_the_replay_verifies(store):
    seed, won, _, keys = first_slime_victory()
    game = Slime99.new(seed)
    async with shell(store, game, seed=seed, ui=UI).run_test() as pilot:
        await burst(pilot, "".join(keys))
        assert "The city is saved" in text(pilot.app)
        assert "Rank 1 of 1" in text(pilot.app)
    assert game.encode() == won.encode()
    (replay,) = store.directory.glob("morgue/*.replay")
    assert kusemono("replay", replay, "--verify").returncode == 0
    assert b"Aki" in kusemono("scores", "--game", "slime99", "--save-dir", store.directory).stdout
    assert b"Aki" not in kusemono("scores", "--save-dir", store.directory).stdout


async def test_twenty_six_by_eleven_cells_fit_beside_the_whole_of_each_sequence(store):
    full = {"health": ", ".join(["parry"] * 15), "attack": ", ".join(["hit 17"] * 16)}
    metas = ", ".join(
        f"{op} {of}" for op in ("bury", "swap") for of in ("health", "attack", "ability")
    )
    game = sewer("@d", d=42, metas=f"{metas}, skip attack", **full)
    async with shell(store, game, ui=UI).run_test() as pilot:
        assert pilot.app.screen.query_one("#map").size == (52, 22)
        shown = text(pilot.app)
        assert [shown.count(word) for word in ("parry", "death", "hit 17")] == [15, 1, 16]
        assert (shown.count(" ok"), shown.count(" no")) == (5, 2)  # There is no ability to move.
        upper = next(y for y, row in enumerate(rows(pilot.app)) if "@@42" in row)
        assert "@@d←" in rows(pilot.app)[upper + 1]


async def test_foreseeing_changes_nothing_until_it_is_confirmed(store):
    game = sewer("@d.", d=10, health="parry")
    before = game.encode()
    async with shell(store, game, ui=UI).run_test() as pilot:
        await burst(pilot, "fl")
        assert "splits into 4 and 3" in text(pilot.app)
        assert ("@@0403" in text(pilot.app), game.encode()) == (True, before)
        await pilot.press("o")
    assert held(game, "health") == "death"


async def test_a_move_that_is_sure_to_kill_you_asks_first(store):
    game = sewer("@d\n..", health="")
    async with shell(store, game, ui=UI).run_test() as pilot:
        await burst(pilot, "....")
        assert ("That will kill you" in text(pilot.app), game.outcome) == (True, None)
        await burst(pilot, "cj.o")
        assert "You died" in text(pilot.app)


async def test_a_diagonal_is_refused_and_the_games_own_keys_can_be_rebound(store):
    game = sewer("@.\n..", ability="add crit")
    async with shell(store, game, ui=UI, keys={"ability": ("z",)}).run_test() as pilot:
        await pilot.press("n")
        assert "no diagonal" in text(pilot.app)
        await pilot.press("z")
        assert " z ability " in rows(pilot.app)[23]
    assert held(game, "attack").startswith("crit")


def test_the_title_screen_leads_to_it_and_one_config_serves_both_games(store):
    store.directory.mkdir()
    (store.directory / "config.toml").write_text('[keys]\nexplore = "E"\nforesee = "F"')
    with Player("--save-dir", store.directory) as player:
        player.wait_for("Also: Slime99, TORPG")
        player.type("g\rn\r")
        player.wait_for("F foresee")
        assert player.screen.display[1].index("+Health") == 53
        player.type("Qox\rg\rn\r")
        player.wait_for("E explore")


def test_kusemono_loads_nothing_of_it(store):
    program = game_after(
        "import atexit, sys; atexit.register(lambda: print('slime99' in str(list(sys.modules))))"
    )
    with Player("--seed", 1, "--save-dir", store.directory, program=program) as player:
        player.type("S")
        assert player.wait_for_exit() == 0
        assert player.output.split()[-1] == b"False"


@pytest.mark.parametrize(
    ("picture", "settings", "key"),
    [
        ("@m", {}, "l"),
        ("@d", {"ability": "shuffle attack"}, "a"),
        ("d@j", {}, "l"),
        ("j@d", {"health": "riposte 1"}, "."),
    ],
)
async def test_a_death_that_lies_behind_a_stroke_of_chance_asks_too(store, picture, settings, key):
    game = sewer(picture, **{"health": ""} | settings)
    async with shell(store, game, ui=UI).run_test() as pilot:
        await burst(pilot, f"f{key}")
        assert "You may die." in text(pilot.app)
        await burst(pilot, f"c{key}")
        assert ("That may kill you" in text(pilot.app), game.outcome) == (True, None)


async def test_a_busy_turn_is_told_whole(store):
    async with shell(store, sewer("m@b", m=20), ui=UI).run_test() as pilot:
        await burst(pilot, "h")
        assert "You hit for 3. The mixer has 17 left, and shuffles a sequence." in text(pilot.app)
        assert "The bouncer strikes: you dodge." in text(pilot.app)


def place_of(app, text):
    return next((row.index(text), y) for y, row in enumerate(rows(app)) if text in row)


async def test_foresight_and_examining_leave_the_map_where_it_is(store):
    async with shell(store, Slime99.new(4711), seed=4711, ui=UI).run_test() as pilot:
        assert "It is 1999. Radioactive fallout" in text(pilot.app)
        pickup, (x, y) = place_of(pilot.app, "/H"), place_of(pilot.app, "@@")
        await burst(pilot, "fj")
        assert (place_of(pilot.app, "/H"), place_of(pilot.app, "@@")) == (pickup, (x, y + 2))
        await burst(pilot, "cx")
        assert (place_of(pilot.app, "/H"), place_of(pilot.app, "@@")) == (pickup, (x, y))


async def test_a_plan_of_several_moves_shades_the_blows_and_is_done_by_one_key(store):
    game = sewer("@....e", attack="hit 1, hit 5", metas="swap attack")
    async with shell(store, game, ui=UI).run_test() as pilot:
        await burst(pilot, "fl")
        assert "!!" in text(pilot.app)
        await burst(pilot, "hul.ral")
        assert "Foreseen: → → wait swap hit→. Blows taken: 1." in text(pilot.app)
        assert game.view().turn == 0
        await burst(pilot, "o")
    assert (game.view().kills, held(game, "attack")) == (1, "hit 1")


@pytest.mark.parametrize(("picture", "turns"), [("@......d", 1), ("@.....=d", 5)])
async def test_a_plan_stops_only_for_a_new_slime_that_would_change_it(store, picture, turns):
    game = sewer(picture)
    async with shell(store, game, ui=UI).run_test() as pilot:
        await burst(pilot, "flllllo")
        assert ("A divider changes your plan." in text(pilot.app)) == (turns < 5)
        assert game.view().turn in (turns, turns + 1)


async def test_one_journey_can_be_typed_before_the_last_has_ended(store):
    game = sewer("@.1.......>", "<", pickups=["hit 7"], attack="")
    async with shell(store, game, ui=UI).run_test() as pilot:
        await burst(pilot, "eg>>1")
    assert (game.view().floor, held(game, "attack")) == (2, "hit 7")


async def journey(pilot, keys):
    await burst(pilot, keys)
    while getattr(pilot.app.screen, "is_on_autopilot", False):
        await pilot.pause(0.01)
    await pilot.pause()


async def test_a_floor_by_explore_gather_travel_and_the_stair_key(store):
    game = sewer("@.1.2.....>", "<..", pickups=["hit 7", "hit 9"], attack="")
    async with shell(store, game, ui=UI).run_test() as pilot:
        await journey(pilot, "e")
        assert ("You see the stair." in text(pilot.app), held(game, "attack")) == (True, "")
        await journey(pilot, "g")
        await burst(pilot, "t ")
        assert "Travel to hit 7: 2 steps." in text(pilot.app)
        await journey(pilot, "o")
        await journey(pilot, ">")
        assert (game.view().at, held(game, "attack")) == ((10, 0), "hit 7, hit 9")
        offer = game.view().offer
        await burst(pilot, ">")
        assert all(str(meta) in text(pilot.app) for meta in offer)
        await burst(pilot, "2")
    assert (game.view().floor, game.view().metas) == (2, offer[1:2])


async def test_running_follows_a_pipe_crossing_takes_nothing_and_old_news_goes(store):
    game = sewer("@1..#\n###.#\n###..", pickups=["hit 7"], attack="")
    async with shell(store, game, ui=UI).run_test() as pilot:
        await burst(pilot, "wl")
        assert "You leave hit 7 where it is." in text(pilot.app)
        await journey(pilot, "L")
        assert (game.view().at, held(game, "attack")) == ((4, 2), "")
        assert "You leave" not in text(pilot.app)


async def test_a_large_pane_says_how_long_nothing_has_happened(store):
    async with shell(store, sewer("@....."), ui=UI).run_test(size=(130, 44)) as pilot:
        await burst(pilot, "llll")
        assert "Messages: none for 4 turns" in text(pilot.app)


async def test_an_ambush_and_its_attack_can_be_typed_at_once(store):
    game = sewer("@...d", d=3)
    async with shell(store, game, ui=UI).run_test() as pilot:
        await burst(pilot, "zl")
    assert (game.view().kills, len(game.view().health)) == (1, 8)


@pytest.mark.parametrize(("is_guarded", "health"), [(True, 8), (False, 7)])
async def test_an_attack_typed_after_an_ambush_that_ends_early_takes_no_blow(
    store, is_guarded, health
):
    game = sewer("d...@...d")
    game._sewer.here.slimes[1].id += 2  # so that they rest in step, and come together
    game.apply(Wait())
    async with shell(store, game, ui=UI, held_key_guard=is_guarded).run_test() as pilot:
        await burst(pilot, "zl")
        assert len(game.view().health) == health
        assert ("That step meets a blow." in text(pilot.app)) == is_guarded
        if is_guarded:
            pilot.app.navigator.held_keys.time -= 1  # as after a pause
            await burst(pilot, "l")
    assert (game.view().at, len(game.view().health)) == ((5, 0), 7)


async def test_describe_and_a_wide_panel_say_what_your_attack_would_do(store):
    game = sewer("@=d", d=9, ability="shuffle attack", metas="shuffle attack")
    async with shell(store, game, ui=UI).run_test(size=(160, 50)) as pilot:
        assert text(pilot.app).count("shuffle attack") == 2
        assert "Against your hit 3, it has 6 left." in text(pilot.app)
        await burst(pilot, "d")
        assert "East: grate." in text(pilot.app)
        assert "Divider, 9 health, 2 east. It will rest." in text(pilot.app)


@pytest.mark.parametrize(
    ("size", "why"), [((80, 24), "not now"), ((130, 44), "the top two must do damage")]
)
async def test_the_panel_calls_no_meta_ability_ok_that_would_be_refused(store, size, why):
    game = sewer("@", attack="miss, hit 3", metas="fuse attack, skip attack")
    async with shell(store, game, ui=UI).run_test(size=size) as pilot:
        assert f"ra fuse attack {why}" in text(pilot.app)
        assert "rb skip attack ok" in text(pilot.app)


async def test_the_recap_says_what_would_have_saved_you(store):
    game = sewer("@e\n..", health="dodge", ability="blink")
    async with shell(store, game, ui=UI).run_test() as pilot:
        await burst(pilot, "..od")
        assert "you took 2 exacter blows" in text(pilot.app)
        assert "you could have lived by stepping south or blinking." in text(pilot.app)


async def test_a_lesson_is_won_by_keys_and_leads_to_the_next(store):
    async with shell(store, ui=UI).run_test() as pilot:
        await burst(pilot, ["l", "enter"])
        assert "You are @@." in text(pilot.app)
        await burst(pilot, "l" * 11)
        assert "Lesson won. Next: Foresight." in text(pilot.app)
        await burst(pilot, ["enter"])
        assert "One blow kills you" in text(pilot.app)
