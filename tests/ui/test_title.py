import pytest
from textual.events import Paste

from kusemono_tui.catalog import GAMES
from kusemono_tui.rules import Difficulty
from kusemono_tui.rules.kusemono.game import RULES
from kusemono_tui.storage.database import transaction
from kusemono_tui.storage.run import Run
from tests.long_runs import commands_for, suspended_after
from tests.runs import files_limited_to
from tests.scenes import scene
from tests.ui.driving import burst, rows, shell, text


async def test_a_name_typed_ahead_starts_a_run_and_s_saves_and_exits(store):
    app = shell(store)
    async with app.run_test() as pilot:
        await burst(pilot, [*"nco Qx", "backspace", "enter"])
        assert rows(app)[0][57:].split() == ["co", "Q"]
        await burst(pilot, "..S..")
    ((character, summary, *_),) = store.suspended("kusemono")
    assert (character.name, summary, app.return_code) == ("co Q", "floor 1, HP 40/40, time 1", 0)


async def test_no_name_means_the_usual_one(store):
    async with shell(store, name="Ren").run_test() as pilot:
        await pilot.press("enter", "enter")
        assert pilot.app.open_run.character.name == "Ren"


async def test_a_pasted_name_stays_text_and_a_paste_in_play_does_nothing(store):
    async with shell(store).run_test() as pilot:
        await pilot.press("n")
        pilot.app.post_message(Paste("[/][b]\x1b[2J曲者"))
        await pilot.press("enter")
        pilot.app.post_message(Paste("..Qo"))
        await pilot.pause()
        assert "[/][b]?[2J曲者" in text(pilot.app)
        assert "Time 0 " in text(pilot.app)


@pytest.mark.parametrize("id", GAMES)
async def test_with_500_suspended_runs_the_menu_stays_and_any_can_be_continued(store, id):
    ui = GAMES[id].ui()
    suspended_after(store, ui.rules, commands_for(ui.rules, 1))
    with store.open() as database, transaction(database):
        for n in range(2, 501):
            database.execute(
                "INSERT INTO runs (id, game, name, started_at, played_at, step, summary, rules,"
                " score) SELECT ?, game, ?, 0, ?, step, summary, rules, score FROM runs LIMIT 1",
                (n, f"Agent {n}", 4e9 + n),
            )
    async with shell(store, ui=ui).run_test() as pilot:
        for keys, chosen in (
            ([], "Continue Agent 500 "),
            (["pagedown"], "Continue Agent 490 "),
            (["end"], "Also:"),
            (["home", *["pagedown"] * 49, *"j" * 9], "Continue Aki "),
        ):
            await burst(pilot, keys)
            assert f"▸ {chosen}" in text(pilot.app)
            assert all(item in text(pilot.app) for item in ("New run", "Scores", "Also:"))
        assert "(500 of 500)" in text(pilot.app)
        await pilot.press("enter")
        assert pilot.app.open_run.character.name == "Aki"


@pytest.mark.parametrize("keys", [["escape"], ["ctrl+c"], ["enter"]], ids=str)
async def test_adventure_time_keeps_a_run_only_once_its_character_is_made(store, keys):
    ui = GAMES["adventure"].ui()
    async with shell(store, ui.rules.new(1, Difficulty.NORMAL), seed=1, ui=ui).run_test() as pilot:
        assert "A new adventurer" in text(pilot.app)
        await burst(pilot, keys)
    assert len(store.suspended("adventure")) == (keys == ["enter"])


async def test_a_run_open_elsewhere_is_refused_on_the_title_screen(store):
    elsewhere = Run.begin(store, RULES, scene("@.."), "Aki", None)
    async with shell(store).run_test() as pilot:
        await pilot.press("enter")
        assert "it is open in another window" in text(pilot.app)
        elsewhere.close()
        await pilot.press("enter")
        assert "HP 40/40" in text(pilot.app)


async def test_while_saving_fails_you_are_told_and_s_asks_before_losing_anything(store):
    store.directory.write_text("in the way")
    app = shell(store, scene("@.."))
    async with app.run_test() as pilot:
        await pilot.press("l")
        assert "Not saved:" in text(app)
        await pilot.press("S")
        assert "The run can't be saved" in text(app)
        store.directory.unlink()
        await pilot.press("c", "l")
        assert "Not saved:" not in text(app)
    assert store.suspended("kusemono")[0].summary.endswith("time 2")


async def test_an_ending_that_cannot_be_saved_is_not_dropped_unasked(store):
    async with shell(store, scene("@..")).run_test() as pilot:
        with files_limited_to(0):
            await pilot.press("Q", "o", "enter")
        assert "how the run ended is lost" in text(pilot.app)
        await pilot.press("c", "enter")
        assert "New run" in text(pilot.app)
    assert store.suspended("kusemono") == []


async def test_the_difficulty_is_chosen_on_the_title_screen(store):
    async with shell(store).run_test() as pilot:
        await pilot.press("d")
        assert "Difficulty: hard" in text(pilot.app)
        await burst(pilot, ["left", "left", "n", "enter"])
        assert "Aki easy HP 60/60" in " ".join(
            " ".join(row[57:] for row in rows(pilot.app)).split()
        )
    assert store.suspended("kusemono")[0].summary.startswith("easy, floor 1")


async def test_the_overlays_switch_outlasts_a_visit_to_another_game(store):
    async with shell(store, scene("@..")).run_test() as pilot:
        await pilot.press("v")
        await pilot.app.change_game("Slime99")
        await pilot.app.change_game("Kusemono")
        await pilot.app.play(Run.begin(store, RULES, scene("@.."), "Ren", None))
        await pilot.press("v")
        assert "The danger overlay is on." in text(pilot.app)
