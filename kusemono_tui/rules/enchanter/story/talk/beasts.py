"""Those who need Talk to Animals."""

from .kinds import HELLO, HELP, YOURSELF, Speaker
from .kinds import Topic as T

RAVEN = Speaker(
    {
        "robbed": T(
            HELLO,
            ('"I closed my eyes for one minute," says the raven. "I shall remember your hat."',),
            only="robbed raven",
        ),
        "bribed": T(
            HELLO,
            ('"That loaf," says the raven. "I\'ve chipped my beak. No refunds, either way."',),
            only="bribed raven",
        ),
        "charmed": T(
            HELLO,
            ('"I don\'t know what I see in you," says the raven, moving closer.',),
            only="charmed raven",
        ),
        "paid": T(
            HELLO,
            ('"You\'ve had the scroll," says the raven. "Gossip is extra, but I\'ll bill you."',),
            only="raven",
        ),
        "hello": T(
            HELLO,
            ('"Don\'t ask me to say it," says the raven. "Ask me for something else."',),
        ),
        "warlock": T(
            "warlock wizard tower job",
            (
                '"Offered me a job. Sitting on a skull. I have a degree."',
                "\"I've watched him through the window. Same four tricks in the same order, and "
                'then he stands there with his mouth open."',
            ),
            "the Warlock",
            gist="The Warlock offered it a job, so it has seen his study.",
        ),
        "dog": T(
            "dog hound biscuit sofa study window",
            (
                '"That sofa of his eats a sheep a day. No malice in it. Nobody has ever said a '
                "kind word to it, that's all.\"",
            ),
            "his study",
            "raven warlock",
            "The Warlock's sofa eats sheep, and has never had a kind word.",
        ),
        "flying": T(
            "flying fly hovik scroll wings air",
            (
                '"You people only ever look at the floor. Try going up, in the Crossing. Try the '
                'chasm, lengthways."',
                "\"It's no good in their den. Low roof. Otherwise, very little can bite what it "
                "can't reach.\"",
            ),
            "flying",
            "raven",
            "There are ways for a flyer above the Crossing and along the chasm.",
        ),
        "rabbits": T(
            "rabbits bunnies lawn",
            ('"I drop stones for them. They will do it, and then they need the dentist."',),
            "the rabbits",
            "lawn, dwarves rabbits",
            "The rabbits will bite things that are too hard for them.",
        ),
        "founder": T(
            "founder statue hood belfry bell",
            ('"I knew him slightly. I\'ve known his statue a good deal better."',),
            "the Founder",
        ),
        "nest": T(
            "nest spectacles twigs beam",
            ('"The spectacles are the Dean\'s. He has no further use for them, or for ears."',),
            "the nest",
        ),
        "degree": T(
            "degree itself himself yourself you raven bird name",
            ('"Moral Philosophy. Upper second." It lets that sink in.',),
            "its degree",
            "raven warlock",
        ),
        "lenore": T(
            "nevermore lenore poe poem poetry",
            (
                "It gives you a long, tired look.",
                '"That was my uncle. He had one word, and he got a career out of it."',
                '"Never," says the raven, and stops, trembling. "Nearly had me."',
            ),
        ),
        "price": T(
            "want price offer trade pay cost",
            ('"Tenure," says the raven. "Failing that, something to eat, or to be asked nicely."',),
        ),
        "book": T("book crib sheet", ('"Derivative," says the raven, without opening it.',)),
        "food": T("loaf bread food crust", ('"I could be got at," says the raven, "with that."',)),
        "dwarves": T(
            "dwarves dwarf canary", ('"Ask them for the song. Then don\'t operate machinery."',)
        ),
        "turtle": T("turtle", ('"We had a conversation once. I still drop in for the end."',)),
        "cultists": T(
            "cultists temple sacrifice knife altar",
            ('"I used to go for the leftovers, but you can\'t rely on them staying dead."',),
        ),
        "door": T(
            "door mirror adventurer threshold",
            ('"Education is a wonderful thing. It takes years to be unable to open that door."',),
        ),
        "magic": T(
            "magic spells",
            ('"Learn them before you need them. It is the whole of the second year."',),
        ),
        "college": T(
            "college scholars library", ('"It was going downhill before it was under one."',)
        ),
        "box": T("box knot rope shrine", ('"I broke a beak on that. It wants a ruder edge."',)),
        "egg": T("egg", ('"Nothing good was ever got out of an egg by fiddling."',)),
        "stair": T("stair staircase", ('"I flew up it once, and met myself taking off."',)),
        "prowlers": T("prowlers monsters", ('"Messy eaters. I follow at a distance."',)),
        "terror": T("terror maze", ('"I don\'t do the maze. It has no up to speak of."',)),
        "you": T(YOURSELF, ('"I\'d give you till Friday," it says. "May I have the eyes?"',)),
        "help": T(HELP, ('"Read things. Nobody does, and then they come asking birds."',)),
    },
    (
        '"No comment," says the raven.',
        '"That wasn\'t on my syllabus."',
        "The raven looks for something under its wing until the subject has gone.",
        '"I could tell you," says the raven, "but I\'d be making it up."',
        '"Ask an owl. They like being thought to know."',
    ),
    ('"I am not a parrot," says the raven. "However."', "The raven sighs, and says it slower."),
    '"You\'ve had all that I know," says the raven, "and some that I don\'t."',
)

TURTLE = Speaker(
    {
        "rested": T(
            HELLO,
            ('"I am still," says the turtle, "getting over it."',),
            only="gears",
        ),
        "hello": T(
            HELLO,
            (
                '"Good morning," says the turtle, and after a while, "or evening. Tell me if I '
                'can fetch you anything. I could follow you there."',
            ),
            gist="He will follow you, and fetch things.",
        ),
        "jammed": T(
            "gears machinery engine hammers spears scroll alcove crunch",
            ('"The spears tickle," he says. "It was only ever the hammers that I minded."',),
            "the machinery",
            only="jammed",
        ),
        "gears": T(
            "gears machinery engine hammers spears scroll alcove crunch",
            ('"The spears tickle. It was the hammers that got my uncle."',),
            "the machinery",
            "slipway, engine",
            "He doesn't mind spears. Hammers got his uncle.",
        ),
        "uncle": T(
            "uncle family haste speed",
            ('"A hasty fellow. He once did the slipway in a day. But not hasty enough."',),
            "his uncle",
            "turtle gears",
            "His uncle wasn't hasty enough.",
        ),
        "shell": T(
            "shell himself yourself you turtle colours colors rainbow paint name",
            ('"Students," he says. "I was asleep."', '"They are all professors now. Or were."'),
            "his shell",
        ),
        "ship": T(
            "ship wreck punctual boat",
            ('"I saw her come in. I shouted, but she had hit before I got to the verb."',),
            "the ship",
            "wreck",
        ),
        "chest": T(
            "chest lock post mail",
            ('"I have often thought that it looked comfortable. But things do break so."',),
            "the sea chest",
            "wreck",
            "He thinks that the sea chest looks comfortable, but things break so.",
        ),
        "sea": T(
            "sea beach water sand sandcastle",
            ('"There is something long in it. We nod."',),
            "the sea",
        ),
        "warlock": T(
            "warlock wizard", ('"Is that the new one? They come and go."',), "the Warlock"
        ),
        "terror": T("terror maze", ('"I remember when it was only a Worry."',)),
        "rabbits": T("rabbits hare race", ('"I raced one once. It is a long story, and I won."',)),
        "you": T(YOURSELF, ('"You flicker rather," he says, "but I expect you can\'t help it."',)),
        "help": T(HELP, ('"I generally wait," he says, "and it erodes."',)),
    },
    (
        '"I shall have to think about that," he says. "Come back in the spring."',
        '"Is that new?"',
        'He opens his mouth. Some time later he says, "No, it has gone."',
        '"I am still on your last question," he says.',
    ),
    ('"As I was saying," says the turtle, who may well still be.', "He is happy to go over it."),
    '"This has been a whirl," says the turtle. "Shall we just sit?"',
)

CANARY = Speaker(
    {
        "hello": T(HELLO, ('"Gas," says the canary. "No, wait. Warlock. Same advice."',)),
        "warlock": T(
            "warlock wizard gas",
            ('"He came by once, and I went straight off the perch. You can\'t teach that."',),
            "the Warlock",
        ),
        "death": T(
            "death dead dying resurrection afterlife",
            (
                "\"Restful. But it wants a body to come back to, that spell. Don't get burnt or "
                "flattened, is my tip, and don't get eaten by anything thorough.\"",
            ),
            "being dead",
            gist="Resurrect needs a body to come back to.",
        ),
        "dwarves": T(
            "dwarves dwarf union work job cage mine",
            ('"Good employers. They always take their helmets off."',),
            "the dwarves",
        ),
        "canary": T(
            "itself yourself you canary bird name", ('"Safety Officer," it says. "The ninth."',)
        ),
        "you": T(YOURSELF, ('It sniffs you, and sways. "Borderline," it says.',)),
        "help": T(HELP, ('"When in doubt, fall over. Somebody will work out why."',)),
    },
    (
        '"Is it gas? Then I couldn\'t say."',
        '"I\'ve been away," says the canary.',
        "It holds its breath, to be on the safe side.",
    ),
    ('"I repeat," says the canary, who enjoys that.',),
    '"Nothing further to report," says the canary, and keeps one eye on the air.',
)
