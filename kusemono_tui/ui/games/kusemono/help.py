"""`?`: enough to play from. Its numbers come from the rules."""

from functools import partial

from ....rules.kusemono import numbers as n
from ....rules.kusemono.castes import TRAITS
from ....rules.kusemono.state import Attitude
from ....rules.text import plain
from ...game_ui import Environment
from ...input.keymap import Keymap
from ...text.inks import BRIGHT, DIM, HEADING, TEXT
from ...text.lines import Chapter, Line, beside, indented, wrapped
from . import inks
from .dialogs import ATTITUDE_NOTES
from .glyphs import sight_diagram
from .layers.overlay import legend
from .living import help as living

_MOVES = (
    ("{north_west} {north} {north_east}", "7 8 9"),
    ("{west} {wait} {east}", "4 5 6"),
    ("{south_west} {south} {south_east}", "1 2 3"),
)
_MORE_MOVES = """\
Arrows and the
numpad work too,
NumLock on or off.

Move into an ant
to attack it.

`{confirm}` confirms.
`{cancel}` or `Esc` cancels."""

_DEEDS = (
    ("{wait} 5", "wait half a turn, or stop running"),
    ("{mode}", "switch between searching and running (free)"),
    ("{climb_up} {climb_down}", "take the stair that you stand on"),
    ("{potion}", "quaff a potion: `a` healing, `b` speed"),
    ("{spellbook}", "read the spellbook: swap places with an ant"),
    ("{rod}", "zap the rod: fire a mana ball"),
)
_KEYS = (
    ("{next_target}", "move the cursor to the next ant"),
    ("{examine}", "examine: `{wait}` on an ant, `{climb_down}` on a stair"),
    ("{map} {log} {describe}", "full map; message log; describe in words"),
    ("{plan} {why} {overlay}", "plan a turn; why you were seen; show danger"),
    ("{explore} {travel} {long_wait}", "explore; travel; rest until something changes"),
    ("{save}", "save and exit (so do `ctrl+c` and `ctrl+q`)"),
    ("{resign}", "resign: the run is lost"),
)


def chapters(keys: Keymap, environment: Environment, is_living: bool = False) -> dict[str, Chapter]:
    return {
        "Keys": partial(_keys, keys, is_living),
        **(living.chapters(keys) if is_living else {}),
        "Sight": partial(_sight, keys),
        "Attitudes": partial(_attitudes, keys),
        "Moving": partial(_moving, keys),
        "Devices": partial(_devices, keys),
        "Aids": partial(_aids, keys, environment),
        "Pace": partial(_pace, keys),
        "Ants": _ants,
    }


def _prose(keys: Keymap, width: int, *paragraphs: str) -> list[Line]:
    return keys.paragraphs(width, paragraphs, inks.WORDS)


def _keys(keys: Keymap, is_living: bool, width: int) -> list[Line]:
    keyed = keys.prose
    table = keys.table(width - 23, [*_DEEDS, *(living.KEYS if is_living else ()), *_KEYS])
    moves = [keyed(f"`{letters}`   `{digits}`") for letters, digits in _MOVES]
    moves += [line for text in _MORE_MOVES.split("\n") for line in wrapped(keyed(text), 22) or [[]]]
    return [
        *_prose(
            keys,
            width,
            f"The mission:: Go down through {n.FLOORS} floors and kill the Queen. Any ant that is "
            "not `active` dies of one stab, even she. In a fair fight you lose. Nothing is left "
            "to dice, there is no time limit, and death is final.",
        ),
        [],
        *beside(moves, 23, table),
        [],
        *_prose(
            keys,
            width,
            "Your first stab:: Press `{mode}` to run. Close in on an ant, but end no turn with it "
            "on one of the `white` lines that spread from you. Once it is 3 grids away, take two "
            "steps and strike. The title screen's lessons teach the rest.",
        ),
    ]


def _aids(keys: Keymap, environment: Environment, width: int) -> list[Line]:
    settings = plain(str(environment.config.path or "config.toml"))
    return [
        *_prose(
            keys,
            width,
            "Danger:: `{overlay}` shades the grids that are watched by ants that you see or feel, "
            "by their sight number. A grid is a maybe if an unknown wall could hide it. `+` is "
            "an ant that you know of, but neither see nor feel.",
        ),
        [(" ", TEXT), *legend(environment.palette.needs_marks)],
        [],
        *_prose(
            keys,
            width,
            "Plan:: `{plan}` shows how each ant would answer if your turn ended under the cursor. "
            "Grids where none would see you are marked. Put the cursor on an ant to plan a stab, "
            "and `{confirm}` plays it. A question mark means that it depends on what you can't "
            "know, such as a `lost` ant's next step.",
            "Why:: `{why}` draws the latest detection, and adds up the suspicion behind it.",
            "Where it is going:: Put the cursor on an ant. `_` is its post, `=` the part of its "
            "patrol that you have watched, and `*` what it goes to look at.",
            "In words:: `{describe}` lists the ants, stairs and safe grids, for a screen reader.",
        ),
        [],
        *wrapped([("Settings. ", HEADING), (f"Theme, options and keys: {settings}", TEXT)], width),
    ]


def _pace(keys: Keymap, width: int) -> list[Line]:
    return _prose(
        keys,
        width,
        "Explore and travel:: `{explore}` and `{travel}` end no turn where an ant could see you. "
        "They wait for an ant to pass, step out of its sight, and run across a watched gap. They "
        "stop for a new ant near your way, for one that bars it or comes at you, and for any other "
        "key. If there is no safe way, they mark the ant, and `{travel}` goes to the last safe "
        "grid.",
        "Rest:: `{long_wait}` waits until something changes: the hunt ends, the way that you were "
        "going clears, your search range is full, or an ant comes near.",
        "Half a turn in hand:: A wait takes half a turn, so every other one is over before the "
        "ants act. The panel says when. Go into danger that way: after a bite, `{wait}` then "
        "spends your slow turn for nothing, and you run your 3 steps again.",
        "Held keys:: A held key stops at new danger until you let go of it. When the next round "
        "could kill you, a red bar says so once, and only the key that it names goes on.",
    )


def _sight(keys: Keymap, width: int) -> list[Line]:
    text = _prose(
        keys,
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


def _attitudes(keys: Keymap, width: int) -> list[Line]:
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
        text = _prose(keys, width - 14, f"{ATTITUDE_NOTES[attitude]} {details[attitude]}")
        lines += [*beside([[(attitude.value, ink)]], 14, text), []]
    return lines + _prose(
        keys,
        width,
        "The last known position:: Hunters make for `&`, where they think you are. It is `red` in "
        "your sight and `white` out of it, which is safer. When they are right there is no `&`, "
        "and you are `red` yourself.",
        "When you are seen:: Run at once, before the first bite. Put corners between you and `&`.",
    )


def _moving(keys: Keymap, width: int) -> list[Line]:
    return _prose(
        keys,
        width,
        "Searching:: You are `@`, and move one grid a turn. You feel ants through walls, as "
        f"question marks. The range starts at 0 and grows by {n.SEARCH_GAIN} a turn "
        f"({n.QUICK_SEARCH_GAIN} for a wait), up to {n.SEARCH_RANGE}. Anything done while running "
        "resets it.",
        f"Running:: You are a digit: the steps left in this turn, up to {n.RUNNING_STEPS}. After "
        "one or two steps you can still stab, climb or use a device, or stop with `{wait}` "
        "so as not to end the turn in sight. If you were bitten since your last turn, even on the "
        "shield, you get one step.",
        "Stairs:: < goes up and > down, but either key takes either. Look first: `{examine}`, "
        "then `{climb_down}` on a stair in sight, shows its far end. If an ant blocks that end, "
        "climbing attacks it, and can stab. Ants climb too: one that finds you on its stair bites "
        "you, and `active` ants follow you.",
        "HP, shield and power:: Damage comes off your shield first. Nothing heals with time. "
        "Power is what you deal to an ant that you can't stab.",
    )


def _devices(keys: Keymap, width: int) -> list[Line]:
    return _prose(
        keys,
        width,
        "Each device needs 1 shield and drains all of it. A stab, or a kill by hand, fills the "
        "shield again, so every kill buys one use.",
        f"Potion bag:: `{{potion}}`, then `a` to heal fully, or `b` for speed: your next "
        f"{n.SPEED_TURNS} turns take half the time.",
        f"Spellbook:: `{{spellbook}}` swaps you with an ant up to {n.SWAP_REACH} grids away, "
        "through walls, so one that you only feel will do. It takes half a turn, and the ant loses "
        "its next. A miss costs 1 shield.",
        f"Rod:: `{{rod}}` fires a ball up to {n.BALL_RANGE} grids. It bursts on the first ant or "
        f"wall, for {n.BALL_DAMAGE} damage there and all round. It never hurts you, so aim at "
        f"yourself when surrounded. Its kills give no shield, and ants within {n.NOISE_STEPS} "
        "steps come to see.",
        "Aiming:: Move the cursor, or press `{next_target}` for the next ant. `{confirm}` goes "
        "ahead and `{cancel}` cancels.",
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
