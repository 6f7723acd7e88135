"""What sleep tells you."""

# After the first, each is dreamt while the flag that it names is not yet set.
FIRST_DREAM = (
    "You dream of your old tutor, who never liked you. She says DULSA, and suddenly you would do "
    "anything for her. She writes it in your book, and takes a mark off."
)
DREAMS = {
    "knife": (
        "You dream that a professor climbs out of his tomb, says a word over himself, and "
        "strolls off to be murdered. He comes back with a lovely knife."
    ),
    "knot": "You dream of a rope that laughs at scissors, and stops laughing at an altar.",
    "cultist": "You dream of seven dwarves singing a lullaby to a large man in a hood.",
    "egg": (
        "You dream of an egg full of tiny guillotines. You keep your hands in your pockets and "
        "ask it nicely."
    ),
    "summon": (
        "You dream that you call a muddy man out of a mirror, and he doesn't even wipe his feet."
    ),
    "door": "You dream of a dreadful door. An idiot walks up and opens it.",
    "gears": "You dream of a turtle going by so fast that your hat comes off.",
    "maze": "You dream that you draw a door, steal something, run, and rub the door out.",
    "stair": "You dream of climbing for years, past the same duck.",
    "warlock": (
        "You dream of an examination with five questions, and no books allowed. The candidates "
        "before you have each got one right more than the last, and somebody is taking notes."
    ),
}
