"""Every number that can be tuned, besides the spells' own."""

SLOTS = 5
VIGOUR = 12  # spells that you can memorise between sleeps
WEARY, SPENT, COLLAPSE = 120, 145, 160  # turns awake

# The Warlock's hold grows a step with either, up to three.
HOLD_TURNS, HOLD_POINTS = 130, 25

CELL_TURNS = 4
SLAIN_TURNS = 3  # on the altar, before Resurrect works
TRUSTING_TURNS = 3  # before the Warlock turns the Adventurer
MOST_WOUNDS = 3
STALK_TURNS = 3
TERROR_WAKING = 2
LAWN_TURNS = 6  # on foot beside the rabbits

LINE_LENGTH = 400
MOST_COMMANDS = 40  # on a line
MOST_TYPED = 500  # lines, in a scenario

POINTS = {
    **dict.fromkeys(("light", "tomb", "dream", "knife", "knot", "cultist", "egg", "chest"), 5),
    **dict.fromkeys(("raven", "summon", "charm", "door", "stair", "rabbits"), 5),
    **dict.fromkeys(("gears", "maze", "warlock"), 10),
}
