"""Printing, whatever the locale."""

import locale
import os
import sys


def say(text: str) -> None:
    encoding = getattr(sys.stdout, "encoding", None) or "ascii"
    print(text.encode(encoding, "replace").decode(encoding), flush=True)


def shows_unicode() -> bool:
    """In the C locale Python writes UTF-8 all the same, so its streams don't tell.

    Unless LC_ALL is set, it even changes that locale to C.UTF-8, and only its flag shows that.
    """
    if sys.flags.utf8_mode and not os.getenv("LC_ALL") and os.getenv("LANG") in ("C", "POSIX"):
        return False
    encodings = (locale.getencoding(), getattr(sys.stdout, "encoding", None) or "")
    return all(name.lower().replace("-", "") == "utf8" for name in encodings)
