"""Text as people save and type it."""

import codecs
from collections.abc import Iterable

_MOST_CHOICES = 50
_MARKS = (
    # UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_text(data: bytes) -> str:
    """Decode a file from any common editor, with plain line ends. Raises `UnicodeDecodeError`."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if encoding is None and b"\0" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        if encoding or data.startswith(codecs.BOM_UTF8):
            raise
        text = data.decode("cp1252")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def plain(text: str) -> str:
    """One line that a terminal will show rather than obey."""
    if text.isprintable():
        return text
    # Joiners belong to some scripts and emoji, but terminals disagree on their width.
    text = text.replace("\u200c", "").replace("\u200d", "")
    return "".join(
        letter if letter.isprintable() else " " if letter.isspace() else "?" for letter in text
    )


def quoted(value: object) -> str:
    """Someone's mistake, short and safe enough to repeat in an error."""
    text = plain(str(value))
    return f"'{text[:37]}...'" if len(text) > 40 else f"'{text}'"


def unknown(what: str, given: object, choices: Iterable[str]) -> str:
    """An error for a name that isn't one of `choices`, which suggests the nearest."""
    import difflib  # late, since it is slow to load and only mistakes need it

    names = [str(choice) for choice in choices]
    nearest = difflib.get_close_matches(str(given)[:40].lower(), names, n=1, cutoff=0.4)
    hint = f"did you mean '{nearest[0]}'? " if nearest else ""
    shown = ", ".join(names[:_MOST_CHOICES])
    if len(names) > _MOST_CHOICES:
        shown += "..."
    return f"unknown {what} {quoted(given)}: {hint}(choose from {shown})"


def with_article(noun: str) -> str:
    return f"{'an' if noun[:1].lower() in 'aeiou' else 'a'} {noun}"


def sentence_case(text: str) -> str:
    """Unlike `capitalize`, it leaves the other letters alone."""
    return text[:1].upper() + text[1:]


def listed(names: Iterable[str], last: str = "and") -> str:
    *others, final = [*names] or ["nothing"]
    return f"{', '.join(others)} {last} {final}" if others else final


def counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"
