"""How a bot weighs things. A step along its way is worth 1."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Style:
    """The defaults are the expert's."""

    searches: bool = True
    swaps: bool = True
    zaps: bool = True
    quaffs: bool = True
    picks_fights: bool = False  # goes for the nearest ant rather than the stairs
    camps: bool = False  # makes a noise and waits for what comes
    robs: bool = True

    # Costs.
    stealth: float = 1  # scales all those of being seen
    alarm: float = 50
    suspicion: float = 0.6
    blind_step: float = 2.5
    bitten: float = 25
    damage: float = 5  # a point
    shield: float = 22  # having none for a device
    shield_point: float = 0.5
    kept_in_sight: float = 6  # by an active ant
    pursuit: float = 1  # an active ant close behind, by its power
    noise: float = 15
    leap: float = 12  # swapping to a place whose watchers you may not know

    # Gains.
    search: float = 3.5  # a turn
    flight: float = 4  # a step towards safety from active ants
    retreat: float = 1.5  # the same, from lost ones
    stab: float = 9
    hp: float = 1.6  # a point healed
    haste: float = 15  # a potion of speed, for each active ant
    speed: float = 0  # a potion of speed, at any time
    lure: float = 50  # a burst, once all patience is gone
    slain: float = 9  # an ant that the rod kills
    slain_hunter: float = 34  # the same, if it is active
    slowed_hunter: float = 25  # an active ant that the rod leaves unable to run
    parry: float = 45  # a blow that does that, when you can't run yourself
    fight: float = 60  # blows enough to kill
    blast: float = 0  # each ant that the rod hits
    blow: float = 0  # each blow

    # The living hive.
    alarm_point: float = 8  # while there is a floor left to muster on
    prize: float = 40  # robbing a casket, or the least for cutting a gland
    gland_at: int = 3  # the alarm at which a gland is worth the walk
    dart: float = 10  # an ant put to sleep, besides what it would have done this turn
    crackle: float = 4  # running on husks, when you can't feel who would hear
    blind_leap: float = 60  # landing where you can neither see nor feel who is about
    hurry: float = 32  # a potion of speed, for each ant close by that is looking for you
    slain_seeker: float = 20  # added for an ant that the rod kills as it looks for you
    crowd: float = 12  # each witness of a stab but the first, who can be stabbed in its turn

    # Looking ahead in a chase, and judging where a line of play ends.
    foresight: int = 3  # turns
    beam: int = 4
    footing: float = 0.5  # how much the ground counts
    wound: float = 4  # a point of HP
    unshielded: float = 20
    hobbled: float = 15
    hasted: float = 3  # a turn of speed in hand
    survivor: float = 5  # each ant left alive
    chaser: float = 4  # an active ant at your heels, by its power
    prowler: float = 1.5  # a lost one
