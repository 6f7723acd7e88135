"""Choosing a hive and an assassin, and what the screens keep of that."""

from kusemono_tui.rules.kusemono import Kusemono
from kusemono_tui.storage.records import answers
from tests.games import HEIST, LIVING_LEVEL
from tests.runs import played
from tests.scenes import scene
from tests.ui.driving import burst, shell, text


def heist():
    return Kusemono.from_scenario(LIVING_LEVEL)


async def test_the_title_begins_classic_and_remembers_the_hive_and_the_assassin(store):
    async with shell(store).run_test() as pilot:
        assert "Hive: classic living adds" in text(pilot.app)
        await burst(pilot, [*"vn", "up", "up", "tab", *"jo", "enter"])
        run = pilot.app.open_run
        assert (run.name, run.view.hive, run.view.assassin) == ("jo", "living", "fowler")
    async with shell(store).run_test() as pilot:
        assert "▸ Continue jo the Fowler floor 1" in text(pilot.app)
        await burst(pilot, "n")
        assert "▸ The Fowler" in text(pilot.app)
        await burst(pilot, ["escape", *"jjh"])
        assert "▸ Hive: classic living adds an alarm and relics v Difficulty: normal" in text(
            pilot.app
        )
    assert answers(store, "kusemono") == {"edition": "classic", "hero": "fowler"}


async def test_runs_of_both_hives_are_listed_and_the_next_run_is_like_the_last(store):
    alarm = played(store, heist(), HEIST[:3], "Ren", 7).view.alarm
    played(store, scene("@.."), "", "Aki", 8)
    async with shell(store).run_test() as pilot:
        assert "Classic hive, seed 8" in text(pilot.app)
        await burst(pilot, "j")
        assert "Living hive, seed 7" in text(pilot.app)
        await burst(pilot, ["enter", *"Qo"])
        assert "Ren the Fowler: Gave up" in text(pilot.app)
        await burst(pilot, ["x", "enter", "enter"])
        assert "▸ The Fowler" in text(pilot.app)
    (morgue,) = store.directory.glob("morgue/*.txt")
    account = " ".join(morgue.read_text().split())
    for fact in ("Ren the Fowler resigned", "in the living hive", f"Alarm {alarm} Vaults robbed 1"):
        assert fact in account
    assert "Bag of pebbles: Throw one" in account
    assert "You take the Bag of pebbles" in account.partition("Timeline")[2]
    assert answers(store, "kusemono") == {}, "only a choice on the title is stored"


async def test_each_hive_has_its_own_daily_with_the_assassin_that_the_title_names(store):
    app, asked = shell(store), []

    async def find_par(character):
        asked.append(character.shelf)

    app._find_par = find_par
    async with app.run_test() as pilot:
        await burst(pilot, "vjj")
        caption = text(app)
        await burst(pilot, ["enter"])
        assert f"(UTC), as {app.open_run.view.assassin.label}" in caption
    assert (asked, store.suspended("kusemono")) == (["kusemono/living"], [])


async def test_the_hive_can_be_chosen_while_nothing_can_be_saved(store):
    store.directory.write_text("in the way")
    async with shell(store).run_test() as pilot:
        await burst(pilot, "v")
        assert "Hive: living" in text(pilot.app)
