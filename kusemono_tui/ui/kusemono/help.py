"""`?`: enough to play from. Its numbers come from the rules."""

from ...rules.kusemono import numbers as n
from ...rules.kusemono.castes import TRAITS
from ...rules.kusemono.state import Attitude
from ..ink import BRIGHT, DIM, HEADING, TEXT
from ..lines import Line, beside, indented, keyed, wrapped
from ..pager import Pager
from . import inks
from .dialogs import ATTITUDE_NOTES
from .glyphs import sight_diagram

_WORDS = {
    **{attitude.value: ink for attitude, ink in inks.ATTITUDES.items()},
    "white": inks.LINE_FLOOR,
    "blue": inks.FLOOR,
    "red": inks.RED,
    "&": inks.RED,
    "@": inks.WHITE,
}

_MOVES = """\
`y k u`   `7 8 9`
`h . l`   `4 5 6`
`b j n`   `1 2 3`
Arrows and the
numpad work too,
NumLock on or off.

Move into an ant
to attack it.

`o` confirms.
`c` or `Esc` cancels."""

_KEYS = (
    (". 5", "wait half a turn, or stop running"),
    ("s", "switch between searching and running (free)"),
    ("< >", "take the stair that you stand on"),
    ("q", "quaff a potion: `a` healing, `b` speed"),
    ("r", "read the spellbook: swap places with an ant"),
    ("z", "zap the rod: fire a mana ball"),
    ("space", "move the cursor to the next ant"),
    ("x", "examine: `.` on an ant, `<` or `>` on a stair"),
    ("m", "full map"),
    ("p", "message log"),
    ("S", "save and exit (so do `ctrl+c` and `ctrl+q`)"),
    ("Q", "resign: the run is lost"),
)


def help_screen() -> Pager:
    chapters = {
        "Keys": _keys,
        "Being seen": _sight,
        "Attitudes": _attitudes,
        "Moving": _moving,
        "Devices": _devices,
        "Ants": _ants,
    }
    return Pager(chapters, opened_by="?")


def _prose(width: int, *paragraphs: str) -> list[Line]:
    """A paragraph may begin with a heading and two colons."""
    lines: list[Line] = []
    for paragraph in paragraphs:
        heading, _, text = paragraph.rpartition(":: ")
        lines += [
            *wrapped([(heading and f"{heading}. ", HEADING), *keyed(text, TEXT, _WORDS)], width),
            [],
        ]
    return lines[:-1]


def _keys(width: int) -> list[Line]:
    keys = [keyed(f"`{key:<6}`{does}") for key, does in _KEYS]
    return [
        *_prose(
            width,
            f"The mission:: Go down through {n.FLOORS} floors and kill the Queen. Any ant that is "
            "not `active` dies of one stab, even she. In a fair fight you lose. Nothing is left "
            "to dice, there is no time limit, and death is final.",
        ),
        [],
        *beside([keyed(line) for line in _MOVES.split("\n")], 23, keys),
        [],
        *_prose(
            width,
            "Your first stab:: Press `s` to run. Close in on an ant, but end no turn with it on "
            "one of the `white` lines that spread from you. Once it is 3 grids away, take two "
            "steps and strike.",
        ),
    ]


def _sight(width: int) -> list[Line]:
    text = _prose(
        width - 33,
        "Every ant sees like this, all round, unless a wall is between. It sees only the grid on "
        "which your turn ends, never those that you run through.",
        "Each look adds that grid's number to its suspicion; a look at nothing takes 1 away. At "
        f"{n.CONCERNED_AT} it is `concerned`. At {n.ACTIVE_AT}, or on any 3, it is `active`.",
        "So keep off its row, column and diagonals. The `white` floor marks those eight lines "
        "from you: if one of them runs into an ant, you are on its line too.",
        f"You see {n.SIGHT} grids, further than any ant. With time in hand you act again before "
        "they do, but they still glance at you.",
    )
    return beside(sight_diagram(" "), 33, text)


def _attitudes(width: int) -> list[Line]:
    details = {
        Attitude.UNINTERESTED: "Seeing a kill makes it `concerned`.",
        Attitude.CONCERNED: "Seeing a kill makes it `lost`. "
        f"It calms after {n.CONCERNED_TURNS} quiet turns.",
        Attitude.ACTIVE: "Unhurt, it moves 2, or moves 1 and bites. Its shout makes calm ants "
        f"within {n.SHOUT_STEPS} steps `lost`. Stay unseen for {n.ACTIVE_TURNS} of its looks and "
        "it is `lost` too.",
        Attitude.LOST: "Any 2 or 3 makes it `active`, and it looks again after it moves. "
        f"It calms after {n.LOST_TURNS} quiet turns.",
    }
    lines: list[Line] = []
    for attitude, ink in inks.ATTITUDES.items():
        text = _prose(width - 14, f"{ATTITUDE_NOTES[attitude]} {details[attitude]}")
        lines += [*beside([[(attitude.value, ink)]], 14, text), []]
    return lines + _prose(
        width,
        "The last known position:: Hunters make for `&`, where they think you are. It is `red` in "
        "your sight and `white` out of it, which is safer. When they are right there is no `&`, "
        "and you are `red` yourself.",
        "When you are seen:: Run at once, before the first bite. Put corners between you and `&`.",
    )


def _moving(width: int) -> list[Line]:
    return _prose(
        width,
        "Searching:: You are `@`, and move one grid a turn. You feel ants through walls, as "
        f"question marks. The range starts at 0 and grows by {n.SEARCH_GAIN} a turn "
        f"({n.QUICK_SEARCH_GAIN} for a wait), up to {n.SEARCH_RANGE}. Anything done while running "
        "resets it.",
        f"Running:: You are a digit: the steps left in this turn, up to {n.RUNNING_STEPS}. After "
        "one or two steps you can still stab, climb or use a device, or stop with `.` so as not "
        "to end the turn in sight. If you were bitten since your last turn, even on the shield, "
        "you get one step.",
        "Stairs:: `<` goes up and `>` down, but either key takes either. Look first: `x`, then "
        "`>` on a stair in sight, shows its far end. If an ant blocks that end, climbing attacks "
        "it, and can stab. Ants climb too: one that finds you on its stair bites you, and "
        "`active` ants follow you.",
        "HP, shield and power:: Damage comes off your shield first. Nothing heals with time. "
        "Power is what you deal to an ant that you can't stab.",
    )


def _devices(width: int) -> list[Line]:
    return _prose(
        width,
        "Each device needs 1 shield and drains all of it. A stab, or a kill by hand, fills the "
        "shield again, so every kill buys one use.",
        f"Potion bag:: `q`, then `a` to heal fully, or `b` for speed: your next {n.SPEED_TURNS} "
        "turns take half the time.",
        f"Spellbook:: `r` swaps you with an ant up to {n.SWAP_REACH} grids away, through walls, "
        "so one that you only feel will do. It takes half a turn, and the ant loses its next. A "
        "miss costs 1 shield.",
        f"Rod:: `z` fires a ball up to {n.BALL_RANGE} grids. It bursts on the first ant or wall, "
        f"for {n.BALL_DAMAGE} damage there and all round. It never hurts you, so aim at yourself "
        f"when surrounded. Its kills give no shield, and ants within {n.NOISE_STEPS} steps come "
        "to see.",
        "Aiming:: Move the cursor, or press `space` for the next ant. `o` goes ahead and `c` "
        "cancels.",
    )


def _ants(width: int) -> list[Line]:
    lines: list[Line] = []
    for caste, traits in TRAITS.items():
        hp, power = n.STRENGTH[caste]
        lines.append(
            [(f"{traits.symbol} {caste.label:<9}", BRIGHT), (f"HP {hp}, power {power}", DIM)]
        )
        lines += [*indented(wrapped([(traits.description, TEXT)], width - 2), 2), []]
    return lines[:-1]
