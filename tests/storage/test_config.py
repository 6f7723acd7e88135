from dataclasses import replace
from pathlib import Path

import pytest

from kusemono_tui.storage.config import Config, Theme, read_config
from kusemono_tui.storage.errors import BadFile
from kusemono_tui.ui.games.kusemono.keys import KEYS
from kusemono_tui.ui.input.keymap import FIXED, SHARED, Keymap

TEXT = 'theme = "light"\n[options]\noverlay = false\n[keys]\nexplore = ["é", "f5"]\nwhy = "e"\n'
MEANT = Config(Theme.LIGHT, overlay=False, keys={"explore": ("é", "f5"), "why": ("e",)})


@pytest.fixture
def read(tmp_path):
    def read(data):
        path = tmp_path / "config.toml"
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        return replace(read_config(path, {**SHARED, **KEYS}, FIXED), path=None)

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_file_saved_by_notepad_reads_like_a_clean_one(read, encoding):
    shouted = TEXT.replace("light", "Light").replace("[keys]", "[KEYS]").replace("f5", "F5")
    assert read(shouted.replace("\n", "\r\n").encode(encoding)) == MEANT


def test_no_file_and_an_empty_one_mean_the_usual_settings(read, tmp_path):
    assert read("") == replace(read_config(tmp_path / "none", {}, {}), path=None) == Config()


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ('explore = "o"', {"explore": ("e",)}),  # meant for another game, where `o` is free
        ('explore = "E"', {"explore": ("E",)}),
        ('fire = "e"', {"fire": ("e",), "explore": ()}),
        ('fire = "e"\nexplore = "e"', {"fire": ("e",), "explore": ()}),
        ('explore = "t"', {"explore": ("t",), "travel": ()}),
    ],
)
def test_an_action_that_a_game_has_borrowed_never_clashes(tmp_path, text, keys):
    (path := tmp_path / "config.toml").write_text(f"[keys]\n{text}")
    usual = {"fire": ("f", "o"), "explore": ("e",), "travel": ("t",)}
    assert read_config(path, usual, FIXED, borrowed=("explore", "travel")).keys == keys


def test_the_example_reads(read):
    assert read(Path("examples/config.toml").read_bytes()).keys["why"] == ("f6",)


@pytest.mark.parametrize("name", ["colour-blind", "colorblind", "Color Blind", "colour_blind"])
def test_a_theme_by_any_spelling(read, name):
    assert read(f'theme = "{name}"').theme is Theme.COLOUR_BLIND


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('theme = "drak"', "line 1: unknown theme 'drak': did you mean 'dark'"),
        ("\n[option]", "line 2: unknown key 'option': did you mean 'options'"),
        ("[options]\n\novrlay = true", "line 3, .options.: .* did you mean 'overlay'"),
        ('[options]\nascii = "yes"', "line 2, .options.: 'ascii' must be true or false"),
        ("ascii = true", "line 1: 'ascii' belongs under the heading .options."),
        ('[keys]\nexplor = "E"', "line 2, .keys.: .* did you mean 'explore'"),
        ('[keys]\nexplore = "s"', "line 2, .keys.: 's' is the key of both 'explore' and 'mode'"),
        (
            '[keys]\nplan = "a"\nwhy = "a"',
            "line 3, .keys.: 'a' is the key of both 'why' and 'plan'",
        ),
        ('[keys]\nplan = "8"', "'8' is always 'north'"),
        ('[keys]\nplan = "spcae"', "line 2, .* did you mean 'space'"),
        ('[keys]\nplan = "ctrl+c"', "needed by the terminal or for leaving"),
        ('[keys]\nconfirm = "enter"', "Enter never resigns"),
        ("[keys]\nplan = []", "needs at least one key"),
        ("[keys]\nplan = 1", "must be text in quotes"),
        ("[keys]\nplan = f", "not valid TOML.*line 2"),
        ("#" * (1024 * 1024 + 1), "limit of 1 MB"),
    ],
    ids=range(16),
)
def test_a_mistake_is_named_with_its_place(read, text, message):
    with pytest.raises(BadFile, match=f"config.toml: .*{message}"):
        read(text)


def test_the_relics_keys_give_way_to_bindings_that_are_older_than_them(read):
    keymap = Keymap(KEYS, read('[keys]\nwest = "a"\nnorth = "i"').keys)
    assert [keymap.stroke(key).action for key in "ai"] == ["west", "north"]


def test_the_rest_key_gives_way_to_a_binding_that_is_older_than_it(read):
    keymap = Keymap(KEYS, read('[keys]\nwhy = "W"').keys)
    assert (keymap.stroke("W").action, keymap.fill("{long_wait}")) == ("why", "(no key)")
    assert read('[keys]\nwhy = "W"\nlong_wait = "Z"').keys["long_wait"] == ("Z",)
