from textual.events import Paste

from kusemono_tui.rules.kusemono.game import RULES
from kusemono_tui.storage.run import Run
from tests.runs import files_limited_to
from tests.scenes import scene
from tests.ui.driving import burst, rows, shell, text


def suspend(store, *names):
    for name in names:
        Run.begin(store, RULES, scene("@.."), name, None).close()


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


async def test_any_of_many_suspended_runs_can_be_continued(store):
    suspend(store, *(f"Agent {n}" for n in range(20)))
    async with shell(store).run_test() as pilot:
        await burst(pilot, "j" * 17)
        assert "▸ Continue Agent 2 " in text(pilot.app)
        await pilot.press("enter")
        assert pilot.app.open_run.character.name == "Agent 2"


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
