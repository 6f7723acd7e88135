"""The sentences that the game understands, by verb.

A slash is a choice of words, and brackets mark a word that may be left out. Capitals are slots:
THING and OTHER take one thing, THINGS several, WAY a direction, PLACE a room, COLOUR and SHADE
rooms of the maze, SPELL one spell, SPELLS several, and TEXT any words.
"""

from .aids import AIDS
from .everyday import EVERYDAY
from .forms import IN, ON, UNDER
from .handling import HANDLING
from .magic import MAGIC, MAZE
from .meta import META
from .moving import MOVING
from .people import PEOPLE

# Of two sentences that fit equally well, the earlier is tried first.
_TABLES = (MOVING, MAZE, HANDLING, PEOPLE, MAGIC, META, EVERYDAY, AIDS)
GRAMMAR = {
    verb: tuple(line for lines in _TABLES for line in lines.get(verb, ()))
    for table in _TABLES
    for verb in table
}

FILLERS = frozenset(
    """the a an some my his your its their please now just really very carefully gently quickly
    slowly quietly loudly softly closely firmly politely nicely thoroughly cautiously hard harder
    anyway""".split()
)
# Alone, these want a thing, though they can begin a sentence about a room or a direction.
MOSTLY_OF_THINGS = frozenset("close seal remove delete rub find locate seek".split())
# These begin a sentence without being its verb, so WHAT DO YOU WANT TO can't be put before them.
QUESTION_WORDS = frozenset("what who where how".split())
NOT_VERBS = frozenset("good nice into".split())
# Said before a verb, these add nothing to it.
PREAMBLES = tuple(
    tuple(words.split())
    for words in (
        "i want to, i would like to, id like to, i will, try to, attempt to, lets, let us, can i, "
        "may i, i, also, first, next"
    ).split(", ")
)
# Phrases that are put more simply before anything else is done.
PHRASES = {
    "on top of": "on",
    "in front of": "before",
    "next to": "beside",
    "inside of": "inside",
    "in to": "into",
    "jump up and down": "jump",
    "whats": "what is",
    "wheres": "where is",
    "who am i": "examine me",
    "hello , sailor": "hello sailor",
    "say a prayer": "pray",
    "look for a way out": "exits",
    "go and": "",
}
RELATIONS = {
    word: relation
    for relation, words in {
        "in": f"{IN}/down/through/between",
        "on": f"{ON}/over",
        "under": UNDER.removesuffix("/behind"),
        "behind": "behind",
    }.items()
    for word in words.split("/")
}
# As in TAKE A BITE OF THE LOAF, and GIVE THE CART A PUSH.
DEEDS = frozenset(
    """bite sip drink taste lick nibble sniff smell peek glance swing stab kick push pull tug shove
    shake poke prod rub wipe polish tap pat hug kiss squeeze turn twist spin""".split()
)
PORTIONS = frozenset("slice piece bit lump handful chunk pinch pair corner top side".split())
PREPOSITIONS = frozenset(
    """in into inside within on onto upon atop under underneath beneath below behind by beside near
    against at before with using without to toward towards from off over down up about for through
    across along around among between beyond above after past out like as until""".split()
)
EVERYTHING = frozenset(("all", "everything", "both", "every", "each", "stuff", "possessions"))
EXCEPT = frozenset(("except", "but", "excluding"))
PRONOUNS = frozenset(("it", "that", "this", "them", "those", "these", "him", "her"))
TIMES = {"once": 1, "twice": 2, "thrice": 3, "again": 1}
NUMBERS = {
    word: n
    for n, pair in enumerate(("1 one", "2 two", "3 three", "4 four", "5 five"), 1)
    for word in pair.split()
}
ASKING = frozenset("what who where why how which do does is are".split())
POLITE = frozenset(("could", "can", "would", "will"))  # ... you open the door
NEGATIVE = frozenset(("dont", "not", "never"))
ORDERING = frozenset(("tell", "ask", "order", "command", "instruct", "get"))  # ... the turtle to
AGAIN, OOPS = frozenset(("again", "g", "repeat")), frozenset(("oops", "o"))
SHORT = {"x": "examine", "l": "look", "mem": "memorize", "goto": "go to", "ex": "examine"}
OTHER_WAYS = {
    "upstairs": "u",
    "upward": "u",
    "upwards": "u",
    "ascend": "u",
    "downstairs": "d",
    "downward": "d",
    "downwards": "d",
    "descend": "d",
    **{f"{name}wards": name[0] for name in ("north", "east", "south", "west")},
    "northward": "n",
    "eastward": "e",
    "southward": "s",
    "westward": "w",
}
# Of the verbs that a typo is near, one of these is taken to be meant.
COMMON = frozenset(
    """look examine take get drop put open close read give ask talk cast learn memorize sleep wait
    north south east west down inventory search push pull turn wear climb enter undo save
    break throw touch""".split()
)
# Words that the story prints, and a dictionary hasn't. Apostrophes are left out.
COINED = frozenset(
    """arent cant couldnt didnt doesnt dont hadnt hasnt havent isnt mustnt neednt shant shouldnt
    wasnt werent wont wouldnt youd youll youre youve theyd theyll theyre theyve weve im ive itd
    itll thatd atkinson dave kevin kusemono marc pdl lenore poe friday thursday tuesday whitsun
    grandad grath grue headwear lengthways mown relit rm sniggers tink unhood""".split()
)
