"""The lower rooms: the mine, the shore, the maze and the way to the tower."""

from .kinds import Room
from .kinds import Thing as T

# Each colour, and what its room is like.
_MAZE = {
    "red": "like the inside of an argument",
    "orange": "and nothing rhymes with it",
    "yellow": "like a long illness",
    "green": "like something left in a jar",
    "blue": "and it is catching",
    "violet": "and not at all shrinking",
    "white": "like an unanswered question",
    "grey": "by a committee",
    "brown": "with what was left of the others",
    "black": "in several coats, from the inside",
}
COLOURS = tuple(_MAZE)
_PAINT = "It is laid on thick, over faint pencil lines."

DEPTHS = {
    "midden": Room(
        "Midden",
        "Whatever the kitchen gave up on has ended here, in a heap. Small thieving things have "
        "burrows in it, and bring home whatever they find on sleepers.",
        (
            T(
                "heap, rubbish, midden, pile, layers",
                "The lower layers are of historical interest.",
                {"search dig": "You find peelings, and then older peelings."},
                traits="earth surface perch",
            ),
            T(
                "burrows, burrow, holes",
                "Eyes look out, price you, and withdraw.",
                traits="hole",
            ),
            T("hatch, kitchen", "It is up there.", way="u", traits="distant"),
            T("sleepers, sleeper", "People who don't use a bed.", traits="absent"),
        ),
    ),
    "minehead": Room(
        "Minehead",
        {
            "dwarves at gone": (
                "Two ruts come out of a boarded shaft, and go away. The dwarves have taken the "
                "cart, and the rails with it. A birdcage hangs from a pit prop."
            ),
            "": (
                "Rails come out of a boarded shaft and stop at a cart. A birdcage hangs from a "
                "pit prop."
            ),
        },
        (
            T(
                "rails, rail, track",
                "They are being taken up behind the cart, to be laid in front of it.",
                {"cross follow climb": "You walk the rails, both yards of them."},
                traits="metal",
                unless="dwarves at gone",
            ),
            T(
                "boarded shaft, boards, mine, mineshaft",
                "CLOSED, it says, and underneath: DUG TOO DEEP. AGAIN.",
                {"enter open": "The dwarves nailed it shut, and they know about shut."},
                traits="wood",
            ),
            T(
                "cart, wagon, mine cart, minecart",
                "It is loaded with anvils. Only the essentials.",
                {
                    "take push pull drive": "It weighs about as much as the library did.",
                    "empty": "The dwarves have only just got it all in.",
                },
                traits="wood surface hollow perch roomy",
                unless="dwarves at gone",
            ),
            T(
                "birdcage, cage, bars, perch",
                "Its door has rusted open.",
                {
                    "open close lock": "Its door has rusted open, and is staying so.",
                    "take untie": "It has rusted to its hook, and the hook to the prop.",
                },
                traits="metal hollow hook",
            ),
            T(
                "pit prop, post",
                "It groans now and then, to show that it is working.",
                traits="wood hook",
            ),
        ),
        "The prop has started to bend.",
    ),
    "bridge": Room(
        "Chasm Bridge",
        "A stone bridge, with no rail, crosses a chasm with no bottom. Anything that went over "
        "the edge would be gone for good.",
        (
            T(
                "stone bridge, rail",
                "Dwarf work. They feel that a rail only encourages people to lean.",
                way="e",
                traits="stone huge",
            ),
        ),
        "The chasm has got wider, and looks pleased.",
    ),
    "fork": Room(
        "Damp Fork",
        "The tunnel divides at a signpost. Water ticks from the roof. The way north is scored "
        "with claw marks, all at about the height of your neck.",
        (
            T(
                "signpost, sign, post",
                "South: THE SEA. East: THE MAZE. North: the arm has been bitten off.",
                traits="wood hook",
            ),
            T(
                "water, drip",
                "It keeps better time than you do.",
                {"drink": "It tastes of cave."},
                traits="liquid",
            ),
            T(
                "claw marks, claws, scratches",
                "Made by something evil. You can tell: it has signed them.",
                traits="marks",
            ),
            T("neck", {"protection me": "Protected, for now.", "": "Unprotected."}, traits="self"),
        ),
    ),
    "arch": Room(
        "Painted Arch",
        "An arch striped in ten colours opens to the east. A plaque is set beside it, above a "
        "tray for the belongings of visitors.",
        (
            T(
                "arch, stripes, colours, colors, maze, paint",
                "The tenth stripe is black, and doesn't touch the others.",
                way="e",
                traits="stone huge",
            ),
            T(
                "plaque, sign",
                "TEN ROOMS, OF WHICH NINE ARE OPEN TO THE PUBLIC. THE TENTH WAS RUBBED OUT FOR A "
                "REASON.",
                traits="metal",
            ),
            T(
                "tray",
                "It is labelled NEXT OF KIN, PLEASE TAKE ONE.",
                traits="metal surface hollow",
            ),
        ),
    ),
    "slipway": Room(
        "Slipway",
        {
            "jammed": "A weedy ramp runs south to the sound of waves. The east has gone quiet.",
            "": (
                "A weedy ramp runs south to the sound of waves. From the east comes a steady "
                "CRUNCH, like a giant eating toast."
            ),
        },
        (
            T(
                "weedy ramp, weed, weeds",
                "A broad, flat track has been pressed into it, slowly.",
                way="s",
                traits="stone seat",
            ),
            T("waves, sound, sea", "You can hear them to the south.", traits="airy"),
            T(
                "crunch, giant, toast, noise",
                {"jammed": "You rather miss it.", "": "About one every two seconds."},
                traits="airy",
            ),
        ),
    ),
    "beach": Room(
        "Sunless Beach",
        "Grey sand slopes into a black sea. Somebody has built a sandcastle, with a dungeon.",
        (
            T(
                "grey sand, beach",
                "It has never been warm.",
                {"dig take search": "You get sand in your spell book, as was foretold."},
                traits="earth seat",
            ),
            T(
                "sandcastle, castle, dungeon, small magician",
                "A very small magician is standing in it, looking at a sandcastle.",
                {"break attack": "You decide not to start that."},
                traits="earth small",
            ),
        ),
        "The sea has gone quiet, like a dog about to bite.",
    ),
    "wreck": Room(
        "Wreck of the Punctual",
        "The ribs of a ship stand out of the sand. By her figurehead she was a mail boat, and "
        "she is ninety years late.",
        (
            T(
                "ship, ribs, wreck, mail boat, hull",
                "She was famous for her speed, and hit the beach with all of it.",
                traits="wood huge roomy",
            ),
            T("figurehead, lady", "A lady consulting a watch.", traits="wood"),
            T("sand", "It is winning.", traits="earth seat"),
        ),
    ),
    "spit": Room(
        "Shingle Spit",
        "A tongue of pebbles sticks out at the sea. A rusty pipe comes down from the north and "
        "dribbles oil.",
        (
            T(
                "pebbles, pebble, shingle, tongue, stones, stone",
                "No two alike, and none interesting.",
                {"take": "You have enough to carry, spiritually."},
                traits="earth seat",
            ),
            T(
                "rusty pipe",
                {
                    "jammed": "It has stopped shuddering.",
                    "": "It shudders in time with the machinery.",
                },
                traits="metal",
            ),
        ),
    ),
    "engine": Room(
        "Engine Room",
        {
            "jammed": (
                "Gears the size of barns stand still to the east, with the hammers stuck in "
                "the air. Spears fly about as before. Beyond it all is an alcove."
            ),
            "": (
                "Gears the size of barns fill the room to the east. Hammers fall between them, "
                "CRUNCH, CRUNCH, and spears fly about from no motive at all. Beyond it all is an "
                "alcove."
            ),
        },
        (
            T(
                "hammers, hammer, pistons, crunch",
                {
                    "jammed": "They hang in the air, like an unfinished sentence.",
                    "": "There is a gap between one and the next, about as long as a blink.",
                },
                {"touch": "You would like to keep that arm."},
                traits="metal perilous",
            ),
            T(
                "spears, spear",
                "They would go through you at any speed. You are soft all over.",
                {"touch": "One would be delighted to meet you halfway."},
                traits="metal perilous",
            ),
            T("alcove, niche", "The one quiet spot, on the far side.", way="e", traits="distant"),
            T("barns, barn", "It was only a comparison.", traits="absent"),
        ),
    ),
    **{
        colour: Room(
            f"{colour.capitalize()} Room",
            f"The walls are painted {colour}, {like}.",
            (T(f"{colour} paint, {colour}, colour, color, coats", _PAINT, traits="marks"),),
        )
        for colour, like in _MAZE.items()
    },
    "gnawed": Room(
        "Gnawed Passage",
        "This passage was not dug but chewed. Tufts of fur are caught on the walls.",
        (T("fur, tufts, tuft", "It bristles when you look at it.", traits="cloth small"),),
    ),
    "bones": Room(
        "Gallery of Bones",
        "Bones are stacked to the roof, sorted by flavour. Several pointed hats lie among them.",
        (
            T(
                "bones, bone, skulls, colleagues",
                "Colleagues.",
                {
                    "resurrect": "They are too well shuffled.",
                    "take": "You are already carrying a full set.",
                    "search": "Anything magic was eaten first, as a relish.",
                },
                traits="bone",
            ),
            T(
                "pointed hats, hat",
                "One is your size.",
                {"take wear": "They did their last owners no good."},
                traits="cloth clothes",
            ),
        ),
    ),
    "kennels": Room(
        "Kennels",
        "Chains hang from the walls, each ending in a burst collar. There is a row of bowls, "
        "with names.",
        (
            T(
                "chains, chain",
                "They were only ever advisory.",
                traits="metal",
            ),
            T(
                "bowls, bowl, names, row",
                "RIPPER, RENDER, THE UNSPEAKABLE, and BISCUIT.",
                traits="china hollow",
            ),
        ),
    ),
    "stair": Room(
        "Endless Stair",
        "A spiral stair winds up and down without end. There is a crack in the wall, shaped like "
        "a duck.",
        (
            T(
                "crack, duck",
                "A very memorable duck. You would know it again anywhere.",
                traits="hole",
            ),
        ),
    ),
    "round": Room(
        "Round Room",
        "A plain round room, quite flat. A circular track has been worn into the floor by people "
        "climbing it. There is a crack in the wall, shaped like a duck.",
        (
            T("circular track, footprints", "Some of it is yours.", traits="marks"),
            T("crack, duck", "The only one.", traits="hole"),
        ),
    ),
    "lawn": Room(
        "Rabbit Lawn",
        "A perfect lawn stretches north to the foot of a black tower. Here and there on the "
        "grass lies a suit of armour, licked clean.",
        (
            T("lawn, grass", "It is very well fed.", way="n", traits="plant"),
            T(
                "black tower, foot",
                "It goes up to the roof of the cavern and, out of spite, a bit further.",
                way="n",
                traits="distant",
            ),
            T(
                "suit of armour, armor, suit",
                "Opened from the ankle up. The helmet hasn't a scratch on it.",
                traits="distant",
            ),
        ),
    ),
    "lobby": Room(
        "Waiting Room",
        "A couch, a dead fern, and a scorch mark in the shape of the last enchanter. Stairs go "
        "up to the Warlock. A tradesmen's door leads east.",
        (
            T(
                "couch, sofa, bed",
                "Long enough to sleep on. He likes his callers rested.",
                traits="cloth surface bed",
            ),
            T(
                "dead fern, plant",
                "It has been waiting longest.",
                {"resurrect": "The fern revives, sees where it is, and dies."},
                traits="plant",
            ),
            T(
                "scorch mark, shape, enchanter",
                "She seems to have been turning a page.",
                traits="marks",
            ),
            T(
                "stairs, steps, staircase",
                "Thirteen, and they really do go up.",
                way="u",
                traits="stone steps seat",
            ),
            T(
                "tradesmen's door",
                "A short cut to the Great Crossing. Even evil needs milk.",
                way="e",
                traits="wood",
            ),
            T("Warlock", "He is upstairs.", traits="absent"),
        ),
    ),
    "tower": Room(
        "The Warlock's Study",
        "Every book from the library is here, face down, with its spine broken.",
        (
            T("desk", "It was the Master's. He has made himself at home.", traits="wood surface"),
            T(
                "books, spines, spine, library, volumes",
                "He has been turning down the corners, too.",
                traits="paper",
            ),
        ),
    ),
}
