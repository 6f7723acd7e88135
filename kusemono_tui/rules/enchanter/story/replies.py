"""What a verb says when nothing in the story has a better answer. {it} is the thing."""

ON_A_THING = {
    "attack": "You were excused games, and it shows. {It} will survive.",
    "assist": "You are thanked, and asked to stand a bit further back.",
    "farewell": "You part on good terms.",
    "blow": "There is little enough light about as it is.",
    "point": "You point at {it}. It is rude, and changes nothing.",
    "stop": "You hold up a hand, with authority. It goes unnoticed.",
    "thank": "It is taken in the spirit in which it is meant.",
    "break": "You have come to repair the dungeon, on the whole.",
    "burn": "You never got as far as fire. It was a second-year option.",
    "climb": "You get a foot on {it}, and can't think what it would be for.",
    "close": "That isn't something that closes.",
    "count": "You make it about the number that you expected.",
    "cut": "That wouldn't improve {it}.",
    "dig": "You are in quite deep enough.",
    "drink": "You can't drink {it}.",
    "eat": "You are not yet that kind of hungry.",
    "enter": "You can't get into {it}.",
    "fill": "There is nothing here worth filling it with.",
    "follow": "You will have to say which way.",
    "kiss": "You and {it} agree to forget that.",
    "knock": "Nobody answers, which down here is the good result.",
    "listen": "{It} has nothing to add.",
    "lock": "You have no key, for that or for anything.",
    "open": "That isn't something that opens.",
    "pull": "You pull. {It} is unmoved, in both senses.",
    "push": "You push. Nothing comes of it but exercise.",
    "ring": "It makes a dull sort of bell.",
    "search": "You find nothing that you hadn't already been disappointed by.",
    "sit": "You rest a moment on {it}. The dungeon fails to save itself.",
    "smell": "It smells of having been underground.",
    "tie": "There are enough knots in the world.",
    "touch": "You touch {it}, and learn nothing that you can use.",
    "turn": "You can't turn {it} to any advantage.",
    "untie": "It isn't tied.",
    "use": (
        "You will have to say how: OPEN it, READ it, GIVE it to someone, CUT something with it..."
    ),
    "wake": "{It} is as awake as it is going to get.",
    "wave": "You wave {it}. Wands went out years ago.",
    "wear": "It wouldn't go with the hat.",
}
ALONE = {
    "curse": "That is not one of the thirteen, though it is widely used.",
    "dance": "You do the only step that you know. It is for rain, and luckily you do it badly.",
    "dig": "You are in quite deep enough.",
    "farewell": "QUIT, if you mean it. The story will keep.",
    "jump": "You leave the ground, briefly and by ordinary means.",
    "listen": "Dripping, settling, and a long way off somebody being pleased with himself.",
    "no": "That's the spirit.",
    "pray": "Your prayer is important to them, and is being held in a queue.",
    "restart": (
        "This run is the only one that you get under this name. UNDO and RESTORE go back; RESIGN "
        "ends it, and then you can begin another."
    ),
    "shout": "The echo comes back sounding more frightened than you did.",
    "sing": "You give them the college song. A little grit falls from the roof.",
    "sit": "You take the weight off your feet, and then put it back.",
    "smell": "Wet stone, old smoke, and yourself.",
    "sorry": "Manners cost nothing, and down here that is what they fetch.",
    "stand": "You are on your feet.",
    "swim": "Not in this robe.",
    "think": "Nothing comes. HINT might.",
    "verbose": "The game always describes a room in full when you walk into it.",
    "wake": "You pinch yourself. No such luck.",
    "wave": "Nothing waves back, you are glad to see.",
    "xyzzy": 'A hollow voice says, "Wrong cave."',
    "yes": "You sound very sure.",
}
# What each spell does to something that it has no business with.
MISCAST = {
    "write": "Your book riffles its pages at {it}, and finds nothing worth copying.",
    "resurrect": "{It} is no more alive than before, and no less.",
    "open": "{It} strains to oblige, but has no inside to speak of.",
    "charm": "{It} thinks the world of you, in so far as it thinks.",
    "sleep": "{It} was not doing much anyway.",
    "fly": "{It} bobs up an inch, loses its nerve, and settles.",
    "haste": "{It} goes on doing what it was doing, but sooner.",
    "summon": "With a clap of thunder, {it} is brought from where it was to where it is.",
    "dispel": "The air tears like a sheet, and {it} stands revealed as exactly what it seemed.",
    "banish": (
        "A gate opens on the outer dark, finds no great evil in {it}, and shuts with a sniff."
    ),
}
SOUNDS = {
    "cloister": "Chanting, or the memory of it.",
    "slipway": "CRUNCH. Waves. CRUNCH.",
    "engine": "WHAT?",
    "lawn": "Hundreds of small stomachs.",
    "black": "Breathing. It goes in for a very long time.",
}
