import doctest
import re
from importlib import import_module
from pathlib import Path

import pytest

from kusemono_tui.catalog import GAMES
from kusemono_tui.rules.kusemono import Kusemono, View
from kusemono_tui.rules.kusemono.events import Kind
from kusemono_tui.rules.kusemono.living.ground import GROUND
from kusemono_tui.rules.kusemono.view import AntView, SealView, StairView, YouView
from kusemono_tui.ui.games.kusemono.keys import KEYS
from kusemono_tui.ui.input.keymap import SHARED
from scripts import numbers_table

PAGES = [Path("README.md"), *sorted(Path("docs").glob("*.md"))]


@pytest.mark.parametrize("path", numbers_table.PAGES, ids=str)
def test_the_rules_pages_have_the_rules_numbers(path):
    assert path.read_text() == numbers_table.page(path), "run: make docs"


def test_the_python_example_runs():
    failed, tried = doctest.testfile("docs/agent.md", module_relative=False)
    assert (failed, tried > 0) == (0, True)


def test_every_kind_of_event_and_key_of_the_view_is_listed():
    page = Path("docs/agent.md").read_text()
    kinds = (View, YouView, AntView, StairView, SealView)
    keys = [key for kind in kinds for key in kind.__struct_fields__]
    keys += [command.__struct_config__.tag for command in GAMES["kusemono"].rules().commands]
    assert [name for name in (*Kind, *keys) if f"`{name}`" not in page] == []


def test_the_scenario_examples_load_and_every_kind_of_ground_is_listed():
    page = Path("docs/scenarios.md").read_text()
    sources = re.findall(r"```toml\n(.*?)```", page, re.DOTALL)
    classic, living = (Kusemono.from_scenario(source).view() for source in sources)
    assert (classic.floors, living.alarm, living.relics) == (2, 3, ("awl", "resin"))
    assert [symbol for symbol in GROUND if f"| `{symbol}` |" not in page.replace("\\|", "|")] == []


@pytest.mark.parametrize("page", PAGES, ids=str)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https:)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_every_action_is_listed_with_its_key():
    page = Path("docs/settings.md").read_text()
    rows = [f"| `{action}` | {', '.join(keys)} |" for action, keys in {**SHARED, **KEYS}.items()]
    assert [row for row in rows if row not in page] == []


@pytest.mark.parametrize("id", list(GAMES)[1:])
def test_a_games_page_lists_its_commands_events_view_and_keys_and_its_example_loads(id):
    page, rules = Path(f"docs/{id}.md").read_text(), GAMES[id].rules()
    source = re.search(r"```toml\n(.*?)```", page, re.DOTALL)[1]
    page += "".join(path.read_text() for path in Path("docs").glob(f"{id}-playing.md"))
    names = [
        *(command.__struct_config__.tag for command in rules.commands),
        *import_module(f"kusemono_tui.rules.{id}.events").Deed,
        *rules.from_scenario(source.encode()).view().__struct_fields__,
        *GAMES[id].bindings(),
    ]
    assert [name for name in names if f"`{name}`" not in page] == []


def test_the_readme_opens_with_a_small_moving_picture():
    picture = Path(re.search(r"!\[.*?\]\((.*?)\)", Path("README.md").read_text())[1]).read_bytes()
    assert (picture.count(b"@keyframes") > 30, len(picture) < 1_000_000) == (True, True)
