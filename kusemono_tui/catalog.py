"""The games by id. Nothing of a game is imported until it is asked for."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any, ClassVar

from typing_extensions import override

from .bots import Bots
from .rules.contract import Ruleset

if TYPE_CHECKING:
    from .storage.config import Bindings
    from .ui.game_ui import GameUI


class Entry(ABC):
    """A game has a folder named for its id under each of rules, bots and ui/games."""

    id: ClassVar[str]
    title: ClassVar[str]
    about: ClassVar[str]

    @abstractmethod
    def rules(self) -> Ruleset: ...

    @abstractmethod
    def bots(self) -> Bots: ...

    @abstractmethod
    def ui(self) -> "type[GameUI[Any, Any]]": ...

    @abstractmethod
    def bindings(self) -> "Bindings":
        """Apart from `ui`, so that checking a config file imports no game's screens."""


class _Kusemono(Entry):
    id, title = "kusemono", "Kusemono"
    about = "sneak into a hive of ants, and stab the Queen"

    @override
    def rules(self) -> Ruleset:
        from .rules.kusemono.game import RULES

        return RULES

    @override
    def bots(self) -> Bots:
        from .bots.kusemono import BOTS

        return BOTS

    @override
    def ui(self) -> "type[GameUI[Any, Any]]":
        from .ui.games.kusemono.ui import UI

        return UI

    @override
    def bindings(self) -> "Bindings":
        from .ui.games.kusemono.keys import KEYS

        return KEYS


class _Slime99(Entry):
    id, title = "slime99", "Slime99"
    about = "a sewer crawl in which you foresee every blow"

    @override
    def rules(self) -> Ruleset:
        from .rules.slime99.game import RULES

        return RULES

    @override
    def bots(self) -> Bots:
        from .bots.slime99 import BOTS

        return BOTS

    @override
    def ui(self) -> "type[GameUI[Any, Any]]":
        from .ui.games.slime99.ui import UI

        return UI

    @override
    def bindings(self) -> "Bindings":
        from .ui.games.slime99.keys import KEYS

        return KEYS


class _Torpg(Entry):
    id, title = "torpg", "TORPG"
    about = "bolt on modules, mind your energy, and rage"

    @override
    def rules(self) -> Ruleset:
        from .rules.torpg.game import RULES

        return RULES

    @override
    def bots(self) -> Bots:
        from .bots.torpg import BOTS

        return BOTS

    @override
    def ui(self) -> "type[GameUI[Any, Any]]":
        from .ui.games.torpg.ui import UI

        return UI

    @override
    def bindings(self) -> "Bindings":
        from .ui.games.torpg.keys import KEYS

        return KEYS


class _Adventure(Entry):
    id, title = "adventure", "Adventure Time"
    about = "loot, spells and mercenaries, down to a dragon"

    @override
    def rules(self) -> Ruleset:
        from .rules.adventure.game import RULES

        return RULES

    @override
    def bots(self) -> Bots:
        from .bots.adventure import BOTS

        return BOTS

    @override
    def ui(self) -> "type[GameUI[Any, Any]]":
        from .ui.games.adventure.ui import UI

        return UI

    @override
    def bindings(self) -> "Bindings":
        from .ui.games.adventure.keys import KEYS

        return KEYS


class _Enchanter(Entry):
    id, title = "enchanter", "Enchanter"
    about = "a text adventure of thirteen spells"

    @override
    def rules(self) -> Ruleset:
        from .rules.enchanter.game import RULES

        return RULES

    @override
    def bots(self) -> Bots:
        from .bots.enchanter import BOTS

        return BOTS

    @override
    def ui(self) -> "type[GameUI[Any, Any]]":
        from .ui.games.enchanter.ui import UI

        return UI

    @override
    def bindings(self) -> "Bindings":
        from .ui.games.enchanter.keys import KEYS

        return KEYS


DEFAULT_GAME = "kusemono"
GAMES: dict[str, Entry] = {
    entry.id: entry for entry in (_Kusemono(), _Slime99(), _Torpg(), _Adventure(), _Enchanter())
}
