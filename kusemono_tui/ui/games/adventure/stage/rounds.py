"""A round as a table: who, deed, on whom, how much, and what came of it."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence

from msgspec.structs import replace
from textual.geometry import Size

from .....rules.adventure import Beat
from .....rules.adventure.report import SEVERAL
from ....text.inks import BRIGHT, COOL, DANGER, DIM, GOOD, TEXT, WARNING
from ....text.lines import Line, cut
from .look import Look, shortened

_YOU = "You"
_PLAIN = ("hit", "shoot", "miss")
_DEATHS = ("slain", " die", " dies")
_LEAST_NAME = 11
_LEAST_NOTES = 8
_WIDE = 60

Grouping = Callable[[Beat], Hashable]  # beats with the same answer share a row, unless it is None


def _is_plain(beat: Beat) -> bool:
    return beat.deed.partition(" x")[0] in _PLAIN


# Each is tried in turn until the table fits. Your own deeds and the big ones are merged last.
_GROUPINGS: tuple[Grouping, ...] = (
    lambda one: None if one.who else (one.is_foe, one.deed),
    lambda one: (one.is_foe and _is_plain(one) and one.whom != _YOU) or None,
    lambda one: (not one.is_foe and one.who not in (_YOU, "") and one.amount >= 0) or None,
    lambda one: (one.is_foe and _is_plain(one) and one.whom == _YOU) or None,
    lambda one: (one.is_foe, one.who == _YOU, one.amount < 0),
)


def totalled(beats: Sequence[Beat]) -> list[Beat]:
    """Several rounds, with a row for all that each one did."""
    return _merged(beats, lambda one: (one.is_foe, one.who, one.amount < 0))


def table(beats: Sequence[Beat], look: Look, size: Size, is_fresh: bool = True) -> list[Line]:
    for grouping in _GROUPINGS:
        if len(beats) > size.height:
            beats = _merged(beats, grouping)
    amounts = [_amount(beat, look) for beat in beats]
    notes = [_notes(beat) for beat in beats]
    if size.width < _WIDE:
        beats = [replace(one, who=_briefly(one.who), whom=_briefly(one.whom)) for one in beats]
    figures = 1 + max(map(len, amounts))  # clear of the number in "ogre 2"
    columns = _columns(beats, size.width - figures - 4, max(map(len, notes)))
    lines: list[Line] = []
    for beat, amount, note in zip(beats, amounts, notes, strict=True):
        who, deed, whom = columns[beat.is_foe]
        hurts_you = beat.is_foe and beat.whom in (_YOU, SEVERAL)
        side = WARNING if beat.is_foe else BRIGHT if beat.who == _YOU else TEXT
        result = GOOD if beat.amount < 0 else DANGER if hurts_you else side
        cells = (
            (f"{shortened(beat.who, who):<{who}} ", side),
            (f"{cut(beat.deed, deed):<{deed}} ", DIM if _is_plain(beat) else COOL),
            (f"{shortened(beat.whom, whom):<{whom}} ", TEXT),
            (f"{amount:>{figures}} ", result),
            (
                cut(note, size.width - who - deed - whom - figures - 4),
                WARNING if beat.is_foe else GOOD,
            ),
        )
        lines.append([(text, ink if is_fresh else DIM) for text, ink in cells])
    return lines


def _columns(beats: Sequence[Beat], room: int, notes: int) -> dict[bool, tuple[int, int, int]]:
    """For each side. Short of room, each has its own, and only the amounts line up."""

    def widths(some: Sequence[Beat]) -> list[int]:
        cells = [(one.who, one.deed, one.whom) for one in some] or [("", "", "")]
        return [max(map(len, column)) for column in zip(*cells, strict=True)]

    who, deed, whom = widths(beats)
    if (spare := room - who - deed - whom - notes) >= 0:
        gap = 1 if spare >= 2 else 0
        return dict.fromkeys((False, True), (who + gap, deed + gap, whom))
    sides = {side: widths([one for one in beats if one.is_foe is side]) for side in (False, True)}
    for side in sides.values():
        while sum(side) + notes > room and max(side) > _LEAST_NAME:
            side[side.index(max(side))] -= 1
        while sum(side) + min(notes, _LEAST_NOTES) > room:
            side[side.index(max(side))] -= 1
    most = max(map(sum, sides.values()))
    return {side: (who, deed, most - who - deed) for side, (who, deed, _) in sides.items()}


def _briefly(label: str) -> str:
    return shortened(label, _LEAST_NAME) if label[:1].isupper() else label


def _amount(beat: Beat, look: Look) -> str:
    return ("+" if beat.amount < 0 else "") + look.amount(abs(beat.amount)) if beat.amount else ""


def _notes(beat: Beat) -> str:
    """A death comes first, in case the rest is cut."""
    counts = sorted(Counter(beat.notes).items(), key=lambda one: not one[0].endswith(_DEATHS))
    return ", ".join(f"{note} x{count}" if count > 1 else note for note, count in counts)


def _merged(beats: Sequence[Beat], grouping: Grouping) -> list[Beat]:
    groups: dict[Hashable, list[Beat]] = {}
    for index, beat in enumerate(beats):
        key = grouping(beat)
        groups.setdefault(index if key is None else (key,), []).append(beat)
    return [_as_one(group) if len(group) > 1 else group[0] for group in groups.values()]


def _as_one(beats: list[Beat]) -> Beat:
    first = beats[0]
    doers = {one.who for one in beats}
    victims = {one.whom for one in beats} - {""}
    deeds = {one.deed.partition(" x")[0] for one in beats} - {"miss"} or {"miss"}
    return Beat(
        first.is_foe,
        first.who if len(doers) == 1 else f"{len(doers)} {'foes' if first.is_foe else 'allies'}",
        deeds.pop() if len(deeds) == 1 else "heal" if first.amount < 0 else "attack",
        "several" if len(victims) > 1 else "".join(victims),
        sum(one.amount for one in beats),
        tuple(note for one in beats for note in one.notes),
    )
