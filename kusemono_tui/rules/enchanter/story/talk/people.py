"""Those who need no spell to be talked to."""

from .kinds import HELLO, HELP, YOURSELF, Speaker
from .kinds import Topic as T

DWARVES = Speaker(
    {
        "hello": T(
            f"{HELLO} why leaving luggage cart troubles anvils",
            (
                '"Leaving? Course we\'re leaving," says the foreman. "There\'s the Warlock. '
                "There's the Terror. There's the rabbits, if you've a strong stomach.\"",
            ),
        ),
        "warlock": T(
            "warlock wizard tower evil whitsun",
            (
                '"Moved in at Whitsun. Said he was a quiet gentleman with a few pets. Lives up '
                'the Endless Stair, whatever our Glod says."',
                '"Never sleeps. You can hear him pacing, and the dog getting out of the way."',
            ),
            "the Warlock",
            gist="The Warlock lives up the Endless Stair, with a few pets.",
        ),
        "stair": T(
            "glod stair staircase survey",
            (
                'They push Glod forward. "I surveyed it," he says. "Eleven thousand steps, and '
                'I made it dead level. They took away my theodolite."',
            ),
            "Glod",
            "dwarves warlock, stair",
            "Glod surveyed the Endless Stair, and made it dead level.",
        ),
        "terror": T(
            "terror maze black grandad map pencil eraser",
            (
                '"Grandad helped wall it up. Not with bricks: he was in the drawing office. It '
                'sleeps on a scroll that would shift the Warlock himself."',
                '"Grandad always said that any fool can draw a way in. It was the other end of '
                'the pencil that got him his pension."',
            ),
            "the Terror",
            gist="The Terror was shut in from the drawing office. It sleeps on a great scroll.",
        ),
        "rabbits": T(
            "rabbits bunnies bunny lawn pets eighth",
            (
                'They take off their helmets. "We were eight," says the foreman. "He was only '
                'short, see. It was all within reach."',
                "\"They'll bite anything. Had a go at an anvil once, and one of them was on soup "
                'for a month."',
            ),
            "the rabbits",
            gist="The rabbits can't reach far, and will bite anything.",
        ),
        "axe": T(
            "axe battleaxe weapon argument",
            (
                '"That\'s Argument. Never lost one. You hold the blunt end."',
                "\"You needn't swing it. Just drop it into something, and see how long that "
                'carries on."',
            ),
            "the battleaxe",
            gist="The battleaxe is called Argument, and has never lost one.",
        ),
        "scroll": T(
            "scroll spell beery snorl children sleep",
            ('"We use it on the children. It\'s quicker than the lullaby, and less sad."',),
            "the beery scroll",
            gist="They use the beery scroll on their children.",
        ),
        "book": T("book crib sheet", ('"Any pictures?" They hand it back.',)),
        "lullaby": T(
            "lullaby song sing singing music",
            (
                'They sing you "Hush, Little Miner", in which the roof comes down a verse at a '
                "time. It is very slow. Two of them have to be woken for the chorus. You will "
                "never get it out of your head.",
            ),
            "the lullaby",
            "dwarves scroll",
            'They taught you "Hush, Little Miner", which is very slow.',
        ),
        "survivor": T(
            "knife cultists temple sacrifice",
            (
                'They pass the hole in your robe from one to another. "Lovely edge," says the '
                'foreman. "That\'d do a lock as soon as a rope."',
            ),
            "the knife",
            gist="The knife would do for a lock as well as a rope.",
            only="knife",
        ),
        "cultists": T(
            "knife cultists temple sacrifice guard",
            (
                "\"They'll sacrifice anyone who walks in. Lovely knife, though. Cut anything, "
                "that would. Shame there's only the one way to get hold of it.\"",
            ),
            "the cultists",
            "cloister",
            "There is only one way to get hold of the cultists' knife.",
        ),
        "revived": T(
            "canary bird cage",
            ("\"That's a fortnight's back pay you've cost us,\" says the foreman.",),
            only="canary",
        ),
        "canary": T(
            "canary bird cage",
            ('"Went off the day he arrived. Very reliable bird."',),
            "the canary",
        ),
        "gears": T(
            "gears turtle machinery engine hammers spears",
            (
                '"Our best work. Hammers for the slow, spears for the soft. We never could think '
                'of anyone who was neither."',
                '"Guaranteed for ever, so long as nobody drops anything dwarf-made in it."',
            ),
            "the machinery",
            "slipway, engine",
            "In the Engine Room, the hammers are for the slow and the spears for the soft.",
        ),
        "door": T(
            "door threshold runes gargoyles",
            ('"What, past the trophy room? Only magicians make a fuss about that."',),
            "the forbidding door",
            "threshold",
            "Only magicians make a fuss about the forbidding door.",
        ),
        "mirror": T(
            "mirror adventurer",
            ('"We had one of his sort through in the spring. Lost every lamp in the place."',),
        ),
        "prowlers": T(
            "prowlers monsters claws creatures packs fork protection",
            (
                '"They den north of the fork, and you want proper Protection for that. The ones '
                "that get out aren't so bad. Keep walking, and they never catch up.\"",
                '"They don\'t care for company, or a bright light. Nor does Glod."',
            ),
            "the prowlers",
            "fork, hold 1",
            "The prowlers' den needs Protection. The packs that wander catch only those who stop.",
        ),
        "dark": T(
            "dark darkness light shadows rubble",
            ("\"That's not proper dark. Proper dark doesn't back off if you tell it twice.\"",),
            "the dark",
            "hold 1",
            "The Warlock's dark backs off if you tell it twice.",
        ),
        "raven": T("raven belfry", ('"Owes us for a beam. It\'ll do anything for a crust."',)),
        "dwarves": T(
            "dwarves dwarf themselves yourselves yourself you them foreman names seven",
            ('"Glod, Glod, Big Glod, and four that you couldn\'t pronounce."',),
        ),
        "you": T(YOURSELF, ('"We thought there\'d be more of you," says the foreman. "Upwards."',)),
        "help": T(HELP, ('"Leave," they say, with real kindness.',)),
        "gold": T(
            "gold mine mining shaft treasure",
            ('"What gold?" say all seven.', "One of the anvils has a scratch, and it is yellow."),
        ),
    },
    (
        'They confer. "Not our department," says the foreman.',
        '"Is it a kind of rock?" says one. On hearing that it isn\'t, he loses interest.',
        '"That\'d be one for the day shift."',
        "They put it to the vote, and resolve not to know.",
    ),
    ('"Again? It\'s in the minutes."', "They tell it again, with the same pauses."),
    '"That\'s all our troubles," says the foreman. "You\'ve been a help. Mind the cart."',
)

CULTIST = Speaker(
    {
        "hello": T(
            HELLO, ('"Staff only," he says, through a yawn. "You\'re not my relief, are you?"',)
        ),
        "relief": T(
            "relief staff shift tuesday rota",
            (
                "\"Should have come on Tuesday. New man; I don't know him by sight. But then, "
                "you don't, in this job. It's all hoods.\"",
            ),
            "his relief",
            gist="He is waiting to be relieved, by somebody whose face he doesn't know.",
        ),
        "no": T("no", ('"No," he agrees. "They never are."',)),
        "hood": T(
            "hood uniform robes",
            ('"We had a spare, but the lads put it on the Founder. It took three ladders."',),
            "hoods",
            "cultist relief",
            "The spare hood is on the Founder, three ladders up.",
        ),
        "sleep": T(
            "sleep tired yawn yawning watch bed lullaby song",
            (
                "\"Don't,\" he says. \"Don't even say the word. And don't you go getting tired "
                "near me, either. It's catching.\"",
            ),
            "sleep",
            gist="He is afraid of catching somebody's tiredness.",
        ),
        "vestry": T(
            "vestry egg curtain loot archway",
            (
                '"There\'s no priceless egg in there," he says, and looks pleased with himself.',
                '"And Brother Nigel never lost a fingertip to its little handles."',
            ),
            "the vestry",
            gist="There is no priceless egg in the vestry.",
        ),
        "warlock": T(
            "warlock master priest",
            ('"He\'s firm but unfair."', '"Worse hours than mine. One good yawn would floor him."'),
            "the Warlock",
        ),
        "survivor": T(
            "sacrifice temple knife",
            ('"Weren\'t you on tonight? I heard you were very good."',),
            "the sacrifice",
            only="knife",
        ),
        "sacrifice": T(
            "sacrifice temple knife",
            ("\"Through the cloister, north. They'll fit you in. Nobody's ever been twice.\"",),
            "the sacrifice",
        ),
        "cult": T(
            "himself yourself you him cultist cult god idol name nigel",
            ('"I only came in about the drains," he says, "and they had a vacancy."',),
        ),
        "you": T(YOURSELF, ('"You\'re the public," he says.',)),
        "help": T(HELP, ('"Have you thought of being sacrificed? It gets you out of yourself."',)),
    },
    (
        '"I only do the door."',
        '"That\'s doctrine. You want Brother Nigel."',
        "He thinks about it with his eyes shut, and has to catch hold of the curtain.",
        '"There\'s a leaflet," he says, "but we burnt it."',
    ),
    ('"Did I only dream that I told you?"', "He says it again, without waking."),
    '"Still staff only," he says.',
)

ADVENTURER = Speaker(
    {
        "hello": T(HELLO + " sailor", ('"Hello, sailor," he says, hopefully.',)),
        "opened": T(
            "door runes sign gargoyles threshold lightning",
            ('"It was stiff," he says, so that you shan\'t feel bad.',),
            only="door",
        ),
        "door": T(
            "door runes sign gargoyles threshold lightning",
            ('"That? It\'s a door. Little wooden one. Do you want it opened?"',),
            "the door",
            "threshold",
            "He sees only a little wooden door.",
        ),
        "sorry": T(
            "warlock voice eyes stealing",
            (
                '"Was that him, in my head? There was such an echo." He shudders. "He sounded as '
                'if he could do with a lie down."',
            ),
            "the voice",
            only="charm",
        ),
        "warlock": T("warlock voice", ('"Does he have any treasure?"',), "the Warlock"),
        "sword": T(
            "sword lantern lamp",
            (
                '"Found them in a house. The window was open."',
                "\"The lantern's good in any dark that I've met. Stay near me, if you like.\"",
            ),
            "his sword and lantern",
        ),
        "home": T(
            "home mirror dungeon himself yourself you adventurer him name house",
            (
                '"I was west of something," he says, "and one thing led to another."',
                '"There was a leaflet. I often think that I should have stopped there."',
            ),
            "home",
        ),
        "treasure": T(
            "treasure case trophy points",
            ("He talks for some time, and with real feeling.",),
            "treasure",
        ),
        "egg": T("egg", ('"Never open those yourself," he says. "I had a man who did them."',)),
        "chest": T(
            "chest lock wreck",
            ('"Locked?" His hand goes to his sword. "Show me. Say the word."',),
            "the sea chest",
            "wreck",
            "He would like to be shown a locked chest.",
        ),
        "maze": T(
            "maze map terror pencil",
            ('"Are they all alike, or all different? Either way, drop things."',),
            "the maze",
            "arch",
        ),
        "dark": T(
            "dark darkness prowlers monsters grue",
            ('"You are likely to be eaten," he says. "They won\'t try it with two of us."',),
            "the prowlers",
            "hold 1",
            "Prowlers keep away from two people together.",
        ),
        "magic": T(
            "magic spell book scroll xyzzy", ('"I said a magic word once. Nothing happened."',)
        ),
        "you": T(YOURSELF, ('"I see nothing special about you," he says, warmly.',)),
        "help": T(HELP, ('"Take everything," he says, "and go north."',)),
    },
    (
        '"I don\'t know that word," he says.',
        '"I can\'t see any here," he says, after a look round.',
        '"You used that in a way that I don\'t understand."',
        '"Is it worth any points?"',
    ),
    ('"Again," he says, and does.', "He tells you in exactly the same words. He always will."),
    '"Time passes," he says, companionably.',
)
