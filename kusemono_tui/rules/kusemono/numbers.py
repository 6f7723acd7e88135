"""Every number that can be tuned. docs/rules.md shows them, and a test keeps it in step."""

from typing import NamedTuple

# Fixed by the manual.
RUNNING_STEPS = 3
SPEED_TURNS = 8
BALL_RANGE = 7
BALL_DAMAGE = 18

# Time, in ticks.
ACTION = 4
QUICK_ACTION = 2

# You.
HP = 40
POWER = 6
SHIELD = 12
SIGHT = 9
SEARCH_GAIN = 2
QUICK_SEARCH_GAIN = 1
SEARCH_RANGE = 12
SWAP_REACH = 12

# Being noticed: suspicion, then turns, then steps.
CONCERNED_AT = 2
ACTIVE_AT = 5
CONCERNED_TURNS = 8
ACTIVE_TURNS = 3
LOST_TURNS = 20
FOLLOWING_TURNS = 30
SHOUT_STEPS = 6
NOISE_STEPS = 12
FOLLOW_STEPS = 10
COMB_STEPS = 4
GUARD_STEPS = 5

# Wandering: one chance in this many.
SET_OFF_ODDS = 3
STAIR_ODDS = 10

# The hive.
FLOORS = 6
FIRST_WANDERERS = 6
GUARDS = 4


class Strength(NamedTuple):
    hp: int
    power: int


STRENGTH = {
    "worker": Strength(12, 4),
    "soldier": Strength(30, 8),
    "sentry": Strength(18, 6),
    "guard": Strength(36, 10),
    "queen": Strength(180, 15),
}
