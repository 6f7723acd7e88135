"""`?`: enough to play from, with every symbol."""

from functools import partial

from ....rules.slime99 import numbers as n
from ....rules.slime99.commands import Way
from ....rules.slime99.ground import FLOWING, GRATE, SLUDGE
from ....rules.slime99.items import (
    DAMAGING,
    OPERATIONS,
    REACTIONS,
    RIDDLES,
    TRAITS,
    Effect,
    Item,
    Kind,
    Sequence,
)
from ....rules.slime99.state import Slime
from ....rules.text import listed
from ...input.keymap import Keymap
from ...text.inks import BRIGHT, HEADING, TEXT
from ...text.lines import Chapter, Line, beside, wrapped
from .glyphs import locker_cell, pickup_cell, slime_cell
from .notes import Note, ground_note

_KEYS = (
    (
        "{west} {south} {north} {east}",
        "move, or attack the slime there; arrows and the numpad work too",
    ),
    ("{wait} {ambush}", "wait a turn; wait until a slime is beside you"),
    ("{ability}", "use the top ability"),
    ("{meta}", "use a meta-ability"),
    ("{foresee}", "foresee several moves; `u` takes one back, and `{confirm}` does them"),
    ("{explore} {travel}", "explore; travel to a place. A direction's capital runs"),
    ("{gather} {cross}", "gather the nearest pickup; cross one without taking it"),
    ("{descend}", "go to the stair, or take it"),
    ("{examine} {next_target} {describe}", "examine; jump to the next slime; describe it all"),
    ("{map} {log}", "full map; message log"),
    ("{save} {resign}", "save and exit; resign"),
)
_USES = {
    Sequence.HEALTH: "Each blow that you take spends the top of this sequence. Its pickups lie "
    "in kits of three, and taking one spoils the other two.",
    Sequence.ATTACK: "Each attack spends the top of this sequence. Without one you can't attack.",
    Sequence.ABILITY: "`{ability}` spends the top of this sequence, and takes a turn.",
}


def chapters(keys: Keymap) -> dict[str, Chapter]:
    return {
        "Keys": partial(_keys, keys),
        "Slimes": partial(_slimes, keys),
        **{one.capitalize(): partial(_items, keys, one) for one in Sequence},
        "Meta": partial(_metas, keys),
        "Sewers": partial(_sewers, keys),
        "Source": partial(_source, keys),
    }


def _keys(keys: Keymap, width: int) -> list[Line]:
    mission = (
        "The year 1999:: The war is over, and its fallout has bred radioactive mutant slime under "
        "the city. You are a soldier, altered to foresee every fight at the price of some free "
        f"will. Go down {n.FLOORS} floors and destroy the source. You have three sequences in "
        "place of numbers. Kills earn nothing: fight to reach supplies or the stair.",
    )
    cells = (
        "Each cell is two characters by two. You are `@@`, walls are `##` and the stair is `>>`. "
        "Step on a pickup to put it on top of its sequence; if that is full, it stays where it is. "
        "A journey takes only what it was sent to, and `{wait}` takes what you stand on.",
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
        "A slime shows its health, then its kind and its next move: an arrow, `z` to rest, `~` "
        "if stuck or `%` to bud. It makes that move whatever you do, and strikes you if you are "
        "there. One that points at you is red, or inverted, and `!!` marks a step that would meet "
        "a blow. It rests every third turn, unless it is beside you.",
    )
    lines = [*keys.paragraphs(width, reading, {}), []]
    for kind, reaction in REACTIONS.items():
        lines += _entry(Note(slime_cell(Slime(0, kind, (0, 0), 12, "w")), kind, reaction), width)
    return lines


def _entry(note: Note, width: int) -> list[Line]:
    upper, lower, ink = note.cell
    words = wrapped([(f"{note.name.capitalize()}. ", HEADING), (note.words, TEXT)], width - 4)
    return beside([[(upper, ink)], [(lower, ink)]], 4, words)


def _sewers(keys: Keymap, width: int) -> list[Line]:
    marks = listed(f"{mark} for {sequence}" for sequence, mark in n.REFILL.items())
    locker = (
        f"Each floor has one for each sequence. It opens once, and fills it up to a mark ({marks}) "
        f"with items from {n.LOCKER_LEAD} floors deeper. Its number is how many you would get now. "
        f"With {n.RUN_DOWN} attacks or fewer, you also get a crit. "
        "So spend what is old first, then open the locker, and then pile pickups on top. The panel "
        "dims a stale attack, too weak for the floor, and a locker throws those out."
    )
    entries = [Note(locker_cell(Sequence.ATTACK, 7), "Locker", locker)]
    entries += map(ground_note, (GRATE, SLUDGE, FLOWING[Way.E]))
    shoves = ["A parry, a repel, an attract and a swapper's own swap all shove a slime."]
    lines = [line for note in entries for line in (*_entry(note, width), [])]
    return [*lines, *keys.paragraphs(width, shoves, {})]


def _source(keys: Keymap, width: int) -> list[Line]:
    about = (
        "The source is in parts, and a crit kills only the one that it hits. The heart rises when "
        "the crown, the valve and both lobes are dead. Only the maw moves, and you may leave it "
        "alive. A part that staggers loses its blow. A part remembers your last blow when you walk "
        "away, so take each attack to the part that wants it.",
    )
    lines = [*keys.paragraphs(width, about, {}), []]
    for part, riddle in RIDDLES.items():
        slime = Slime(0, Kind.SOURCE, (0, 0), n.PART_HP[part], part=part)
        lines += _entry(Note(slime_cell(slime), part, riddle), width)
    return lines


def _items(keys: Keymap, sequence: Sequence, width: int) -> list[Line]:
    intro = f"{_USES[sequence]} It holds up to {n.CAP[sequence]}."
    if sequence is Sequence.ABILITY:
        intro += " Under a shuffle's symbol is that of its sequence, as in a narrow panel."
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
        "`{meta}`. You start with one, and each stair offers three to choose from. Death "
        "always stays last.",
        "The panel lists them below the sequences, with `ok` by those that you can use now. Time "
        "never shortens a cooldown. Each falls by 1 for every item that you pick up, and when you "
        "spend a cooldown or a recharge. A stair ends them all. Only attacks can be fused or "
        "halved.",
    )
    rows = [(str(one), f"{does}; cooldown {n.COOLDOWN[one]}") for one, does in OPERATIONS.items()]
    return [*keys.paragraphs(width, about, {}), [], *keys.table(width, rows)]
