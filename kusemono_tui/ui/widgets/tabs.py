"""A row of tabs."""

from collections.abc import Iterable
from dataclasses import dataclass

from ..text.inks import CHOSEN_TAB, DIM, HEADING, button, over
from ..text.lines import Line


@dataclass(frozen=True)
class Tab:
    """A click on one."""

    number: int


def tab_line(titles: Iterable[str], chosen: int) -> Line:
    return [
        (f" {title} ", button(over(HEADING, CHOSEN_TAB) if index == chosen else DIM, Tab(index)))
        for index, title in enumerate(titles)
    ]
