"""Every number that can be tuned, besides the tables of modules and forms."""

LAST_LEVEL = 15
SIDE = 40
TURN = 6000  # ticks

# With nothing worn, at level 1, and then what each level adds. Rates are for 100 turns.
BODY = {
    "shield": 1,
    "charge": 20,
    "recharge": 100,
    "energy": 40,
    "power": 100,
    "repair": 35,
    "sight": 5,
    "speed": 100,
    "capacity": 650,
    "damage": 12,
}
GROWTH = {"energy": 8, "power": 5, "repair": 14, "damage": 5}
INTEGRITY = (70, 24)
SECOND_LEVEL_XP = 20

SHIELD_STOPS = 17  # for each point of class
MOST_SIGHT = 9  # so that all of it fits the map at 80x24
PACK = 10

# A monster's figure is a + b * strength + c * strength squared, in tenths.
MONSTER_INTEGRITY = (150, 42, 0)
MONSTER_DAMAGE = (170, 23, 0)
MONSTER_ARMOUR = (0, 7, 0)
MONSTER_XP = (20, 3, 3)
HEARING = 7  # steps within which a monster starts to track you
SHOT_REACH = 5
MONSTERS = {"easy": 7, "normal": 9, "hard": 11}  # on level 0; one more every third level
MONSTER_MIGHT = {"easy": 85, "normal": 100, "hard": 112}  # percent of their damage
WANDERER_TURNS = 200
MOST_MONSTERS = 30

MODULES = 5  # on each level
DROP_PERCENT = 12
PILES = 3
TRAPS = 3  # on level 0; one more every second level
NOTICE_PERCENT = 40  # for each trap beside you, after each action
FABRICATOR_LEVELS = (2, 5, 8, 11, 14)
STOCK = 8
SALE_PERCENT = 35

GAUGE = (100, 30)
RAGE_PER_KILL = 7
RAGE_PERCENT = 85
RINGS = 4
RAGE_TURNS = 10
RAGE_TIMES = 3
RAGE_LEVEL_PERCENT = 4  # more damage, always, for each rage level above the first

REST_TURNS = 200
