"""The kinds of event. Each is a paragraph of the transcript, or a line of a list."""

from enum import StrEnum


class Deed(StrEnum):
    BEGAN = "began"
    TYPED = "typed"
    ROOM = "room"
    SAID = "said"
    LISTED = "listed"
    EXITS = "exits"
    NOTE = "note"
    FAILED = "failed"
    ASKED = "asked"
    WARNED = "warned"
    SCORED = "scored"
    DEAD_END = "dead_end"
    DIED = "died"
    SAVED = "saved"
    RESTORED = "restored"
    SCRIPT = "script"
    HELP = "help"
    MAP = "map"
    LEAVE = "leave"
    RESIGNING = "resigning"
    WON = "won"
    RESIGNED = "resigned"
