"""A frame as its difference from the one before."""

from typing import Any

from ..rules.contract import BadState, Frame

_ROWS = "~"  # after a key: only these rows of a list of text have changed
_MAX_KEYS = 64
_MAX_ROWS = 256


def delta(old: Frame, new: Frame) -> Frame:
    changes: Frame = {}
    for key, value in new.items():
        was = old.get(key)
        if key in old and value == was:
            continue
        if _is_rows(value) and _is_rows(was) and len(value) == len(old[key]):
            changes[key + _ROWS] = {y: row for y, row in enumerate(value) if row != old[key][y]}
        else:
            changes[key] = value
    return changes


def patched(old: Frame, changes: Frame) -> Frame:
    """`changes` is a delta that has been through JSON. Unchanged values are shared."""
    new = dict(old)
    for key, value in changes.items():
        if not key.endswith(_ROWS):
            new[key] = value
            continue
        key = key.removesuffix(_ROWS)
        if not (_is_rows(old.get(key)) and isinstance(value, dict)):
            raise BadState("it is damaged (a frame changes rows that aren't there)")
        new[key] = [value.get(str(y), row) for y, row in enumerate(old[key])]
    if len(new) > _MAX_KEYS:
        raise BadState("it is damaged (a frame has too many parts)")
    return new


def _is_rows(value: Any) -> bool:
    return isinstance(value, list | tuple) and 0 < len(value) <= _MAX_ROWS and type(value[0]) is str
