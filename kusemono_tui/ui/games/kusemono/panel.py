"""The side panel: you above, the ant under the cursor below."""

from collections.abc import Callable
from functools import cache

from textual.geometry import Size

from ....rules.contract import Difficulty
from ....rules.kusemono import numbers
from ....rules.kusemono.aids.danger import least_to_alarm
from ....rules.kusemono.aids.standing import is_noticed, sight_on_you
from ....rules.kusemono.senses import PLAIN_SIGHT
from ....rules.kusemono.state import Attitude, Mode
from ....rules.kusemono.turns import ants_are_due, in_turns, turn_length
from ....rules.kusemono.view import AntView, View
from ....rules.map.grid import Pos, distance
from ...session import Session
from ...text.inks import BRIGHT, COOL, DANGER, DIM, GOOD, HEADING, TEXT, WARNING, Ink
from ...text.lines import Line, Span, bar, beside, centred, cut, padded, rule, spread, width_of
from . import inks
from .glyphs import ant_glyph, is_living, sight_diagram
from .layers.overlay import Overlay, legend
from .living.panel import alarm_ink, relic_lines, surroundings
from .stones import look_of

_ANT_ROWS = 9
_ROOMY = 30  # columns
_TALL = 45  # rows: enough for a list of relics, and the sight diagram too


def panel(
    session: Session[View],
    lower: Callable[[int, int], list[Line]],
    size: Size,
    overlay: Overlay | None = None,
) -> list[Line]:
    """`lower` paints what is below you, given its width and rows."""
    view, width = session.view, size.width
    aside: Line = [(cut(f"Par: {session.par}", width), DIM)] if session.par else []
    if is_living(view):
        lines = _you_in_the_living_hive(view, session.name, aside, size)
    else:
        lines = _you(view, session.name, aside, width)
    # A taller terminal has room for what would otherwise be looked up in the help.
    reference: list[Line] = []
    for extra in _references(width):
        if len(lines) + _ANT_ROWS + len(reference) + len(extra) <= size.height:
            reference += extra
    rows = size.height - len(lines) - len(reference)
    below = lower(width, rows)[:rows]
    # These give way to the ants.
    spare: list[Line] = []
    if overlay and overlay.is_on and rows - len(below) >= 2:
        spare = [rule(width, "Watched", DIM), legend(overlay.needs_marks, 1 + (width >= _ROOMY))]
    if rows > 2 * _ANT_ROWS and len(below) + len(spare) + len(run := _run(view, width)) <= rows:
        spare = run + spare
    return lines + below + [[] for _ in range(rows - len(below) - len(spare))] + spare + reference


def near_you(
    view: View, in_mind: list[Pos], cursor: Pos | None, width: int, rows: int
) -> list[Line]:
    if cursor is not None and (ant := view.known_ant_at(cursor)):
        lines = _ant(view, ant, width, is_cramped=rows < _ANT_ROWS)
        return [rule(width, "Under the cursor", DIM), *lines][-rows:]
    if cursor in view.felt:
        felt: Line = [("? ", inks.FELT), ("An unseen ant", BRIGHT)]
        return [rule(width, "Under the cursor", DIM), felt, [("You only feel it.", DIM)]]
    if cursor in in_mind:
        known: Line = [inks.IN_MIND, (" An unseen ant", BRIGHT)]
        return [rule(width, "Under the cursor", DIM), known, [("You left it there.", DIM)]]
    around = surroundings(view)
    ants = _roll_call(view, len(in_mind), width, rows - 1 - len(around))
    return [rule(width, "Near you", DIM), *ants, *around]


def at_most(lines: list[Line], rows: int) -> list[Line]:
    if len(lines) > rows > 0:
        return [*lines[: rows - 1], [(f"  and {len(lines) - rows + 1} more", DIM)]]
    return lines


def by_nearness(view: View) -> list[AntView]:
    return sorted(view.known_ants, key=lambda ant: (distance(ant.at, view.you.at), ant.at))


def only_felt(view: View) -> list[Pos]:
    """The ants of which you know nothing but the place."""
    return [at for at in view.felt if not view.known_ant_at(at)]


def figure(label: str, value: object, ink: Ink = BRIGHT) -> Line:
    return [(label.ljust(6) + " ", DIM), (str(value), ink)]


def gauge(label: str, value: int, full: int, width: int, ink: Ink, empty: Ink = DANGER) -> Line:
    line = padded(figure(label, f"{value}/{full}", BRIGHT if value else empty), 12)
    return [*line, (" ", TEXT), *bar(value, full, max(0, width - width_of(line) - 1), ink)]


def _you(view: View, name: str, aside: Line, width: int) -> list[Line]:
    setting = _setting(view)
    return [
        spread([(cut(name, width - width_of(setting)), HEADING)], setting, width),
        *_health(view, width),
        figure("Power", view.you.power),
        figure("Time", in_turns(view.ticks)),
        *_place(view, [], width),
        aside,
        *_state(view, width),
    ]


def _you_in_the_living_hive(view: View, name: str, aside: Line, size: Size) -> list[Line]:
    """It has more to tell, in nearly as few rows."""
    width = size.width
    calling = f" {view.assassin.label}" if view.assassin else ""
    time: Line = [(" Time ", DIM), (in_turns(view.ticks), BRIGHT)]
    return [
        [(cut(name, width - len(calling)), HEADING), (calling, inks.RELIC)],
        *_health(view, width),
        gauge("Alarm", view.alarm, view.max_alarm, width, alarm_ink(view), empty=GOOD),
        spread(figure("Power", view.you.power), time, width),
        *_place(view, _setting(view), width),
        *([aside] if aside else []),
        *relic_lines(view, width, is_roomy=size.height >= _TALL and width >= _ROOMY),
        *_state(view, width),
    ]


def _setting(view: View) -> Line:
    return [] if view.difficulty is Difficulty.NORMAL else [(f" {view.difficulty}", DIM)]


def _health(view: View, width: int) -> list[Line]:
    you = view.you
    health = GOOD if 2 * you.hp > you.max_hp else WARNING if 4 * you.hp > you.max_hp else DANGER
    return [
        gauge("HP", you.hp, you.max_hp, width, health),
        gauge("Shield", you.shield, you.max_shield, width, COOL),
    ]


def _place(view: View, beside_it: Line, width: int) -> list[Line]:
    floor = [*figure("Floor", view.floor), (f" of {view.floors}", DIM)]
    return [
        spread(floor, beside_it, width) if beside_it else floor,
        [(cut(view.floor_name, width), look_of(view.floor_name).name)],
    ]


def _state(view: View, width: int) -> list[Line]:
    you = view.you
    if you.mode is Mode.SEARCHING:
        mode = spread(
            [("Searching", COOL)], [("range ", DIM), (str(you.search_range), BRIGHT)], width
        )
    else:
        steps = " step" if you.steps_left == 1 else " steps"
        left: Line = [(str(you.steps_left), BRIGHT), (steps, DIM)]
        mode = spread(
            [("Running, hurt", DANGER) if you.hurt else ("Running", WARNING)], left, width
        )
    speed: Line = [("Speed ", COOL), (str(you.haste_turns), BRIGHT)] if you.haste_turns else []
    return [mode, spread([_standing(view)], speed, width), _tempo(view)]


def _standing(view: View) -> Span:
    number = max((sight_on_you(view, ant) for ant in view.ants), default=0)
    warning = DANGER if number == PLAIN_SIGHT else WARNING
    if view.you.veil:
        return f"Veiled {view.you.veil}", COOL
    if is_noticed(view):
        return "Noticed!", inks.RED
    if view.hunted and number and not view.you.haste_turns:  # The speed shares its row.
        return f"Hunted, sight {number}", warning
    if view.hunted and not number:
        return "Hunted", inks.ATTITUDES[Attitude.LOST]
    return (f"In sight: {number}", warning) if number else ("Unnoticed", GOOD)


def _run(view: View, width: int) -> list[Line]:
    tally = view.tally
    figures = {
        "Stabs": tally.stabs,
        "Other kills": tally.other_kills,
        "Times seen": tally.times_seen,
        "Devices used": tally.devices,
        **({"Vaults robbed": view.robbed} if is_living(view) else {}),
    }
    return [
        rule(width, "This run", DIM),
        *(spread([(label, DIM)], [(str(count), TEXT)], width) for label, count in figures.items()),
    ]


def _tempo(view: View) -> Line:
    """Half turns and speed put you out of step with the ants, which can decide a fight."""
    you = view.you
    if you.has_danced:
        return [("Dance: 1 more action", GOOD)]
    for quick, words in ((False, "A whole turn in hand"), (True, "Half a turn in hand")):
        if not ants_are_due(view.ticks, turn_length(quick, you.steps_run, you.haste_turns)):
            return [(words, DIM)]
    return []


def _ant(view: View, ant: AntView, width: int, is_cramped: bool) -> list[Line]:
    number = sight_on_you(view, ant)
    will_calm = ant.attitude in (Attitude.CONCERNED, Attitude.LOST)
    calms = f"calms in {ant.patience}" if will_calm else ""
    stab = ("Can be stabbed", GOOD) if view.can_stab(ant) else ("Can't be stabbed", DANGER)
    name: Line = [ant_glyph(ant), (f" {ant.caste.label}", BRIGHT)]
    power = figure("Power", ant.power)
    lines = [
        spread(name, power, width) if is_cramped else name,
        spread([(ant.attitude.value, inks.ATTITUDES[ant.attitude])], [(calms, DIM)], width),
        gauge("HP", ant.hp, ant.max_hp, width, TEXT),
        *([] if is_cramped else [power]),
        [*figure("Sight", number, inks.SIGHT_NUMBERS[number]), (" on you", DIM)],
    ]
    if ant.dazed:
        lines.append([(f"Confused for {ant.dazed + 1} turns", COOL)])
    elif ant.confused:
        lines.append([("Confused: loses a turn", COOL)])
    elif ant.attitude is Attitude.ACTIVE:
        lines.append([("Lost after ", DIM), (str(ant.patience), BRIGHT), (" misses", DIM)])
    else:
        least = least_to_alarm(ant.attitude, ant.suspicion)
        alarm = inks.ATTITUDES[Attitude.ACTIVE] if number >= least else TEXT
        suspicion = [*figure("Suspicion", f"{ant.suspicion}/{numbers.ACTIVE_AT}"), (" ", TEXT)]
        room = width - width_of(suspicion)
        lines.append(
            suspicion + bar(min(ant.suspicion, numbers.ACTIVE_AT), numbers.ACTIVE_AT, room, WARNING)
        )
        lines.append([(f"Active on sight {least}{'+' if least < 3 else ''}", alarm)])
    return [*lines, [stab]]


def _roll_call(view: View, in_mind: int, width: int, rows: int) -> list[Line]:
    has_room_for_more = width >= _ROOMY and 2 * len(view.known_ants) < rows - 2
    lines: list[Line] = []
    for ant in by_nearness(view):
        name: Line = [ant_glyph(ant), (f" {ant.caste.label}", TEXT)]
        state = (ant.attitude.value, inks.ATTITUDES[ant.attitude])
        if ant.confused and is_living(view):
            state = (f"confused {ant.dazed + 1}", COOL)
        lines.append(spread(name, [state], width))
        if has_room_for_more:
            lines.append(_at_a_glance(view, ant, width))
    count = len(only_felt(view))
    unseen: Line = [("? ", inks.FELT), (f"{count} felt  ", TEXT)] if count else []
    if in_mind:
        unseen += [inks.IN_MIND, (f" {in_mind} in mind", TEXT)]
    felt = [unseen] if unseen else []
    return at_most(lines, rows - len(felt)) + felt or [[("No ant in sight.", DIM)]]


def _at_a_glance(view: View, ant: AntView, width: int) -> Line:
    number, full = sight_on_you(view, ant), numbers.ACTIVE_AT
    sight: Line = [("  sight ", DIM), (str(number), inks.SIGHT_NUMBERS[number])]
    if ant.attitude is Attitude.ACTIVE:
        return spread(sight, [("HP ", DIM), (f"{ant.hp}/{ant.max_hp}", TEXT)], width)
    pips = min(ant.suspicion, full)
    suspicion: Line = [("suspicion ", DIM), ("■" * pips, WARNING), ("·" * (full - pips), DIM)]
    return spread(sight, suspicion, width)


@cache
def _references(width: int) -> tuple[list[Line], ...]:
    attitudes: list[Line] = [[(attitude.value, ink)] for attitude, ink in inks.ATTITUDES.items()]
    symbols: list[Line] = [
        [(symbol, ink), (f" {meaning}", DIM)]
        for symbol, ink, meaning in (
            ("?", inks.FELT, "felt"),
            ("&", inks.RED, "hunt"),
            (">", inks.STAIR, "stair"),
            (".", inks.LINE_FLOOR, "a line"),
        )
    ]
    return (
        [
            rule(width, "An ant's sight", DIM),
            *centred(sight_diagram(" " if width >= _ROOMY else ""), width),
        ],
        [rule(width, "Key", DIM), *beside(attitudes, width // 2 + 3, symbols)],
    )
