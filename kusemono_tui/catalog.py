"""The games by id. Nothing of a game is imported until it is chosen."""

from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from .bots import Bots
from .rules.contract import Ruleset

if TYPE_CHECKING:
    from .storage.config import Bindings
    from .ui.front import Front


class Entry(NamedTuple):
    """A game has a folder named for its id under each of rules, bots and ui."""

    id: str
    title: str

    def rules(self) -> Ruleset:
        return cast(Ruleset, self._module("rules", ".game").RULES)

    def bots(self) -> Bots:
        return cast(Bots, self._module("bots").BOTS)

    def front(self) -> "Front":
        return cast("Front", self._module("ui", ".front").FRONT)

    def bindings(self) -> "Bindings":
        return cast("Bindings", self._module("ui", ".keys").KEYS)

    def _module(self, layer: str, name: str = "") -> Any:
        return import_module(f"{__package__}.{layer}.{self.id}{name}")


DEFAULT_GAME = "kusemono"
GAMES = {
    entry.id: entry
    for entry in (
        Entry("kusemono", "Kusemono"),
        Entry("slime99", "Slime99"),
        Entry("torpg", "TORPG"),
        Entry("adventure", "Adventure Time"),
        Entry("enchanter", "Enchanter"),
    )
}
