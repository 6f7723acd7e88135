"""The upper rooms: the old college, and the temple that has moved into it."""

from .kinds import Room
from .kinds import Thing as T

HALLS = {
    "circle": Room(
        "Chalk Circle",
        "A low cellar, bare but for the chalk circle in which the Council delivered you. "
        "Somebody has written THIS WAY UP beside it, with an arrow.",
        (
            T(
                "chalk circle, chalk, ring",
                "One way only. Nothing wicked will cross it, so you could sleep here.",
                {
                    "touch take break": "It is your only receipt. Leave it.",
                    "smell": "Chalk. It takes you straight back to not knowing the answer.",
                },
                traits="marks roomy",
            ),
            T(
                "arrow, writing, words",
                "THIS WAY UP, says the writing. The arrow points at the wall.",
                {"follow": "You follow it as far as the wall."},
                traits="marks",
            ),
            T(
                "Council",
                "Twelve great enchanters, each of whom had a prior engagement.",
                traits="absent",
            ),
        ),
    ),
    "cloakroom": Room(
        "Cloakroom",
        "Two hundred pegs line the walls, and one cloak hangs among them. The scholars who lived "
        "here left in a hurry, but they left dressed.",
        (
            T(
                "pegs, peg, hooks",
                "Each has been polished by a century of damp collars.",
                traits="wood small hook",
            ),
            T(
                "cloak, robe",
                "Its label says IF FOUND, YOU ARE STANDING TOO CLOSE.",
                {
                    "take wear": "The moths have it on a long lease. You leave it to them.",
                    "search": "One pocket holds a moth. So does the other.",
                },
                traits="cloth clothes",
            ),
            T(
                "scholars, scholar",
                "Gone. They always did know when a lecture was going to run long.",
                traits="absent",
            ),
        ),
        "The cloak has begun to turn and watch you pass.",
    ),
    "lodge": Room(
        "Porter's Lodge",
        "A cubbyhole with a counter, a cold teapot and a notice. A brass bell has been screwed "
        "to the counter by the new management.",
        (
            T(
                "counter, desk",
                "Built high, so that the porter could look down on archmages.",
                traits="wood surface perch",
            ),
            T(
                "teapot, pot",
                "Something is living in it, quietly.",
                {
                    "take open drink search empty pour": "It is occupied.",
                    "talk ask order knock": {
                        "talk me": '"Go away," says the spout. "I\'m steeping."',
                        "": "The lid lifts a little, and is pulled shut again.",
                    },
                },
                traits="china small",
            ),
            T(
                "notice, sign",
                "RING FOR THE WARLOCK. Below, in smaller letters: CALLERS ARE INCINERATED IN THE "
                "ORDER THAT THEY ARRIVE.",
                traits="paper",
            ),
            T("management", "You have been sent to see it about a complaint.", traits="absent"),
        ),
    ),
    "dormitory": Room(
        "Dormitory",
        "Rows of iron bedsteads stand stripped and rusting. One bed is still made, under a "
        "sampler, and looks like the safest place for miles.",
        (
            T(
                "bed",
                "Narrow, lumpy and warded against nightmares by some homesick student. You could "
                "sleep here.",
                {
                    "search": "A sock, of no magical significance. You leave it to its memories.",
                    "take": "Everything here is bolted down. They knew students.",
                },
                traits="cloth surface bed",
            ),
            T(
                "iron bedsteads, bedstead, rows, beds",
                "They have the look of things that creak when nobody is on them.",
                traits="metal surface seat",
            ),
            T(
                "sampler, embroidery",
                "In cross-stitch: SLEEP ON IT. YOU MAY LEARN SOMETHING.",
                traits="cloth",
            ),
        ),
    ),
    "kitchen": Room(
        "Kitchen",
        "A hearth big enough to roast an ox faces a table scarred by the attempt. A hatch in the "
        "floor breathes out old cabbage.",
        (
            T(
                "hearth, fireplace",
                {
                    "hold 1": "Cold, and somehow colder than the room.",
                    "": "A few embers are still trying.",
                },
                traits="stone hollow roomy",
            ),
            T(
                "table",
                "Knife marks, scorch marks, and one hoof mark.",
                traits="wood surface perch",
            ),
            T("hatch, trapdoor", "It is stuck open, and leads down.", way="d", traits="hole"),
            T("ox", "It got away.", traits="absent"),
            T(
                "cabbage",
                "Present in spirit.",
                {"smell": "You have very little choice."},
                traits="airy",
            ),
        ),
        "The embers have given up.",
    ),
    "crossing": Room(
        "Great Crossing",
        "Passages meet under a painted dome, around a statue of the Founder. He points nobly "
        "north.",
        (
            T(
                "painted dome, painting, stars, night sky, constellations, ceiling, roof",
                {
                    "hold 2": "The stars have been going out, one constellation at a time.",
                    "": "It shows the night sky, as described to the painter.",
                },
                traits="distant",
            ),
            T(
                "statue, Founder, nose",
                "The plinth says HE SAW FURTHER. He was also the first to leave.",
                {
                    "climb": "Generations of students have polished him too smooth to climb.",
                    "push": "He has never been moved by anything.",
                },
                traits="stone huge",
            ),
        ),
        "Half of the dome has gone black.",
    ),
    "library": Room(
        "Library",
        "The shelves go up out of sight, and every one is empty. A catalogue lies chained to a "
        "lectern. A ladder climbs into a draught.",
        (
            T(
                "shelves, shelf, books",
                "The Warlock has borrowed everything.",
                traits="wood surface huge",
            ),
            T(
                "catalogue, catalog, entry, pages, page",
                "The last entry reads: Scrolls may be tried once, aloud, before the ink fades. "
                "They are better copied. Those bordered in gold work once in all, so mind where "
                "you point them.",
                {"take": "The chain was made with you in mind."},
                traits="paper",
            ),
            T("lectern", "It is shaped like an eagle with a bad back.", traits="wood surface"),
            T("ladder", "It goes up.", way="u", traits="wood steps"),
            T("draught, draft", "It smells of bird.", traits="airy"),
        ),
        "Something is shushing you from the top of the shelves.",
    ),
    "belfry": Room(
        "Belfry",
        "An underground belfry was the Founder's idea. There is no bell, just a beam, and on the "
        "beam a nest like an accident in a broom shop.",
        (
            T("beam, rafter", "Whitewashed, though not by a decorator.", traits="wood perch"),
            T("nest", "Twigs, wire and somebody's spectacles.", traits="plant hollow"),
            T("bell", "It was rung once. That is how the college got its chasm.", traits="absent"),
            T("Founder", "He had many ideas.", traits="absent"),
        ),
    ),
    "shrine": Room(
        "Shrine of the Knot",
        "A round chamber with a pedestal in the middle. All about it lie broken scissors, bent "
        "shears and fingernails. A frieze shows a king losing his temper.",
        (
            T(
                "pedestal, plinth",
                "It is inscribed: WHAT MAGIC HAS TIED, LET NO HONEST BLADE PUT ASUNDER.",
                traits="stone surface perch",
            ),
            T(
                "broken scissors, bent shears",
                "The best that money could buy. All of them lost.",
                {"take": "They have had their turn."},
                traits="plural metal small",
            ),
            T(
                "frieze, king",
                "He has stopped picking at the knot and is sending for something sharp.",
                traits="marks",
            ),
        ),
    ),
    "chapel": Room(
        "Old Chapel",
        "Pews face a niche from which the god has been removed. One candle burns there anyway. "
        "Worn steps lead down.",
        (
            T("pews, pew", "Designed to keep the mind on suffering.", traits="wood surface seat"),
            T("niche", "A card says BACK SOON.", traits="stone hollow"),
            T(
                "candle, flame",
                {
                    "hold 2": "It burns black now, and makes the niche darker.",
                    "": "It has been an inch from going out for years.",
                },
                {"take": "It is the only thing here that hasn't left. Let it be."},
                traits="fire",
            ),
            T("worn steps, stairs", "They lead down.", way="d", traits="stone steps seat"),
        ),
        "The flame has turned black.",
    ),
    "crypt": Room(
        "Crypt",
        "The college buried its professors here, some of them more than once. The grandest tomb "
        "has an epitaph, and a lid with a handle on the inside.",
        (
            T(
                "epitaph, inscription",
                "DOCTOR OSSIAN THRIPP. DIED IN THE SPRING, THE AUTUMN, AND TWICE AT MIDWINTER. "
                "HE ALWAYS SAID: CAST IT BEFORE YOU NEED IT.",
                traits="marks",
            ),
            T("professors, professor, college", "Tenured.", traits="absent"),
        ),
    ),
    "cloister": Room(
        "Cloister",
        {
            "knife": (
                "Pillars march around a dead garden. To the north the temple is silent. The poster "
                "is still on the wall."
            ),
            "": (
                "Pillars march around a dead garden. From the temple to the north come chanting "
                "and the sound of a knife being sharpened. A poster is stuck to the wall."
            ),
        },
        (
            T(
                "pillars, pillar, columns",
                "They go round and round, like the monks did.",
                traits="stone huge",
            ),
            T("dead garden, plants", "It was never a good place for one.", traits="plant roomy"),
            T("temple", "It lies north.", way="n", traits="distant"),
            T(
                "poster, sign, notice",
                "SACRIFICE TONIGHT. VICTIM WANTED; NO EXPERIENCE NECESSARY. OUR ENCHANTED KNIFE "
                "CUTS ANYTHING, AND IS YOURS TO KEEP.",
                traits="paper",
            ),
            T(
                "chanting, chant, sound",
                "It has one note, and they have nearly got it.",
                traits="airy",
                unless="knife",
            ),
        ),
        "The garden has put out thorns.",
    ),
    "temple": Room(
        "Temple",
        "An idol with too many elbows squats over a stone altar. The braziers are out, and the "
        "congregation has gone to supper.",
        (
            T(
                "idol, elbows, god, statue",
                "It looks at you as one looks at a dish that has been sent back.",
                traits="stone huge",
            ),
            T(
                "stone altar",
                "It has a gutter. You have seen enough of it.",
                {"enter sit climb": "Once was plenty."},
                traits="stone surface",
            ),
            T("braziers, brazier", "Still warm, like you.", traits="metal hollow"),
            T("congregation, cultists, supper", "You can hear cutlery.", traits="absent"),
        ),
    ),
    "cell": Room(
        "Green Room",
        "A stone cell with a bench, a barred door and a bowl of complimentary grapes. Outside, "
        "the cultists are tuning up.",
        (
            T("bench", "Nobody has sat on it long enough to complain.", traits="wood surface seat"),
            T(
                "barred door, bars",
                "It will be opened for you shortly.",
                {"open unlock break push pull knock": '"Two minutes," says a voice.'},
                traits="metal",
            ),
            T(
                "grapes, grape",
                "Seedless. They think of everything.",
                {"eat take": "You find that you have no appetite."},
                traits="food small",
            ),
            T(
                "cultists, cultist, guards",
                "All hood and no conversation.",
                {"talk ask": '"Save your voice," says one. "There is a screaming part."'},
                traits="distant",
            ),
        ),
    ),
    "porch": Room(
        "Vestry Porch",
        "A narrow lobby with a boot scraper and a stool. An archway to the east is hung with a "
        "curtain.",
        (
            T("boot scraper", "You would rather not know.", traits="metal small"),
            T(
                "stool",
                {
                    "asleep cultist": "It is bearing up under the cultist.",
                    "": "It has the shine of long night shifts.",
                },
                traits="wood surface seat",
            ),
            T(
                "curtain, archway, arch",
                "It is marked STAFF.",
                {"look-under open pull push": "You get a glimpse of a vestry, to the east."},
                way="e",
                traits="cloth",
            ),
        ),
    ),
    "vestry": Room(
        "Vestry",
        "Black robes hang in three sizes. There is a rota on the wall, and a velvet cushion for "
        "the best of the loot.",
        (
            T(
                "black robes, robe, sizes",
                "Sinister, Very Sinister and Outsize.",
                {"take wear": "They would know you by your posture."},
                traits="cloth clothes",
            ),
            T(
                "rota, list",
                "The Warlock is down to do the stabbing every night. Brother Nigel is down for "
                "flowers.",
                traits="paper",
            ),
            T(
                "velvet cushion",
                {"moved egg": "It has an egg-shaped dent.", "": "Purple, and pleased with itself."},
                traits="cloth surface seat",
            ),
        ),
    ),
    "mirror": Room(
        "Hall of the Mirror",
        {
            "mirror broken": "One whole wall used to be a mirror. Now it is a frame.",
            "": (
                "One whole wall is a mirror in a gilt frame. It doesn't show this room. It shows "
                "a different dungeon, better lit, with more things lying about."
            ),
        },
        (
            T(
                "rug, carpet",
                "There is a trapdoor under it. There always is.",
                traits="distant",
                unless="mirror broken",
            ),
            T("gilt frame", "Cherubs, mostly looking the other way.", traits="wood"),
            T(
                "other dungeon, different dungeon, things",
                "It seems to be a place where people leave treasure on the floor and get points "
                "for tidying.",
                traits="distant",
                unless="mirror broken",
            ),
        ),
    ),
    "trophy": Room(
        "Trophy Room",
        "The college won very little. A stuffed pike and a wooden spoon share the wall above a "
        "glass trophy case.",
        (
            T(
                "stuffed pike, fish, sawdust",
                "It came second.",
                {
                    "resurrect": (
                        "The pike gasps, finds that it is full of sawdust, and thinks better of it."
                    )
                },
                traits="bone",
            ),
            T(
                "wooden spoon",
                "For Divination. They didn't see it coming.",
                {"take": "It was fairly won, and it stays."},
                traits="wood small",
            ),
        ),
        "The pike is grinning.",
    ),
    "threshold": Room(
        "Forbidding Threshold",
        {
            "door": "A short passage ends at a small wooden door, standing open.",
            "": (
                "The passage ends at a door forty feet high. Runes crawl over it, lightning "
                "drips from its hinges, and gargoyles with real teeth hold up a sign."
            ),
        },
        (
            T(
                "runes, rune, lightning, hinges, hinge",
                {
                    "door": "There never were any.",
                    "": "Every ward that you have heard of, each aimed at magicians in particular.",
                },
                traits="distant",
            ),
            T(
                "gargoyles, gargoyle, teeth",
                {"door": "Knots in the wood.", "": "They are looking at your diploma."},
                traits="distant",
            ),
            T(
                "sign, notice",
                {
                    "door": "It says PULL.",
                    "": "MAGICIAN, KEEP OUT. THIS MEANS YOU, AND IN A SENSE ONLY YOU.",
                },
                traits="distant",
            ),
        ),
    ),
    "maproom": Room(
        "Map Room",
        "A snug study with a drawing board and a globe. Over the board is a motto, in pokerwork.",
        (
            T(
                "drawing board, desk",
                "You have been sent back to it often enough.",
                traits="wood surface",
            ),
            T(
                "globe",
                "It shows the inside of the world.",
                {"turn push": "You feel slightly sick."},
                traits="wood",
            ),
            T(
                "motto, pokerwork, sign",
                "THE MAP IS THE TERRITORY. Under it is scratched: so mind where you put your tea.",
                traits="marks",
            ),
        ),
    ),
}
