"""What each character says, by topic. "" is for any other, and "hello" for none."""

TOPICS = {
    "dwarves": {
        "hello why leaving luggage cart troubles themselves dwarves": (
            '"Leaving? Course we\'re leaving," says the foreman. "Ask us about the Warlock. '
            "Ask us about the Terror. Ask us about the rabbits, if you've a strong stomach.\""
        ),
        "warlock wizard tower evil glod stair stairs": (
            '"Moved in at Whitsun. Said he was a quiet gentleman with a few pets. Lives up the '
            "Endless Stair, only our Glod surveyed that stair and says it's dead level.\""
        ),
        "terror maze monster black": (
            '"Grandad helped wall it up. Not with bricks: with an eraser. It sleeps on a scroll '
            "that would shift the Warlock himself. If you go in, have the rubber end ready when "
            'you come out."'
        ),
        "rabbits rabbit bunnies lawn": (
            'They take off their helmets. "We were eight," says the foreman. "Don\'t touch the '
            "ground, that's all.\""
        ),
        "axe battleaxe weapon argument": (
            '"That\'s Argument. Never lost one. You hold the blunt end."'
        ),
        "scroll spell beery snorl": (
            '"We use it on the children. It\'d drop a cultist, the hours they work."'
        ),
        "cultists cultist temple sacrifice knife": (
            "\"They'll sacrifice anyone who walks in. Lovely knife, though. Cut anything, that "
            "would. Shame there's only the one way to get hold of it.\""
        ),
        "canary bird cage": '"Went off the day he arrived. Very reliable bird."',
        "turtle gears machinery engine": (
            "\"Spears just bounce off that turtle. It's the hammers would get him. No turn of "
            'speed, see."'
        ),
        "door mirror adventurer": (
            '"What, that little door past the trophy room? Only magicians make a fuss about it."'
        ),
        "prowlers monsters claws": (
            '"North of the fork. You want proper Protection for that. There was some in the map '
            'room."'
        ),
        "help advice": '"Leave," they say, with real kindness.',
        "gold mine shaft treasure": '"What gold?" say all seven.',
        "": 'They confer. "Not our department," says the foreman.',
    },
    "adventurer": {
        "hello": '"Hello, sailor," he says, hopefully.',
        "door runes sign gargoyles": (
            '"That? It\'s a door. Little wooden one. Do you want it opened?"'
        ),
        "warlock": '"Does he have any treasure?"',
        "sword lantern lamp": '"Found them in a house. The window was open."',
        "mirror home dungeon himself adventurer him": (
            '"I was west of something," he says, "and one thing led to another."'
        ),
        "treasure case trophy egg": "He talks for some time, and with real feeling.",
        "magic spell spells book scroll": '"I said a magic word once. Nothing happened."',
        "": '"I don\'t know that word," he says.',
    },
    "cultist": {
        "hello": '"Staff only," he says, through a yawn.',
        "warlock master": '"He\'s firm but unfair."',
        "egg vestry curtain loot": (
            '"There\'s no priceless egg in there," he says, and looks pleased with himself.'
        ),
        "sleep tired yawn himself watch": '"Don\'t," he says. "Don\'t even say the word."',
        "sacrifice temple knife": '"Through the cloister, north. They\'ll fit you in."',
        "": '"I only do the door."',
    },
    "turtle": {
        "hello": (
            '"Good morning," says the turtle, and after a while, "or evening. Tell me if I '
            'can fetch you anything. I could follow you there."'
        ),
        "gears machinery engine hammers spears scroll alcove": (
            '"The spears tickle. The hammers got my uncle. He was a hasty fellow, but not hasty '
            'enough."'
        ),
        "shell himself turtle colours colors rainbow": '"Students," he says. "I was asleep."',
        "warlock": '"Is that the new one? They come and go."',
        "sea beach ship wreck chest": (
            '"I saw that ship come in. I shouted, but she had hit before I got to the verb."'
        ),
        "": '"I shall have to think about that," he says. "Come back in the spring."',
    },
    "raven": {
        "hello": (
            '"Don\'t ask me to say it," says the raven. "If it\'s the scroll you want, ask for '
            'that."'
        ),
        "warlock": '"Offered me a job. Sitting on a skull. I have a degree."',
        "nevermore lenore": "It gives you a long, tired look.",
        "": '"No comment," says the raven.',
    },
    "canary": {"": '"Gas," says the canary. "No, wait. Warlock. Same advice."'},
}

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
        "You dream of an examination with five questions: the dark, the fire, the dog, the "
        "clock, and goodbye. No books allowed."
    ),
}
