"""Where each room goes on a drawn map. The maze's places are generated."""

from typing import NamedTuple


class Plot(NamedTuple):
    x: int
    y: int
    label: str  # up to nine letters, or eight for a room with a way up or down
    short: str  # likewise up to six, or four


COLLEGE, DEPTHS, MAZE = "The college", "The depths", "The maze"
SHEETS = {
    COLLEGE: {
        "cell": Plot(1, 0, "Green Rm", "Green"),
        "maproom": Plot(4, 0, "Map Room", "Maps"),
        "crypt": Plot(0, 1, "Crypt", "Crypt"),
        "temple": Plot(1, 1, "Temple", "Temple"),
        "porch": Plot(2, 1, "Porch", "Porch"),
        "vestry": Plot(3, 1, "Vestry", "Vestry"),
        "threshold": Plot(4, 1, "Threshold", "Door"),
        "chapel": Plot(0, 2, "Chapel", "Chap"),
        "cloister": Plot(1, 2, "Cloister", "Cloist"),
        "mirror": Plot(2, 2, "Mirror", "Mirror"),
        "trophy": Plot(4, 2, "Trophy", "Trophy"),
        "kitchen": Plot(0, 3, "Kitchen", "Kitch"),
        "crossing": Plot(1, 3, "Crossing", "Cross"),
        "library": Plot(2, 3, "Library", "Libr"),
        "shrine": Plot(3, 3, "Shrine", "Shrine"),
        "dormitory": Plot(0, 4, "Dormitory", "Dorm"),
        "cloakroom": Plot(1, 4, "Cloakroom", "Cloak"),
        "lodge": Plot(2, 4, "Lodge", "Lodge"),
        "belfry": Plot(3, 4, "Belfry", "Belf"),
        "circle": Plot(1, 5, "Circle", "Circle"),
    },
    DEPTHS: {
        "tower": Plot(2, 0, "Study", "Study"),
        "lobby": Plot(3, 0, "Waiting", "Wait"),
        "lawn": Plot(3, 1, "Lawn", "Lawn"),
        "stair": Plot(3, 2, "Stair", "Stair"),
        "round": Plot(3, 2, "Round", "Round"),
        "kennels": Plot(3, 3, "Kennels", "Kennel"),
        "bones": Plot(3, 4, "Bones", "Bones"),
        "gnawed": Plot(3, 5, "Gnawed", "Gnawed"),
        "midden": Plot(0, 6, "Midden", "Midd"),
        "minehead": Plot(1, 6, "Minehead", "Mine"),
        "bridge": Plot(2, 6, "Bridge", "Bridge"),
        "fork": Plot(3, 6, "Fork", "Fork"),
        "arch": Plot(4, 6, "Arch", "Arch"),
        "slipway": Plot(3, 7, "Slipway", "Slip"),
        "engine": Plot(4, 7, "Engine", "Engine"),
        "wreck": Plot(2, 8, "Wreck", "Wreck"),
        "beach": Plot(3, 8, "Beach", "Beach"),
        "spit": Plot(4, 8, "Spit", "Spit"),
    },
}
COLUMNS, ROWS = 5, 9
# What MAP may be followed by.
SHEET_WORDS = {
    COLLEGE: "college halls upstairs upper up above",
    DEPTHS: "depths mine mines shore downstairs lower down below",
    MAZE: "maze labyrinth",
}
