"""What a menu is made of, and what it needs of the play screen."""

from collections.abc import Awaitable, Callable, Hashable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple, Protocol

from .....rules.adventure import Adventurer, Command, View
from ....page import Navigator, Page
from ....session import RunSession
from ....text.inks import TEXT, Ink
from ....text.lines import Line
from ....widgets.key_line import Hint
from ..details.card import Card
from ..pictures.picture import Picture
from ..preferences import Preferences


class Host(Protocol):
    """The play screen, as a menu needs it."""

    @property
    def session(self) -> RunSession[View, Command]: ...
    @property
    def preferences(self) -> Preferences: ...
    @property
    def navigator(self) -> Navigator: ...
    def hold_back(self, reason: str, firmly: bool = True) -> None: ...
    async def act(self, command: Command) -> bool: ...
    async def act_from_menu(self, command: Command, close: bool = False) -> bool: ...


class Action(NamedTuple):
    key: str
    does: str
    do: Callable[[], Awaitable[object]]
    possible: bool = True
    is_final: bool = False  # so a held key must not do it to one entry after another

    @property
    def hint(self) -> Hint:
        return Hint(self.key, self.does, self.possible)


class Entry(NamedTuple):
    name: str
    ink: Ink = TEXT
    note: str = ""
    detail: Callable[[], list[Line]] = list
    actions: Sequence[Action] = ()
    group: str = ""  # what the filter goes by
    ranks: Mapping[str, Any] = {}  # by each order that it can be sorted in
    id: Hashable = None
    picture: Callable[[], Picture] | None = None
    extras: Callable[[], list[Line]] = list  # after the detail, where there is room
    key: str = ""  # which chooses it and does its first action, wherever the cursor is
    row: Callable[[int], Line] | None = None  # for a width, in place of the name and the note

    @property
    def identity(self) -> Hashable:
        return self.name if self.id is None else self.id


class Listing(NamedTuple):
    """One tab."""

    entries: Callable[[], list[Entry]]
    empty: str = "Nothing."
    above: Callable[[], list[Line]] = list  # the detail
    actions: Callable[[], list[Action]] = list  # on the list as a whole
    aside: Callable[[], Card] = Card  # for any room that the list leaves
    status: Callable[[], str] = str
    is_table: bool = False  # its rows need the whole of a narrow screen
    holds: str = ""  # lists that hold the same thing share the order that was chosen


def member(host: Host, id: int) -> Adventurer:
    view = host.session.view
    return next((one for one in view.party if one.id == id), view.you)


def ordering(host: Host, key: str, does: str, command: Command, close: bool = False) -> Action:
    return Action(key, does, partial(host.act_from_menu, command, close))


def arranging(host: Host, key: str, does: str, command: Command) -> Action:
    """For a command that takes no time, so that even in a fight the menu stays open."""
    return Action(key, does, partial(host.act, command))


def opening(host: Host, key: str, does: str, page: Callable[[], Page]) -> Action:
    return Action(key, does, lambda: host.navigator.open_page(page()))


def choosing(host: Host, does: str, command: Command, key: str = "enter") -> Action:
    """For a menu that was opened to choose one thing."""

    async def choose() -> None:
        await host.navigator.close_page()
        await host.act_from_menu(command)

    return Action(key, does, choose)
