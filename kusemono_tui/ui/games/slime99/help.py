"""`?`: enough to play from, with every symbol."""

from functools import partial

from ....rules.slime99 import numbers as n
from ....rules.slime99.items import DAMAGING, OPERATIONS, REACTIONS, TRAITS, Effect, Item, Sequence
from ....rules.slime99.state import Slime
from ...input.keymap import Keymap
from ...text.inks import BRIGHT, HEADING, TEXT
from ...text.lines import Chapter, Line, beside, wrapped
from .glyphs import pickup_cell, slime_cell

_KEYS = (
    (
        "{west} {south} {north} {east}",
        "move, or attack the slime there; arrows and the numpad work too",
    ),
    ("{wait}", "wait a turn"),
    ("{ability}", "use the top ability"),
    ("{meta}", "use a meta-ability"),
    ("{foresee}", "foresee a move, an attack or an ability, and then `{confirm}` to do it"),
    ("{descend}", "take the stair that you stand on"),
    ("{examine} {next_target}", "examine a cell; jump to the next slime or pickup"),
    ("{map} {log}", "full map; message log"),
    ("{save} {resign}", "save and exit; resign"),
)
_USES = {
    Sequence.HEALTH: "Each blow that you take spends the top of this sequence.",
    Sequence.ATTACK: "Each attack spends the top of this sequence. Without one you can't attack.",
    Sequence.ABILITY: "`{ability}` spends the top of this sequence, and takes a turn.",
}


def chapters(keys: Keymap) -> dict[str, Chapter]:
    return {
        "Keys": partial(_keys, keys),
        "Slimes": partial(_slimes, keys),
        **{one.capitalize(): partial(_items, keys, one) for one in Sequence},
        "Meta": partial(_metas, keys),
    }


def _keys(keys: Keymap, width: int) -> list[Line]:
    mission = (
        f"The mission:: Go down {n.FLOORS} floors of sewer and destroy the source of slime. You "
        "have no numbers, only three sequences, and you can see what comes next in each. Kills "
        "earn nothing: fight only to reach a pickup or the stair.",
    )
    cells = (
        "Each cell is two characters by two. You are `@@`, walls are `##` and the stair is `>>`. "
        "Step on a pickup to put it on top of its sequence; if that is full, it stays where it is.",
        "Held keys:: A held key stops at a new slime or a blow until you let go of it. The game "
        "asks before a move that could kill you, and takes no answer that was typed ahead.",
    )
    return [
        *keys.paragraphs(width, mission, {}),
        [],
        *keys.table(width, _KEYS),
        [],
        *keys.paragraphs(width, cells, {}),
    ]


def _slimes(keys: Keymap, width: int) -> list[Line]:
    reading = (
        "A slime shows its health, then its kind and its next move: an arrow, `z` to rest or `%` "
        "to bud. It makes that move whatever you do, and strikes you if you are there. One that "
        "points at you is red, or inverted. It rests every third turn, unless it is beside you. "
        "In foresight, `?` marks one that has yet to choose its next move.",
    )
    lines = [*keys.paragraphs(width, reading, {}), []]
    for kind, reaction in REACTIONS.items():
        upper, lower, ink = slime_cell(Slime(0, kind, (0, 0), 12, "w"))
        words = wrapped([(f"{kind.capitalize()}. ", HEADING), (reaction, TEXT)], width - 4)
        lines += beside([[(upper, ink)], [(lower, ink)]], 4, words)
    return lines


def _items(keys: Keymap, sequence: Sequence, width: int) -> list[Line]:
    intro = f"{_USES[sequence]} It holds up to {n.CAP[sequence]}."
    if sequence is Sequence.ABILITY:
        intro += " Under a shuffle's symbol is that of its sequence; the panel calls it mix."
    else:
        intro += " Under a pickup's symbol is its damage."
    lines = [*keys.paragraphs(width, [intro], {}), []]
    for effect, traits in TRAITS.items():
        if traits.sequence is sequence:
            item = Item(
                effect,
                4 if effect in DAMAGING else 0,
                Sequence.ATTACK if effect is Effect.SHUFFLE else None,
            )
            symbol, _, ink = pickup_cell(item)
            name: Line = [("  " if effect is Effect.DEATH else symbol, ink), (f" {item}", BRIGHT)]
            lines += beside([name], 19, wrapped([(item.does, TEXT)], width - 19))
    return lines


def _metas(keys: Keymap, width: int) -> list[Line]:
    about = (
        "A meta-ability works on one sequence, takes no time, and can be used in any order with "
        "`{meta}`. You start with one, and gain another at each stair. Death always stays last.",
        "The panel lists them below the sequences, as `ok` or with the cooldown that is left. Time "
        "never shortens a cooldown. Each falls by 1 when you spend a cooldown or a recharge, and "
        "when you take a stair.",
    )
    rows = [(str(one), f"{does}; cooldown {n.COOLDOWN[one]}") for one, does in OPERATIONS.items()]
    return [*keys.paragraphs(width, about, {}), [], *keys.table(width, rows)]
