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
NOISE_STEPS = 16
FOLLOW_STEPS = 10
COMB_STEPS = 4
GUARD_STEPS = 5

# Wandering: one chance in this many.
SET_OFF_ODDS = 3
STAIR_ODDS = 10

# What sets some castes apart.
CRIER_SHOUT_STEPS = 2 * SHOUT_STEPS
SPIT_RANGE = 5
TRAIL_LENGTH = 9


class Strength(NamedTuple):
    hp: int
    power: int


STRENGTH = {
    "worker": Strength(12, 4),
    "soldier": Strength(30, 8),
    "sentry": Strength(18, 6),
    "guard": Strength(36, 10),
    "queen": Strength(180, 15),
    "crier": Strength(6, 2),
    "lurker": Strength(12, 12),
    "trailer": Strength(18, 6),
    "digger": Strength(18, 6),
    "spitter": Strength(12, 5),
    "bloater": Strength(6, 2),
}

FLOORS = 6


class Setting(NamedTuple):
    hp: int
    shield: int
    guards: int
    # For each floor, its ants besides the stairs' sentries and those of its set piece. The
    # symbols in one word are a party, which keeps together behind the first.
    roster: tuple[str, ...]


DIFFICULTY = {
    "easy": Setting(
        hp=60,
        shield=18,
        guards=4,
        roster=(
            "w w w s",
            "w w w s c b",
            "w ww s s c l r",
            "w ww s b l r p",
            "w w ss c l r p d",
            "w ww s l p d",
        ),
    ),
    "normal": Setting(
        hp=HP,
        shield=SHIELD,
        guards=6,
        roster=(
            "w w w ww s s",
            "w w ww wc ss b",
            "w w wwc ss s rr b l l",
            "w ww wwc ss sp r p b l l",
            "w ww wwc sss sp rr p d d b l l l",
            "w wwc ss ssp r pp d b l l l",
        ),
    ),
    "hard": Setting(
        hp=20,
        shield=8,
        guards=7,
        roster=(
            "w w ww www ss s",
            "w www wwc wb ss ss c",
            "w www wwc wb ss sss rr r l l l",
            "w www wwc ss ssp rr rp pp b l l l",
            "w wwb wwc sss ssp rr rp pp dd l l l l",
            "w wwc wwb sss ssp rr rp pp dd l l l l",
        ),
    ),
}
