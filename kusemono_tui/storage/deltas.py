"""A frame as its difference from the ones before. docs/storage.md gives the notation."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import takewhile
from operator import eq
from typing import Any

import msgspec

from ..rules.contract import BadState, Frame

EDITED = "~"  # after a key: its value is edited, and not replaced
RECALLED = "^"  # after a key: its value is an earlier one, edited
QUOTED = "="  # after a key: its value is the texts of the step's last few events
SUFFIXES = EDITED + RECALLED + QUOTED

_MAX_KEYS = 64
_RECALLS = 16  # earlier values that are kept for each key
_SMALL = 24  # bytes of a value that no edit could say in fewer
_LARGE = 250  # bytes of a change for which it pays to look at the earlier values
_MOST_ALIGNED = 1000  # items of a list; aligning them can take quadratic time

Edit = dict[str, Any]

_json = msgspec.json.encode


class DeltaReader:
    """It follows a series of deltas, from one that holds a whole frame."""

    def __init__(self) -> None:
        self.frame: Frame = {}
        # A shop that you left and a floor that you come back to, the latest first.
        self._earlier: dict[str, list[Any]] = defaultdict(list)

    def apply(self, delta: Frame, texts: list[str]) -> Frame:
        """Unchanged values are shared with the frame before. Raises `BadState`."""
        frame = dict(self.frame)
        try:
            for name, change in delta.items():
                if type(change) is int and name in frame:  # most changes, and none to remember
                    frame[name] = change
                    continue
                key = name.rstrip(SUFFIXES)
                if name.endswith(EDITED):
                    frame[key] = _edited(frame[key], change)
                    continue
                old, earlier = frame.get(key), self._earlier[key]
                if name.endswith(RECALLED):
                    age, edit = change
                    change = _edited(earlier.pop(age - 1) if age else old, edit)
                elif name.endswith(QUOTED):
                    change = texts[-change:]
                if old:
                    earlier[:] = [old, *earlier[: _RECALLS - 1]]
                frame[key] = change
        except (LookupError, TypeError, ValueError, AttributeError, RecursionError) as error:
            raise BadState("it is damaged (a frame changes what isn't there)") from error
        if len(frame) > _MAX_KEYS:
            raise BadState("it is damaged (a frame has too many parts)")
        self.frame = frame
        return frame

    def versions_of(self, key: str) -> list[Any]:
        """By age."""
        return [self.frame[key], *self._earlier[key]]


class DeltaWriter:
    def __init__(self) -> None:
        self._given: Frame = {}
        self._reader = DeltaReader()  # so that both sides remember the same

    def delta(self, frame: Frame, texts: list[str]) -> Frame:
        given, delta = self._given, {}
        for key, value in frame.items():
            if key not in given or value != given[key]:
                name, change = self._shortest(key, msgspec.json.decode(_json(value)), texts)
                delta[name] = change
        self._given = frame
        self._reader.apply(delta, texts)
        return delta

    def _shortest(self, key: str, value: Any, texts: list[str]) -> tuple[str, Any]:
        if texts and isinstance(value, list) and value == texts[-len(value) :]:
            return key + QUOTED, len(value)
        usual = _change(key, self._reader.frame.get(key), value)
        if key not in self._reader.frame or _size(usual) < _LARGE:
            return usual
        ways = [(key, value)]
        for age, version in enumerate(self._reader.versions_of(key)):
            if (edit := _edit(version, value)) is not None:
                ways.append((key + RECALLED, [age, edit]))
                if _size(edit) < _LARGE:
                    break
        return min(ways, key=_size)


def _size(value: Any) -> int:
    return len(_json(value))


def _change(key: str, old: Any, new: Any) -> tuple[str, Any]:
    """The new value or an edit, whichever is shorter."""
    if (size := _size(new)) > _SMALL and (edit := _edit(old, new)) and _size(edit) < size:
        return key + EDITED, edit
    return key, new


def _edit(old: Any, new: Any) -> Edit | None:
    """None if there is no edit that makes the one into the other."""
    if type(old) is not type(new):
        return None
    if isinstance(new, list):
        return dict(_list_changes(old, new))
    if isinstance(new, str):
        start, kept = _shared_ends(old, new)
        return {f"{start}:{len(old) - kept}": new[start : len(new) - kept]}
    if isinstance(new, dict) and list(new)[: len(old)] == list(old):
        changed = [key for key in new if key not in old or old[key] != new[key]]
        if not any(key.endswith(EDITED) for key in changed):
            return dict(_change(key, old.get(key), new[key]) for key in changed)
    return None


def _shared_ends(old: Sequence[Any], new: Sequence[Any]) -> tuple[int, int]:
    """How many items are alike at the start, and how many more at the end."""
    start = sum(takewhile(bool, map(eq, old, new)))
    return start, sum(takewhile(bool, map(eq, reversed(old[start:]), reversed(new[start:]))))


def _list_changes(old: list[Any], new: list[Any]) -> Iterator[tuple[str, Any]]:
    for start, end, items in _unlike_stretches(old, new):
        if end - start == len(items):
            pairs = enumerate(items, start)
            yield from (_change(str(at), old[at], item) for at, item in pairs if old[at] != item)
        else:
            yield f"{start}:{end}", items


def _unlike_stretches(old: list[Any], new: list[Any]) -> list[tuple[int, int, list[Any]]]:
    """Where the old list differs, and what stands there in the new."""
    at, kept = _shared_ends(old, new)
    old, new = old[at : len(old) - kept], new[at : len(new) - kept]
    if not 1 < max(len(old), len(new)) <= _MOST_ALIGNED:
        return [(at, at + len(old), new)]
    matcher = SequenceMatcher(None, list(map(_json, old)), list(map(_json, new)), autojunk=False)
    return [
        (at + start, at + end, new[first:last])
        for how, start, end, first, last in matcher.get_opcodes()
        if how != "equal"
    ]


def _edited(old: Any, edit: Edit) -> Any:
    if isinstance(old, str):
        ((place, text),) = edit.items()
        return old[: _span(place).start] + text + old[_span(place).stop :]
    new, splices = old.copy(), []
    for name, change in edit.items():
        place = name.removesuffix(EDITED)
        if isinstance(old, list) and ":" in place:
            splices.append((_span(place), change))
        else:
            key = int(place) if isinstance(old, list) else place
            new[key] = change if place == name else _edited(old[key], change)
    for span, items in sorted(splices, key=lambda splice: -splice[0].start):
        new[span] = items
    return new


def _span(place: str) -> slice:
    start, end = map(int, place.split(":"))
    if not 0 <= start <= end:  # or a text could double at each step
        raise ValueError(place)
    return slice(start, end)
