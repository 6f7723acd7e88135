"""A row of tabs."""

from collections.abc import Iterable
from dataclasses import dataclass

from ..text.inks import CHOSEN_TAB, DIM, HEADING, button, over
from ..text.lines import Line, width_of


@dataclass(frozen=True)
class Tab:
    """A click on one."""

    number: int


def tab_line(titles: Iterable[str], chosen: int) -> Line:
    return [
        (f" {title} ", button(over(HEADING, CHOSEN_TAB) if index == chosen else DIM, Tab(index)))
        for index, title in enumerate(titles)
    ]


def tabs_that_fit(titles: Iterable[str], chosen: int, width: int) -> Line:
    """Those around the chosen one, with an ellipsis at each end that has more."""
    tabs = tab_line(titles, chosen)
    first, end = 0, len(tabs)

    def shown() -> Line:
        return [("…" * (first > 0), DIM), *tabs[first:end], ("…" * (end < len(tabs)), DIM)]

    while width_of(shown()) > width and end - first > 1:
        if end - 1 - chosen >= chosen - first:
            end -= 1
        else:
            first += 1
    return shown()
