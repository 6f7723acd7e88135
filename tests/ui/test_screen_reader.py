"""Where the terminal's cursor rests for a screen reader."""

import pytest

from kusemono_tui.catalog import GAMES
from kusemono_tui.ui.widgets.selection import Row
from kusemono_tui.ui.widgets.tabs import Tab
from tests.ui.driving import burst, rows, shell
from tests.ui.touring import forge, spans, tour

ADVENTURE = GAMES["adventure"].ui()


def around_the_cursor(app):
    x, y = app.screen.resting_place
    return rows(app)[y][:x], rows(app)[y][x:]


@pytest.mark.parametrize("game", GAMES)
async def test_every_screen_has_a_resting_place_and_a_tab_is_the_last_resort(store, game):
    lists = set()

    def look(app):
        page, place = app.screen, app.screen.resting_place
        assert place is not None, page
        if any(isinstance(ink.target, Row) for _, ink, _ in spans(app)):
            lists.add(type(page))
            assert isinstance(page.target_at(place), Row), page
            assert ">" in rows(app)[place.y], page
        elif isinstance(page.target_at(place), Tab):
            assert page.count() == 0, page

    await tour(store, game, look, screen_reader=True)
    assert len(lists) >= 2


@pytest.mark.parametrize("size", [(80, 24), (120, 40)], ids=str)
async def test_in_adventure_time_it_rests_on_the_latest_output(store, size):
    app = shell(store, forge(), ui=ADVENTURE, screen_reader=True)
    async with app.run_test(size=size) as pilot:
        assert around_the_cursor(app)[1].split()[0] == "A"
        await burst(pilot, "g")
        assert around_the_cursor(app)[1].startswith(app.session.log[-1][-1].text)
        await burst(pilot, ">")
        assert around_the_cursor(app)[1].startswith("There are no stairs down here.")


async def test_in_a_menu_it_follows_the_chosen_row_and_the_search(store):
    async with shell(store, forge(), ui=ADVENTURE, screen_reader=True).run_test() as pilot:
        await burst(pilot, "i")
        first = pilot.app.screen.resting_place
        await burst(pilot, "j")
        assert pilot.app.screen.resting_place == (first.x, first.y + 1)
        await burst(pilot, "/bow")
        assert around_the_cursor(pilot.app)[0].endswith("Search bow")
        await burst(pilot, ["enter"])
        assert around_the_cursor(pilot.app)[1].startswith(" > r1  Iron bow")
        await burst(pilot, ["/", "x", "enter"])
        assert around_the_cursor(pilot.app)[1].startswith("Nothing matches.")


async def test_in_a_form_it_rests_where_the_next_letter_goes(store):
    async with shell(store, ui=ADVENTURE, screen_reader=True).run_test() as pilot:
        await burst(pilot, [*"nRen", "left"])
        before, after = around_the_cursor(pilot.app)
        assert (before[-2:], after[0]) == ("Re", "n")
        await burst(pilot, ["tab"])
        assert around_the_cursor(pilot.app)[1].startswith(" > Race")
