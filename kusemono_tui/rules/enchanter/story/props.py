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
    "register": Thing(
        "examination register, register, ledger, results, entry, degree, marks, mark, corner",
        {
            "register": "It says that you took a First, in a hand very like your own.",
            "terror at black": (
                "The Council keeps its degree results where nobody will query them. Yours is "
                "somewhere under the Terror, which would have to be got to go elsewhere."
            ),
            "": (
                "There you are: LOWER SECOND. It is only in pencil. The examiners can't have been "
                "sure."
            ),
        },
        {"take pull push lift": "It has been pressed into the floor like a flower."},
        "black",
        {
            "terror at black": "One corner of an examination register sticks out from under it.",
            "": "An examination register lies open, very flat.",
        },
        "paper",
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
