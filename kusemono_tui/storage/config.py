"""config.toml. docs/settings.md describes it."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path

from ..rules.formats.toml import MAX_FILE_BYTES, BadToml, Table
from ..rules.text import quoted, unknown
from .errors import BadFile

FILE_NAME = "config.toml"

Bindings = Mapping[str, tuple[str, ...]]  # the keys of each action

_OPTIONS = ("overlay", "held_key_guard", "screen_reader", "ascii", "mouse", "effects")
# Added since a release. Their usual keys give way to a player's own, so that an old file opens.
_NEWER_ACTIONS = (
    *("long_wait", "tool", "relics"),
    *("guard", "skill_1", "skill_2", "skill_3", "skill_4", "finish", "roam", "walk_to", "linger"),
    *("use_feature", "equip_best", "mark_junk", "sell_junk", "orders", "skills"),
)
_NAMED_KEYS = ("space", "tab", "backspace", "insert", *(f"f{n}" for n in range(1, 13)))
# The rest are the shell's own, or reach a terminal as Backspace, Tab or Enter.
_FREE_CONTROL_KEY = re.compile(r"ctrl\+[abd-gkn-pr-y]")


class Theme(StrEnum):
    DARK = "dark"
    LIGHT = "light"
    COLOUR_BLIND = "colour-blind"
    MONOCHROME = "monochrome"


def theme_named(name: str) -> Theme | None:
    """However it is spelt."""
    word = re.sub(r"[-_ ]", "", name.lower()).replace("color", "colour")
    themes = {theme.replace("-", ""): theme for theme in Theme} | {"mono": Theme.MONOCHROME}
    return themes.get(word)


@dataclass(frozen=True)
class Config:
    theme: Theme | None = None  # dark, or under NO_COLOR monochrome
    overlay: bool = True
    held_key_guard: bool = True
    screen_reader: bool = False
    ascii: bool = False
    mouse: bool = True  # in the games that use it
    effects: bool = True
    keys: Bindings = field(default_factory=dict)  # only those that the player changed
    path: Path | None = None

    @property
    def shows_effects(self) -> bool:
        """A screen reader would read out every frame."""
        return self.effects and not self.screen_reader


def read_config(
    path: Path,
    usual: Bindings,
    fixed: Mapping[str, str],
    elsewhere: Callable[[], Iterable[str]] = tuple,
    apart: Bindings | None = None,
    borrowed: Collection[str] = (),
) -> Config:
    """No file is no error.

    `fixed` gives the action of each key that can't be rebound. `elsewhere` gives the actions of
    the other games, which are passed over. `apart` has actions for a screen that has no use for
    the `usual` ones, so the two may share keys. `borrowed` has the actions that this game took
    from another after a release: their keys, even the player's, give way to its own.
    """
    try:
        with path.open("rb") as file:
            table = Table.parse(file.read(MAX_FILE_BYTES + 1))
        if table.has("keys"):
            table.table("keys").allow(*dict.fromkeys([*usual, *(apart or ()), *elsewhere()]))
        keys = {**_read_keys(table.table("keys"), usual, fixed, borrowed)}
        # Such a screen has its own use for the digits.
        named = {key: action for key, action in fixed.items() if len(key) > 1}
        keys |= _read_keys(table.table("keys"), apart or {}, named)
        return _read(table, keys, path)
    except (FileNotFoundError, NotADirectoryError):
        return Config(path=path)
    except OSError as error:
        raise BadFile(f"can't read {path}: {error.strerror}") from error
    except BadToml as error:
        raise BadFile(f"{path}: {error}") from error


def _read(file: Table, keys: Bindings, path: Path) -> Config:
    for option in _OPTIONS:
        if file.has(option):
            file.fail(f"'{option}' belongs under the heading [options]", option)
    file.allow("theme", "options", "keys")
    name = file.text("theme")
    theme = None if name is None else theme_named(name)
    if name is not None and theme is None:
        file.fail(unknown("theme", name, Theme), "theme")
    options = file.table("options")
    if options.has("theme"):
        options.fail("'theme' belongs at the top of the file, above any heading", "theme")
    options.allow(*_OPTIONS)
    flags = {name: flag for name in _OPTIONS if (flag := options.flag(name)) is not None}
    return Config(theme, **flags, keys=keys, path=path)


def _read_keys(
    table: Table, usual: Bindings, fixed: Mapping[str, str], borrowed: Collection[str] = ()
) -> Bindings:
    given = {action: keys for action in usual if (keys := table.texts(action)) is not None}
    kept = [action for action in usual if action not in (*given, *borrowed, *_NEWER_ACTIONS)]
    owners = {key: action for action in kept for key in usual[action]}
    changed = {}
    for action, typed in given.items():
        if not typed:
            table.fail(f"'{action}' needs at least one key", action)
        changed[action] = tuple(_key_named(key, table, action, fixed) for key in typed)
        if changed[action][0] == "enter" and action == "confirm":
            table.fail("'confirm' needs another key first, since Enter never resigns", action)
        for key in changed[action]:
            if fixed.get(key, action) != action:
                table.fail(f"{quoted(key)} is always '{fixed[key]}', so it can't be used", action)
            if action in borrowed:
                continue
            if (owner := owners.setdefault(key, action)) != action:
                conflict = f"{quoted(key)} is the key of both '{action}' and '{owner}'"
                table.fail(f"{conflict}; give one of them another", action)

    def is_free(key: str, action: str) -> bool:
        """Two actions that share a usual key are for different screens."""
        owner = owners.get(key)
        return owner is None or (key in usual[action] and key in usual[owner])

    for action in (action for action in borrowed if action in given):
        free = [key for key in changed[action] if is_free(key, action)]
        changed[action] = tuple(free or (key for key in usual[action] if is_free(key, action)))
        owners |= dict.fromkeys(changed[action], action)
    for action in (*borrowed, *_NEWER_ACTIONS):
        if action in usual and action not in given and owners.keys() & set(usual[action]):
            changed[action] = tuple(key for key in usual[action] if is_free(key, action))
    return changed


def _key_named(typed: str, table: Table, action: str, fixed: Mapping[str, str]) -> str:
    if len(typed) == 1 and typed.isprintable():
        return "space" if typed == " " else typed
    name = typed.strip().lower()
    if not (name in _NAMED_KEYS or name in fixed or _FREE_CONTROL_KEY.fullmatch(name)):
        if re.fullmatch(r"ctrl\+[a-z]", name):
            table.fail(f"{quoted(typed)} is needed by the terminal or for leaving the game", action)
        problem = unknown("key", typed, _NAMED_KEYS)
        table.fail(f"{problem}; or give one character, or ctrl+ and a letter", action)
    return name
