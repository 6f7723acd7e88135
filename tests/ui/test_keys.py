import pytest
from textual.events import Key, MouseDown, MouseScrollDown, MouseScrollUp, Paste

from kusemono_tui.ui.input.key_names import name_of
from kusemono_tui.ui.terminal.key_reader import KeyReader
from kusemono_tui.ui.widgets.text_field import TextField


def messages_from(*reads):
    """A number among the reads is a pause, in seconds."""
    reader, messages, now = KeyReader(), [], 0
    for read in reads:
        if isinstance(read, bytes):
            messages += reader.feed(read, now, minds_the_wheel=True)
        else:
            now += read
            messages += reader.flush() if read > 0.1 else []
    return messages + reader.flush()


def names(*reads):
    keys = (message for message in messages_from(*reads) if isinstance(message, Key))
    return list(filter(None, map(name_of, keys)))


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
        (b"\x1b[1089;5u\x1b[968::99;5u\x1b[1081;133u\x1b[27;5;99~", "ctrl+c ctrl+c ctrl+q ctrl+c"),
        (b"\x1b[57427u\x1b[57427;129u\x1b[1;129E", "kp_begin " * 3),
        (b"\x1b[1;3D\x1b[98;3u\x1b[127;2u\x1b[0;;1103u", "alt+left alt+b backspace я"),
        (b"\x1b[?2048;2$y\x1b[48;24;80;0;0t\x1b[I\x1b[3;4Rh", "h"),
        (b"\x1b[1;\x03", "ctrl+c"),
        (b"\x1b[M \xc8\xa9h", "h"),
    ],
    ids=range(22),
)
def test_keys_come_out_the_same_however_the_reads_fall(sent, meant):
    assert names(sent) == meant.split()
    assert names(*(bytes([byte]) for byte in sent)) == meant.split()


def test_a_paste_comes_whole():
    (paste,) = messages_from(b"\x1b[200~Aki\x1b[201~")
    assert (type(paste), paste.text) == (Paste, "Aki")


@pytest.mark.parametrize(
    ("reads", "meant"),
    [
        ([b"\x1b", 0.09, b"[6~"], "pagedown"),
        ([b"\x1b", 0.3, b"[6~"], "escape pagedown"),
        ([b"\x1b", 0.3, b"6"], "escape 6"),
        ([b"\x1b[6", 0.7, b"~"], "pagedown"),
        ([b"\x1b[6", 1.5, b"l"], "l"),
        ([b"\x1b]11;rgb:0000/0000/0000\x1b\\\x1bP>|tmux 3.3\x1b\\l"], "l"),
        ([b"\x1b[200~abc", 0.05, b"\x03"], "ctrl+c"),
        ([b"\x1b[200~abc", 0.6, b"l"], "l"),
        ([b"\x1b[200~abc", *[0.2, b"h"] * 3, 0.2, b"l"], "h l"),
        ([b"\x1b[200~abc", 2.5, b"hjkhjkhjk"], "h j k " * 3),
        ([b"\x1b[200~abc", 1.5, b"and the rest: Qo", 0.3, b"Qo\x1b[201~", 0.1, b"l"], "l"),
        ([b"\x1b[200~", *[0.01, b"Q"] * 200, b"\x1b[201~"], ""),
        ([b"\x1b[A" * 3, 0.1, b"\x1b[A" * 3, b"\x1bOB" * 5], ""),
        ([b"\x1b[A", 0.5, b"\x1b[A" * 3, 0.2, b"\x1b[A" * 3], "up " * 7),
        (
            [b"\x1b[A" * 2, 1, b"\x1b[C" * 3, 1, b"\x1b[B" * 3 + b"."],
            "up up " + "right " * 3 + "down " * 3 + ".",
        ),
    ],
    ids=range(15),
)
def test_what_pauses_make_of_sequences_pastes_and_the_wheel(reads, meant):
    assert names(*reads) == meant.split()


def test_the_wheels_arrows_are_the_wheel():
    up, down = messages_from(b"\x1b[A" * 3, b"\x1b[B" * 3)
    assert (type(up), type(down)) == (MouseScrollUp, MouseScrollDown)


@pytest.mark.parametrize(
    "sent", [b"\x1b[M \xc8%", b"\x1b[?2048;2$y\x1b[48;24;80;480;800t\x1b[<0;168;5M"]
)
def test_a_click_is_in_cells_however_it_is_spelt(sent):
    for reads in ([sent], [bytes([byte]) for byte in sent]):
        (click,) = messages_from(*reads)
        assert (type(click), click.button, click.screen_offset) == (MouseDown, 1, (167, 4))


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ("alt+left X", "take the  Xlamp"),
        ("ctrl+left alt+b X", "take Xthe  lamp"),
        ("home alt+right alt+right X", "take theX  lamp"),
        ("alt+left alt+backspace", "take lamp"),
        ("home alt+d alt+d", "  lamp"),
    ],
)
def test_a_field_moves_and_erases_by_words(keys, text):
    field = TextField(80)
    field.insert("take the  lamp")
    for key in keys.split():
        field.press(key)
    assert field.text == text
