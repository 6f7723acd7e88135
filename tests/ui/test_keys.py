import pytest
from textual.events import Key, Paste

from kusemono_tui.ui.input.key_names import names_of
from kusemono_tui.ui.terminal.key_reader import KeyReader


def names(*reads):
    reader = KeyReader()
    messages = [message for data in reads for message in reader.feed(data)] + reader.flush()
    return [name for message in messages if isinstance(message, Key) for name in names_of(message)]


@pytest.mark.parametrize(
    ("sent", "meant"),
    [
        (b"hS?<. 5", "h S ? < . space 5"),
        (
            b"\x1b[A\x1bOB\x1b[H\x1bOF\x1b[1~\x1b[4~\x1b[5~\x1b[6~",
            "up down home end home end pageup pagedown",
        ),
        (b"\x1b[E\x1bOE\x1b[G\x1b[57427~", "kp_begin " * 4),
        (b"\x1bOq\x1bOu\x1bOn\x1bOM", "1 5 . enter"),
        (b"\x1b", "escape"),
        (
            b"\x1bh\x1b.\x1b1\x1b \x1bb\x1bS",
            "escape h escape . escape 1 escape space escape b escape S",
        ),
        (b"\x1b\x1b[A\x1b\x1b", "escape up escape escape"),
        (b"\x1b" + b"l" * 40, "escape" + " l" * 40),
        (b"\x1b[57441;2u\x1b[115;2;83u\x1b[115;2u\x1b[57360u", "S S"),
        (b"\x1b[57400;129;49u\x1b[57409u\x1b[57417u\x1b[46;2;62u\x1b[27u", "1 . left > escape"),
        (b"\x1b[57413u\x1b[57412u", "+ -"),
        (b"\x03\x11\x1b[99;5u\r\n", "ctrl+c ctrl+q ctrl+c enter enter"),
        (b"h\xe9\xffl", "h l"),
        (b"h\x1b[99;99Xl\x1b[" + b"1;" * 20 + b"Xj\x1b[99999999999uk", "h l j k"),
        ("é曲".encode(), "é 曲"),
        (b"h\x1b[200~Qo\x1b\x1b[201~l", "h l"),
    ],
    ids=range(16),
)
def test_keys_come_out_the_same_however_the_reads_fall(sent, meant):
    assert names(sent) == meant.split()
    assert names(*(bytes([byte]) for byte in sent)) == meant.split()


def test_a_paste_comes_whole():
    (paste,) = KeyReader().feed(b"\x1b[200~Aki\x1b[201~")
    assert (type(paste), paste.text) == (Paste, "Aki")


def test_alt_and_a_key_is_escape_and_that_key():
    assert names_of(Key("alt+h", "h")) == ("escape", "h")
