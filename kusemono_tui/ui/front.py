"""What a game gives the shell to put on screen."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from ..rules.contract import Difficulty, Ruleset
from ..storage.run import Run
from .lines import Line
from .page import Page


@dataclass(frozen=True)
class Front:
    rules: Ruleset
    title: str
    banner: Callable[[], list[list[Line]]]  # blocks for the title screen, each to be centred
    credit: str
    difficulties: Mapping[Difficulty, str]  # what each changes
    play: Callable[[Run], Page]
    help: Callable[[], Page]
