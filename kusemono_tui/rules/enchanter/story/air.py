"""Where flying takes you."""

from typing import NamedTuple


class Flight(NamedTuple):
    end: str
    seen: str  # while you are in the air
    going: str


FLIGHTS = {
    ("crossing", "u"): Flight(
        "belfry",
        "From here you can see that one of the stars in the dome is a hole, leading up.",
        "You rise through the night sky, which comes off on your shoulders.",
    ),
    ("belfry", "w"): Flight(
        "crossing",
        "A hole in the wall leads west, for those who don't need a floor.",
        "You squeeze through a star, and come down past the Founder's ear.",
    ),
    ("bridge", "s"): Flight(
        "wreck",
        "A salt wind blows along the chasm from the south, and you could fly into it.",
        "You fly down the chasm, looking firmly ahead, until it lets you out over a beach.",
    ),
    ("wreck", "n"): Flight(
        "bridge",
        "High in the rock to the north is a crack that you could fly through.",
        "The crack widens, loses its floor, and turns out to be the chasm.",
    ),
    ("wreck", "s"): Flight(
        "spit",
        "You could fly south, round the bay.",
        "You skim round the bay. Something long keeps pace underneath, in case.",
    ),
    ("spit", "s"): Flight(
        "wreck",
        "You could fly south, round the bay.",
        "You skim round the bay. Something long keeps pace underneath, in case.",
    ),
}
# What you find by going up, where that leads to no other room.
HEIGHTS = {
    "": "You go up until your hat is shorter. The roof is much like the floor, but less worn.",
    "circle": "So this is the way up. Somebody ought to tell the arrow.",
    "belfry": "You look down on the nest. It is no tidier from above.",
    "cloister": "From above, the dead garden spells a rude word. The monks had a lot of time.",
    "temple": "The idol has a bald patch.",
    "mirror": "You look over the top of the mirror. There is only wall, and you feel cheated.",
    "threshold": "You bump your hat on a very low roof. It is odd that the door fits under it.",
    "engine": "The spears go all the way to the roof. Somebody has thought of you.",
    "beach": "The sea goes on for miles, and has the same expression all the way.",
    "lawn": "You rise to the tower's one window. A tired man is brushing an enormous sofa.",
}
# What comes of flying around.
LAPS = {
    "": "You do a lap of the room, and a loop, holding your hat. It is all that you hoped for.",
    "crossing": "You circle the Founder. From this side he seems to be pointing at the way out.",
    "belfry": "You do a lap of the belfry. It is the first thing that the raven has ever enjoyed.",
    "bridge": "You go under the bridge and over it. The dwarves finished both sides.",
    "engine": "You keep to this end, where there is more air than spear.",
    "stair": "You go round and round, and never once have to gain height.",
    "lawn": "You circle the lawn. Several hundred heads go round with you.",
    "black": "You do a very small, quiet lap.",
}
# And of flying to something that leads nowhere, by its name.
FLYPASTS = {
    "": "You drift round {it}. {They} [is|are] much the same from this side.",
    "statue": "You draw level with the Founder's head. His ears were left for the apprentice.",
    "black hood": "You hover beside the hood. You could just TAKE it.",
    "painted dome": "Close to, the stars are thumbprints. One is a hole, and leads up.",
    "black sea": "You go out a little way. Something long comes too, and you think better of it.",
    "shelves": "You go up forty shelves. He has had the top ones as well.",
    "oily scroll": "It is east, through the spears, and they fly better than you do.",
}
FLOATING = {
    "": "You are floating a yard above the floor.",
    "stair": "You are floating, and your hat scrapes along a roof that is perfectly level.",
    "lawn": "You are floating, and every eye is on your shoes.",
    "bridge": "You are floating, and for once the lack of a rail is nothing to you.",
    "library": "You are floating past the shelves. One has a slip: BACK WHEN I'VE FINISHED. W.",
}
