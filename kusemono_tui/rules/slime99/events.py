"""The kinds of event, besides those named for the item that was spent: see `Effect`."""

from enum import StrEnum


class Deed(StrEnum):
    BEGAN = "began"
    MOVED = "moved"
    WAITED = "waited"
    PICKED_UP = "picked_up"
    FULL = "full"
    DESCENDED = "descended"
    GAINED = "gained"
    META = "meta"
    WOUNDED = "wounded"
    KILLED = "killed"
    SPLIT = "split"
    SWAPPED = "swapped"
    MIXED = "mixed"
    JUMPED = "jumped"
    BOUNCED = "bounced"
    IGNORED = "ignored"
    BUDDED = "budded"
    WON = "won"
    RESIGNED = "resigned"
