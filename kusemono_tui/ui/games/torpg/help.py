"""`?`: enough to play from, with every symbol."""

from functools import partial

from ....rules.text import sentence_case
from ....rules.torpg import Active, Ground
from ....rules.torpg import numbers as n
from ....rules.torpg.forms import FORMS
from ....rules.torpg.modules import MEANINGS, Kind, ability
from ...input.keymap import Keymap
from ...text.inks import BRIGHT, TEXT, over
from ...text.lines import Chapter, Line, beside, wrapped
from . import inks
from .keys import key_of
from .layers.glyphs import SHUT, glyph_of
from .layers.marks import LATER, NEXT
from .layers.stones import GROUNDS
from .module_words import active_in_words

_MISSION = (
    f"The mission:: Go down to level {n.LAST_LEVEL} and destroy the dark menace, `M`. You won't "
    "get there without modules, so pick them up and put them on.",
)
_KEYS = (
    ("{moves}", "move or attack, as do the numpad and the arrows; a capital runs"),
    ("{explore} {travel}", "explore, resting if need be; travel to a place"),
    ("{go_down} {go_up}", "walk to the stair down or up, or take it; so do `>` and `<`"),
    ("{wait} {stand} {rest}", "skip a turn, as does `5`; stand until a monster reaches you; rest"),
    ("{fire} {next_target}", "fire at, hit or close in on the marked monster; mark the next"),
    ("{aim} {rage}", "aim an active, which also has a capital letter of its own; roar"),
    ("{wear} {wear_other}", "wear the module underfoot, in the likeliest place or the other"),
    ("{pick_up}", "pick up a module, or trade at a fabricator; so does `g`"),
    ("{inventory} {upgrade}", "inventory; upgrade your modules with bits"),
    ("{examine} {describe} {map} {log}", "examine; describe all in words; full map; message log"),
    ("{save} {resign}", "save and exit; resign"),
    ("click", "walk there, or fire at the monster there"),
)
_MAP = (
    "The map:: `#` is wall, `<` and `>` are stairs, `$` is bits, `&` a fabricator and `^` a known "
    "trap. Letters are monsters, `?` is where one has just left your sight, and other marks are "
    "modules. Grey ground is remembered, and shows no items. A level stands still while you are "
    "away, and nothing follows you off it.",
    "Marked attacks:: A heavy attack is marked before it lands. Cells with `x` on red are struck "
    "after your next action, and those with `-` on amber after the one that follows. Step off, or "
    "daze or kill the monster, which has a `!` in the side bar. A `z` there means dazed.",
    "Doors:: `+` is a door, `*` a vault and `=` the gate of a boss's hall. You open one by walking "
    "into it, and it stays open, as `'`. A vault's sign tells what it holds and what guards it.",
    *(f"{sentence_case(kind)}:: `{GROUNDS[kind][0]}` {kind.does}" for kind in Ground),
)
_FINGERS = (
    "Held keys:: A held key stops at new danger until you let go of it. When the next round could "
    "kill you, a red bar says so, and only the key that it names goes on. It says so again "
    "each time your integrity halves.",
)
_SYMBOLS = {
    "#": inks.WALL,
    **dict(GROUNDS.values()),
    **{symbol: inks.DOORS[kind] for kind, symbol in SHUT.items()},
    NEXT: over(inks.STRIKE, inks.STRUCK_NEXT),
    LATER: over(inks.STRIKE, inks.STRUCK_LATER),
}
_SIDE_BAR = (
    ("Int", "integrity. At 0 you die. It comes back with time"),
    ("Bits", "money, for upgrades and for the fabricator on every third level"),
    ("Arm/Shld", f"classes. Of each blow, a charged shield stops from 0 up to {n.SHIELD_STOPS} "
     "times its class, and then armour from 0 up to its class"),
    ("Shld", "charge. What the shield stops comes off it, and it recharges from energy"),
    ("NRG", "energy. With none, the shield doesn't recharge, blasters and actives don't work, "
     "and modules "
     "add no speed or sight"),
    ("XP", "your level and your experience. Each level adds integrity, energy and damage, and "
     "makes new monsters stronger"),
    ("Wght", "your load and your capacity. Past it you slow down, and at double you stop"),
    ("Dlvl Spd", "the dungeon's level; your moves in each turn"),
    ("Time", "game turns"),
    ("Rage", f"kills fill it. Let it fill and you gain a rage level, a larger gauge and "
     f"{n.RAGE_LEVEL_PERCENT}% more damage. From {n.RAGE_PERCENT}% there is another way: a RAGE, "
     f"with {n.RAGE_TURNS} turns of triple damage. Watch the yellow rings"),
)  # fmt: skip


def chapters(keys: Keymap) -> dict[str, Chapter]:
    return {
        "Keys": partial(_keys, keys),
        "Map": lambda width: keys.paragraphs(width, _MAP + _FINGERS, _SYMBOLS),
        "Side bar": lambda width: keys.table(width, _SIDE_BAR),
        "Modules": partial(_modules, keys),
        "Actives": partial(_actives, keys),
        "Monsters": partial(_monsters, keys),
    }


def _keys(keys: Keymap, width: int) -> list[Line]:
    return [*keys.paragraphs(width, _MISSION, {}), [], *keys.table(width, _KEYS)]


def _actives(keys: Keymap, width: int) -> list[Line]:
    about = (
        "Some modules have an active, which costs energy and then has to cool. Its key uses it at "
        "once, on the marked monster if it needs one. Dash and teleport first ask where, and the "
        "same key confirms. `{aim}` shows what each would do. These are the figures of a Mk1.",
    )
    rows = [(key_of(active), active_in_words(ability(active, 1))) for active in Active]
    return [*keys.paragraphs(width, about, {}), [], *keys.table(width, rows)]


def _modules(keys: Keymap, width: int) -> list[Line]:
    icons = ", ".join(f"`{kind.icon}` {kind}" for kind in Kind)
    about = (
        f"{icons}. Weapons and gloves share your two hands. Picking one up, putting it on or "
        "taking it off takes a turn, and dropping it takes none. A higher Mk is better. Stand on "
        "one to see what it would change.",
    )
    words = dict.fromkeys((kind.icon for kind in Kind), inks.MODULE)
    return [*keys.paragraphs(width, about, words), [], *keys.table(width, list(MEANINGS.items()))]


def _monsters(keys: Keymap, width: int) -> list[Line]:
    about = (
        f"A monster's strength is your level plus the dungeon's, as they were when it appeared. It "
        f"tracks you once you see it, or come within {n.HEARING} steps. `{{examine}}` gives its "
        "figures. A boss keeps to its hall, and must be beaten in one visit: it mends while you "
        "are away.",
    )
    lines = [*keys.paragraphs(width, about, {}), []]
    for name, form in FORMS.items():
        label: Line = [glyph_of(form), (f" {name}", BRIGHT)]
        facts = f"Speed {form.speed / 100:.1f}. {form.trick}"
        lines += beside([label], 18, wrapped([(facts, TEXT)], width - 18))
    return lines
