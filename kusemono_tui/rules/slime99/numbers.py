"""Every number that can be tuned."""

FLOORS = 7
SIGHT = 5  # so that all of it fits the eleven rows of cells at 80x24
SMELL = 7  # steps within which a slime comes for you
REST_TURNS = 3  # a slime rests one turn in this many, unless it is beside you

START = {"health": 8, "attack": 9, "ability": 6}
CAP = {"health": 16, "attack": 16, "ability": 8}
REFILL = {"health": 8, "attack": 12, "ability": 5}  # the length to which a locker fills each
LOCKER_LEAD = 2  # floors by which a locker's items are ahead of the pickups round it
RUN_DOWN = 3  # attacks held, at or below which their locker gives a crit too
COOLDOWN = {
    "bury": 3,
    "swap": 2,
    "shuffle": 2,
    "skip": 2,
    "dredge": 3,
    "copy": 8,
    "fuse": 3,
    "halve": 3,
}
OFFER = 3  # meta-abilities to choose from at a stair

BLINK_REACH = 4
FIELD_REACH = 3  # of repel
FIELD_STEPS = 3  # of repel and attract
WADING_TURNS = 1  # lost by a slime that oozes into sludge
MIRED_TURNS = 6  # lost by one that is shoved in

PART_HP = {"crown": 44, "valve": 50, "lobe": 15, "maw": 16, "heart": 29}
# By up to this much either way, so that each run has its own sums.
PART_HP_SPREAD = {"crown": 5, "valve": 6, "lobe": 2, "maw": 2, "heart": 5}
SPAWN_TURNS = 4
BROOD = 2  # slimes near you, at which a source of several parts stops budding
MOST_SLIMES = 60  # on a floor, beyond which the source rests

# Each is for the first floor, and grows by 1 with each below.
HIT = (3, 7)
SPREAD = (2, 5)  # the damage of a blow that hits several, or that costs no attack
SLIME_HP = (3, 9)
SWELLING = 2  # floors, for each of which a slime has 1 more, unless it needs an exact blow

# On the first floor, and how many more on each below.
SLIMES = {"easy": (7, 2), "normal": (10, 3), "hard": (14, 3)}
KITS, KIT_SIZE = 2, 3  # of health pickups. You get one from each kit.
PICKUPS = {"attack": 5, "ability": 3}
