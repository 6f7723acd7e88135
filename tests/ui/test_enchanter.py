from kusemono_tui.rules.enchanter import Enchanter
from kusemono_tui.storage.run import Run
from kusemono_tui.ui.games.enchanter.ui import UI
from tests.cli.program import kusemono
from tests.stories import story, walkthrough
from tests.ui.driving import burst, rows, shell, text

NAMES = {" ": "space", "\r": "enter", "↑": "up", "↓": "down", "←": "left", "⌫": "backspace"}


def playing(store, game, **settings):
    return shell(store, game, ui=UI, **settings).run_test()


async def typing(pilot, typed):
    await burst(pilot, [NAMES.get(key, key) for key in typed])


async def test_the_whole_story_typed_in_one_burst_wins_and_its_replay_verifies(store):
    lines = [typed for _, typed in walkthrough()]
    async with playing(store, Enchanter.new(1), seed=1) as pilot:
        await typing(pilot, "\r".join([*lines[:4], "n. s", "undo", *lines[4:], ""]))
        assert all(words in text(pilot.app) for words in ("You have won", "100 of 100, restored"))
    (replay,) = store.directory.glob("morgue/*.replay")
    assert kusemono("replay", replay, "--verify").returncode == 0


async def test_the_line_can_be_edited_and_its_history_outlasts_the_process(store):
    game = story()
    async with playing(store, game) as pilot:
        await typing(pilot, "nrth←←←o\rx [b]pegs\rdraft↑↑↓↓")
        assert (game.view().room, "> draft" in text(pilot.app)) == ("Cloakroom", True)
        character = pilot.app.open_run.character
    app = shell(store, ui=UI, run=Run.resume(store, UI.rules, character))
    async with app.run_test() as pilot:
        await typing(pilot, "↑↑\rundo\rundo\r")
        assert app.open_run.view.room == "Chalk Circle"


async def test_a_long_answer_is_shown_from_its_start_and_typing_need_not_wait(store):
    game = story()
    async with playing(store, game) as pilot:
        await typing(pilot, "n. n. e. e. x frieze\r")
        assert (rows(pilot.app)[1].split()[:3], "More below" in text(pilot.app)) == (
            [">", "n.", "n."],
            True,
        )
        await typing(pilot, "\r\r")
        assert ("something sharp" in text(pilot.app), "More below" in text(pilot.app)) == (
            True,
            False,
        )
        await burst(pilot, ["pageup", "w", "enter"])
        assert (game.view().room, "More below" in text(pilot.app)) == ("Library", False)


async def test_script_writes_the_whole_transcript(store):
    async with playing(store, story(), name="../Aki") as pilot:
        await typing(pilot, "north\rscript\r")
        assert "The whole story so far is in" in text(pilot.app)
    (path,) = store.directory.glob("transcripts/*Aki*.txt")
    assert "> north\nCloakroom\nTwo hundred pegs" in path.read_text()


async def test_the_panel_shows_memorised_spells_and_the_maze_as_it_is_drawn(store):
    game = story("red room", carrying="maze map, pencil", memory="fly")
    async with playing(store, game) as pilot:
        places = game.view().chart.places
        far = max(places, key=lambda room: places[room][0])
        await typing(pilot, f"connect red to {far}\r")
        assert all(words in text(pilot.app) for words in ("HOVIK Fly", "Blk", "Also ", "Red"))
