"""What every game does to store its state and its views, and to distrust them when they return."""

import zlib
from collections.abc import Callable, Sequence
from types import ModuleType
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Struct, structs

from ..contract import BadState, Frame
from ..map.grid import Pos, inside
from ..text import plain
from .pictures import MAX_SIDE

S = TypeVar("S", bound=Struct)

# A field of one of these types is checked as it is read.
Count = Annotated[int, Meta(ge=0, le=10**15)]
Positive = Annotated[int, Meta(ge=1, le=10**15)]
Signed = Annotated[int, Meta(ge=-(10**15), le=10**15)]
Words = Annotated[str, Meta(pattern=r"^[^\x00-\x1f\x7f-\x9f]*\Z")]


_IMPOSSIBLE = "it is damaged (it shows what can't be)"


class _Stamp(Struct):
    format: int


class _Runs(Struct):
    sight: list[tuple[int, int, int]]


def decoded(data: bytes, kind: type[S], format: int, flaw_in: Callable[[S], str | None]) -> S:
    try:
        if msgspec.json.decode(data, type=_Stamp).format > format:
            raise BadState("it was saved by a newer release")
        state = msgspec.json.decode(data, type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise BadState(f"it is damaged ({plain(str(error))[:200]})") from error
    if flaw := flaw_in(state):
        raise BadState(f"it is damaged ({flaw})")
    return state


def revision(logic: int, *numbers: ModuleType) -> str:
    """Tuning a number changes it without anyone having to remember to."""
    tuned = [
        {name: value for name, value in vars(one).items() if name.isupper()} for one in numbers
    ]
    return f"{logic}.{zlib.crc32(b''.join(map(msgspec.json.encode, tuned))):08x}"


def is_map(rows: Sequence[str], more_symbols: str = "") -> bool:
    return (
        0 < len(rows) <= MAX_SIDE
        and len(set(map(len, rows))) == 1
        and 0 < len(rows[0]) <= MAX_SIDE
        and set("".join(rows)) <= set("#.<> " + more_symbols)
    )


def are_maps_alike(rows: Sequence[str], known: Sequence[str], more_symbols: str = "") -> bool:
    """Whether a floor and your memory of it are both maps, and of one size."""
    are_maps = is_map(rows, more_symbols) and is_map(known, more_symbols)
    return are_maps and list(map(len, rows)) == list(map(len, known))


def framed(view: Struct, sight: frozenset[Pos]) -> Frame:
    """Sight is most of a view, so it goes as runs: y, first x, last x."""
    firsts = sorted([(y, x) for x, y in sight if (x - 1, y) not in sight])
    lasts = sorted([(y, x) for x, y in sight if (x + 1, y) not in sight])
    runs = [(y, first, last) for (y, first), (_, last) in zip(firsts, lasts, strict=True)]
    return structs.asdict(view) | {"sight": runs}


def converted(frame: Frame, kind: type[S], is_sound: Callable[[S], bool]) -> S:
    """A replay may come from anyone, and the screen trusts a view."""
    try:
        view = msgspec.convert(frame, kind)
    except msgspec.ValidationError as error:
        raise BadState(f"it is damaged ({plain(str(error))[:200]})") from error
    if not is_sound(view):
        raise BadState(_IMPOSSIBLE)
    return view


def unframed(frame: Frame, kind: type[S], is_sound: Callable[[S], bool]) -> S:
    """The reverse of `framed`."""
    runs = converted(frame, _Runs, lambda found: len(found.sight) <= MAX_SIDE).sight
    view = converted(frame | {"sight": ()}, kind, lambda view: is_map(frame["map"]))
    if not (all(inside(frame["map"], (x, y)) for y, *xs in runs for x in xs) and is_sound(view)):
        raise BadState(_IMPOSSIBLE)
    sight = frozenset((x, y) for y, first, last in runs for x in range(first, last + 1))
    return structs.replace(view, sight=sight)
