"""`?`: enough to play from, with every symbol."""

from functools import partial

from ....rules.torpg import numbers as n
from ....rules.torpg.forms import FORMS
from ....rules.torpg.modules import MEANINGS, Kind
from ...input.keymap import Keymap
from ...text.inks import BRIGHT, TEXT
from ...text.lines import Chapter, Line, beside, wrapped
from . import inks

_MISSION = (
    f"The mission:: Go down to level {n.LAST_LEVEL} and destroy the dark menace, `M`. You won't "
    "get there without modules, so pick them up and put them on.",
)
_KEYS = (
    ("{moves}", "move, or attack what is there; so do the numpad, the arrows and a click"),
    ("{wait} {rest}", "skip a turn, as does `5`; rest until you are whole or disturbed"),
    ("{go_down} {go_up}", "go down or up the stair that you stand on; so do `>` and `<`"),
    ("{pick_up}", "pick up a module, or trade at a fabricator; so does `g`"),
    ("{inventory}", "inventory: put modules on, take them off and drop them"),
    ("{fire} {next_target}", "fire at the nearest monster, or the marked one; mark the next"),
    ("{rage}", "roar"),
    ("{examine} {map} {log}", "examine; full map; message log"),
    ("{save} {resign}", "save and exit; resign"),
)
_MAP = (
    "The map:: `<` and `>` are stairs, `$` is bits, `&` a fabricator and `^` a trap that you have "
    "found. Letters are monsters, and other marks are modules. Grey ground is remembered, and "
    "shows no items. A level stands still while you are away, and nothing follows you off it.",
)
_FINGERS = (
    "Held keys:: A held key stops at new danger until you let go of it. When the next round could "
    "kill you, a red bar says so once, and only the key that it names goes on.",
)
_SIDE_BAR = (
    ("Int", "integrity. At 0 you die. It comes back with time"),
    ("Bits", "money, for the fabricator on every third level"),
    ("Arm/Shld", f"classes. Of each blow, a charged shield stops from 0 up to {n.SHIELD_STOPS} "
     "times its class, and then armour from 0 up to its class"),
    ("Shld", "charge. What the shield stops comes off it, and it recharges from energy"),
    ("NRG", "energy. With none, the shield doesn't recharge, blasters don't fire, and modules "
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
        "Side bar": lambda width: keys.table(width, _SIDE_BAR),
        "Modules": partial(_modules, keys),
        "Monsters": partial(_monsters, keys),
    }


def _keys(keys: Keymap, width: int) -> list[Line]:
    mission, symbols = (keys.paragraphs(width, texts, {}) for texts in (_MISSION, _MAP + _FINGERS))
    return [*mission, [], *keys.table(width, _KEYS), [], *symbols]


def _modules(keys: Keymap, width: int) -> list[Line]:
    icons = ", ".join(f"`{kind.icon}` {kind}" for kind in Kind)
    about = (
        f"{icons}. Weapons and gloves share your two hands. Picking one up, putting it on or "
        "taking it off takes a turn, and dropping it takes none. A higher Mk is better.",
    )
    words = dict.fromkeys((kind.icon for kind in Kind), inks.MODULE)
    return [*keys.paragraphs(width, about, words), [], *keys.table(width, list(MEANINGS.items()))]


def _monsters(keys: Keymap, width: int) -> list[Line]:
    about = (
        f"A monster's strength is your level plus the dungeon's, as they were when it appeared. It "
        f"tracks you once you come within {n.HEARING} steps. `{{examine}}` gives its figures.",
    )
    lines = [*keys.paragraphs(width, about, {}), []]
    for name, form in FORMS.items():
        label: Line = [(f"{form.letter} ", inks.MONSTERS[form.trick]), (name, BRIGHT)]
        facts = f"Speed {form.speed / 100:.1f}. {form.trick}"
        lines += beside([label], 18, wrapped([(facts, TEXT)], width - 18))
    return lines
