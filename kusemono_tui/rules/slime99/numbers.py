"""Every number that can be tuned."""

FLOORS = 7
SIGHT = 5  # so that all of it fits the eleven rows of cells at 80x24
SMELL = 7  # steps within which a slime comes for you
REST_TURNS = 3  # a slime rests one turn in this many, unless it is beside you

START = {"health": 8, "attack": 9, "ability": 6}
CAP = {"health": 16, "attack": 16, "ability": 8}
COOLDOWN = {"bury": 3, "swap": 2, "shuffle": 2, "skip": 4}

BLINK_REACH = 4
FIELD_REACH = 3  # of repel and attract
FIELD_STEPS = 3

SOURCE_HP = 36
SPAWN_TURNS = 4
MOST_SLIMES = 60  # on a floor, beyond which the source rests

# On the first floor, and how many more on each below.
SLIMES = {"easy": (5, 1), "normal": (7, 2), "hard": (10, 2)}
PICKUPS = {"health": 7, "attack": 9, "ability": 4}
