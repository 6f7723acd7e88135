"""What import-linter and mypy can't hold of the screen layer's design."""

import ast
from importlib import import_module
from inspect import get_annotations
from pathlib import Path

import pytest
from textual.app import App
from textual.screen import Screen

from kusemono_tui import ui
from kusemono_tui.catalog import GAMES

UI = Path(ui.__file__).parent
TEXTUALS = {
    name
    for name in (*dir(App()), *dir(Screen()))
    if name.startswith("_") and not name.startswith("__")
}


def private_names_in(path):
    """Those of Textual's. Using one by accident, for an attribute of ours, is as bad."""
    found = set()
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("textual"):
            names = (*node.module.split("."), *(alias.name for alias in node.names))
            found |= {name for name in names if name.startswith("_")}
        elif isinstance(node, ast.Attribute):
            found |= {node.attr} & TEXTUALS
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            found |= {node.name} & TEXTUALS
    return found


def test_only_the_terminal_folder_uses_textuals_private_names():
    users = {path.relative_to(UI): private_names_in(path) for path in UI.rglob("*.py")}
    assert users[Path("terminal/terminal_shell.py")] >= {"_display", "_driver"}
    assert {
        path: names for path, names in users.items() if names and path.parts[0] != "terminal"
    } == {}


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_the_same_names_for_the_same_things(game):
    wanted = {
        "ui": "class UI(",
        "board": "class Board(",
        "play": "class Play(",
        "keys": "KEYS: ",
        "help": "def chapters(",
        "banner": "def banner(",
        "summary": "SUMMARY = ",
        "panel": "def panel(",
    }
    for module, definition in wanted.items():
        assert f"\n{definition}" in (UI / "games" / game / f"{module}.py").read_text()


@pytest.mark.parametrize("game", GAMES)
def test_every_game_sets_the_class_attributes_that_have_no_default(game):
    for module, name in (("ui", "UI"), ("board", "Board")):
        made = getattr(import_module(f"{ui.__name__}.games.{game}.{module}"), name)
        wanted = [one for base in made.__mro__[1:] for one in get_annotations(base)]
        assert wanted
        assert [one for one in wanted if not hasattr(made, one)] == []
