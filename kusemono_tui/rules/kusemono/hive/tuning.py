"""The numbers that shape a living hive's floors. They are part of its revision."""

OPEN_GRIDS = (560, 860)

# Steps that a visit adds to the shortest way between the stairs.
MOST_VAULT_DETOUR = 16
GLAND_DETOUR = (8, 24)

VAULT_FROM_THE_ENDS = 9  # grids
GLAND_FLOORS = (2, 3, 4, 5)
THRONE_ALARMS = (3, 6, 10, 14, 18)  # from which each of a throne room's answers holds

# Ground. It keeps some grids clear of stairs and doors, and comes every so many along a way.
CLEARANCE = 2
SPACING = 9
THICKET_GRIDS = (5, 11)
STRAY_THICKETS = 5
DRIFT_GRIDS = (8, 15)
STRAY_DRIFTS = 3
SHORT_CUTS = 6
LONGEST_CRAWL = 7
LEAST_SAVING = 6  # steps, by a short cut
BOLT_HOLES = 4
AMBER_PILLAR_PERCENT = 35
MEMBRANE_PERCENT = 45
