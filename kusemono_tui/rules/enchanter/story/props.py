"""Things that the puzzles add to the story."""

from .kinds import Thing

# Those that move, by id.
PROPS: dict[str, Thing] = {
    "hood": Thing(
        "black hood, small hood, cowl",
        "The cultists have been recruiting. It is staff issue, and would fit anybody.",
        place="crossing",
        here="Someone has hung a small black hood on the Founder.",
        traits="portable aloft clothes headwear cloth",
    ),
}
# Those that don't, by room. They come after the room's own scenery.
FIXTURES: dict[str, tuple[Thing, ...]] = {
    "engine": (
        Thing(
            "wedged battleaxe, axe, ax, Argument",
            "It has the floor, and isn't going to give way.",
            traits="distant",
            when="jammed",
        ),
    )
}
