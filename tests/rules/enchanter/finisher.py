"""Wins by typing, from any state that can be won with the book. It looks at the state to do so.

It knows the solutions for itself, so that it can judge the rules' own list of them.
"""

from kusemono_tui.rules.enchanter import numbers
from kusemono_tui.rules.enchanter.scope import exits, is_open, route
from kusemono_tui.rules.enchanter.story.depths import COLOURS
from kusemono_tui.rules.enchanter.story.rooms import DEN, ROOMS
from kusemono_tui.rules.enchanter.story.spells import SPELLS
from kusemono_tui.rules.enchanter.story.things import MOVERS, THINGS
from tests.stories import says

BEYOND = (*DEN, "stair", "round", "lawn")
SOURCES = {
    "resurrect": "tomb",
    "open": "knot",
    "summon": "egg",
    "haste": "chest",
    "fly": "raven",
    "protection": "door",
    "dispel": "gears",
    "banish": "maze",
    "sleep": "gifts",
}


class Finisher:
    def __init__(self, game):
        self.game, self.world, self.story = game, game._world, []

    def do(self, *lines):
        for line in lines:
            room = self.world.room
            if room in self.world.packs and self.world.flags.get("stalked", 0) > 1:
                says(self.game, next(iter(exits(self.world, room))), "back")
            self.story.append(f"{line}: {says(self.game, line)}")
            is_stuck = self.world.death or len(self.story) > 600
            assert not is_stuck, "\n".join(self.story[-12:])

    def is_left(self, thing):
        return self.world.holder(thing) != "gone"

    def can_cast(self, spell):
        return spell in (*self.world.book, "charm") or self.is_left(f"{spell} scroll")

    def walk(self, goal):
        world = self.world
        while world.room != goal or world.landing:
            self.make_friends()
            if world.landing:
                self.do("d" if world.landing > 0 else "u")
                continue
            rooms = frozenset(ROOMS) - {"tower"}
            ways = route(world, world.room, goal, rooms - {*BEYOND})
            way = (ways or route(world, world.room, goal, rooms))[0]
            if exits(world, world.room)[way] == "gnawed" and world.room == "fork":
                self.cast("protection" if "protection" in world.memory else "haste", "me")
            self.do(way)

    def cast(self, spell, target=""):
        self.do(f"{SPELLS[spell].word} {target}")

    def light_up(self):
        if "has this room" in says(self.game, "look"):
            self.do("learn light", "cast light")

    def fetch(self, thing):
        world = self.world
        while not world.holds(thing):
            self.make_friends()
            if (holder := world.holder(thing)) in ROOMS:
                self.walk(holder)
                if thing != "book":
                    self.light_up()
                if (box := world.places[thing]) in MOVERS and not is_open(world, box):
                    self.do(f"open {THINGS[box].name}")
            elif holder == "adventurer":
                self.do("wait")
            self.do(f"take {THINGS[thing].name}")

    def make_friends(self):
        world = self.world
        is_hostile = world.has("turned") and not world.has("charm")
        if is_hostile and world.places["adventurer"] == world.room and "charm" in world.memory:
            self.cast("charm", "adventurer")

    def rest(self):
        world = self.world
        self.fetch("book")
        self.walk("lobby" if world.has("rabbits") else "dormitory")
        while world.vigour < numbers.VIGOUR or not world.has("dream"):
            self.do("sleep", *["wait"] * bool(world.vigour < numbers.VIGOUR))

    def prepare(self, *spells):
        """End up rested, in a bedroom, with those in your head."""
        world = self.world
        for spell in spells:
            if spell not in (*world.book, "charm"):
                self.solve(SOURCES[spell])
                self.rest()
                self.fetch(f"{spell} scroll")
                self.rest()
                self.cast("write", THINGS[f"{spell} scroll"].name)
        self.do("learn light")
        self.rest()
        self.do(*(f"learn {SPELLS[spell].word}" for spell in spells))

    def solve(self, flag):
        if not self.world.has(flag):
            getattr(self, flag)()
            assert self.world.has(flag), "\n".join([flag, *self.story[-12:]])

    def visit(self, room, *lines):
        self.walk(room)
        self.light_up()
        self.do(*lines)

    def lead_the_turtle(self, room):
        while self.world.room != self.world.places["turtle"]:  # he wanders as you come
            self.walk(self.world.places["turtle"])
        self.do("bekla", "turtle, follow me")
        self.walk(room)

    def light(self):
        self.do("glimmo")

    def gifts(self):
        self.visit("minehead", "talk to dwarves")

    def tomb(self):
        self.prepare()
        self.visit("crypt", "open tomb")

    def knife(self):
        self.prepare("resurrect")
        self.visit("cloister", "vivrak", "north", "z", "z", "z", "z", "z", "z")
        self.fetch("book")

    def knot(self):
        self.solve("knife")
        self.prepare()
        self.fetch("knife")
        self.fetch("box")
        self.do("cut rope with knife")

    def cultist(self):
        self.prepare()
        while self.world.awake < numbers.WEARY:
            self.do("wait")
        self.visit("porch", "yawn")

    def egg(self):
        self.solve("cultist")
        self.prepare("open")
        self.fetch("egg")
        self.cast("open", "egg")

    def chest(self):
        if self.is_left("turtle"):
            self.prepare("talk")
            self.lead_the_turtle("wreck")
            self.do("turtle, sit on chest", "turtle, stay")
        elif self.can_cast("open"):
            self.prepare("open")
            self.visit("wreck", "ulvo chest")
        elif self.is_left("knife"):
            self.solve("knife")
            self.fetch("knife")
            self.visit("wreck", "cut chest with knife")

    def raven(self):
        self.prepare("talk")
        self.visit("belfry", "bekla", "ask raven for scroll")

    def summon(self):
        self.prepare("summon", "charm")
        self.walk("mirror")
        while self.world.places["stranger"] != "mirror":
            self.do("wait")
        self.cast("summon", "adventurer")

    def charm(self):
        self.solve("summon")
        while not self.world.has("charm"):
            if "charm" not in self.world.memory:
                self.fetch("book")
                self.do("learn charm")
            if "charm" not in self.world.memory:
                self.rest()
            self.make_friends()
            self.do("north" if self.world.room in self.world.packs else "wait")

    def door(self):
        self.solve("charm")
        self.prepare()
        self.walk(self.world.places["adventurer"])
        self.do("adventurer, follow me")
        self.visit("threshold", "adventurer, open the door")

    def gears(self):
        is_hasty = self.can_cast("haste") and not self.world.has("jammed")
        if not (is_hasty or self.world.has("jammed")):
            self.solve("gifts")
            self.fetch("axe")
            self.visit("engine", "throw axe into gears")
        self.prepare("talk", *["haste"] * is_hasty)
        self.lead_the_turtle("engine")
        self.do(*["tazzik turtle"] * is_hasty, "turtle, get the scroll")

    def maze(self):
        self.solve("door")
        self.prepare()
        self.fetch("map")
        self.fetch("pencil")
        self.visit("red", *(f"disconnect black from {one}" for one in COLOURS))
        self.do("connect red to black")
        self.visit("black", "take heavy scroll")
        self.walk("red")
        self.do("disconnect red from black")

    def rabbits(self):
        world = self.world
        spells = ["protection" if self.can_cast("protection") else "haste"]
        spells += ["fly"] * self.can_cast("fly") + ["dispel"] * (not world.has("stair"))
        if "fly" not in spells and not world.has("toothless"):
            self.fetch("loaf")
        self.prepare(*spells)
        self.walk("kennels")
        self.do("north", *["verax stair"] * (not world.has("stair")), "north")
        self.do("hovik" if "fly" in spells else "throw loaf at rabbits", "north")

    def warlock(self):
        self.solve("light")
        if self.world.has("summon") and self.is_left("adventurer"):
            self.solve("charm")
        fire = "protection" if self.can_cast("protection") else "resurrect"
        curse = "haste" if self.can_cast("haste") else "sleep"
        spells = ("light", fire, "talk", curse, "banish")
        self.prepare(*spells)
        self.solve("rabbits")
        self.prepare(*spells)
        self.do("up", *(SPELLS[spell].word for spell in spells))
