"""Printing players' words, whatever the locale."""

import sys


def say(text: str) -> None:
    encoding = getattr(sys.stdout, "encoding", None) or "ascii"
    print(text.encode(encoding, "replace").decode(encoding), flush=True)
