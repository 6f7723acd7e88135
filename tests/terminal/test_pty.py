import re

import pytest

from tests.games import ROOM
from tests.scenes import ant, toml
from tests.terminal.checks import assert_restored, saved
from tests.terminal.player import HANG_SECONDS


def test_keys_typed_in_one_read_cross_every_dialog(launch, store):
    with launch(level=toml(ROOM, hp=5)) as player:
        player.wait_for("HP 5/40")
        player.type("xll\x1b.Qc?lcpcmcz\x1blrlloqaQ\x1b1S....")
        assert player.wait_for_exit() == 0
    assert saved(store) == [4]


def test_keys_typed_ahead_stop_at_a_deadly_round_and_ctrl_c_still_saves(launch, store):
    with launch(level=toml("@A", hp=20, shield=0, A=ant("guard", "active"))) as player:
        player.type("l" * 30 + "o\r .")
        player.wait_for("could kill you: up to 10 damage. Ignored: press Y first.")
        player.wait_for("HP 10/40")
        player.type("\x03")
        assert player.wait_for_exit() == 0
    with launch("--resume") as player:
        player.wait_for("Press Y to go on.")
        player.type("Yl")
        player.wait_for("Killed by a guard")


def test_keys_typed_before_the_first_frame_count(launch, store):
    with launch() as player:
        player.type("nAki\r..S")
        assert player.wait_for_exit() == 0
        assert "Aki is saved" in player.text
    assert saved(store) == [1]


@pytest.mark.parametrize(
    "numpad",
    [
        "7 8 9 4 6 1 2 3 5",
        "\x1b[H \x1b[A \x1b[5~ \x1b[D \x1b[C \x1b[F \x1b[B \x1b[6~ \x1b[E",
        "\x1b[1~ \x1b[A \x1b[5~ \x1b[D \x1b[C \x1b[4~ \x1b[B \x1b[6~ \x1b[G",
        " ".join(
            f"\x1b[{code}u" for code in (57423, 57419, 57421, 57417, 57418, 57424, 57420, 57422)
        )
        + " \x1b[57427~",
    ],
    ids=["NumLock", "xterm", "Linux console", "kitty"],
)
def test_the_numpad(launch, numpad):
    with launch(level=toml(ROOM)) as player:
        player.wait_for("Time 0")
        places = []
        for key, time in zip(numpad.split(" "), [*range(1, 9), 8.5], strict=True):
            player.type(key)
            player.wait_for(f"Time {time} ")
            player.show(player.read(0.05))
            places += [
                (row.index("@"), y) for y, row in enumerate(player.screen.display) if "@" in row
            ]
    x, y = places[-1]
    steps = [(-1, -1), (-1, -2), (0, -3), (-1, -3), (0, -3), (-1, -2), (-1, -1), (0, 0), (0, 0)]
    assert places == [(x + dx, y + dy) for dx, dy in steps]


def test_a_save_resumes_once_and_a_finished_run_never(launch):
    with launch("--seed", 2**64 - 1, "--name", "Aki") as player:
        player.type("..S")
        assert player.wait_for_exit() == 0
        assert_restored(player)
    with launch("--resume") as player:
        player.wait_for("Time 1 ")
        with launch("--resume") as second_window:
            assert second_window.wait_for_exit() == 2
            assert "open in another window" in second_window.text
        player.type("Qo")
        player.wait_for(f"Seed {2**64 - 1}")
        player.type("Q")
        assert player.wait_for_exit() == 0
    with launch("--resume") as player:
        assert player.wait_for_exit() == 2
        assert "no suspended run" in player.text


def test_the_flags_choose_the_hive_and_assassin_and_resume_finds_either_hive(launch):
    with launch("--hive", "living", "--assassin", "fowler", "--seed", 1) as player:
        player.type("S")
        player.wait_for("Kusemono the Fowler is saved")
    with launch("--resume", "--hive", "classic") as player:
        assert player.wait_for_exit() == 2
        assert "no suspended classic run" in player.text
    with launch("--resume") as player:
        player.type("QoQ")
        player.wait_for("The seed was 1, with --hive living --assassin fowler.")


def test_a_living_scenario_takes_an_assassin_without_the_flag_for_its_hive(launch, store):
    with launch("--assassin", "dancer", level=f'hive = "living"\n{toml(ROOM)}') as player:
        player.type("S")
        assert player.wait_for_exit() == 0
    assert [run.hero for run in store.suspended("kusemono/living")] == ["dancer"]


def test_the_real_size_counts_and_can_change(launch):
    with launch(level=toml(ROOM), size=(70, 20), COLUMNS="100", LINES="50") as player:
        player.wait_for("This terminal is 70x20")
        player.resize(80, 24)
        player.wait_for("? help")
        assert player.screen.display[23].endswith("? help ")


def test_sixteen_colours_and_ascii(launch):
    level = toml(
        "@..ABC", A=ant("sentry", "concerned"), B=ant("guard", "active"), C=ant("worker", "lost")
    )
    with launch(level=level, TERM="xterm", PYTHONIOENCODING="ascii") as player:
        player.wait_for("? help")
        player.wait_for("@!!tgw")
        y = next(y for y, row in enumerate(player.screen.display) if "@" in row)
        x = player.screen.display[y].index("t")
        assert len({player.screen.buffer[y][x + n].fg for n in range(3)}) == 3
        assert player.output.isascii()
        assert b"38;5;" not in player.output
        assert b"\\u" not in player.output


def test_a_dumb_terminal_is_refused(launch):
    with launch(TERM="dumb") as player:
        assert player.wait_for_exit() == 2
        assert "TERM=dumb" in player.text


@pytest.mark.parametrize("locale", [{"LC_ALL": "C"}, {"LC_ALL": "", "LC_CTYPE": "", "LANG": "C"}])
def test_the_c_locale_gets_ascii_and_any_name_stays_plain_text(launch, store, locale):
    name = "[/]\x1b[2J../曲者"
    with launch("--name", name, level=toml("@Q#"), **locale) as player:
        player.wait_for("? help")
        player.type("l")
        player.wait_for("Morgue and replay")
        assert "[/]?[2J../" in player.text
        assert set(player.output.decode()).isdisjoint("─█")
        player.type("Q")
        assert player.wait_for_exit() == 0
    assert sorted(path.suffix for path in store.directory.glob("morgue/*-2J-*")) == [
        ".replay",
        ".txt",
    ]


def test_stray_bytes_and_a_large_paste_do_nothing(launch, store):
    with launch(level=toml(ROOM)) as player:
        player.wait_for("Time 0 ")
        player.type(b"\xe9\xff\x00\x1b[200~")
        for _ in range(1000):
            player.type(b"llQo\xe9" * 200)
            player.show(player.read(0))
        player.type(b"\x1b[201~lS")
        assert player.wait_for_exit() == 0
    assert saved(store) == [1]


@pytest.mark.parametrize("theme", ["dark", "monochrome"])
def test_what_is_drawn_key_by_key_is_what_a_full_repaint_draws(launch, theme):
    with launch("--seed", 1, "--theme", theme, "--name", "曲者") as player:
        for key, time in zip("l.l.", ["1", "1.5", "2.5", "3"], strict=True):
            player.type(key)
            player.wait_for(f"Time {time} ")
        piecemeal = player.cells()
        player.screen.reset()
        player.type("\x0c")
        player.wait_for("? help")
        assert player.cells() == piecemeal
        assert (b"38;5;" in player.output) == (theme == "dark")


def test_a_screen_readers_cursor_rests_on_you_or_the_target(launch):
    def rests_on(symbol):
        cursor = player.screen.cursor
        while cursor.hidden or player.screen.buffer[cursor.y][cursor.x].data != symbol:
            data = player.read(HANG_SECONDS)
            assert data, f"the cursor is not on {symbol}"
            player.show(data)

    with launch("--screen-reader", level=toml("@........t")) as player:
        for keys, symbol in (("", "@"), ("s", "3"), ("l", "2"), ("x ", "t"), ("ccs", "@")):
            player.type(keys)
            rests_on(symbol)


def test_the_config_in_the_save_directory_is_used_and_a_typo_is_named(launch, store):
    store.directory.mkdir()
    (store.directory / "config.toml").write_text('[keys]\r\nsave = "X"\r\n', encoding="utf-16")
    with launch(level=toml(ROOM)) as player:
        player.type("SlX")
        assert player.wait_for_exit() == 0
    assert saved(store) == [1]
    (store.directory / "config.toml").write_text('theme = "lihgt"')
    with launch(size=(300, 24)) as player:
        assert player.wait_for_exit() == 2
        assert "config.toml: line 1: unknown theme 'lihgt': did you mean 'light'?" in player.text


def test_an_effect_plays_and_ends_by_itself(launch):
    with launch(level=toml("@w...."), effects=True) as player:
        player.wait_for("@w....")
        player.type("l")
        player.wait_for("You stab")
        player.wait_for("@.....")
        assert re.search(rb"[mHC]%", player.output)  # its last frames
        player.type("lS")
        assert player.wait_for_exit() == 0
