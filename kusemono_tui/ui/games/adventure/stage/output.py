"""The main output: each round as a table, and all else as sentences."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import islice

from textual.geometry import Size

from .....rules.adventure import Beat, View
from .....rules.adventure.events import Deed
from .....rules.contract import Event
from ....session import Session
from ....text.lines import Line, cut
from ....widgets.messages import latest_lines, turn_lines
from ..inks import TONES
from .look import Look
from .rounds import table, totalled

Formatter = Callable[[list[Event]], list[Event]]

_KEPT = 60  # entries, which is more than the tallest pane shows
_LEAST_TABLE = 4  # rows
_IN_THE_TABLE = {
    *(Deed.HIT, Deed.MISSED, Deed.HURT, Deed.ALLY_HURT, Deed.DODGED, Deed.RESISTED, Deed.CAST),
    *(Deed.SKILL, Deed.GUARDED, Deed.HEALED, Deed.AFFLICTED, Deed.TRICK, Deed.BLESSED),
    *(Deed.INTERRUPTED, Deed.EXPIRED),
}


@dataclass
class _Entry:
    """What one key brought."""

    before: list[Event]  # the table, such as the way into the room
    beats: Sequence[Beat] = ()
    after: list[Event] = field(default_factory=list)
    faded: tuple[object, list[Line]] = (None, [])  # as last drawn, and for what


def _entry(events: list[Event], beats: Sequence[Beat]) -> _Entry:
    if not beats:
        return _Entry(events)
    start = max((n + 1 for n, one in enumerate(events) if one.kind == Deed.ENCOUNTER), default=0)
    kinds = ["", *(one.kind for one in events)]
    after = [
        event
        for event, previous in zip(events[start:], kinds[start:], strict=False)
        # What follows a new phase is who has come to help.
        if event.kind not in _IN_THE_TABLE or (previous, event.kind) == (Deed.PHASE, Deed.TRICK)
    ]
    return _Entry(events[:start], beats, after)


class Output:
    """The log keeps only sentences, so the tables of earlier rounds are kept here."""

    def __init__(self, session: Session[View], format_events: Formatter) -> None:
        self._session, self._format = session, format_events
        self._entries: deque[_Entry] = deque(maxlen=_KEPT)
        self.count = 0  # of the entries ever added
        self._start_afresh()

    def update(self, before: View) -> None:
        step, view = self._session.step, self._session.view
        if step is None:
            self._start_afresh()
        elif not step.events:
            return
        elif view.minutes != before.minutes or not before.round or not self._entries:
            self._add(_entry(step.events, view.round))
        elif view.round == before.round:
            self._add(_Entry(step.events))
        elif (last := self._entries[-1]).beats == before.round:
            # A potion takes no turn, and joins the round before it.
            after = last.after + _entry(step.events, view.round).after
            self._entries[-1] = _Entry(last.before, view.round, after)
        else:
            self._add(_entry(step.events, view.round[len(before.round) :]))

    def sum_up_a_fight(self, since: int, verdict: Event) -> None:
        """In place of the entries added since that count."""
        entries = self._take(since)
        told = [one for entry in entries for one in (*entry.before, *entry.after)]
        beats = totalled([beat for entry in entries for beat in entry.beats])
        self._add(_Entry([verdict], beats, [one for one in told if one.kind != Deed.OMEN]))

    def sum_up_a_walk(self, since: int) -> None:
        """Of the rooms on the way, only the last is described."""
        if entries := self._take(since):
            told = [one for entry in entries for one in entry.before]
            rooms = [one for one in told if one.kind == Deed.ENTERED]
            told = [one for one in told if one.kind != Deed.ENTERED or one is rooms[-1]]
            self._add(_Entry(told, entries[-1].beats, entries[-1].after))

    def lines(self, look: Look, size: Size, more: str) -> list[Line]:
        entries, lines = reversed(self._entries), list[Line]()
        # Choosing a target says nothing, and the round is still the one to read.
        if self._session.fresh or self._session.view.monsters:
            for entry in islice(entries, 1):
                lines = self._fresh(entry, look, size, more)
        for entry in entries:
            if len(lines) >= size.height:
                break
            gap: list[Line] = [[]] if lines and entry.beats else []
            lines = self._faded(entry, look, size.width) + gap + lines
        return lines[-size.height :]

    def _start_afresh(self) -> None:
        log, view = self._session.log, self._session.view
        self._entries.clear()
        self._entries += map(_Entry, reversed(list(islice(reversed(log), _KEPT))))
        if self._entries:
            self._entries[-1] = _entry(log[-1], view.round)

    def _add(self, entry: _Entry) -> None:
        self._entries.append(entry)
        self.count += 1

    def _take(self, since: int) -> list[_Entry]:
        count = min(self.count - since, len(self._entries))
        return [self._entries.pop() for _ in range(count)][::-1]

    def _fresh(self, entry: _Entry, look: Look, size: Size, more: str) -> list[Line]:
        """Short of room the table merges its rows, and then the first sentences give way."""
        before, after = self._format(entry.before), self._format(entry.after)
        if not entry.beats:
            return latest_lines([before + after], TONES, more, size)
        said = turn_lines(after, TONES, size.width)
        rows = max(_LEAST_TABLE, size.height - len(said))
        lines = table(entry.beats, look, Size(size.width, rows))
        if said and len(lines) + len(said) > size.height:
            rows = size.height - len(lines)
            # On a single row, the start of the last sentence says more than its end.
            last = Event(after[-1].kind, cut(after[-1].text, size.width - len(more) - 1))
            told = after if rows > 1 else [*after[:-1], last]
            said = latest_lines([told], TONES, more, Size(size.width, max(1, rows)))
        return turn_lines(before, TONES, size.width) + lines + said

    def _faded(self, entry: _Entry, look: Look, width: int) -> list[Line]:
        if entry.faded[0] != (wanted := (look.has_decimals, width)):
            lines = turn_lines(self._format(entry.before), None, width)
            if entry.beats:
                lines += table(entry.beats, look, Size(width, len(entry.beats)), is_fresh=False)
            entry.faded = wanted, lines + turn_lines(self._format(entry.after), None, width)
        return entry.faded[1]
