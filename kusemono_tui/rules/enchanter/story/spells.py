"""The thirteen spells."""

from typing import NamedTuple


class Spell(NamedTuple):
    word: str
    name: str
    does: str
    other_names: str = ""
    turns: int = 0  # that it lasts
    cycle: int = 0  # turns before it can be cast again
    is_aimed: bool = True  # or else it is cast on you, unless you say otherwise
    is_mighty: bool = False  # and so gone after one use


SPELLS = {
    "light": Spell("glimmo", "Light", "a light that goes where you go", is_aimed=False),
    "write": Spell("skriv", "Write Magic", "copy a scroll into this book", "writing"),
    "talk": Spell("bekla", "Talk to Animals", "converse with beasts", "animal speak", 30, 0, False),
    "resurrect": Spell("vivrak", "Resurrect", "undo a death", "resurrection revive", 40, 10, False),
    "open": Spell("ulvo", "Open", "open what is shut, gently", "opening"),
    "charm": Spell("dulsa", "Charm", "make a friend", "befriend"),
    "sleep": Spell("snorl", "Sleep", "put another to sleep", "", 20, 2),
    "fly": Spell("hovik", "Fly", "fly, a little", "flight flying levitate", 12, 6, False),
    "haste": Spell("tazzik", "Haste", "make something quick", "hasten speed quicken", 15, 6),
    "protection": Spell(
        "orzum", "Protection from Evil", "keep evil off you and yours", "protect", 40, 0, False
    ),
    "summon": Spell("komra", "Summon", "fetch a being from elsewhere", is_mighty=True),
    "dispel": Spell("verax", "Dispel Illusion", "show a thing as it is", is_mighty=True),
    "banish": Spell("vamoth", "Banish", "send a great evil away", "banishment", is_mighty=True),
}
FIRST_SPELLS = ("light", "write", "talk")
ENDINGS = {
    "talk me": "The beetles go back to clicking. You can no longer talk to animals.",
    "resurrect me": "The cold spot under your ribs melts. You are mortal again.",
    "fly me": "You sink to the floor.",
    "haste me": "The world catches up with you.",
    "protection me": "Your Protection wears off.",
}


def scroll_of(spell: str) -> str:
    return f"{spell} scroll"
