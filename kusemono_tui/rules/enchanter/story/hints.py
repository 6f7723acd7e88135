"""For each puzzle, by its flag and in a workable order: the words for it, and its hints."""

HINTS = {
    "light": (
        "dark darkness light",
        "You have one possession, and it glows.",
        "OPEN THE BOOK, and read the crib sheet.",
        "Say GLIMMO.",
    ),
    "tomb": (
        "tomb crypt resurrect resurrection",
        "Explore the college. The dead have left something.",
        "There is a crypt under the Old Chapel, northwest of the Great Crossing.",
        "OPEN THE TOMB, take the scroll, and SKRIV THE SCROLL.",
    ),
    "knife": (
        "temple sacrifice knife cell",
        "Read the poster in the Cloister. You will want that knife.",
        "Being killed needn't be final, if you plan ahead.",
        "Cast VIVRAK on yourself, and walk north into the Temple. Then wait.",
    ),
    "knot": (
        "knot rope box open",
        "There is a box east of the Library. Its rope is magic.",
        "So is something that you got off your chest.",
        "CUT THE ROPE WITH THE KNIFE, and copy the scroll.",
    ),
    "dream": (
        "dream sleep bed charm",
        "You look tired.",
        "The sampler in the Dormitory gives good advice.",
        "SLEEP in the Dormitory. You will wake with a new spell.",
    ),
    "cultist": (
        "cultist guard vestry porch dwarves sleep hood",
        "The cultist northeast of the Cloister is nearly asleep already.",
        "He could be helped on his way, or relieved. The dwarves, below the Great Crossing, have "
        "children to get to bed.",
        "TALK TO THE DWARVES, copy their scroll, and cast SNORL on the cultist. Or SING him their "
        "lullaby, YAWN when you are weary, or wear the Founder's hood.",
    ),
    "egg": (
        "egg handles",
        "The egg in the Vestry holds a scroll. Its handles are a trap.",
        "You have a gentler way to open things.",
        "Cast ULVO on the egg.",
    ),
    "chest": (
        "chest wreck haste",
        "There is a wreck on the shore, beyond the bridge and south.",
        "Its chest will never be unlocked, but it would give way to magic, an edge or a weight.",
        "Cast ULVO on the chest, cut it with the knife, or have the turtle sit on it.",
    ),
    "summon": (
        "mirror summon",
        "Someone in the mirror, northeast of the Great Crossing, could be useful.",
        "The scroll from the egg fetches people. It works only once.",
        "When you can see him in the mirror, cast KOMRA on the Adventurer.",
    ),
    "charm": (
        "adventurer thief charm stolen",
        "The Adventurer isn't himself. He keeps coming back, and what he steals ends up in the "
        "Trophy Room.",
        "You dreamt of a way to make friends.",
        "MEMORIZE DULSA, wait for him, and cast it on him.",
    ),
    "door": (
        "door runes threshold protection",
        "The door north of the Trophy Room is proof against magicians.",
        "Ask the Adventurer what he sees there.",
        "Lead him there, and say ADVENTURER, OPEN THE DOOR. Take all three things inside.",
    ),
    "gears": (
        "gears turtle engine machinery dispel illusion",
        "To cross the Engine Room one must be proof against spears, and very quick.",
        "The turtle is one of those, and open to persuasion. The other can be supplied, or the "
        "hammers can be argued with.",
        "Cast BEKLA, and say TURTLE, FOLLOW ME. In the Engine Room cast TAZZIK on him, or throw "
        "the battleaxe into the gears. Then say TURTLE, GET THE SCROLL.",
    ),
    "maze": (
        "maze terror map pencil banish",
        "Take the map and pencil through the Painted Arch, and READ THE MAP.",
        "What you draw becomes a passage, and what you erase stops being one.",
        "CONNECT RED TO BLACK, go in, take the scroll, go straight back, and DISCONNECT RED FROM "
        "BLACK.",
    ),
    "raven": (
        "raven belfry nest fly flying",
        "The raven above the Library is sitting on something.",
        "It can be talked to, bribed, charmed or put to sleep.",
        "Cast BEKLA and ASK THE RAVEN FOR THE SCROLL, or give it the loaf.",
    ),
    "stair": (
        "stair stairs prowlers monsters",
        "The Warlock lives north of the Damp Fork. Go protected.",
        "Cast ORZUM to pass the prowlers. As for the stair: have you seen that duck before?",
        "Cast VERAX on the stair.",
    ),
    "rabbits": (
        "rabbits lawn",
        "The rabbits are short in the leg, and not careful what they bite.",
        "The raven's scroll will keep you off the grass. The Kitchen had something for teeth.",
        "Cast HOVIK, or throw them the stale loaf. Then go north.",
    ),
    "warlock": (
        "warlock tower duel",
        "Read the notebook in the Waiting Room. You can't memorise anything upstairs.",
        "Each caller got one attack further. Ask what killed each of them, and what would have "
        "answered it.",
        "He puts out the light, throws an evil fire, sets a dog on you, and talks very fast. Then "
        "there is an opening.",
        "Memorise GLIMMO, ORZUM, SNORL, TAZZIK and VAMOTH, go up, and cast them in that order.",
    ),
    "register": (
        "register degree marks",
        "The Terror won't get off it for asking. It will get off it to chase you.",
        "Before you wake it, draw a way out through a room that has no other passages. You will "
        "have time to rub out only one line, and it will be one room behind you.",
        "Join Black to one room, that room to a second, and nothing else to Black or to the "
        "first. Wake it, run two rooms, and rub out the passage that you came by. Then cut Black "
        "off from the Terror, draw your own way there, and ERASE THE REGISTER.",
    ),
}
# The puzzle that has to be solved first, where there is no way round it.
COMES_AFTER = {
    "knife": "tomb",
    "knot": "knife",
    "egg": "knot",
    "summon": "egg",
    "charm": "dream",
    "door": "charm",
    "maze": "door",
    "stair": "gears",
    "rabbits": "stair",
    "warlock": "maze",
    "register": "door",
}
LOST_BOOK = (
    "book",
    "Whoever took your book had to put it somewhere.",
    "The Adventurer puts things in the trophy case. Things that rob sleepers live below the "
    "Kitchen.",
)
