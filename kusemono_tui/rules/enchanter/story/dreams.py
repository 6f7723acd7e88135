"""What sleep tells you."""

# After the first, each is dreamt while the flag that it names is not yet set.
FIRST_DREAM = (
    "You dream of your old tutor, who never liked you. She says DULSA, and suddenly you would do "
    "anything for her. She writes it in your book, and takes a mark off."
)
DREAMS = {
    "knife": (
        "You dream that you are at your own funeral. A professor in the next pew says that he "
        "always books the return at the same time."
    ),
    "knot": "You dream of a rope that laughs at scissors. It will not go near a church.",
    "cultist": "You dream of a large man in a hood, standing at the foot of your bed, envying you.",
    "egg": "You dream of an egg. You count your fingers afterwards, and are glad of pockets.",
    "summon": "You dream that you are shaving, and the face in the glass asks you the way out.",
    "door": "You dream of a dreadful door, and that you are being marked on it. The cat goes in.",
    "gears": "You dream of the hare and the tortoise. It ends differently, and your hat comes off.",
    "maze": "You dream of a fair copy, and of a master who says that neatness has saved lives.",
    "stair": "You dream of climbing for years, past the same duck.",
    "warlock": (
        "You dream of an examination with five questions, and no books allowed. The candidates "
        "before you have each got one right more than the last, and somebody is taking notes."
    ),
}
