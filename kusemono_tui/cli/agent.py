"""`kusemono agent`: the rules over JSON lines. docs/agent.md describes the protocol."""

import codecs
import sys
from collections.abc import Iterator
from typing import Any, BinaryIO

import msgspec

from ..rules.contract import AnyGame, Event, Refused, Ruleset
from ..rules.text import plain, unknown
from .options import Options
from .start import new_game

MAX_LINE_BYTES = 64 * 1024

_JSON = msgspec.json.Encoder(order="deterministic")


def run(options: Options) -> int:
    game, seed = new_game(options)
    reader = CommandReader(options.rules)
    _reply(game, game.opening(), None, seed=None if seed is None else str(seed))
    for line in _lines(sys.stdin.buffer) if sys.stdin else ():
        try:
            _reply(game, game.apply(reader.read(line)), None)
        except Refused as refusal:
            _reply(game, [], str(refusal))
    return 0


class CommandReader:
    def __init__(self, rules: Ruleset) -> None:
        self._kinds = {str(kind.__struct_config__.tag): kind for kind in rules.commands}

    def read(self, line: bytes) -> object:
        if len(line) > MAX_LINE_BYTES:
            raise Refused("The line is longer than the limit of 64 KB.")
        line = line.removeprefix(codecs.BOM_UTF8)
        if not line.strip():
            raise Refused("The line is empty.")
        try:
            given = msgspec.json.decode(line)
        except (ValueError, RecursionError) as error:
            raise Refused(f"The line is not JSON: {plain(str(error))[:200]}.") from error
        if not isinstance(given, dict) or not isinstance(given.get("do"), str):
            raise Refused('A command is an object with "do", such as {"do": "wait"}.')
        if given["do"] not in self._kinds:
            raise Refused(f"The line has an {unknown('command', given['do'], self._kinds)}.")
        kind = self._kinds[given["do"]]
        try:
            return msgspec.convert(given, kind)
        except msgspec.ValidationError as error:
            usage = " and ".join(map(_usage, msgspec.structs.fields(kind))) or "no arguments"
            raise Refused(f"{plain(str(error))[:200]}. {given['do']} takes {usage}.") from error


def _usage(field: msgspec.structs.FieldInfo) -> str:
    kind = msgspec.inspect.type_info(field.type)
    kind = kind.types[0] if isinstance(kind, msgspec.inspect.UnionType) else kind
    if isinstance(kind, msgspec.inspect.EnumType):
        return f'"{field.name}", one of {" ".join(str(choice.value) for choice in kind.cls)}'
    is_position = isinstance(kind, msgspec.inspect.TupleType)
    return f'"{field.name}", a position [x, y]' if is_position else f'"{field.name}"'


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Each line without its end. One that is too long comes cut short, but still too long."""
    limit = MAX_LINE_BYTES + len(b"\r\n") + 1
    while line := stream.readline(limit):
        rest = line
        while len(rest) == limit and not rest.endswith(b"\n"):
            rest = stream.readline(limit)
        yield line.removesuffix(b"\n").removesuffix(b"\r")


def _reply(game: AnyGame, events: list[Event], refused: str | None, **extra: Any) -> None:
    reply = {"refused": refused, "events": events, "view": game.view(), "outcome": game.outcome}
    sys.stdout.buffer.write(_JSON.encode(reply | extra) + b"\n")
    sys.stdout.buffer.flush()
