"""The game's own settings. They are kept with the saves, for every run."""

from collections.abc import Callable
from contextlib import suppress

from ....rules.adventure.amounts import rounded_up
from ....rules.adventure.events import Deed
from ....rules.contract import Event
from ....storage.errors import StorageError
from ....storage.records import note_preference, preferences
from ....storage.store import Store
from ...text.lines import Line


class Verbatim(str):
    """Text whose decimals are no amounts of the game's, and so are never rounded."""


# A label, what it does, and whether it starts on.
SETTINGS = {
    "decimals": (
        "Show decimals",
        Verbatim("Off, a fraction is shown rounded up: 9.3 reads 10."),
        False,
    ),
    "compass": ("Move with n, s, e and w", "Then a attacks. Off, wsad move and e attacks.", False),
    "display": ("Heads-up display", "Your party's health, over the output.", True),
    "order": ("Show the combat order", "In a dialog, as each fight begins.", True),
}


class Preferences:
    def __init__(self, store: Store, game: str, on_change: Callable[[], None]) -> None:
        self._store, self._game, self._on_change = store, game, on_change
        self.on = {name: usual for name, (_, _, usual) in SETTINGS.items()}
        self.sorts: dict[str, str] = {}  # by what a list holds; these last only until you exit
        if store.exists:
            with suppress(StorageError):
                self.on |= preferences(store, game)

    def toggle(self, name: str) -> None:
        """If it can't be stored it still holds until you leave."""
        self.on[name] = not self.on[name]
        self._on_change()
        with suppress(StorageError):
            note_preference(self._store, self._game, name, self.on[name])

    def format(self, text: str) -> str:
        return text if self.on["decimals"] or isinstance(text, Verbatim) else rounded_up(text)

    def format_line(self, line: Line) -> Line:
        return [(self.format(text), ink) for text, ink in line]

    def format_events(self, events: list[Event]) -> list[Event]:
        """A title or a save's name is someone's own, so a number in it is left alone."""
        own = (Deed.BEGAN, Deed.SAVED, Deed.LOADED)
        return [
            one if one.kind in own else Event(one.kind, self.format(one.text)) for one in events
        ]
