import codecs
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kusemono_tui.rules import BadScenario
from kusemono_tui.rules.kusemono import Kusemono
from tests.scenes import ant, ants, hive, play, rest, scene, toml, you

SAMPLE = '''title = "Café"
goal = "Get past."

[you]
hp = 20
shield = 0
mode = "running"

[[floor]]
map = """
#########
#@..#..>#
#.....t.#
#########
"""

[[floor]]
map = """
#######
#A...Q#
#######
"""

[ants.A]
caste = "sentry"
attitude = "lost"
hp = 5
on = "<"
'''


def read(source):
    return Kusemono.from_scenario(source)


def complaint(source):
    with pytest.raises(BadScenario) as raised:
        read(source)
    return str(raised.value)


def test_every_key_has_its_effect():
    game = read(SAMPLE)
    assert (game.view().title, game.view().goal) == ("Café", "Get past.")
    assert (you(game).at, you(game).hp, you(game).max_hp) == ((1, 1), 20, 40)
    assert (you(game).shield, you(game).max_shield, you(game).mode) == (0, 12, "running")
    assert [(a.caste, a.attitude, a.hp, a.max_hp) for a in ants(game)] == [
        ("sentry", "uninterested", 18, 18),
        ("sentry", "lost", 5, 18),
        ("queen", "uninterested", 180, 180),
    ]
    assert hive(game).floors[1].rows[1] == "#<....#"


def test_values_above_the_usual_raise_the_maximum():
    game = scene("@.w", hp=99, shield=50, w={"hp": 70})
    assert (you(game).max_hp, you(game).max_shield) == (99, 50)
    assert (ants(game)[0].caste, ants(game)[0].max_hp) == ("worker", 70)


def test_a_castes_symbol_can_be_given_to_another():
    assert ants(scene("@.w", w=ant("guard")))[0].caste == "guard"


def test_stairs_pair_off_in_reading_order():
    game = scene("@.>\n>..", "...<\n.<..")
    assert [(s.at, s.to) for s in hive(game).here.stairs] == [((2, 0), (3, 0)), ((0, 1), (1, 1))]


def test_spaces_and_short_rows_are_wall():
    assert hive(scene("\n\n    @ ..\n     .\n\n")).here.rows == (".#..", "#.##")


def test_hunters_start_from_your_grid_or_on_another_floor_their_own():
    game = scene("@>#A", "<.A", A=ant("worker", "active"))
    assert [floor.last_known for floor in hive(game).floors] == [(0, 0), (2, 0)]


def test_you_can_start_below_the_first_floor():
    assert scene(">.", "@.", on="<").view().floor == 2


def test_the_same_commands_always_play_alike():
    games = [scene("@#w....w...s..") for _ in range(2)]
    for game in games:
        rest(game, 40)
    assert games[0].encode() == games[1].encode()


@pytest.mark.parametrize(
    "saved",
    [
        SAMPLE.replace("\n", "\r\n").encode(),
        SAMPLE.replace("\n", "\r").encode(),
        SAMPLE.encode("utf-8-sig"),
        SAMPLE.replace("\n", "\r\n").encode("utf-16"),
        codecs.BOM_UTF16_BE + SAMPLE.encode("utf-16-be"),
        SAMPLE.encode("utf-16-le"),
        SAMPLE.encode("utf-32"),
        SAMPLE.encode("cp1252"),
        SAMPLE.replace("\n", "  \n").encode(),
        SAMPLE.replace("\n", "\n\t").encode(),
        SAMPLE.replace(" = ", "\xa0=\xa0").encode(),
        SAMPLE.replace("sentry", "Sentry").replace("lost", "LOST").replace("run", "Run").encode(),
        SAMPLE.replace("[you]", "[You]").replace("hp", "HP").replace("[[floor", "[[Floor").encode(),
    ],
    ids=range(13),
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(saved):
    assert read(saved).encode() == read(SAMPLE).encode()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("title", "titel", "line 1: unknown key 'titel': did you mean 'title'?"),
        ("shield", "sheild", "line 6, [you]: unknown key 'sheild': did you mean 'shield'?"),
        (
            '"sentry"',
            '"sentri"',
            "line 25, [ants.A]: unknown caste 'sentri': did you mean 'sentry'?",
        ),
        ('"running"', '"run"', "line 7, [you]: unknown mode 'run': did you mean 'running'?"),
        ("hp = 5", "hp = 0", "line 27, [ants.A]: 'hp' must be a whole number from 1 to"),
        ("hp = 20", 'hp = "20"', "line 5, [you]: 'hp' must be a whole number"),
        ("hp = 20", "hp = true", "line 5, [you]: 'hp' must be a whole number"),
        ("hp = 20", "hp = 20\nHP = 3", "'HP' is given twice"),
        ("#A...Q#", "#A.@.Q#", "line 20, floor 2: row 2, column 4: a second @"),
        (
            "#A...Q#",
            "#A...q#",
            "line 20, floor 2: row 2, column 6: unknown ant 'q': did you mean 'Q'?",
        ),
        ("#A...Q#", "#A.~.Q#", "column 4: unknown symbol '~'"),
        ("#A...Q#", "#A.\t.Q#", "a tab has no clear width"),
        ("#A...Q#", "#A.>.Q#", "line 20, floor 2: row 2, column 4: this > has no <"),
        ("#A...Q#", "#A.<.Q#", "floor 2: row 2, column 4: this < has no >"),
        ("@", ".", "no map has an @"),
        ('caste = "sentry"', "", "[ants.A]: 'caste' is missing"),
        ("ants.A", "ants.AB", "one letter"),
        ('"Get past."', '"Get past.', "not valid TOML: Illegal character '\\n' (at line 2"),
    ],
)
def test_a_mistake_is_named_with_its_place(old, new, message):
    assert message in complaint(SAMPLE.replace(old, new))


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (b"", "no [[floor]]"),
        (b"[floor]\nmap = '@'", "each headed [[floor]]"),
        (b"[[floor]]", "'map' is missing"),
        (b"\x81\x8d", "not UTF-8, UTF-16, UTF-32 or Windows-1252"),
        (b"a = " + b"[" * 5000, "not valid TOML"),
        (b"#" * (2**20 + 1), "limit of 1 MB"),
        (toml("@", *["."] * 50), "the limit is 50"),
        (toml("@" + "." * 200), "the limit is 200x200"),
        (toml("@" + "\n." * 200), "the limit is 200x200"),
        (toml("@w\n" + ("w" * 200 + "\n") * 10), "the limit of 2,000"),
    ],
    ids=range(10),
)
def test_a_file_that_is_no_scenario_or_past_a_limit_is_refused(source, message):
    assert message in complaint(source)


def test_a_file_at_the_limits_plays():
    game = scene(
        "@" + "#" * 199 + "\n" + "#\n" + ("w" * 200 + "\n") * 10 + "#\n" * 188, *["."] * 49
    )
    rest(game, 2)
    assert (len(ants(game)), len(game.view().map), game.view().floors) == (2000, 200, 50)


def test_escape_codes_in_a_file_stay_text():
    assert read(SAMPLE.replace("Café", r"\u001b[2J\nx")).view().title == "?[2J x"
    assert "\x1b" not in complaint(SAMPLE.replace("title", r'"\u001b[2J"'))


@given(
    st.integers(0, len(SAMPLE)), st.integers(0, 12), st.text("[]\"'=.\n#@<>Aw1 \\{},", max_size=6)
)
def test_a_mangled_file_is_read_or_refused_but_never_crashes(start, length, junk):
    with suppress(BadScenario):
        assert read(SAMPLE[:start] + junk + SAMPLE[start + length :]).view().you.hp > 0


def test_the_example_loads():
    assert read(Path("examples/throne.toml").read_bytes()).view().title


PROMPTS = """
    [[floor]]
    map = "@.11w"
    [[prompt]]
    text = "Begin."
    [[prompt]]
    on = 1
    text = "Nearly."
    [[prompt]]
    when = "Mode"
    text = "Switched."
"""


def test_each_prompt_comes_once_on_its_cue():
    game = Kusemono.from_scenario(PROMPTS)
    shown = [game.view().prompt]
    for key in "slls":
        play(game, key)
        shown.append(game.view().prompt)
    assert shown == ["Begin.", "Switched.", "Switched.", "Nearly.", "Nearly."]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("on = 1", "on = 2", "line 7, prompt 2: no map has a 2"),
        ('"Mode"', '"stabed"', "line 10, prompt 3: .* did you mean 'stabbed'"),
        ('"Begin."', '" "', "line 5, prompt 1: 'text' is missing"),
    ],
)
def test_a_bad_prompt_is_named(old, new, message):
    with pytest.raises(BadScenario, match=message):
        Kusemono.from_scenario(PROMPTS.replace(old, new))
