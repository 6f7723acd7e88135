"""All the rooms, and the ways between them. The maze's own passages are generated."""

from .depths import COLOURS, DEPTHS
from .halls import HALLS
from .kinds import Link as L
from .props import FIXTURES

ROOMS = {
    id: room._replace(scenery=(*room.scenery, *FIXTURES.get(id, ())))
    for id, room in (HALLS | DEPTHS).items()
}
START = "circle"

WAYS = {
    "n": "north",
    "ne": "northeast",
    "e": "east",
    "se": "southeast",
    "s": "south",
    "sw": "southwest",
    "w": "west",
    "nw": "northwest",
    "u": "up",
    "d": "down",
}
BACK = dict(zip(WAYS, ("s", "sw", "w", "nw", "n", "ne", "e", "se", "d", "u"), strict=True))

# A way that the Warlock's hold chokes is always one of two.
LINKS = (
    L("circle", "n", "cloakroom"),
    L("cloakroom", "n", "crossing"),
    L("cloakroom", "e", "lodge"),
    L("cloakroom", "w", "dormitory"),
    L("lodge", "n", "library", unless="hold 2"),
    L("dormitory", "n", "kitchen", unless="hold 3"),
    L("kitchen", "e", "crossing"),
    L("kitchen", "n", "chapel", unless="hold 1"),
    L("kitchen", "d", "midden"),
    L("crossing", "nw", "chapel"),
    L("crossing", "n", "cloister"),
    L("crossing", "ne", "mirror"),
    L("crossing", "e", "library"),
    L("crossing", "d", "minehead"),
    L("chapel", "d", "crypt"),
    L("chapel", "e", "cloister", unless="hold 2"),
    L("library", "u", "belfry"),
    L("library", "e", "shrine"),
    L("library", "n", "mirror", unless="hold 3"),
    L("cloister", "n", "temple"),
    L("cloister", "ne", "porch"),
    L("porch", "e", "vestry"),
    L("mirror", "e", "trophy"),
    L("trophy", "n", "threshold"),
    L("threshold", "n", "maproom"),
    L("midden", "e", "minehead", unless="hold 1"),
    L("minehead", "e", "bridge"),
    L("bridge", "e", "fork"),
    L("fork", "e", "arch"),
    L("fork", "s", "slipway"),
    L("fork", "n", "gnawed"),
    L("arch", "e", "red"),
    L("slipway", "s", "beach"),
    L("slipway", "e", "engine"),
    L("beach", "w", "wreck"),
    L("beach", "e", "spit"),
    L("spit", "n", "engine"),
    L("gnawed", "n", "bones"),
    L("bones", "n", "kennels"),
    L("kennels", "n", "stair", unless="stair"),
    L("kennels", "n", "round", when="stair"),
    L("round", "n", "lawn"),
    L("lawn", "n", "lobby"),
    L("lobby", "e", "crossing", when="rabbits"),
    L("lobby", "u", "tower"),
)
# The far end of this one is round a corner.
BENDS = {("crossing", "lobby"): "sw"}

BEDROOMS = ("circle", "dormitory", "lobby")
SHORE = ("beach", "wreck", "spit")
DEN = ("gnawed", "bones", "kennels")  # where the prowlers live, from the way in
# The rooms that the Warlock's dark swallows, at each step of his hold.
DARKENED = {
    "hold 1": ("lodge", "midden"),
    "hold 2": ("chapel", "crypt", "temple"),
    "hold 3": ("cloakroom", "library", "shrine", "cloister", "bridge"),
}
LAIRS = {"hold 1": "fork", "hold 2": "midden", "hold 3": "library"}  # where each pack is let out
FAR = (*COLOURS, *DEN, "cell", "stair", "round", "lawn", "lobby", "tower")  # nobody follows you
# A pack goes wherever the passages do, but not past a ward, a door, a ladder, salt or that noise.
REFUGES = (*BEDROOMS, *SHORE, *FAR, "engine", "belfry", "temple", "vestry", "maproom")

HOLD = (
    "The ground shrugs. Somewhere a passage falls in, and the shadows take a step closer. The "
    "Warlock's hold is growing.",
    "A cold wind goes through the dungeon, putting things out. Far off, a great many doors are "
    "let off their chains.",
    "The rock groans like a ship. Your light has to push now to get anywhere. The Warlock has "
    "nearly finished moving in.",
)
