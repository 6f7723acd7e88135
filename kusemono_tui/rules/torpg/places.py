"""The kinds of level, of door and of ground."""

from enum import StrEnum

from . import numbers


class Theme(StrEnum):
    SCRAPYARD = "scrapyard"
    FOUNDRY = "foundry"
    CAVES = "caves"
    VATS = "vats"
    ARCHIVE = "archive"
    CORE = "core"

    @property
    def title_text(self) -> str:
        return _TITLES[self]


_TITLES = {
    Theme.SCRAPYARD: "The Scrapyard",
    Theme.FOUNDRY: "The Foundry",
    Theme.CAVES: "The Coolant Caves",
    Theme.VATS: "The Vats",
    Theme.ARCHIVE: "The Archive",
    Theme.CORE: "The Dark Core",
}


class Doorway(StrEnum):
    DOOR = "door"
    VAULT = "vault"
    GATE = "gate"  # of a boss's hall


class Ground(StrEnum):
    SCRAP = "scrap"
    CONDUIT = "conduit"
    COOLANT = "coolant"

    @property
    def does(self) -> str:
        return _GROUND[self]


_GROUND = {
    Ground.SCRAP: "While you stand in it, shots and marked attacks do you half their damage.",
    Ground.CONDUIT: f"While you stand on it, you gain {numbers.CONDUIT_ENERGY} more energy a turn.",
    Ground.COOLANT: "While you stand in it, your actives cool twice as fast.",
}

# As a picture draws them, in a scenario or a set piece.
DOORWAYS = {"+": Doorway.DOOR, "*": Doorway.VAULT, "=": Doorway.GATE}
GROUNDS = {"%": Ground.SCRAP, ":": Ground.CONDUIT, "~": Ground.COOLANT}
