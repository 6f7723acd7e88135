"""The keys in force: what each does, and how to name them to the player."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ...rules.map.grid import Direction
from ...storage.config import Bindings
from ..text.inks import HEADING, KEY, TEXT, Ink
from ..text.lines import Line, beside, width_of, wrapped

_DIRECTIONS = {
    "west": Direction.W,
    "south": Direction.S,
    "north": Direction.N,
    "east": Direction.E,
    "north_west": Direction.NW,
    "north_east": Direction.NE,
    "south_west": Direction.SW,
    "south_east": Direction.SE,
}
SHARED: Bindings = {
    **{action: (key,) for action, key in zip(_DIRECTIONS, "hjklyubn", strict=True)},
    "wait": (".",),
    "confirm": ("o",),
    "cancel": ("c",),
    "next_target": ("space", "tab"),
    "examine": ("x",),
    "map": ("m",),
    "help": ("?",),
    "log": ("p",),
    "save": ("S",),
    "resign": ("Q",),
    "retry": ("R",),
}
# Whatever the letters are, these go on working. With NumLock off, the numpad's 5 and its point
# are kp_begin and delete.
FIXED: Mapping[str, str] = {
    key: action
    for action, keys in {
        "north_west": "7 home",
        "north": "8 up",
        "north_east": "9 pageup",
        "west": "4 left",
        "east": "6 right",
        "south_west": "1 end",
        "south": "2 down",
        "south_east": "3 pagedown",
        "wait": "5 kp_begin delete",
        "confirm": "enter",
        "cancel": "escape",
    }.items()
    for key in keys.split()
}
NO_KEY = "(no key)"  # for an action whose usual key the player has given to another


class Stroke(NamedTuple):
    key: str
    action: str  # empty if the key has none

    @property
    def direction(self) -> Direction | None:
        return _DIRECTIONS.get(self.action)

    @property
    def vertical(self) -> int:
        return {"north": -1, "south": 1}.get(self.action, 0)

    @property
    def sideways(self) -> int:
        return {"west": -1, "east": 1}.get(self.action, 0)


class Keymap:
    def __init__(self, usual: Bindings, changed: Bindings, apart: bool = False) -> None:
        """If `usual` is `apart`, a stroke has only the shared action. Ask `own` for the other."""
        bindings = {**SHARED, **usual, **changed}
        self._own = {key: action for action in usual for key in bindings[action]}
        self._actions = {key: action for action in SHARED for key in bindings[action]}
        self._actions |= {**({} if apart else self._own), **FIXED}
        self._names = {action: keys[0] if keys else NO_KEY for action, keys in bindings.items()}
        moves = "".join(self._names[action] for action in _DIRECTIONS)
        self._names["moves"] = moves if len(moves) == len(_DIRECTIONS) else "arrows"

    def stroke(self, key: str) -> Stroke:
        return Stroke(key, self._actions.get(key, ""))

    def shifted_direction(self, stroke: Stroke) -> Direction | None:
        """Of a capital letter that has no action of its own, or of an arrow with Shift."""
        plain = stroke.key.lower().removeprefix("shift+")
        return None if stroke.action else self.stroke(plain).direction

    def own(self, key: str) -> str:
        return self._own.get(key, "")

    def fill(self, text: str) -> str:
        """Put its key in place of each {action}."""
        if "{" not in text:
            return text
        return re.sub(r"\{(\w+)\}", lambda found: self._names.get(found[1], found[0]), text)

    def paragraphs(self, width: int, texts: Iterable[str], words: Mapping[str, Ink]) -> list[Line]:
        """Each may begin with a heading and two colons."""
        lines: list[Line] = []
        for paragraph in texts:
            heading, _, text = paragraph.rpartition(":: ")
            start = (heading and f"{heading}. ", HEADING)
            lines += [*wrapped([start, *self.prose(text, TEXT, words)], width), []]
        return lines[:-1]

    def table(self, width: int, rows: Sequence[tuple[str, str]]) -> list[Line]:
        """Keys on the left, and what they do on the right."""
        names = [self.prose(f"`{keys}` ") for keys, _ in rows]
        column = max(map(width_of, names))
        return [
            line
            for name, (_, does) in zip(names, rows, strict=True)
            for line in beside([name], column, wrapped(self.prose(does), width - column))
        ]

    def prose(self, text: str, ink: Ink = TEXT, words: Mapping[str, Ink] | None = None) -> Line:
        """Filled, and with what is in `backticks` picked out, in the ink that `words` gives it."""
        return [
            (self.fill(part), (words or {}).get(part, KEY) if index % 2 else ink)
            for index, part in enumerate(text.split("`"))
            if part
        ]
