"""Describing rooms and things. None of it takes any time."""

from msgspec.structs import replace

from ..text import counted, listed, quoted, sentence_case, with_article
from .ambience import by_air, can_see, darkness, found_by_feel, remarks
from .events import Deed
from .scope import exits, in_view, is_open, spot_of
from .state import Act, Failure, Turn, World
from .story.rooms import ROOMS, WAYS
from .story.spells import SPELLS
from .story.things import CRIB, MOVERS, SPELL_ON, THINGS, WORN, YOU
from .wording import one_of, worded


def a_name(world: World, thing: str) -> str:
    name = THINGS[thing].name
    name = (
        f"some {name}"
        if THINGS[thing].is_plural or THINGS[thing].has("mass")
        else with_article(name)
    )
    if thing == "knife" and world.has("impaled"):
        return f"{name} (in your chest)"
    inside = world.within(thing) if THINGS[thing].has("container") and is_open(world, thing) else []
    return f"{name} (holding {listed(a_name(world, one) for one in inside)})" if inside else name


def arrive(turn: Turn, room: str, quietly: bool = False) -> None:
    world = turn.world
    if world.seat and world.flags.get("moved on") == world.turns + 1:
        turn.say(f"(first getting {world.seat.way_off} {one_of(world.seat.of)})", Deed.NOTE)
    world.came_from, world.room, world.seat = world.room, room, None
    is_brief = world.has("option superbrief") or (
        world.has("option brief") and room in world.visited
    )
    if room not in world.visited:
        world.visited.append(room)
    world.maze.passages = [
        replace(one, known=True) if room in (one.start, one.end) else one
        for one in world.maze.passages
    ]
    if not quietly:
        describe(turn, is_brief)


def room_name(world: World) -> str:
    return ROOMS[world.room].name if world.has("light") else "Darkness"


def describe(turn: Turn, is_brief: bool = False) -> None:
    world, room = turn.world, ROOMS[turn.world.room]
    turn.say(room_name(world), Deed.ROOM)
    if not can_see(world):
        turn.say(darkness(world))
        if world.has("light"):
            _grope(turn)
        return
    if world.has("snuffed"):
        turn.say("It is as black as the inside of a slipper.")
        return
    words = [*([] if is_brief else [world.text(room.text)]), *remarks(world)]
    if world.seat:
        words.append(f"You are {world.seat.how} {one_of(world.seat.of)}.")
    if choked := exits(world, world.room, choked=True):
        words.append(f"Rubble chokes the way {listed(WAYS[way] for way in choked)}.")
    if world.room == "stair" and world.landing:
        side = "above" if world.landing > 0 else "below"
        words.append(
            f"By your count you are {counted(abs(world.landing), 'floor')} {side} the way in."
        )
    if words:
        turn.say(" ".join(words))
    if things := _things_here(world):
        turn.say(things)
    list_exits(turn)


def _grope(turn: Turn) -> None:
    if felt := [a_name(turn.world, one) for one in found_by_feel(turn.world)]:
        turn.say(f"By feel you find {listed(felt)}.")
    list_exits(turn)


def _things_here(world: World) -> str:
    lines, loose, supports = [], [], []
    for id in world.within(world.here):
        thing = MOVERS[id]
        if thing.here and not (thing.has("portable") and world.has(f"moved {id}")):
            lines.append(world.text(thing.here))
        elif spot := spot_of(world, id):
            supports.append(spot.of)
        elif thing.has("portable"):
            loose.append(a_name(world, id))
        if (
            not thing.has("portable")
            and thing.has("container")
            and is_open(world, id)
            and world.within(id)
        ):
            lines.append(_inside(world, id))
    lines += [resting_on(world, one, only_if_moved=True) for one in dict.fromkeys(supports)]
    if loose:
        lines.append(f"You can see {listed(loose)}.")
    return " ".join(lines)


def resting_on(world: World, support: str, only_if_moved: bool = False, only: str = "") -> str:
    """Sentences for what is on it, in it and under it, if anything is."""
    found: dict[str, list[str]] = {}
    for id in world.within(world.here):
        spot = spot_of(world, id)
        is_wanted = spot and spot.of == support and only in ("", spot.how)
        if spot and is_wanted and (id in world.spots or not only_if_moved):
            found.setdefault(spot.how, []).append(a_name(world, id))
    return " ".join(
        f"{how.capitalize()} {one_of(support)} you see {listed(names)}."
        for how, names in found.items()
    )


def _inside(world: World, thing: str) -> str:
    if not world.within(thing):
        return "It is empty."
    return (
        f"In {THINGS[thing].the} you see "
        f"{listed(a_name(world, one) for one in world.within(thing))}."
    )


def list_exits(turn: Turn) -> None:
    world = turn.world
    if not world.has("light"):
        raise Failure("You can't see a way out, or anything else.")
    known = set(world.visited) - {world.room}
    ways = [
        f"{WAYS[way]} to {ROOMS[room].name}" if room in known else WAYS[way]
        for way, room in exits(world, world.room).items()
    ]
    ways += [f"{WAYS[way]} (by air)" for way in by_air(world)]
    if world.room not in ("cell", "tower"):
        turn.say(f"Exits: {', '.join(ways) or 'none'}.", Deed.EXITS)


def peek(turn: Turn, act: Act) -> None:
    room = exits(turn.world, turn.world.room).get(act.way)
    if (turn.world.room, act.way) == ("bridge", "d"):
        examine(turn, Act("examine", "chasm"))
    elif room is None and act.way in ("u", "d") and can_see(turn.world):
        overhead = (one for one in in_view(turn.world) if "ceiling" in THINGS[one].names)
        examine(turn, Act("examine", next(overhead) if act.way == "u" else "floor"))
    elif room is None or not can_see(turn.world):
        turn.say("You see nothing that way but the dungeon's usual materials.")
    elif room in turn.world.visited:
        turn.say(f"That way lies: {ROOMS[room].name}.")
    else:
        turn.say("There is a way there. You would have to go and see.")


def examine(turn: Turn, act: Act) -> None:
    world, id = turn.world, act.thing
    if id == "room" or world.has("snuffed"):
        describe(turn)
    elif id == "book":
        read_book(turn)
    elif id == "crib":
        for line in CRIB:
            turn.say(line, Deed.LISTED)
    elif id in SPELL_ON:
        _read_scroll(turn, id)
    else:
        words = world.text(THINGS[id].text)
        if THINGS[id].has("container") and is_open(world, id):
            words += f" {_inside(world, id)}"
        turn.say(f"{words} {resting_on(world, id)}".rstrip())


def consult(turn: Turn, act: Act) -> None:
    """Nothing here is long enough to have an index."""
    world, id, wanted = turn.world, act.thing or "book", set(act.text.split())
    if id == "book" and id not in in_view(world):
        raise Failure("You have nothing to look it up in.")
    if id != "book":
        if not any(map(THINGS[id].has, ("paper", "marks"))):
            raise Failure(worded("{It} [is|are] no work of reference.", id))
        turn.say("(There is no index, so you read it all.)", Deed.NOTE)
        examine(turn, act)
        return
    names = {one: f"{SPELLS[one].word} {SPELLS[one].name}".lower().split() for one in world.book}
    if not (found := [one for one in world.book if (wanted - {"to", "from"}) & set(names[one])]):
        raise Failure(f"Your book holds only spells, and has nothing on {quoted(act.text)}.")
    open_book(turn)
    for spell in found:
        turn.say(entry(spell), Deed.LISTED)


def locate(turn: Turn, act: Act) -> None:
    world, id = turn.world, act.thing
    place, spot = world.places.get(id, ""), spot_of(world, id)
    if THINGS[id].has("absent"):
        where = "Not here. {They} [is|are] only spoken of."
    elif place == WORN or id == "robe":
        where = "You are wearing {it}."
    elif place == YOU:
        where = "You have {it}."
    elif place in MOVERS or spot:
        how, of = (spot.how, spot.of) if spot else ("in", place)
        where = f"{{It}} [is|are] {how} {THINGS[of].the}."
    else:
        where = "You can see {it} from where you are."
    turn.say(worded(where, id))


def open_book(turn: Turn) -> None:
    world = turn.world
    world.flags["book open"] = 1
    if not world.places["crib"]:
        world.put("crib", YOU)
        world.talk.offered = "crib"
        turn.say(
            "The book falls open, and its letters glow like a banked fire. A crib sheet slides "
            "out into your hand. You had better READ it."
        )


def read_book(turn: Turn) -> None:
    open_book(turn)
    turn.say("Your spell book holds:")
    for id in turn.world.book:
        turn.say(entry(id), Deed.LISTED)


def entry(id: str) -> str:
    spell = SPELLS[id]
    notes = []
    if spell.turns:
        notes.append(f"lasts {spell.turns} turns")
    if spell.cycle:
        notes.append(f"{spell.cycle} between casts")
    if spell.is_mighty:
        notes.append("in gold: one use")
    line = f"{spell.word.upper()}, {spell.name}: {spell.does}"
    return f"{line} ({'; '.join(notes)})" if notes else line


def _read_scroll(turn: Turn, scroll: str) -> None:
    world, spell = turn.world, SPELLS[SPELL_ON[scroll]]
    if not world.has(f"moved {scroll}") and world.room in ("belfry", "engine"):
        turn.say("You can't make it out from here.")
        return
    world.flags[f"heard {SPELL_ON[scroll]}"], world.talk.spell = 1, SPELL_ON[scroll]
    border = ""
    if spell.is_mighty:
        border = " It is bordered in gold: a mighty spell, good for one use only."
    ink = (
        "The ink is too faint to cast from, but it could still be copied"
        if world.has(f"faded {scroll}")
        else "What it does, you will know when you try it or copy it into your book"
    )
    turn.say(
        f"{sentence_case(THINGS[scroll].the)} bears one word: {spell.word.upper()}.{border} {ink}."
    )


def inventory(turn: Turn, act: Act) -> None:
    world = turn.world
    carried = [a_name(world, thing) for thing in world.within(YOU)]
    if act.said.endswith(" tall") and carried:
        turn.say("You are carrying:")
        for name in carried:
            turn.say(name, Deed.LISTED)
    else:
        turn.say(f"You are carrying {listed(carried)}.")
    worn = [a_name(world, thing) for thing in ("robe", *world.within(WORN))]
    turn.say(f"You are wearing {listed(worn)}.")
