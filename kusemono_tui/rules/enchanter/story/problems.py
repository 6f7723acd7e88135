"""The story's problems: what each is called, when you have met it, and every way to solve it."""

from typing import NamedTuple


class Problem(NamedTuple):
    deed: str  # for FULLSCORE
    goal: str  # for GOALS, which says what you want and never how to get it
    met: str  # a room that you have seen, or a flag. With none, you have met it from the start


PROBLEMS = {
    "light": Problem("making a light", "Get some light.", ""),
    "tomb": Problem("calling on Doctor Thripp", "Pay your respects in the Crypt.", "crypt"),
    "knife": Problem(
        "being sacrificed, and getting over it",
        "Get the knife that is advertised in the Cloister, on better terms.",
        "cloister",
    ),
    "knot": Problem("cutting the knot", "Get into the box from the Shrine.", "shrine"),
    "dream": Problem("learning something in your sleep", "Try a bed.", "dormitory"),
    "cultist": Problem("getting past the cultist", "Get past the cultist in the Porch.", "porch"),
    "egg": Problem("opening the egg", "Open the egg, and spare what is in it.", "vestry"),
    "chest": Problem("collecting the post", "Open the chest at the Wreck.", "wreck"),
    "summon": Problem("fetching the Adventurer", "Meet the man in the mirror.", "mirror"),
    "charm": Problem("making a friend", "Bring the Adventurer to his senses.", "turned"),
    "door": Problem("getting a door opened", "Get through the forbidding door.", "threshold"),
    "gears": Problem("delegating", "Get the scroll from beyond the gears.", "engine"),
    "maze": Problem("robbing the Terror", "See the maze's tenth room, and live.", "arch"),
    "raven": Problem("doing business with a raven", "Get the raven's scroll.", "belfry"),
    "stair": Problem("getting to the end of the stair", "Get to the end of the stair.", "stair"),
    "rabbits": Problem("crossing the lawn", "Cross the lawn.", "lawn"),
    "warlock": Problem("banishing the Warlock", "Find the Warlock, and get rid of him.", ""),
}
FOR_HONOUR = "If you like, see what the register in the Black Room says about you."
PAST_THE_PROWLERS = "Find out what the prowlers are guarding, north of the Damp Fork."


class Solution(NamedTuple):
    """What it takes."""

    casts: str = ""  # a spell
    after: str = ""  # other steps, with commas between
    needs: str = ""  # a thing or creature that must not be lost
    spends: str = ""  # a thing that it uses up


S = Solution
# By step: a problem, or a stage on the way to one. A step is done when its flag is set.
SOLUTIONS = {
    "light": (S("light"),),
    "tomb": (S(),),
    "talk me": (S("talk"),),
    "resurrect me": (S("resurrect"),),
    "haste turtle": (S("haste"),),
    "knife": (S(after="resurrect me"),),
    "knot": (S(after="knife", needs="knife"),),
    "cultist": (S(),),  # a real yawn takes only patience
    "egg": (S("open", "cultist"),),
    "chest": (
        S(after="knife", needs="knife"),
        S(after="talk me", needs="turtle"),
        S(after="charm", needs="adventurer"),
        S("open"),
    ),
    "raven": (S(after="talk me"), S(spends="loaf"), S("charm"), S("sleep")),
    "summon": (S("summon", needs="glass"),),
    "charm": (S("charm", "summon", "adventurer"),),
    "door": (S(after="charm", needs="adventurer"),),
    "jammed": (S(spends="axe"),),
    "gears": (
        S(after="talk me, haste turtle", needs="turtle"),
        S(after="talk me, jammed", needs="turtle"),
    ),
    "den": (S("protection"), S("haste")),
    "stair": (S("dispel", "den"),),
    "rabbits": (S("fly", "den"), S(after="den", spends="loaf")),
    "dark": (S("light"),),
    "fire": (S("protection"), S("resurrect")),
    "hound": (S("talk"), S("charm"), S("sleep"), S("fly"), S(spends="loaf")),
    "curse": (S("haste"), S("sleep")),
    "opening": (S("banish"),),
}
ROUNDS = ("dark", "fire", "hound", "curse", "opening")  # of the last fight
# The step that yields each spell's scroll.
SOURCES = {
    "resurrect": "tomb",
    "open": "knot",
    "summon": "egg",
    "haste": "chest",
    "fly": "raven",
    "protection": "door",
    "dispel": "gears",
    "banish": "door",  # for the map and the pencil
}

AMUSING = (
    "ringing the bell in the Porter's Lodge?",
    "raising the canary, the pike or the fern from the dead? The canary has things to say.",
    "asking the raven about Lenore, more than once?",
    "getting past the cultist with a lullaby, with a yawn, or in the Founder's hood?",
    "having the turtle sit on the sea chest, or setting the Adventurer at it?",
    "letting Argument have it out with the gears?",
    "luring the Terror out of its room, and improving your degree?",
    "feeding the rabbits?",
    "flying in the Library, up from the lawn, or south from the bridge?",
    "going for a walk with the Adventurer, after he has seen to the door?",
    "casting Charm, Open or Sleep on yourself?",
    "examining the sandcastle?",
    "talking to Biscuit, or putting the Warlock to sleep?",
    "answering hellfire by dying of it?",
    "saying XYZZY?",
)
