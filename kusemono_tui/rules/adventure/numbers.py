"""Every number that can be tuned, besides those in the tables of content."""

LEVELS = 30
COLUMNS, ROWS = 5, 3  # of rooms on a level
BARE_PERCENT = 16

START_MINUTE = 8 * 60
DAY = 24 * 60
COOLDOWN = 60  # of teleporting to town, identifying and resting
REST = 8 * 60
AMBUSH_PERCENT = 30  # of rests outside town and inns
REFILL_PERCENT = 35  # of the empty rooms that you flee into

BASE_STAT = 9
FIRST_POINTS = 12
LEVEL_POINTS = 3
MOST_LEVEL = 60
KILLS_A_LEVEL = 11
START = {"gold": 60, "healing": 5, "keys": 3}
MOST_MERCENARIES = 4
PACK = 60
STASH = 200
QUICK_CASTS = 6

# Each is a + b * r + c * r^2 + d * r^3 in thousandths, for a monster's rating r.
MONSTER_HEALTH = (11_000, 5500, 750, 36)
MONSTER_DAMAGE = (4500, 2300, 125, 0)
MONSTER_ATTACK = (11_000, 4500, 70, 0)
MONSTER_ARMOUR = (9000, 2000, 40, 0)
MONSTER_XP = (10_000, 6000, 1000, 0)
MIGHT = {"easy": 75, "normal": 100, "hard": 115, "impossible": 140}  # of health and damage
BOSS_HEALTH, BOSS_DAMAGE = 240, 100  # percent
MOST_MONSTERS = 8  # in a room

# The chance of a hit is this many percent of attack / (attack + armour).
AIM, MONSTER_AIM = 160, 120
CRITICAL, CRITICAL_DAMAGE = 5, 150  # percent
MOST_RESISTANCE = 75
HEALING_PERCENT = 35  # of your health, for a potion
MANA_PERCENT = 50
MERCENARY_DRINKS_AT = 35
WEAR_PERCENT = 25  # of the blows that land

DROP_PERCENT = 35
LOCKED_PERCENT = 75
KEY_KEEPS = 30  # percent; each point of Dexterity and Luck over 10 adds 1.5
SALE_PERCENT = 10
MOST_SOCKETS = 3
PIECES = 4

DEATH_GOLD_PERCENT = 25
DEATH_WEAR = 25
POINTS = {"kills": 25, "spells": 5, "deaths": -2000, "trips": -50}
SPELLS_A_KILL = 5  # the most that count for points
