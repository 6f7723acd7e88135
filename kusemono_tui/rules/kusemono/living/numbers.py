"""Every number that can be tuned in the living hive, besides those that both hives share."""

from ..numbers import Setting

# The alarm.
ALARM_CEILING = 20
ALARM_FOR_A_FINDING = 2
ALARM_FOR_A_BURST = 2
ALARM_EASED_BY_A_FLOOR = 1
MUSTER = "prp"  # the hunters' castes, in turn: one hunter for each point of alarm
PICKET_EVERY = 2  # of those hunters stands watch, if it has room

# Ground.
CRACKLE_STEPS = 5
GLAND_STEPS = 8
MEMBRANE_TURNS = 8

# Vaults.
RELICS_CARRIED = 4
RELICS_OFFERED = 3
PAIRING_CASKET = 3  # any sooner, and each assassin would have one build

# Relics: grids unless they say otherwise.
DREAD_REACH = 1
CLASP_REACH = 2
CLASP_TURNS = 2  # since the ants may be due as you land
ALARM_FOR_A_CLAP = 1
GAG_REACH = 2
LETHE_REACH = 3
BLINK_REACH = 6
STUN_TURNS = 3
VEIL_TURNS = 3
THORN_DAMAGE = 1
PEBBLE_REACH = 7
PEBBLE_STEPS = 5
PEBBLE_SHIELD = 1
DART_REACH = 6
DART_TURNS = 4
DART_SHIELD = 5
RESIN_REACH = 2
RESIN_TURNS = 12
RESIN_SHIELD = 3
THREAD_SHIELD = 6

# Weaknesses.
FRAIL_PERCENT = 50
INFAMY = 3  # in place of ALARM_FOR_A_FINDING

# No floor has more ants than the classic hive's, since the muster adds to them. They keep in
# parties of three, which a knife alone can't undo, and a bloater leads some.
DIFFICULTY = {
    "easy": Setting(
        hp=60,
        shield=18,
        guards=4,
        roster=(
            "w w s",
            "w w s c b",
            "w ww s l r",
            "w ww s b l p",
            "w ss c l r d",
            "w ww s l d",
        ),
    ),
    "normal": Setting(
        hp=24,
        shield=9,
        guards=6,
        roster=(
            "w w ww wc s",
            "wwc ss rp wb",
            "wpc ssp rrp bpp l",
            "wpc ssp rrp bpp ddc",
            "wpc cpp ssp rrp brp bpp dd l",
            "cpp ssp rrp brp bpd dp",
        ),
    ),
    "hard": Setting(
        hp=16,
        shield=6,
        guards=7,
        roster=(
            "w ww wwc ss sp",
            "wwc wpc ssp rp wb",
            "wpc cpp ssp rrp bpp brp l",
            "wpc cpp ssp rrp bpp brp ddc",
            "wpc cpp ssp ssp rrp brp bpp ddp l l",
            "wpc cpp ssp ssp rrp brp bpp dd l l",
        ),
    ),
}
