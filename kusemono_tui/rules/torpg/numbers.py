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
GROWTH = {"energy": 8, "power": 5, "repair": 14, "damage": 4}
INTEGRITY = (70, 24)
SECOND_LEVEL_XP = 20

SHIELD_STOPS = 17  # for each point of class
MOST_SIGHT = 9  # so that all of it fits the map at 80x24
PACK = 10

# A monster's figure is a + b * strength + c * strength squared, in hundredths.
MONSTER_INTEGRITY = (2000, 520, 18)
MONSTER_DAMAGE = (2100, 305, 1)
MONSTER_ARMOUR = (0, 70, 0)
# Your levels double in price, so a monster's worth doubles too, with each two of its strength.
MONSTER_XP = (3, 4)  # at strength 1 and 2
BOSS_XP_TIMES = 4
HEARING = 7  # steps within which a monster starts to track you
SHOT_REACH = 5
BANDS = {"easy": 3, "normal": 3, "hard": 4}  # on a level; two fewer where there is a boss
LONG_FIGHTS_LEVEL = 8  # from which a vault's guards count as one of them
BAND_SIZES = {0: 3, 10: 4}  # the most, from each level on
BAND_REACH = 3  # within which one monster wakes another
AURA_REACH = 3  # of a guard or a jammer
REPAIR_REACH = 5
REPAIR_PERCENT = 20
BURST_TIMES = 2  # its damage
DAZED_PERCENT = 150  # of the damage that it would take
STRIKE_WINDUP = 3  # turns between a common monster's marked attacks
CRASH_TURNS = 2  # for which a charge that hits nothing dazes
BOSS_DAZE_TURNS = 2  # by ice; it shakes off the other actives
BOSS_BLUNTS_PAST, BOSS_BLUNTS_BY = 10, 3  # past a tenth of its integrity, a third of a blow counts
BOSS_MENDING_TURNS = 10  # from nothing to whole, while you are out of its hall
MOST_BROOD = 3
MONSTER_MIGHT = {"easy": 85, "normal": 100, "hard": 112}  # percent of their damage
WANDERER_TURNS = 600
MOST_MONSTERS = 30

MODULES = 3  # on each level
ACTIVE_PERCENT = 25  # of modules
PILES = 2
TRAPS = 2  # on level 0; one more every fifth level
NOTICE_PERCENT = 40  # for each trap beside you, after each action
FABRICATOR_LEVELS = (2, 5, 8, 11, 14)
SALE_PERCENT = 35
VAULT_LEVELS = (1, 2, 4, 7, 8, 9, 11, 13)
PRIZE_MARKS = 4  # past the level, of what a vault or a boss holds; what lies about has 0 to 2
PRIZE_ACTIVE_PERCENT = 50  # in a vault
MOST_UPGRADES = 5
UPGRADE_GAIN_PERCENT = 20
UPGRADE_PRICE_PERCENT = 70  # of the module's price
UPGRADE_WORTH_PERCENT = 25  # by which that price then rises
CONDUIT_ENERGY = 5

GAUGE = (100, 30)
RAGE_PER_KILL = 7
RIPE_RAGE_PER_KILL = 3  # so that the chance of a RAGE lasts a fight or two
RAGE_PERCENT = 85
RINGS = 4
RAGE_TURNS = 10
RAGE_TIMES = 3
RAGE_LEVEL_PERCENT = 4  # more damage, always, for each rage level above the first

# A first-release run found no actives on the levels behind it. This percentage, for each of them,
# comes off the integrity and the damage of its new monsters.
GRACE_A_LEVEL = 2

REST_TURNS = 300
WOUNDS = 8  # kept for the recap
