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
    about: str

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
        Entry("kusemono", "Kusemono", "sneak into a hive of ants, and stab the Queen"),
        Entry("slime99", "Slime99", "a sewer crawl in which you foresee every blow"),
        Entry("torpg", "TORPG", "bolt on modules, mind your energy, and rage"),
        Entry("adventure", "Adventure Time", "loot, spells and mercenaries, down to a dragon"),
        Entry("enchanter", "Enchanter", "a text adventure of thirteen spells"),
    )
}
