"""What a description mentions in passing, so that it can be looked at too.

Each is listed under the thing or the room that it goes with. None of them moves.
"""

from .kinds import Thing as T

_LANTERN = (
    "brass lantern, lamp",
    "Battery-powered, whatever that may be. He is never without it, for fear of being eaten.",
)
_HIS = {"take": "He has never put anything down in his life."}
_GONE = "dwarves at gone"

_OF_THINGS = {
    "me": (
        T("hands, hand, fingers, finger, thumb, fist, fingernails, nails", "Inky.", traits="self"),
        T("arms, arm, wrist, elbow, shoulders", "Built for turning pages.", traits="self"),
        T("head, hair, brain, mind, forehead", "It holds five. SPELLS says which.", traits="self"),
        T("face, nose, mouth, tongue, chin", "People forget it as they look.", traits="self"),
        T("eyes, eye, ears, ear", "Two of each, and all working overtime.", traits="self"),
        T(
            "feet, foot, legs, leg, knees, toes, ankles",
            "They would like to go home.",
            {"clean scratch": "You wipe your feet. The Warlock shall have nothing to complain of."},
            traits="self",
        ),
        T("ribs", "They have had an interesting day, or are going to.", traits="self"),
        T(
            "vest",
            "Your mother insisted.",
            {"doff drop": "She would know."},
            traits="cloth clothes",
        ),
        T(
            "Warlock",
            "The reason that you are here. He is much too much for you, as you stand.",
            traits="absent he",
        ),
        T("Council", "Twelve great enchanters, all safely upstairs.", traits="absent"),
        T(
            "beetles, beetle",
            "They are somewhere in the wall, with a good view of your feet.",
            {
                "talk ask beg order topics": '"It talks," says one. "In those shoes."',
                "listen": "They have got as far as the hat.",
            },
            traits="distant",
            when="talk me",
        ),
        T("diploma, degree", "It is in the post.", traits="absent"),
    ),
    "robe": (
        T("fluff", "It came with the robe, and must go back with it.", traits="cloth small mass"),
        T("hole, wound", "Neat, and exactly over the heart.", traits="hole", when="knife"),
    ),
    "hat": (T("stars, star", "Paper ones. There is a gap, with tooth marks.", traits="integral"),),
    "book": (
        T(
            "letters, edges, pages, page",
            "They glow, so that you can READ the book anywhere.",
            traits="integral",
        ),
    ),
    "tomb": (
        T(
            "lid",
            {"swung tomb": "It is up, and has a handle on the inside.", "": "It is down, for now."},
            traits="integral",
        ),
        T("handle", "It is on the inside, and worn with use.", traits="integral"),
        T("Doctor Thripp, doctor", "He is out. He often is.", traits="absent he proper"),
        T("hinges, hinge", "Oiled from the inside.", traits="integral"),
        T("pillow", "Silk, with a dent for a large brain.", traits="cloth", when="swung tomb"),
    ),
    "raven": (
        T(
            "beak, eye, eyes, wing, wings, feathers, foot",
            "All black, all business.",
            traits="integral",
        ),
    ),
    "box": (T("lid, rosewood, ivory", "Beautifully fitted.", traits="integral"),),
    "cultist": (
        T(
            "hood, eyelids",
            "His hood is up, and his eyelids are on their way down.",
            traits="integral",
        ),
    ),
    "egg": (
        T("enamel, gold, jewels", "Too good to trust.", traits="integral"),
        T(
            "chink, gap",
            "Through it you can see paper, and something that glints.",
            traits="integral",
            unless="swung egg",
        ),
    ),
    "chest": (
        T("lid, stencil, rust", "EXPRESS, it says, under ninety years of rust.", traits="integral"),
        T("key, purser", "Both went down with the ship, and further.", traits="absent"),
        T(
            "pulped post, mail, letters",
            "Ninety years of news, all run together. Somebody is well, and hopes that you are.",
            traits="paper mass",
            when="swung chest",
        ),
    ),
    "dwarves": (
        T("foreman", "He has the longest beard, and does the talking.", traits="integral"),
        T("Glod", "Several of them look round.", traits="integral he proper"),
        T(
            "beards, beard",
            "Each has been packed for the journey.",
            {"pull touch cut": "Wars have been fought over less."},
            traits="integral",
        ),
        T("helmets, helmet", "Dented, from the inside as often as not.", traits="integral"),
        T("troubles", "You would have to ASK.", traits="absent"),
    ),
    "stranger": (
        T(*_LANTERN, traits="distant"),
        T("elvish sword", "It is glowing. He doesn't seem to find that a worry.", traits="distant"),
        T("nails", "He will be back for them.", traits="distant"),
    ),
    "adventurer": (
        T(*_LANTERN, _HIS, traits="metal"),
        T("piece of paper, little box", "It is his map. You are a box, marked WIZARD?", _HIS),
        T(
            "eyes, mud",
            "The mud is from several worlds. The eyes are on your pockets.",
            traits="integral",
        ),
    ),
    "door": (T("latch", "Anybody could lift it.", traits="integral", when="door"),),
    "map": (T("blot", "It is where the Terror is.", traits="marks", when="terror woken"),),
    "turtle": (T("spear points, points", "He thinks of them as whiskers.", traits="integral"),),
    "terror": (T("eyes, legs", "You keep losing count, and are glad to.", traits="integral"),),
    "rabbits": (
        T(
            "teeth, mouths, mouth, legs",
            {"toothless": "Gums, row after row.", "": "Row after row, and all in use."},
            traits="integral",
        ),
    ),
    "warlock": (
        T(
            "carpet slippers, slipper",
            "Tartan. That is somehow the worst of it.",
            traits="integral",
        ),
        T("paperknife", "It has opened more than letters.", traits="integral"),
    ),
    "hound": (T("collar, paws", "BISCUIT. If found, it is too late.", traits="integral"),),
}
_OF_ROOMS = {
    "cloakroom": (
        T(
            "cloak pockets, pocket, lining",
            "One pocket holds a moth. So does the other.",
            {"search touch": "One pocket holds a moth. So does the other."},
            traits="cloth",
        ),
        T("label", "IF FOUND, YOU ARE STANDING TOO CLOSE.", traits="marks"),
        T(
            "moth, moths",
            "Plump, and dressed in the best wool.",
            {"take touch attack": "It retires into the lining, to consult its lease."},
            traits="animal small",
        ),
        T("collars, collar", "They left with the scholars.", traits="absent"),
    ),
    "lodge": (
        T(
            "tea",
            "It has a skin, and the skin has a pulse.",
            {"drink eat": "It is occupied."},
            traits="liquid",
        ),
        T(
            "sooty patch, soot, feet",
            "It is in the shape of two feet, facing the bell.",
            traits="marks",
        ),
        T("porter, callers, archmages", "The porter left. The callers didn't.", traits="absent"),
        T("Warlock", "He comes if you ring. Think about that.", traits="absent"),
    ),
    "dormitory": (
        T(
            "bedclothes, blanket, sheets, covers",
            "Grey, and of the kind that builds character.",
            traits="cloth",
        ),
        T("pillow", "It has been cried into by experts.", traits="cloth"),
        T(
            "sock",
            "Of no magical significance, though it can stand up by itself.",
            {"take wear": "Even the sock is bolted down. They knew students."},
            traits="cloth small",
        ),
        T("student, students, nightmares", "They all went home.", traits="absent"),
    ),
    "kitchen": (
        T("chimney, flue", "It goes up, narrows, and thinks better of it.", traits="hole"),
        T(
            "embers, ember, fire, ashes, ash",
            {"hold 1": "They have given up.", "": "A few are still trying."},
            {"touch take blow": {"hold 1": "They are stone cold, and crumble.", "": ""}},
            traits="fire",
        ),
        T(
            "knife marks, scorch marks, hoof mark, scars",
            "The hoof had the last word.",
            traits="marks",
        ),
    ),
    "crossing": (
        T(
            "hole, star",
            "What you took for a star is a hole, leading up.",
            way="u",
            traits="hole",
            when="fly me",
        ),
        T("plinth, inscription", "HE SAW FURTHER.", traits="stone"),
        T("painter", "He had never been outside.", traits="absent"),
    ),
    "library": (
        T(
            "chain",
            "Stout enough for a bear, or a second-year.",
            {"take cut break pull untie": "It was made with you in mind."},
            traits="metal",
        ),
        T("eagle", "It has been holding that catalogue since it was an egg.", traits="wood"),
        T("slip", "BACK WHEN I'VE FINISHED. W.", traits="paper small", when="fly me"),
    ),
    "belfry": (
        T(
            "hole",
            "It leads west, and has no floor to speak of.",
            way="w",
            traits="hole",
            when="fly me",
        ),
        T("twigs, twig, wire", "Stolen, every one, and woven in tight.", traits="plant small"),
        T(
            "spectacles, glasses",
            "The Dean's. He did say that he would keep an eye on the raven.",
            {"take wear": "They are holding up the nest."},
            traits="glass small",
        ),
        T("ladder", "It goes down.", way="d", traits="wood steps"),
        T("whitewash, droppings", "The raven's own work.", traits="marks"),
    ),
    "shrine": (
        T("fingernails, nails", "Several hundred scholars' worth.", traits="bone small"),
        T("inscription", "WHAT MAGIC HAS TIED, LET NO HONEST BLADE PUT ASUNDER.", traits="marks"),
    ),
    "chapel": (
        T("card", "BACK SOON. It has gone yellow.", traits="paper small"),
        T("god", "Out.", traits="absent"),
    ),
    "crypt": (T("worn steps, stairs", "They lead up.", way="u", traits="stone steps seat"),),
    "cloister": (
        T(
            "knife, whetstone",
            "You can only hear it. It sounds keen.",
            traits="absent",
            unless="knife",
        ),
        T(
            "thorns, thorn",
            "They lean towards you as you pass.",
            traits="plant sharp",
            when="hold 3",
        ),
        T("monks, monk", "They went round once too often, and left.", traits="absent"),
    ),
    "temple": (
        T("blood", "Yours, mostly. It looks well on the stone.", traits="marks"),
        T("gutter", "Thoughtfully placed.", traits="stone"),
        T("cutlery", "They are on the soup.", traits="airy"),
    ),
    "cell": (T("bowl", "WITH THE COMPLIMENTS OF THE MANAGEMENT.", traits="china small"),),
    "vestry": (
        T("loot", "The rest of it went on candles.", traits="absent"),
        T("flowers, Brother Nigel", "He does lovely things with nettles.", traits="absent"),
    ),
    "mirror": (
        T("cherubs, cherub", "They have seen what comes through.", traits="wood small"),
        T("trapdoor, treasure", "It is his problem.", traits="distant", unless="mirror broken"),
        T(
            "pieces, shards, broken glass",
            "Each shows a different bit of nothing.",
            traits="glass sharp",
            when="mirror broken",
        ),
    ),
    "trophy": (T("college", "It came last, and then it left.", traits="absent"),),
    "arch": (T("visitors, belongings, next of kin", "All collected.", traits="absent"),),
    "kennels": (
        T(
            "burst collars, collar",
            "Each gave way from the inside.",
            {"wear take": "They are no size for a neck like yours."},
            traits="metal",
        ),
    ),
    "round": (T("people", "They gave up, in the end, or wore away.", traits="absent"),),
    "maproom": (T("ruler", "There isn't one. That is why they used a scroll.", traits="absent"),),
    "midden": (
        T(
            "small thieving things, thieves, creatures",
            "All fingers and whiskers, well back in the burrows.",
            {
                "talk ask beg order topics": {
                    "talk me": '"We never touched it," says a small voice. "What was it?"',
                    "": "Something squeaks an alibi. It would take a spell to follow it.",
                }
            },
            traits="distant",
        ),
        T("peelings, cabbage", "They go back to the Founder.", traits="earth"),
        T("eyes", "They have priced you, and aren't bidding.", traits="distant"),
    ),
    "minehead": (
        T(
            "rope, ropes, knots",
            "Ordinary rope, in knots that only a dwarf could love.",
            {"untie take pull cut": "The dwarves need every inch, and have only just got it tied."},
            traits="cloth",
            unless=_GONE,
        ),
        T(
            "anvils, anvil",
            "One each, and a small one for the journey.",
            {"take push": "They are the dwarves', and each is heavier than you are."},
            traits="metal seat",
            unless=_GONE,
        ),
        T(
            "luggage, essentials",
            "Anvils, roped down in case they blow away.",
            {"untie": "The dwarves have only just got it tied."},
            traits="metal mass",
            unless=_GONE,
        ),
        T("ruts, rut, tracks", "They are deep, and don't look back.", traits="marks"),
        T(
            "cage door",
            "It has rusted open.",
            {"open close": "It is set in its ways."},
            traits="metal small",
        ),
    ),
    "fork": (
        T("arm, arms", "Two point the way. The third has tooth marks.", traits="wood"),
        T("sea", "South, says the signpost.", way="s", traits="distant"),
        T("maze", "East, says the signpost.", way="e", traits="distant"),
    ),
    "slipway": (T("flat track", "Something wide has been this way, in no hurry.", traits="marks"),),
    "bridge": (
        T(
            "salt wind",
            "It blows from the south, along the chasm.",
            way="s",
            traits="airy",
            when="fly me",
        ),
    ),
    "wreck": (
        T("crack", "It leads north, high in the rock.", way="n", traits="hole", when="fly me"),
        T("bay", "You could fly south round it.", way="s", traits="distant", when="fly me"),
        T("watch", "It is carved, and says that there is plenty of time.", traits="wood small"),
    ),
    "spit": (
        T("bay", "You could fly south round it.", way="s", traits="distant", when="fly me"),
        T("oil", "It makes the only rainbow down here, apart from the turtle.", traits="liquid"),
    ),
    "lawn": (
        T(
            "helmet",
            "Not a scratch. Its owner might as well have left it at home.",
            traits="distant",
        ),
        T("path, edge", "Gravel. The rabbits keep off it, for the present.", traits="earth"),
    ),
    "lobby": (
        T("Bursar", "He went up with every spell already cast.", traits="absent he"),
        T("Dean", "He came down the chimney, some of him.", traits="absent he"),
        T("Bishop", "He was proof against all evil, and fond of dogs.", traits="absent he"),
        T("Orator", "She never hurried a sentence in her life.", traits="absent"),
    ),
    "tower": (
        T("drawer", "It is where he keeps the things that he does to people.", traits="distant"),
        T("curtains, curtain", "Chintz. They came with the tower.", traits="cloth"),
        T(
            "sofa",
            "It is very large, and seems to be breathing.",
            traits="distant",
            unless="hound at tower",
        ),
    ),
}

DETAILS_OF = {
    whole: [f"{whole}: {detail.name}" for detail in details]
    for whole, details in (_OF_THINGS | _OF_ROOMS).items()
}
DETAILS = {
    f"{whole}: {detail.name}": detail
    for whole, details in (_OF_THINGS | _OF_ROOMS).items()
    for detail in details
}
WHOLE_OF = {id: whole for whole, ids in DETAILS_OF.items() for id in ids}
