"""Spells, and the magic map."""

from .forms import WITH, Lines

_LEARN = "memorize/memorise/learn/study/mem/prepare/rememorize/rememorise/relearn"
_LINE = "line/passage/connection/path/tunnel/corridor/way/exit"
_ERASE = "erase/rub/remove/delete/close/disconnect/block/seal"
_CAST = "cast/invoke/incant/recite/chant/use/try"

MAGIC: Lines = {
    "recall": (
        "examine/x/read/describe/recall/explain SPELL",
        "look/l at/up SPELL",
        "what is SPELL",
        "what does SPELL do/mean",
    ),
    "memorize": (f"{_LEARN} SPELLS", f"{_LEARN} SPELLS from book"),
    "cast": (
        f"{_CAST}/say/utter/speak SPELL",
        f"{_CAST}/say SPELL on/at/upon/to/over/against THING",
        f"{_CAST} SPELL THING",
        "read SPELL aloud/out [loud]",
        "read aloud/out SPELL",
        "read SPELL aloud on/at/over/to THING",
        "SPELL",
        "SPELL [on/at] THING",
        f"open/light/charm/copy/enchant/hit/attack/zap THING {WITH} SPELL",
    ),
    "recite": ("read THING aloud/out [loud]", "read aloud/out THING"),
    "forget": ("forget/unlearn SPELL",),
    "lull": ("put/send/lull THING to sleep",),
    "copy": (
        "copy/write/transcribe/inscribe/scribe [down/out] THING",
        "copy/write/transcribe/inscribe/scribe/add THING in/into/to/on/onto OTHER",
    ),
    "spells": (
        "spells/memory/magic/spell",
        "list/show/what/check spells",
        "spell list",
        "what spells do i know/have",
    ),
}
MAZE: Lines = {
    "connect": (
        "connect/join/link COLOUR to/and/with SHADE",
        "connect/join/link COLOUR SHADE",
        f"draw/make/add/dig {_LINE} [from/between] COLOUR to/and SHADE",
        "draw [from/between] COLOUR to/and SHADE",
        f"draw/make/add/dig {_LINE} to SHADE",
        "connect/draw to SHADE",
    ),
    "disconnect": (
        "disconnect/separate/unlink COLOUR from/and/to SHADE",
        "disconnect/separate/unlink COLOUR SHADE",
        f"erase/rub/remove/delete/close [out] {_LINE} [from/between] COLOUR from/and/to SHADE",
        "erase/rub [out] [from/between] COLOUR from/and/to SHADE",
        f"erase/rub/remove/delete/close [out] {_LINE} to SHADE",
        "disconnect from SHADE",
    ),
    "erase-way": (
        f"{_ERASE} [out/off] WAY {_LINE}",
        f"{_ERASE} [out/off] {_LINE} [to] WAY",
        "erase/disconnect WAY",
        f"{_ERASE} [out/off] {_LINE} behind/back [me/you/us]",
        f"{_ERASE} [out/off] last/that {_LINE}",
    ),
    "draw": (
        f"draw/erase {_LINE}/door/doorway",
        f"rub out {_LINE}",
        f"draw {_LINE} [to] WAY",
        "draw/erase/scribble/doodle",
        "draw/erase/delete [on/in/with] THING",
        f"draw/erase [on] THING {WITH} OTHER",
        "rub out THING",
    ),
}
