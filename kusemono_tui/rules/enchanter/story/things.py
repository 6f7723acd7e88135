"""The things that move or matter, and those that are in every room."""

from .details import DETAILS
from .kinds import Thing as T
from .props import PROPS
from .rooms import ROOMS
from .spells import SPELLS, scroll_of

YOU = "you"  # the place of what you carry
WORN = "me"  # and of what you wear

_SCROLLS = {
    "resurrect": ("mildewed", "tomb", ""),
    "open": ("crisp", "box", ""),
    "summon": ("tiny", "egg", ""),
    "haste": ("salty", "chest", ""),
    "sleep": ("beery", "", ""),
    "fly": ("pecked", "belfry", "A pecked scroll sticks out of the nest."),
    "protection": ("stiff", "maproom", "A stiff scroll is being used as a ruler."),
    "dispel": ("oily", "engine", "An oily scroll lies in the alcove, in plain view."),
    "banish": ("heavy", "black", "A heavy scroll lies just under what may be the Terror's chin."),
}

MOVERS = {
    "book": T(
        "spell book, spellbook, grimoire, cover",
        "",
        {
            "burn break cut": "You still owe money on it.",
            "eat": "That is not how memorising works.",
        },
        YOU,
        traits="portable paper",
    ),
    "crib": T("crib sheet, paper, notes", "", place="", traits="portable paper small"),
    "hat": T(
        "hat, own hat, hired hat, pointy hat, brim, cap",
        "Tall, pointed and hired. The stars are stuck on, and one has been eaten.",
        {
            "search": "No rabbit. You will come to be glad of that.",
            "burn break cut": "You would lose the deposit.",
            "eat": "You have made no promise to.",
        },
        WORN,
        traits="portable clothes headwear cloth",
    ),
    "shoes": T(
        "shoes, own shoes, shoe, boots, boot, laces, shoelaces",
        "They curl up at the toes, though they weren't sold that way.",
        {
            "tie untie": "The laces are the one knot in this place that you understand.",
            "clean": "You wipe your feet. The Warlock shall have nothing to complain of.",
        },
        WORN,
        traits="portable clothes cloth",
    ),
    **{
        scroll_of(spell): T(
            f"{look} scroll, parchment, {SPELLS[spell].word}",
            "",
            {
                "burn break cut eat": "Scrolls are too scarce for that.",
                "open": "It is open enough to read.",
            },
            place,
            here,
            "portable paper small",
        )
        for spell, (look, place, here) in _SCROLLS.items()
    },
    "loaf": T(
        "stale loaf, loaf of bread, bread, food, crust",
        "It was baked for the Founder. It would take a strong beak, and be the end of any tooth.",
        {
            "eat": "You try a corner. The loaf wins.",
            "cut break": "It has seen off better than you.",
        },
        "kitchen",
        "A stale loaf has been left on the table.",
        "portable food",
    ),
    "bell": T(
        "brass bell",
        "It is well polished, except for the sooty patch in front of it.",
        {"take turn": "It is screwed down, by somebody who meant it."},
        "lodge",
        traits="metal small",
    ),
    "tomb": T(
        "grand tomb, grandest tomb, sarcophagus, coffin, grave",
        {
            "swung tomb": "The lid is up, on well-oiled hinges. Doctor Thripp appears to be out.",
            "": "It is shut, but the hinges are well oiled. It seems to get a lot of use.",
        },
        {"enter lie": "All in good time.", "knock": "Nobody is in."},
        "crypt",
        traits="container shut stone surface perch",
    ),
    "raven": T(
        "raven, bird, crow",
        {"asleep raven": "It has its head under its wing.", "": "It has the eye of a pawnbroker."},
        {
            "thank": {
                "asleep raven": "",
                "talk me": '"Thanks," says the raven, "can\'t be eaten."',
                "": "",
            },
            "attack take touch kiss": {
                "asleep raven": "It mutters a figure in its sleep, and you withdraw.",
                "": "The raven takes a small deposit out of your thumb.",
            },
        },
        "belfry",
        {
            "asleep raven": "A raven is asleep on the nest.",
            "": "A raven sits on the nest, overcharging by the look of it.",
        },
        "animal perilous",
    ),
    "box": T(
        "ornate box, casket",
        {
            "knot": "Rosewood and ivory, and rather naked without its rope.",
            "untied": "Rosewood and ivory. The rope lies slack about it, and is watching the lid.",
            "": (
                "Rosewood and ivory, what you can see of it. A rope is tied round it in a knot "
                "with no ends."
            ),
        },
        place="shrine",
        here={
            "knot": "On the pedestal is an ornate box.",
            "untied": "On the pedestal is an ornate box, in a slack rope.",
            "": "On the pedestal is an ornate box, wrapped in a rope.",
        },
        traits="portable container shut wood",
    ),
    "rope": T(
        "rope, knot, gordian knot, cord, string",
        {
            "untied": "It lies slack, getting its breath back.",
            "": (
                "It hums with magic, and tightens when you look at it. It has met a great many "
                "ordinary blades, and remembers them fondly."
            ),
        },
        traits="cloth",
    ),
    "knife": T(
        "sacrificial knife, dagger, blade",
        "It is wavy, enchanted, and so sharp that the air heals up behind it. You feel that you "
        "have paid for it.",
        traits="portable metal sharp",
    ),
    "cultist": T(
        "cultist, guard, man, brother, Nigel",
        {
            "asleep cultist": "He is sucking his thumb, evilly.",
            "": (
                "He is wide, devout, and has been on watch since Tuesday. His eyelids weigh a "
                "pound each."
            ),
        },
        {
            "attack": {
                "asleep cultist": "He is more use to you as he is.",
                "": "He holds you off by the forehead until you are done.",
            },
            "thank": {"asleep cultist": "", "": '"Don\'t," he says. "It goes on my record."'},
            "kiss": "He has taken a vow.",
            "wake": {"asleep cultist": "Let lying dogs sleep.", "": "He is doing his best."},
            "give": '"No bribes," he says. "I\'d only have to hand them in."',
            "charm": (
                '"That\'s kind," he says, "but my heart belongs to the Warlock. He keeps it in '
                'a jar."'
            ),
        },
        "porch",
        {
            "asleep cultist": "A cultist is snoring on the stool.",
            "": "A large cultist stands before the curtain, trying not to yawn.",
        },
        "person he",
    ),
    "egg": T(
        "jewelled egg, jeweled egg, easter egg, faberge egg, filigree",
        {
            "egg": (
                "It lies open like a flower. Inside, a ring of tiny blades is attached to the "
                "handles."
            ),
            "egg ruined": "It lies open, its tiny blades still twitching.",
            "": (
                "Enamel, gold and a lifetime of somebody's eyesight. The filigree is full of "
                "little handles and knobs. Through a chink you can see paper, and all round the "
                "paper something glints."
            ),
        },
        {
            "eat": "It is a bit rich.",
            "search": {
                "swung egg": "",
                "": "Through a chink you can see paper, and something that glints.",
            },
            "close": "It was made to be opened once, and admired.",
        },
        "vestry",
        {
            "swung egg": "A jewelled egg lies open on the cushion.",
            "": "A jewelled egg rests on the cushion.",
        },
        "portable container shut metal",
    ),
    "handles": T(
        "little handles, handle, knobs, knob, buttons, levers, lever, blades",
        "They would certainly open the egg. They are also joined to whatever glints inside it.",
        traits="plural metal small",
    ),
    "confetti": T(
        "confetti, shreds, shredded scroll",
        "It was a very powerful spell. Now it is a very small party.",
        {"resurrect write": "It is past all that."},
        traits="portable mass paper small",
    ),
    "chest": T(
        "sea chest, trunk, lock",
        {
            "chest": "It is stencilled EXPRESS.",
            "": (
                "It is stencilled EXPRESS. The lock has rusted into a single thought, and the "
                "key went down with the purser."
            ),
        },
        {
            "take push pull": "It has put down roots.",
            "break cut attack": "It has been through a shipwreck. It doesn't notice you.",
        },
        "wreck",
        "A sea chest is wedged between two ribs.",
        "container shut wood surface seat",
    ),
    "dwarves": T(
        "dwarves, dwarf, dwarfs, miners",
        "Seven of them, by coincidence, and sick of hearing about it. They look as if they would "
        "like to tell somebody their troubles.",
        {
            "attack": "They take it for a handshake.",
            "thank": '"Don\'t mention it," says the foreman. "To anyone. We were never here."',
            "kiss": "You get a mouthful of beard.",
            "charm": "They already like you as much as they like anyone who is staying behind.",
            "sleep": "They are dwarves, and have been sleeping through that one since the cradle.",
            "count": "Seven. Don't.",
        },
        "minehead",
        {
            "gifts": "The dwarves are still roping luggage to the cart.",
            "": (
                "Some dwarves are roping luggage to the cart, and would clearly love to be asked "
                "why."
            ),
        },
        "person plural",
    ),
    "axe": T(
        "battleaxe, axe, ax, battle axe, weapon",
        "It is called Argument. You can just about carry it, but they didn't cover swinging at "
        "your school.",
        {"wear wave use": "You raise it an inch, and it lowers you two."},
        traits="portable metal sharp",
    ),
    "canary": T(
        "canary, bird",
        {
            "canary": "It is alive, and watching the air with deep suspicion.",
            "": "It lies on its back, having made its report.",
        },
        {
            "take": "It belongs to the union.",
            "touch": {
                "canary": "It hops to the far end of its perch.",
                "": "It is stiff, and beyond being cheered up.",
            },
        },
        "minehead",
        {"canary": "A canary is singing in the cage.", "": "There is a dead canary in the cage."},
        "animal",
    ),
    "glass": T(
        "mirror, glass, reflection",
        {
            "mirror broken": "Seven years, at least.",
            "": (
                "You aren't in it, which is no loss. It is a window on somewhere else; it would "
                "take a mighty spell to bring anything through."
            ),
        },
        {
            "enter touch push": {
                "mirror broken": "There is only wall there now, and some sharp edges.",
                "": "It is cold, hard, and firmly on this side.",
            },
            "knock": {
                "mirror broken": "There is no there there.",
                "": "Nobody over there can hear.",
            },
            "take": "It is the wall.",
        },
        "mirror",
        traits="glass",
    ),
    "stranger": T(
        "Adventurer, man, stranger, figure, fellow, him",
        "A muddy man with an elvish sword and a brass lantern. He is picking up everything that "
        "isn't nailed down, and looking thoughtfully at the nails. He doesn't look as if he has "
        "ever noticed magic in his life.",
        place="mirror",
        here="In the mirror, an Adventurer is trying to pick up a rug.",
        traits="person he distant perilous",
    ),
    "adventurer": T(
        "Adventurer, man, stranger, fellow, thief",
        {
            "charm": "He beams at you. He has an elvish sword, a brass lantern and no inner life.",
            "turned": ("His eyes have gone a flat red, and they are on your pockets."),
            "": (
                "He has an elvish sword and a brass lantern, and is drawing a little box on a "
                "piece of paper."
            ),
        },
        {
            "thank": {"asleep adventurer": "", "": '"Is that worth any points?" he says.'},
            "sailor": {
                "asleep adventurer": "He smiles in his sleep.",
                "": 'He goes quite white. "All these years," he says, "and at last."',
            },
            "kiss": "He makes a note that this does nothing.",
        },
        here={
            "asleep adventurer": "The Adventurer is asleep on the floor.",
            "charm": "The Adventurer is here, trying the walls.",
            "turned": "The Adventurer is here, red-eyed, with his sword out.",
            "": "The Adventurer is here, looking for things to take.",
        },
        traits="person he",
    ),
    "kit": T(
        "elvish sword",
        "The sword glows when there is danger, and has been on for so long that he reads by it.",
        {"take": "He has never put anything down in his life."},
        traits="metal sharp",
    ),
    "case": T(
        "trophy case, glass case, cabinet",
        "It is just the sort of place where an adventurer would put things.",
        {"take": "It is fixed to the wall."},
        "trophy",
        traits="container glass surface",
    ),
    "door": T(
        "door, wooden door, huge door",
        {
            "door": "Deal, with a latch. It could do with painting.",
            "": (
                "It is the most heavily enchanted object that you have ever seen. You would have "
                "to be a complete ignoramus not to be terrified."
            ),
        },
        place="threshold",
        way="n",
        traits="wood perilous",
    ),
    "map": T(
        "maze map, chart",
        "",
        place="maproom",
        here="A map lies on the drawing board.",
        traits="portable paper",
    ),
    "pencil": T(
        "pencil, eraser, rubber",
        "It has a point at one end and an eraser at the other, and the air bends a little round "
        "both. With the map, it could CONNECT one room to another, or DISCONNECT them.",
        {"sharpen cut": "It is as sharp as it needs to be. It goes through solid rock."},
        place="maproom",
        here="A pencil has rolled against the globe.",
        traits="portable wood small",
    ),
    "turtle": T(
        "rainbow turtle, tortoise, shell, turtle back",
        "He is as big as a dining table and painted like a fairground. Old spear points have "
        "snapped off in his shell, and he hasn't noticed. He is not quick.",
        {
            "take push pull": "He weighs as much as a small chapel.",
            "sit climb enter drive": "You slide off, with dignity.",
            "thank": {
                "talk me": '"Not at all," says the turtle. "It made a change."',
                "": "",
            },
            "attack cut knock": "It goes tink.",
            "touch kiss": "He closes his eyes. It will reach him presently.",
            "charm": "He liked you already. He likes everyone; it saves time.",
            "sleep": "It is hard to tell, but you think that it didn't take.",
            "fly": "He rises an inch, disapproves, and comes down.",
        },
        "beach",
        "A huge rainbow turtle is here, in no hurry.",
        "animal he",
    ),
    "gears": T(
        "gears, gear, machinery, machine, engine, cogs",
        {
            "jammed": "They strain against the battleaxe, and get nowhere.",
            "": (
                "They drive nothing but each other, and the hammers. The Warlock keeps them for "
                "the noise. Nothing has ever disagreed with them."
            ),
        },
        {
            "open sleep haste": "The machinery is too stupid to be enchanted.",
            "push pull turn touch break close": "You would like to keep that arm.",
        },
        "engine",
        way="e",
        traits="metal huge perilous",
    ),
    "chasm": T(
        "chasm, edge, bottom, abyss, pit",
        "You look into it. It is busy looking into somebody else.",
        place="bridge",
        traits="hole huge",
    ),
    "sea": T(
        "black sea, water, waves, ocean",
        "It keeps whatever it is given.",
        {
            "drink": "It is salt, and something in it drinks back.",
            "enter": "Something long turns over, just offshore, and you change your mind.",
        },
        traits="liquid huge",
    ),
    "terror": T(
        "Terror, monster, shape, thing, chin, creature",
        {
            "terror woken": "There is no time for that.",
            "": (
                "Your eyes keep sliding off it, and you are grateful to them. It is asleep. It "
                "won't be once that scroll moves, and it is no slower than you."
            ),
        },
        {
            "talk ask order": "It murmurs your name in its sleep.",
            "sleep": "It is asleep already, and has plans for afterwards.",
            "charm": "It loves you already, in its way.",
            "attack touch wake kiss take cut push": "Your arm declines.",
        },
        "black",
        {
            "terror woken": "The Terror is getting up.",
            "": "The rest of it lies asleep across most of the room.",
        },
        "person perilous",
    ),
    "stairs": T(
        "spiral stair, stairs, staircase, steps, stairway, illusion, end",
        "It is a very good stair. It is odd that climbing it doesn't make your legs ache.",
        {"count": "You get to a number that you have had before."},
        "stair",
        way="u",
        traits="stone steps seat",
    ),
    "rabbits": T(
        "rabbits, rabbit, bunnies, bunny",
        {
            "toothless": "Hundreds of them: white, fluffy, and sucking thoughtfully at the grass.",
            "": (
                "Hundreds of them: white, fluffy and pink about the mouth. One "
                "yawns, and goes on yawning, row after row. They look as if they would bite "
                "anything at all, without asking how old it was."
            ),
        },
        {
            "touch take kiss attack": {
                "toothless": "One of them sucks your finger, with loathing.",
                "": "One of them looks at your hand and puts on a bib.",
            },
            "sleep charm": {
                "toothless": "One rabbit is affected. The others gum it.",
                "": "One rabbit is affected. The others eat it.",
            },
            "talk ask order": {
                "toothless": 'They say, all together, "Come onto the grath."',
                "": 'They say, all together, "Come onto the grass."',
            },
            "count": "More than a moment ago.",
            "give": "They are saving room.",
        },
        "lawn",
        {
            "toothless": "The lawn is covered in rabbits. They have no teeth.",
            "": "The lawn is covered in rabbits. They have all stopped chewing.",
        },
        "animal plural perilous",
        "n",
    ),
    "notebook": T(
        "charred notebook, diary, journal, note",
        "Notes on those who went up before me, taken at the foot of the stairs. The Bursar went "
        "up with every spell already cast, to save time, and was heard walking into the "
        "furniture. The Dean lasted twice as long, and came down the chimney; it was a wicked "
        "smell. The Bishop was proof against all evil, and his last words were 'Good boy'. The "
        "Orator got furthest, and had the great word half said. She always did speak "
        "beautifully, and he just gabbles. He is a creature of habit, so I have only to look "
        "things up as I go.",
        place="lobby",
        here="A charred notebook lies beside the scorch mark.",
        traits="portable paper",
    ),
    "warlock": T(
        "Warlock, wizard, magician, priest, man",
        "A neat, tired man in carpet slippers. You last saw him from below, holding a knife.",
        {
            "talk ask order": '"No," he says. "We don\'t chat."',
            "attack cut touch": (
                "He lets you get quite close, for the pleasure of watching you think better of it."
            ),
        },
        "tower",
        "The Warlock stands at his desk.",
        "person he perilous",
    ),
    "hound": T(
        "hound, dog, Biscuit, sofa, boy, beast",
        "It is the size of a pony, and its collar says BISCUIT.",
        {
            "touch attack": "You have a use in mind for that hand.",
            "comfort thank talk ask order": (
                "One ear comes up. With a spell behind it, that might work."
            ),
        },
        traits="animal perilous",
    ),
    "prowlers": T(
        "prowlers, prowler, monsters, monster, eyes, claws, teeth, creatures",
        "Mostly teeth, with just enough behind to push them. They are evil through and through, "
        "and they squint at your light.",
        {
            "attack": "There are more of them than you have hands, so far.",
            "touch": "They would be only too pleased.",
            "sleep charm": "There are a great many more where that one came from.",
            "talk ask order give": "They don't talk to food.",
        },
        traits="plural perilous",
    ),
    **PROPS,
}
EVERYWHERE = {
    "me": T(
        "yourself, me, myself, self, body, own chest, heart, own person",
        {
            "impaled": "There is a knife in your chest. It doesn't hurt, but it catches on things.",
            "register": "A newly qualified enchanter: first class, as anyone may look up.",
            "": (
                "A newly qualified enchanter: lower second class, with a distinction in "
                "Attendance. The outfit is hired."
            ),
        },
        {
            "attack cut": "There is a queue for that.",
            "take": "You are self-possessed already.",
            "kiss": "It has come to this.",
            "talk ask": "You have heard it all before.",
            "charm": "You feel that you have been too hard on yourself.",
            "open": "You feel briefly ready to talk about your childhood.",
            "wake": "If only.",
            "drop": "You have been let down often enough.",
            "wear": "You are in it already.",
        },
        traits="self",
    ),
    "robe": T(
        "robe, own robe, gown, clothes, clothing, outfit, sleeves, sleeve, pockets, pocket",
        {
            "knife": "Midnight blue, and hired. You will have to explain the hole over the heart.",
            "": "Midnight blue, hired, and cut for somebody who went on to do well.",
        },
        {
            "doff drop throw give put": (
                "It is all that stands between the dungeon and your vest. You keep it on."
            ),
            "wear take": "You are wearing it already.",
            "search empty": "Fluff, and whatever INVENTORY says.",
            "burn break cut": "You would lose the deposit.",
        },
        traits="clothes cloth",
    ),
    "walls": T(
        "walls, wall, rock, stone",
        "Stone, with a great deal more stone behind it.",
        traits="stone huge",
    ),
    "floor": T(
        "floor, ground, dust, grit", "It has been no trouble so far.", traits="stone huge ground"
    ),
    "roof": T(
        "roof, ceiling",
        "It is holding up about a mile of scenery.",
        {"touch push knock": {"fly me": "It is just like the floor, from underneath.", "": ""}},
        traits="distant",
    ),
    "air": T("air, smell, echo, wind, silence", "Second-hand.", traits="airy"),
    "dark": T(
        "darkness, dark, shadows, shadow, gloom, blackness",
        {
            "hold 1": "There is more of it than there was, and it has opinions.",
            "": "It is the ordinary kind, so far.",
        },
        traits="airy",
    ),
    "glow": T(
        "light, glow, bead of light, bead",
        {
            "light": "A bead of light, which follows you about like a small, bright dog.",
            "": "The only light comes from your spell book.",
        },
        {
            "switch set burn use comfort assist talk": {
                "light": "GLIMMO is the only encouragement that it understands.",
                "": "That would take a spell. The glow suggests where you might READ one.",
            }
        },
        traits="airy",
    ),
    "way": T(
        "passage, passages, way, tunnel, exit, corridor",
        "It leads somewhere. EXITS lists the ways.",
        traits="hole",
    ),
    "rubble": T(
        "rubble, rockfall, fall",
        "Wherever the Warlock has brought the roof down, there is a longer way round.",
        {"dig take push open search climb": "There is more behind it. Go round."},
        traits="earth",
    ),
    "room": T(
        "room, here, place, around, cellar, cubbyhole, chamber, lobby, study, cell, belfry, "
        "hall, cavern, dungeon",
        "",
        {"enter": "You are in it.", "take": "It has taken you, rather."},
        traits="stone huge",
    ),
}
SCENERY = {f"{id} {n}": thing for id, room in ROOMS.items() for n, thing in enumerate(room.scenery)}
THINGS = MOVERS | EVERYWHERE | SCENERY | DETAILS

PARTS = {"rope": "box", "handles": "egg", "kit": "adventurer"}  # each goes where its whole does
# What each thing is on or in until it is first moved.
RESTING = {
    id: (how, next(one for one in SCENERY if one.startswith(room) and SCENERY[one].name == name))
    for id, (room, how, name) in {
        "loaf": ("kitchen", "on", "table"),
        "bell": ("lodge", "on", "counter"),
        "hood": ("crossing", "on", "statue"),
        "raven": ("belfry", "on", "nest"),
        "fly scroll": ("belfry", "in", "nest"),
        "box": ("shrine", "on", "pedestal"),
        "egg": ("vestry", "on", "velvet cushion"),
        "map": ("maproom", "on", "drawing board"),
        "protection scroll": ("maproom", "on", "drawing board"),
        "canary": ("minehead", "in", "birdcage"),
        "dispel scroll": ("engine", "in", "alcove"),
    }.items()
}
# The state that a creature is in, until a fact is so.
UNTIL = {"canary": ("dead", "canary"), "terror": ("asleep", "terror woken")}
SPELL_ON = {scroll_of(spell): spell for spell in _SCROLLS}

CRIB = (
    "WIZARD SCHOOL: WHAT YOU SHOULD HAVE LEARNED",
    "1. Say a spell's word, or CAST it, ON something if need be. Casting it forgets it.",
    "2. Given your book and a quiet moment, you will memorise it as you go. For other moments, "
    "MEMORIZE it beforehand, or even TWICE. SPELLS says what you have.",
    "3. Your head holds five. The oldest falls out.",
    "4. A scroll goes into your book by Write Magic: SKRIV THE SCROLL.",
    "5. You can try a scroll's word first, if you are the sort who tastes things.",
    "6. Memorising is tiring. SLEEP, in a bed, and attend to your dreams.",
    "7. Do not lose the book.",
)
