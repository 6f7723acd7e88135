"""Text as people save and type it."""

from collections.abc import Iterable

_MOST_CHOICES = 50
# UTF-16 with no byte-order mark is on offer only where the first character has a zero byte.
# Otherwise the library takes some Windows-1252 files for it, and mistakes its byte order.
_UNMARKED = {0: ["utf_16_be"], 1: ["utf_16_le"], -1: ["utf_8", "cp1252"]}
# Byte-order marks as Windows-1252 reads them, when the text behind them is damaged.
_STRAY_MARKS = ("ï»¿", "ÿþ", "þÿ")


def read_text(data: bytes) -> str:
    """Decode a file from any common editor, with plain line ends. Raises `UnicodeError`."""
    import charset_normalizer  # late, since most launches read no file

    match = charset_normalizer.from_bytes(
        data,
        cp_isolation=["utf_16", "utf_32", *_UNMARKED[data.find(b"\0", 0, 2)]],
        # No sample is judged as prose, which a map is not: the first encoding that fits wins.
        steps=1,
        chunk_size=0,
        preemptive_behaviour=False,  # a comment that names an encoding is only a comment
    ).best()
    if match is None or str(match).startswith(_STRAY_MARKS):
        raise UnicodeError("this is not UTF-8, UTF-16, UTF-32 or Windows-1252 text")
    return with_plain_line_ends(str(match))


def with_plain_line_ends(text: str) -> str:
    """It drops a byte-order mark too."""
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


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"1 {noun}" if count == 1 else f"{count:,} {plural or noun + 's'}"
