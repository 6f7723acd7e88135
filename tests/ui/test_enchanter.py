import re

import pytest
from textual.events import Paste

from kusemono_tui.rules.enchanter import Enchanter, Type
from kusemono_tui.rules.enchanter.story.atlas import COLLEGE, SHEETS
from kusemono_tui.rules.enchanter.story.rooms import ROOMS
from kusemono_tui.storage.run import Run
from kusemono_tui.ui.games.enchanter.completion import completions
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


async def pasting(pilot, pasted, then=""):
    """A key after a paste waits for all of it."""
    pilot.app.post_message(Paste(pasted))
    await burst(pilot, ["end", *(NAMES.get(key, key) for key in then)])


def typed_lines(app):
    return [events[0].text[2:] for events in app.open_run.log if events[0].kind == "typed"]


def prompt(app):
    return [row[:55].strip() for row in rows(app) if row.startswith(" >")][-1]


@pytest.mark.parametrize("end", ["\n", "\r", "\r\n"])
async def test_a_paste_runs_line_by_line_and_keys_typed_after_it_come_after_it(store, end):
    async with playing(store, story()) as pilot:
        await pasting(pilot, end.join(["# Part one", "> north", "", "x nothing", "east"]), "w\r")
        assert typed_lines(pilot.app) == ["north", "x nothing", "east", "w"]
        await pasting(pilot, "x pe", "gs")
        assert prompt(pilot.app) == "> x pegs"


async def test_a_paste_runs_with_no_key_and_escape_stops_it(store):
    game = story()
    async with playing(store, game) as pilot:
        pilot.app.post_message(Paste("n\nn\n"))
        while game.view().room != "Great Crossing":
            await pilot.pause(0.01)
        pilot.app.post_message(Paste("z\n" * 100))
        await burst(pilot, ["pageup", "escape"])
        assert ("The paste stops here" in text(pilot.app), game.view().turn < 50) == (True, True)


@pytest.mark.parametrize(("after", "ran"), [("w", 2), ("undo", 4)])
async def test_a_paste_stops_at_a_death_unless_it_goes_back(store, after, ran):
    async with playing(store, story("porter's lodge")) as pilot:
        await pasting(pilot, f"ring bell\nring bell\n{after}\nlook\n")
        assert len(typed_lines(pilot.app)) == ran


async def test_a_paste_stops_at_a_question_of_the_screens_and_a_huge_one_is_refused(store):
    game = story()
    async with playing(store, game) as pilot:
        await pasting(pilot, "n\n" * 20_000)
        assert ("Nothing was run" in text(pilot.app), game.view().turn) == (True, 0)
        await pasting(pilot, "resign\no\nn\n")
        assert ("Resign?" in text(pilot.app), game.outcome, game.view().turn) == (True, None, 0)


async def test_the_end_of_a_pasted_victory_offers_amusing(store):
    state, _ = walkthrough()[-2]
    async with playing(store, Enchanter.decode(state)) as pilot:
        await pasting(pilot, "\n".join([typed for _, typed in walkthrough()[-2:]] + ["look"]))
        await typing(pilot, "amusing\r")
        assert "Have you tried" in text(pilot.app)


async def test_tab_completes_and_goes_round_and_words_can_be_stepped_over(store):
    async with playing(store, story("cloakroom")) as pilot:
        for keys, line in (
            ([*"exa", "tab", "space", *"pe", "tab"], "examine pegs"),
            (["ctrl+left", "ctrl+w", *"take", "space"], "take pegs"),
            (["alt+d", *"bo", "tab"], "take book"),
            (["escape", *"cast", "space", "tab", "tab"], "cast skriv"),
            (["shift+tab"], "cast glimmo"),
        ):
            await burst(pilot, keys)
            assert prompt(pilot.app) == f"> {line}"
        assert "glimmo skriv bekla" in text(pilot.app)


def test_tab_offers_the_topics_that_were_just_suggested():
    game = story("minehead")
    log = [game.apply(Type("ask dwarves about warlock"))]
    assert completions("ask about ", game.view(), log)[1][0] == "glod"


@pytest.mark.parametrize("typed", ["x war", "cast vam", "vam", "go to vest", "x rabb"])
def test_tab_gives_nothing_away(typed):
    game = story("cloakroom")
    assert completions(typed, game.view(), [game.opening()])[1] == []


async def test_the_fullest_map_fits_at_80_by_24_and_the_panel_keeps_you_in_view(store):
    game = story("rabbit lawn")
    game._world.visited, game._world.flags["toothless"] = list(ROOMS), 1
    async with playing(store, game) as pilot:
        await typing(pilot, "map\r")
        assert all(name in text(pilot.app) for name in ("Study", "Midden", "Wreck", "Spit"))
        assert (text(pilot.app).count("[Lawn]"), "More below" in text(pilot.app)) == (2, False)
        await typing(pilot, "map college\r")
        assert all(name in text(pilot.app) for name in ("Dormitory", "Threshold", "Circle"))


async def test_a_full_panel_cuts_no_name_and_keeps_off_the_line_of_keys(store):
    game = story("old chapel", book="fly, haste, open, sleep, charm, protection")
    game._world.visited = list(ROOMS)
    async with playing(store, game) as pilot:
        await typing(pilot, "z\r")
        panel = " ".join(row[56:] for row in rows(pilot.app)[:-1]).partition("The college")[2]
        labels = {word for plot in SHEETS[COLLEGE].values() for word in plot.short.split()}
        assert {"Chap"} < set(re.findall("[A-Za-z]+", panel)) <= labels
        assert rows(pilot.app)[-1].rstrip().endswith("? help")
