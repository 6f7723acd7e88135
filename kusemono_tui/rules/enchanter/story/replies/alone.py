"""What a verb says when it has no thing to work on. {verb} is the word that you used."""

from ..kinds import Text

ALONE: dict[str, Text] = {
    "blink": "It goes dark, and then it is all still there.",
    "bow": "You bow. It is good practice for low roofs.",
    "breathe": "You breathe. It is a habit that you hope to keep up.",
    "buy": "Nothing here is for sale, and you have no money.",
    "clap": "You {verb}. Far off, something sarcastic joins in.",
    "cough": "You {verb}, and the dungeon passes it down the passages for comment.",
    "count": "You count to ten. You are no calmer, but it is nice to know that you still can.",
    "crawl": "You try it for a yard or two. It is how you got your degree, but it is no use here.",
    "cry": "You have a short one. The place was damp enough.",
    "curse": "That is not one of the thirteen, though it is widely used.",
    "dance": "You do the only step that you know. It is for rain, and luckily you do it badly.",
    "die": "There is a queue of people wanting to arrange that. RESIGN if you can't wait.",
    "dig": "You are in quite deep enough.",
    "dodge": {
        "stalked": "You {verb}. It is noted, with interest, by a great many eyes.",
        "snuffed": "You {verb}. The slippers allow for it.",
        "": "You {verb}, smartly. It is no defence against anything here, but it is well done.",
    },
    "doubt": "You have had your doubts since Thursday.",
    "farewell": "QUIT, if you mean it. The story will keep.",
    "follow": "You will have to say whom, or which way.",
    "fish": "You have no tackle, and down here it is not clear who would be catching whom.",
    "frotz": "That is from another school's syllabus. READ BOOK for yours.",
    "frown": "You look stern. It is wasted on the dungeon, which does it better.",
    "groom": "You do what you can with a cuff. It will have to do for the Warlock.",
    "growl": "You {verb}. It means nothing in any animal's language, or so you hope.",
    "heal": "You know no medicine but SLEEP.",
    "hide": "You keep very still, and hope to be taken for a stalagmite. It is no life.",
    "jump": "You leave the ground, briefly and by ordinary means.",
    "kneel": "You kneel. The floor is cold and nobody is looking, so you get up again.",
    "knock": "You knock on the wall. Nobody answers, which down here is the good result.",
    "laugh": "You {verb}. The echo does it with more conviction, and goes on longer.",
    "lean": "You lean a little. It was noted in your reports.",
    "listen": "Dripping, settling, and a long way off somebody being pleased with himself.",
    "make": "You are no good with your hands. It is why you went into magic.",
    "no": "That's the spirit.",
    "nod": "You nod, wisely. It got you through three years of tutorials.",
    "panic": "You {verb} for a bit. It passes, and leaves everything as it was.",
    "pay": "You have no money. The Council pays in arrears, to survivors.",
    "play": "You are on duty.",
    "plead": "You rehearse it, in case it is needed later.",
    "point": "You point, nobly. It worked for the Founder.",
    "pray": "Your prayer is important to them, and is being held in a queue.",
    "relieve": "The robe is hired. You contain yourself.",
    "sailor": "Nothing happens here.",
    "search": "You cast about, and find only what LOOK would show. You could SEARCH one thing.",
    "shout": "The echo comes back sounding more frightened than you did.",
    "shrug": "You shrug. The robe takes a moment to catch up.",
    "sigh": "You {verb}. Somewhere in the rock, something sympathises.",
    "sing": "You give them the college song. A little grit falls from the roof.",
    "smell": "Wet stone, old smoke, and yourself.",
    "smile": "You {verb}. It is a brave effort, and you put it away for later.",
    "sorry": "Manners cost nothing, and down here that is what they fetch.",
    "spit": "Your mouth is too dry.",
    "stamp": "You stamp. The hill takes no notice.",
    "stretch": "Something in your back goes click, and you decide that that is enough.",
    "swim": "Not in this robe.",
    "think": "Nothing comes. HINT might.",
    "threaten": "You frighten nobody but yourself.",
    "tut": "Quite so. Your aunt would have put it no more strongly.",
    "type": "Nothing of the kind has been invented. People here just shout.",
    "wake": "You pinch yourself. No such luck.",
    "wave": "Nothing waves back, you are glad to see.",
    "wet": "You would only get the robe wet.",
    "win": "That is the idea. HINT will help, a step at a time.",
    "wish": "Wishes are postgraduate work.",
    "xyzzy": 'A hollow voice says, "Wrong cave."',
    "yes": "You sound very sure.",
}
ABOUT_THE_GAME = {
    "credits": (
        "Enchanter, one of Kusemono's games. It follows a design memo by Dave (PDL) and Marc "
        "(BLANK), with rooms, prose and incantations of its own. Its dictionary is from SCOWL, by "
        "Kevin Atkinson and others. The command kusemono --version gives the release."
    ),
    "recording": "Every run is recorded as you play. Its replay is on the title screen afterwards.",
    "restart": (
        "This run is the only one that you get under this name. UNDO and RESTORE go back; RESIGN "
        "ends it, and then you can begin another."
    ),
    "unscript": "No transcript is running. SCRIPT writes the whole story so far, once, each time.",
    "verify": "The story is checked whenever it is opened, and this one passed.",
}
# What LISTEN and SMELL find, by room. An empty one is nothing special.
SOUNDS: dict[str, Text] = {
    "cloister": {"knife": "Cutlery, a long way off.", "": "Chanting, and a whetstone."},
    "cell": "Two hundred people looking for the same note.",
    "slipway": {"jammed": "Waves, with nothing between them.", "": "CRUNCH. Waves. CRUNCH."},
    "engine": {"jammed": "Spears, and a long metal groan.", "": "WHAT?"},
    "beach": "The sea, turning over in its sleep.",
    "fork": "Tick. Tick. And to the north, something cleaning its teeth.",
    "lawn": "Hundreds of small stomachs.",
    "black": {"terror at black": "Breathing. It goes in for a very long time.", "": ""},
}
SMELLS: dict[str, Text] = {
    "circle": "Chalk, and a whiff of having just arrived.",
    "lodge": "Cold tea, and something that was recently a caller.",
    "kitchen": "Cabbage. It has got into the stone.",
    "midden": "You had been trying not to.",
    "library": "The places where books were, and a trace of bird.",
    "belfry": "Raven.",
    "temple": "Incense, over something that needed it.",
    **dict.fromkeys(("slipway", "beach", "wreck"), "Salt, weed, and a tide that never goes out."),
    **dict.fromkeys(("spit", "engine"), "Hot oil."),
    **dict.fromkeys(("gnawed", "bones", "kennels"), "Wet fur, and the end of several careers."),
    "lawn": "New-mown grass, and mint sauce.",
}
BY_ROOM: dict[str, dict[str, Text]] = {
    "listen": SOUNDS,
    "smell": SMELLS,
    "dodge": {"tower": "He has been hitting people who duck for years. It will take a spell."},
    "shout": {
        "cell": '"Lovely," says a hood at the bars. "Just like that, when the knife goes up."',
        "library": "Even now, you can't bring yourself to. It is a library.",
        "engine": {"jammed": "", "": "You see no point. You can't even hear yourself not."},
        "black": {
            "terror at black": "You get as far as breathing in, and let it out quietly.",
            "": "",
        },
    },
}
# Getting on or into something, by how you then are. {how} is "on", "in", "under" or "behind".
POSES = {
    "sitting": "You sit down {how} {it}. The dungeon fails to save itself.",
    "lying": "You lie down {how} {it}, and look at the roof.",
    "standing on": "You get up on {it}. The view is the same, from slightly higher.",
    "standing in": "You get into {it}. Nothing comes of it, but it makes a change.",
    "hiding": "You hide {how} {it}. Anything that matters will find you by smell.",
}
# And those that have words of their own, by the thing's name.
OWN_POSES = {
    ("standing in", "chalk circle"): "You step into the circle. The Council doesn't take returns.",
    ("standing in", "hearth"): "You duck into the hearth, and see the ox's point of view.",
    ("standing in", "cart"): (
        'You wedge yourself among the anvils. "Essentials only," says the foreman, but he is too '
        "polite to tip you out."
    ),
    ("standing in", "ship"): "You go aboard between two ribs. It is very like being ashore.",
    ("standing in", "dead garden"): "You step into the garden. It crunches.",
    ("standing on", "cart"): "You climb onto the cart. It doesn't notice, what with the anvils.",
    ("standing on", "counter"): "You get up on the counter, and can see why the porter liked it.",
    (
        "standing on",
        "pedestal",
    ): "You get up on the pedestal. Nobody else was going to put you there.",
    ("standing on", "heap"): "You climb the heap, and sink into the last century.",
    ("standing on", "beam"): "You get up on the beam. The raven moves along, and makes a note.",
    ("sitting on", "pews"): "You take a pew, and at once begin to repent of it.",
    ("sitting on", "bench"): "You sit on the bench, and try not to think of it as a queue.",
    ("sitting on", "stool"): "You sit on the stool. It is still warm, in a devout way.",
}
