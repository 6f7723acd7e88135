"""Reading a TOML file that a person wrote, with errors that say where to look."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NoReturn, TypeVar

from ..contract import BadScenario
from ..text import plain, quoted, read_text, unknown, with_plain_line_ends

T = TypeVar("T")

MAX_FILE_BYTES = 1024 * 1024
MAX_KEY_PARTS = 8  # tomllib takes memory by the square of their number

_PART = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?)"""
# Comments and long texts are matched too, so that the dots in them are passed over.
_TOKENS = (
    r'''#.*|"""(?:[^"\\]|\\[\s\S]|"(?!""))*+"*|'''
    r"'''(?:[^']|'(?!''))*+'*|"
    rf"{_PART}(?:[ \t]*\.[ \t]*{_PART}){{0,{MAX_KEY_PARTS - 1}}}+(?P<more>[ \t]*\.[ \t]*{_PART})?"
)

Trail = tuple[str | int, ...]


class BadToml(ValueError):
    pass


class Table:
    """A TOML table. Keys and names are read without regard to letter case."""

    def __init__(self, values: dict[str, Any], lines: list[str], trail: Trail = ()) -> None:
        self._values, self._lines, self._trail = values, lines, trail

    @classmethod
    def parse(cls, source: str | bytes) -> "Table":
        import tomllib  # late, since most launches read no file

        size = len(source.encode() if isinstance(source, str) else source)
        if size > MAX_FILE_BYTES:
            raise BadToml("the file is larger than the limit of 1 MB")
        try:
            text = with_plain_line_ends(source) if isinstance(source, str) else read_text(source)
            # Text pasted from a web page often has no-break spaces for its spaces.
            text = text.replace("\xa0", " ")
            _check_keys(text)
            return cls(tomllib.loads(text), text.split("\n"))
        except BadToml:
            raise
        except UnicodeError as error:
            raise BadToml(str(error)) from error
        except ValueError as error:
            raise BadToml(f"not valid TOML: {plain(str(error))[:200]}") from error
        except RecursionError as error:
            raise BadToml("not valid TOML: values are nested too deeply") from error

    def allow(self, *keys: str) -> None:
        """Refuse every other key."""
        found: set[str] = set()
        for key in self._values:
            if key.lower() not in keys:
                self.fail(unknown("key", key, keys), key)
            if key.lower() in found:
                self.fail(f"{quoted(key)} is given twice", key)
            found.add(key.lower())

    @property
    def is_empty(self) -> bool:
        return not self._values

    def has(self, key: str) -> bool:
        return self._value(key) is not None

    def text(self, key: str) -> str | None:
        return self._get(key, str, "text in quotes")

    def flag(self, key: str) -> bool | None:
        return self._get(key, bool, "true or false, without quotes")

    def texts(self, key: str) -> list[str] | None:
        """One text, or a list of them."""
        value = self._value(key)
        values = value if isinstance(value, list) else [value]
        if value is not None and not all(isinstance(text, str) for text in values):
            self.fail(f"'{key}' must be text in quotes, or a list of such", key)
        return None if value is None else values

    def number(self, key: str, low: int, high: int) -> int | None:
        wanted = f"a whole number from {low} to {high}"
        value = self._get(key, int, wanted)
        if value is not None and not low <= value <= high:
            self.fail(f"'{key}' must be {wanted}", key)
        return value

    def choice(self, key: str, choices: Iterable[T]) -> T | None:
        given = self.text(key)
        if given is None:
            return None
        by_name: Mapping[str, T] = {str(choice): choice for choice in choices}
        if given.strip().lower() not in by_name:
            self.fail(unknown(key, given, by_name), key)
        return by_name[given.strip().lower()]

    def choices(self, key: str, what: str, choices: Mapping[str, T]) -> list[T]:
        """One name or a list of them, where `choices` has each in lower case."""
        names = [" ".join(text.lower().split()) for text in self.texts(key) or ()]
        for name in names:
            if name not in choices:
                self.fail(unknown(what, name, choices), key)
        return [choices[name] for name in names]

    def line(self, key: str) -> str:
        """Someone's own words, as one plain line; empty if there are none."""
        return plain(self.text(key) or "").strip()

    def table(self, key: str) -> "Table":
        return self._child(self._get(key, dict, f"a table, headed [{key}]") or {}, key)

    def tables(self, key: str) -> list["Table"]:
        wanted = f"a list of tables, each headed [[{key}]]"
        entries = self._get(key, list, wanted) or []
        if not all(isinstance(entry, dict) for entry in entries):
            self.fail(f"'{key}' must be {wanted}", key)
        return [self._child(entry, key, index) for index, entry in enumerate(entries)]

    def named_tables(self) -> dict[str, "Table"]:
        """The tables inside this one, by names whose case does matter."""
        for name, entry in self._values.items():
            if not isinstance(entry, dict):
                self.fail(f"{quoted(name)} must be a table, headed [{self._trail[0]}.X]", name)
        return {name: self._child(entry, name) for name, entry in self._values.items()}

    def fail(self, problem: str, key: str = "", text_line: int | None = None) -> NoReturn:
        """Blame this table, one of its keys, or one line of a key's multi-line text."""
        line = self._line_of(key)
        if line is not None and text_line is not None:
            # TOML drops a line break that comes straight after the opening quotes.
            line += text_line + self._lines[line - 1].endswith(('"""', "'''"))
        names = [str(part + 1) if isinstance(part, int) else plain(part) for part in self._trail]
        table = " ".join(names) if self._in_list() else f"[{'.'.join(names)}]"
        place = ([f"line {line}"] if line else []) + ([table] if names else [])
        raise BadToml(f"{', '.join(place)}: {problem}" if place else problem)

    def _in_list(self) -> bool:
        return bool(self._trail) and isinstance(self._trail[-1], int)

    def _child(self, values: dict[str, Any], *trail: str | int) -> "Table":
        return Table(values, self._lines, (*self._trail, *trail))

    def _value(self, key: str) -> Any:
        return next((value for name, value in self._values.items() if name.lower() == key), None)

    def _get(self, key: str, kind: type[T], wanted: str) -> T | None:
        value = self._value(key)
        if value is not None and type(value) is not kind:
            self.fail(f"'{key}' must be {wanted}", key)
        return value

    def _line_of(self, key: str) -> int | None:
        """tomllib keeps no places, so this looks for the table's header and then the key."""
        start = 0
        if self._trail:
            first, *rest = (re.escape(part) for part in self._trail if isinstance(part, str))
            header = r"\s*\[+\s*(?i:" + first + ")" + "".join(rf"\.{part}" for part in rest)
            headers = self._matches(header + r"\s*\]", 0)
            index = int(self._trail[-1]) if self._in_list() else 0
            if index >= len(headers):
                return None
            start = headers[index]
        found = self._matches(rf"(?i)\s*\[*\s*{re.escape(key)}\s*[=.\]]", start) if key else []
        return found[0] if found else start or None

    def _matches(self, pattern: str, start: int) -> list[int]:
        starts_line = re.compile(pattern).match
        return [n for n, line in enumerate(self._lines, 1) if n > start and starts_line(line)]


def _check_keys(text: str) -> None:
    for token in re.finditer(_TOKENS, text):
        if token["more"]:
            line = text.count("\n", 0, token.start()) + 1
            raise BadToml(
                f"line {line}: a key has more dotted parts than the limit of {MAX_KEY_PARTS}"
            )


def scenario_from(source: str | bytes, read: Callable[[Table], T]) -> T:
    try:
        return read(Table.parse(source))
    except BadToml as error:
        raise BadScenario(str(error)) from error
