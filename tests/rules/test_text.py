import subprocess
import sys

import pytest

from kusemono_tui.rules.formats.toml import BadToml, Table
from kusemono_tui.rules.text import read_text

# Short or full of punctuation, so that a guess from the look of the text goes wrong.
WESTERN = [
    "#",
    "a=1",
    "\n#é\n",
    "# §\na=1",
    '# €\nmap = """\nA-B-C\n| + |\nD-E-F\n"""\n',
    'theme="light"\n#ÀÉÎÕÜ\n',
    'title = "Zoë\u2019s “den”…"\n',
    "#\xa0a\xa0\xa0b\n",
    "# £5 © ½ ±\n",
    "# coding: cp1252\n# ß\n",
    'map = """\n' + "#@<>.^$&.#\n" * 400 + '"""\n# é',
]
WORLDWIDE = ['name = "曲者"', "#🐜👑", "\n#┌──┬──┐│▓▒░\n", "# Привет\n"]
UNICODE = ["utf-8", "utf-16-le", "utf-16-be"]


@pytest.mark.parametrize("end", ["", "\n"], ids=["as it is", "a byte longer"])
@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_a_file_with_no_byte_order_mark_is_read_as_written(encoding, end):
    texts = [text + end for text in (WESTERN if encoding == "cp1252" else WESTERN + WORLDWIDE)]
    assert [read_text(text.encode(encoding)) for text in texts] == texts


@pytest.mark.parametrize("encoding", [*UNICODE, "utf-32-le", "utf-32-be"])
def test_a_byte_order_mark_is_followed_and_dropped(encoding):
    texts = ["", *WESTERN, *WORLDWIDE]
    assert [read_text(f"\ufeff{text}".encode(encoding)) for text in texts] == texts


def test_an_empty_file_is_empty_text():
    assert read_text(b"") == ""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_one_accent_at_the_end_of_a_huge_file_counts(encoding):
    text = "[0,0]," * 2_000_000 + "é"  # past 10 MB, the library decodes in another way
    is_same = read_text(text.encode(encoding)) == text  # a diff of it would take minutes
    assert is_same


@pytest.mark.parametrize("source", ['\ufeffa = """\r\nb\rc"""', b'a = """\r\nb\rc"""'])
def test_line_ends_are_made_plain_in_text_and_in_bytes(source):
    assert Table.parse(source).text("a") == "b\nc"


@pytest.mark.parametrize(
    "data",
    [b"\x81\x8d", b"\xef\xbb\xbf# caf\xe9", "a = 1".encode("utf-16")[:-1], b"a\0=\0001"],
    ids=["no encoding", "marked UTF-8 that isn't", "cut UTF-16", "cut UTF-16 with no mark"],
)
def test_what_is_not_text_is_refused(data):
    with pytest.raises(BadToml, match="not UTF-8, UTF-16, UTF-32 or Windows-1252 text"):
        Table.parse(data)


def test_the_library_is_loaded_only_when_there_is_a_file_to_read(tmp_path):
    program = """
import sys
from pathlib import Path
from kusemono_tui.rules.kusemono import Kusemono
from kusemono_tui.storage.config import read_config

level = '[[floor]]\\nmap = "@Q"'
Kusemono.new(1), Kusemono.from_scenario(level), read_config(Path(sys.argv[1]), {}, {})
print("charset_normalizer" in sys.modules)
Kusemono.from_scenario(level.encode())
print("charset_normalizer" in sys.modules)
"""
    command = [sys.executable, "-c", program, tmp_path / "config.toml"]
    assert subprocess.check_output(command, text=True, timeout=60).split() == ["False", "True"]
