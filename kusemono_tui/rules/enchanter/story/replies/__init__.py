"""What a verb says when nothing in the story has a better answer.

A verb's answers go by the kind of thing, and the first that fits counts. `wording.worded` fills
them in, and {verb} is what the player typed.
"""

from .alone import ABOUT_THE_GAME, ALONE, BY_ROOM, OWN_POSES, POSES
from .contact import BY_NATURE, CONTACT, LIKE, WITH_ANOTHER
from .regard import ABSENT, REMOTE, SOCIAL, UNHEEDING

__all__ = [
    "ABOUT_THE_GAME",
    "ABSENT",
    "ALONE",
    "BY_NATURE",
    "BY_ROOM",
    "CONTACT",
    "LIKE",
    "MISCAST",
    "OWN_POSES",
    "POSES",
    "REMOTE",
    "SOCIAL",
    "UNHEEDING",
    "WITH_ANOTHER",
]

# What each spell does to something that it has no business with.
MISCAST = {
    "write": "Your book riffles its pages at {it}, and finds nothing worth copying.",
    "resurrect": "{It} [is|are] no more alive than before, and no less.",
    "open": "{It} [strains|strain] to oblige, but [has|have] nothing shut to open.",
    "charm": "{It} [thinks|think] the world of you, in so far as {they} [thinks|think].",
    "sleep": "{It} [was|were] not doing much anyway.",
    "fly": "{It} [bobs|bob] up an inch, [loses|lose] {their} nerve, and [settles|settle].",
    "haste": "{It} [goes|go] on doing what {they} [was|were] doing, but sooner.",
    "summon": (
        "With a clap of thunder, {it} [is|are] brought from where {they} [was|were] to where "
        "{they} [is|are]."
    ),
    "dispel": (
        "The air tears like a sheet, and {it} [stands|stand] revealed as exactly what {they} "
        "seemed."
    ),
    "banish": (
        "A gate opens on the outer dark, finds no great evil in {it}, and shuts with a sniff."
    ),
}
