"""Lessons, the end of a run, scores, replays and the daily hive."""

import asyncio
from functools import partial

from kusemono_tui.cli.par import par_for
from kusemono_tui.rules.kusemono.game import RULES
from kusemono_tui.storage.config import Config
from kusemono_tui.storage.daily import daily_seed, today
from kusemono_tui.storage.records import Result, finished_runs, note_par, pars
from kusemono_tui.storage.replay_file import read_replay
from kusemono_tui.storage.run import Run
from kusemono_tui.ui.app import Shell
from kusemono_tui.ui.games.kusemono.ui import UI
from tests.runs import played, sql
from tests.scenes import ant, scene
from tests.ui.driving import burst, rows, shell, text

ENTER = ["enter"]


async def test_a_lesson_prompts_retries_with_one_key_and_is_remembered(store):
    async with shell(store).run_test() as pilot:
        await burst(pilot, ["l", "enter"])
        assert "Move into it with l or" in text(pilot.app)
        await burst(pilot, "l" * 8 + "nlu")
        assert "Not this time" in text(pilot.app)
        await burst(pilot, "Rl")
        assert "a kill fills your shield" in text(pilot.app)
        await burst(pilot, "R" + "l" * 8 + "snlu")
        assert "Lesson won" in text(pilot.app)
        await burst(pilot, ENTER)
        assert "The lines" in text(pilot.app)
    async with shell(store).run_test() as pilot:
        assert "Continue" not in text(pilot.app)
        await pilot.press("l")
        assert "The stab won ▸ 2 The lines" in text(pilot.app)
    assert finished_runs(store, "kusemono") == ([], 0)


async def test_the_end_writes_a_morgue_and_a_replay_and_says_where(store):
    async with shell(store, scene("@w#\n##Q"), name="../[b]Aki").run_test(size=(200, 24)) as pilot:
        await burst(pilot, "lsln")
        shown = text(pilot.app)
    (morgue,) = store.directory.glob("morgue/*-b-Aki-*.txt")
    assert f"{morgue} and .replay" in shown
    assert "Never seen." in shown
    account = " ".join(morgue.read_text().split())
    for fact in ("../[b]Aki won.", "Stabs 2", "Never seen", "1 1 You stab the worker."):
        assert fact in account
    assert read_replay(morgue.with_suffix(".replay")).outcome == "won"


async def test_files_that_cannot_be_written_are_tried_again(store):
    app = shell(store, scene("@Q"))
    (store.directory / "morgue").write_text("in the way")
    async with app.run_test() as pilot:
        await pilot.press("l")
        assert "No morgue or replay file was written" in text(app)
        (store.directory / "morgue").unlink()
        await pilot.press("x")
        assert "Morgue and replay:" in text(app)


async def test_a_replay_from_the_scores_steps_both_ways_and_jumps_to_detections(store):
    async with shell(store, scene("@........Q", hp=20, shield=1)).run_test() as pilot:
        # With cancelled dialogs and refused commands among the moves.
        await burst(pilot, "hlqc>zllcfcQclxc" + "." * 20)
        await burst(pilot, [*ENTER, *"shh", *ENTER, "home"])
        assert "Time 0 " in text(pilot.app)
        await burst(pilot, "l")
        assert "Time 1 " in text(pilot.app)
        await burst(pilot, "]")
        assert "grows concerned" in text(pilot.app)
        await burst(pilot, "]w")
        assert "an ant is active" in text(pilot.app)
        await burst(pilot, "c]")
        assert "no later detection" in text(pilot.app)
        await burst(pilot, "[h")
        assert "Time 1 " in text(pilot.app)
        assert "concerned" not in text(pilot.app)
        await burst(pilot, [*"+++", "space"])
        async with asyncio.timeout(30):
            while "You die" not in text(pilot.app):
                await pilot.pause(0.05)
        await pilot.press("c")
        assert "Killed by the Queen" in text(pilot.app)


async def test_todays_hive_shows_the_experts_result_as_par_and_resumes(
    store, tmp_path, monkeypatch
):
    (tmp_path / "argparse.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    async with shell(store).run_test() as pilot:
        await burst(pilot, "t..")
        async with asyncio.timeout(200):
            await pilot.app.workers.wait_for_complete()
        await pilot.pause()
        character = pilot.app.open_run.character
        assert f"Par: {pars(store, RULES.id)[character.daily]}" in text(pilot.app)
    assert character.seed == daily_seed("kusemono", character.daily)
    async with shell(store).run_test() as pilot:
        await pilot.press("t")
        assert (pilot.app.open_run.character == character) == (today() == character.daily)


async def test_a_held_enter_neither_closes_the_end_screen_nor_opens_another_run(store):
    played(store, scene("@.."), "", "Ren")
    game = scene("@A", hp=1, shield=0, A=ant("soldier", "active"))
    async with shell(store, game).run_test() as pilot:
        await burst(pilot, ["f", *ENTER * 4])
        assert "You died" in text(pilot.app)
        await burst(pilot, ["x", *ENTER])
        assert "▸ New run" in text(pilot.app)


async def test_a_run_whose_steps_are_lost_has_no_replay_and_says_so(store):
    played(store, scene("@Q"), "l", seed=1)
    sql(store, "DELETE FROM chunks")
    async with shell(store).run_test() as pilot:
        for keys in (["s", *ENTER], ["space"]):
            await burst(pilot, keys)
            assert "has no replay" in text(pilot.app)


async def test_the_end_screen_gives_the_rank_or_says_that_there_is_none(store):
    for shown in ("Rank 1 of 1", "Rank none for a second try"):
        run = Run.begin(store, RULES, scene("@Q"), "Aki", 5, "2026-01-02")
        note_par(store, RULES.id, "2026-01-02", Result("won", run.game.score()))
        async with Shell(
            UI, store, Config(), run, find_par=partial(par_for, store)
        ).run_test() as pilot:
            await pilot.press("l")
            assert shown in text(pilot.app)
            assert rows(pilot.app)[17].strip().endswith("Queen.")
