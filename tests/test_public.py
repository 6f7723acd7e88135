"""Whoever uses a public name can import every type that it needs."""

import inspect
from collections.abc import Iterator
from importlib import import_module
from typing import get_args, get_origin, get_type_hints

import pytest

from kusemono_tui.catalog import GAMES

SHARED = "kusemono_tui.rules"


def exported(package: str) -> list[object]:
    module = import_module(package)
    return [getattr(module, name) for name in module.__all__]


def is_ours(thing: object) -> bool:
    return inspect.isclass(thing) and thing.__module__.startswith("kusemono_tui.")


def hints_of(kind: type) -> Iterator[object]:
    """The types of its public fields, and of its public methods' arguments and results."""
    yield from (hint for name, hint in get_type_hints(kind).items() if not name.startswith("_"))
    for base in filter(is_ours, kind.__mro__):
        for name, member in vars(base).items():
            # A property, a cached property and a class method each wrap their function.
            for wrapped in ("fget", "func", "__func__"):
                member = getattr(member, wrapped, member)
            if inspect.isfunction(member) and not name.startswith("_"):
                yield from get_type_hints(member).values()


def types_needed_by(things: list[object]) -> set[type]:
    found, waiting = set(), list(things)
    while waiting:
        thing = waiting.pop()
        if isinstance(thing, list):  # a callable's arguments
            waiting += thing
        elif origin := get_origin(thing):
            waiting += [origin, *get_args(thing)]
        elif is_ours(thing) and thing not in found:
            found.add(thing)
            waiting += hints_of(thing)
    return found


@pytest.mark.parametrize("package", [SHARED, *(f"{SHARED}.{id}" for id in GAMES)])
def test_every_type_that_a_public_name_needs_is_public(package):
    public = [*exported(package), *exported(SHARED)]
    hidden = [kind for kind in types_needed_by(exported(package)) if kind not in public]
    assert sorted(f"{kind.__module__}.{kind.__name__}" for kind in hidden) == []


def test_the_search_follows_fields_of_fields_and_the_results_of_methods():
    game = import_module(f"{SHARED}.slime99").Slime99
    assert {"Operation", "Effect", "Score"} <= {kind.__name__ for kind in types_needed_by([game])}
