"""Every number that can be tuned, besides those in the tables of content."""

LEVELS = 30
COLUMNS, ROWS = 5, 3  # of rooms on a level
BARE_PERCENT = 16
PACKS, STRAGGLERS = 2, 1  # rooms of each on a usual level
PACK_WEIGHTS = (130, 170, 200, 230)  # on each level, and then the last; a usual monster weighs 100
SHRINE_PERCENT = 45  # of usual levels
TRAP_PERCENT = 30  # of the packs' rooms, and of other rooms with a chest
TRAP_HARM, TRAP_HARM_TO_MONSTERS = 30, 45  # percent of your health, and of a usual monster's
TRAP_MINUTES = 30

START_MINUTE = 8 * 60
DAY = 24 * 60
COOLDOWN = 60  # of teleporting to town, identifying and resting
REST = 8 * 60
AMBUSH_PERCENT = 30  # of rests outside town and inns
REFILL_PERCENT = 35  # of the empty rooms that you flee into
QUIET_MINUTES = 10  # with no new room and no fight, before wanderers can find you
WANDERER_PERCENT = 1  # of the minutes after those, while a cooldown runs
RECOVERY_PERCENT = 3  # of its health, for each minute that you leave a monster alone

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
MONSTER_HEALTH = (10_000, 4500, 1150, 62)
MONSTER_DAMAGE = (3500, 1820, 114, 0)
MONSTER_ATTACK = (11_000, 4500, 70, 0)
MONSTER_ARMOUR = (9000, 2000, 40, 0)
MONSTER_XP = (10_000, 6000, 1000, 0)
MIGHT = {"easy": 80, "normal": 100, "hard": 109, "impossible": 118}  # of health and damage
BOSS_HEALTH, BOSS_DAMAGE = 290, 95  # percent
# Percent more for each mercenary alive when you meet it, or a full party would never see a deed.
CROWD_HEALTH, CROWD_DAMAGE = 40, 10
MOST_MONSTERS = 8  # in a room
MOST_SUMMONS = 3
PLOY_PERCENT = 80  # of the turns on which a monster could do better than strike
MENDING, BOSS_MENDING = 45, 8  # percent of the patient's health
ROOF_HARM, ROOF_HARM_TO_BOSS = 50, 15  # likewise
SHELTERED_PERCENT = 25  # of a blow, which gets past a shield-bearer or a parry
SPELLS_ON_A_BOSS = 60  # percent of their damage; spells never miss, and meet no armour or parry
BOSS_EFFECT_MINUTES = 2  # at most, for your hexes

# The chance of a hit is this many percent of attack / (attack + armour).
AIM, MONSTER_AIM = 160, 120
CRITICAL, CRITICAL_DAMAGE = 5, 150  # percent
MOST_RESISTANCE = 75
HEALING_PERCENT = 35  # of your health, for a potion
SATED_PERCENT, THIRSTY_PERCENT = 70, 85  # what each potion in a fight leaves of the next
SATED_MINUTES = 30
MANA_PERCENT = 50
MERCENARY_DRINKS_AT = 35
WEAR_PERCENT = 25  # of the blows that land

DROP_PERCENT = 22
LEGEND_PERCENT = 5  # of chests; a gamble has four times the chance
LOCKED_PERCENT = 75
KEY_KEEPS = 30  # percent; each point of Dexterity and Luck over 10 adds 1.5
SALE_PERCENT = 10
MOST_SOCKETS = 3
PIECES = 4

DEATH_GOLD_PERCENT = 25
DEATH_WEAR = 25
POINTS = {"kills": 25, "spells": 5, "deaths": -2000, "trips": -50}
SPELLS_A_KILL = 5  # the most that count for points
